# title: One side of `or` is always true
# message: You retry every safe call, and every rate limit even when it is not safe.
#   That is how `x == "a" or "b" and safe` behaves. Python reads `"b"` as a test of
#   its own, which is always true, and it works out `and` before `or`.
# nudge: Try a safe call with an error that waiting cannot mend.

def solve(error, replay_safe):
    if error == "rate_limit" or "temporary" and replay_safe is True:
        return "retry"
    return "stop"
