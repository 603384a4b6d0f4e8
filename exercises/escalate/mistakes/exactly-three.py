# title: Stops only at exactly 3
# message: You stop at exactly 3 calls, but retry again at 4 and beyond. If a count
#   ever skips past the limit, that job never ends. A limit must also hold for
#   everything above it.
# nudge: Try a safe, retryable failure well past the limit.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        if attempts == 3:
            return "dead letter"
        return "retry"
    return "review"
