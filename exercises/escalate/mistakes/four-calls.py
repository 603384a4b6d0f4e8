# title: Allows a fourth call
# message: After the third failed call you retry again, which makes a fourth call.
#   `attempts` already includes the call that just failed. The limit is three calls,
#   not three retries.
# nudge: Try a safe, retryable failure exactly at the limit.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        if attempts <= 3:
            return "retry"
        return "dead letter"
    return "review"
