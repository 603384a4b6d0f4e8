# title: Safe retries are refused
# message: You stop for both retryable errors, even on a safe call. Check that your
#   test lets them through. One value cannot equal two texts at once, and text in
#   quotes is never `True`.
# nudge: Try an error that may clear, on a call that is safe to repeat.

def solve(error, replay_safe):
    if error == "rate_limit" and error == "temporary" and replay_safe is True:
        return "retry"
    return "stop"
