# title: No limit on calls
# message: A safe, retryable failure is retried however many calls were made. If the
#   service never comes back, the job never ends and nobody is told. Use `attempts`.
# nudge: Try a safe job that has used up its calls on a retryable failure.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        return "retry"
    return "review"
