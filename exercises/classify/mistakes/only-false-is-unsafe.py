# title: `None` counts as safe
# message: You retry when `replay_safe` is `None`, or any text. "Nobody said no" is
#   not a yes. Look for the one value that means safe.
# nudge: Try an error that may clear, with a `replay_safe` that nobody filled in:
#   `None`.

def solve(error, replay_safe):
    if error in ("rate_limit", "temporary") and replay_safe != False:
        return "retry"
    return "stop"
