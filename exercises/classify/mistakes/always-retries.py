# title: Everything is retried
# message: You retry whatever the error is, even when the call is not safe. If you
#   wrote something like `x == "a" or "b"`, Python reads `"b"` as a test of its own,
#   and it is always true.
# nudge: Try any call that must stop.

def solve(error, replay_safe):
    if error == "rate_limit" or "temporary":
        return "retry"
    return "stop"
