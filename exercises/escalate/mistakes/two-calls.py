# title: Gives up one call early
# message: After the second failed call you give up, so a job gets only two calls. It
#   should get three. `attempts` already includes the latest call, so there is nothing
#   to add to it.
# nudge: Try a safe, retryable failure just before the limit.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        if attempts + 1 < 3:
            return "retry"
        return "dead letter"
    return "review"
