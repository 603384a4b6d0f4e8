# title: A rate limit skips the safety test
# message: A rate limit is retried even when the call is not safe. Python reads `a or
#   b and c` as `a or (b and c)`. The safety test must cover both errors.
# nudge: Try each of the two retryable errors on a call that is not safe.

def solve(error, replay_safe):
    if error == "rate_limit" or error == "temporary" and replay_safe is True:
        return "retry"
    return "stop"
