# title: An unsafe job goes to dead letter
# message: A job that is not safe to repeat goes to the dead-letter queue. Jobs there
#   may be sent again, and this one may already have worked. It needs a different
#   ending.
# nudge: Try a retryable failure on a job that is not safe to repeat.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear:
        if attempts < 3 and replay_safe is True:
            return "retry"
        return "dead letter"
    return "review"
