# title: A temporary error skips the safety test
# message: A temporary error is retried even when the call is not safe. Python works
#   out `and` before `or`, so a safety test can end up joined to only one of the
#   errors.
# nudge: Try each of the two retryable errors on a call that is not safe.

def solve(error, replay_safe):
    if error == "temporary" or error == "rate_limit" and replay_safe is True:
        return "retry"
    return "stop"
