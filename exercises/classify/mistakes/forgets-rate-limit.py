# title: A rate limit is not retried
# message: A rate limit stops, even on a safe call. But it clears after a wait. Check
#   that you test for both errors, and check the spelling, with its underscore.
# nudge: There are two retryable errors. Try each on a safe call.

def solve(error, replay_safe):
    if error == "temporary" and replay_safe is True:
        return "retry"
    return "stop"
