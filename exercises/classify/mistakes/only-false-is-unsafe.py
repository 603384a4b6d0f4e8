# title: Safe unless it is `False`
# message: You stop when `replay_safe` is `False`, but retry when it is `None` or
#   anything else. "Nobody said no" is not a yes. Look for the one value that means
#   safe.
# nudge: Try a `replay_safe` that nobody filled in: `None`.

def solve(error, replay_safe):
    if error in ("rate_limit", "temporary") and replay_safe is not False:
        return "retry"
    return "stop"
