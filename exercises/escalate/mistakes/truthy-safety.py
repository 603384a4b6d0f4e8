# title: Any true-looking value counts as safe
# message: You treat `1` and even the text `"False"` as safe. A plain `if` accepts any
#   value that is not empty or zero. Only the value `True` itself is a yes.
# nudge: Try a `replay_safe` that looks like a yes but is not `True`, with a retryable
#   failure.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
