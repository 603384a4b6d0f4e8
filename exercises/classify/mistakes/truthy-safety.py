# title: Any true-looking value counts as safe
# message: You treat `1`, `"yes"` and even the text `"False"` as safe. A plain `if`
#   accepts any value that is not empty or zero. Here, only the value `True` itself is
#   a yes.
# nudge: Try a `replay_safe` that looks like a yes but is not `True`, with an error
#   that may clear.

def solve(error, replay_safe):
    if error in ("rate_limit", "temporary") and replay_safe:
        return "retry"
    return "stop"
