# title: A temporary error is not retried
# message: A temporary error stops, even on a safe call. Check that you test for both
#   errors, and check the spelling. Take care with `("a" or "b")`: it is just `"a"`.
# nudge: There are two retryable errors. Try each on a safe call.

def solve(error, replay_safe):
    if error == ("rate_limit" or "temporary") and replay_safe is True:
        return "retry"
    return "stop"
