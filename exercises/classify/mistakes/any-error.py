# title: Retries every error
# message: Every safe call is retried, whatever its error. A wrong password will not
#   mend itself. If you wrote something like `x == "a" or "b"`, Python reads `"b"` as
#   a test of its own, and it is always true.
# nudge: Try a safe call with an error that waiting cannot mend.

def solve(error, replay_safe):
    if (error == "rate_limit" or "temporary") and replay_safe is True:
        return "retry"
    return "stop"
