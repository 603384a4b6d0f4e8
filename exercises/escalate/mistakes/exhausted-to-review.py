# title: Exhausted work goes to review
# message: A job that has used up its calls goes to review. Nothing is wrong with its
#   request, and it is safe to send again later. Exhausted work has its own ending.
# nudge: Try a safe job that has used up its calls on a retryable failure.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
    return "review"
