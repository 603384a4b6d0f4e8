# title: Any true-looking value counts as safe
# message: You treat `1` and even the text `"False"` as safe. A plain `if` accepts any
#   value that is not empty or zero. Only the value `True` itself is a yes.
# nudge: Try a `replay_safe` that looks like a yes but is not `True`, with a retryable
#   failure.

def solve(job, send, sleep):
    for attempt in range(3):
        outcome = send(job["id"])
        if outcome == "success":
            return "done"
        may_clear = outcome in ("rate_limit", "temporary")
        if not may_clear or not job["replay_safe"]:
            return "review"
        if attempt < 2:
            sleep(2 ** attempt)
    return "dead letter"
