# title: Ignores `replay_safe`
# message: You retry a rate limit or a temporary error whatever `replay_safe` is. A
#   payment whose reply was lost would be made twice. There is a second question to
#   ask.
# nudge: Try an error that may clear, on a call that is not safe to repeat.

def solve(error, replay_safe):
    if error in ("rate_limit", "temporary"):
        return "retry"
    return "stop"
