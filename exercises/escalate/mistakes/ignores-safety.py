# title: Ignores `replay_safe`
# message: You retry a rate limit or a temporary error whatever `replay_safe` is. So a
#   payment that may already have gone through is sent again. The rule from lesson 2
#   still holds here.
# nudge: Try a retryable failure on a job that is not safe to repeat.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
