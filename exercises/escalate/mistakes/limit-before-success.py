# title: The limit is tested before success
# message: From the third call on, everything goes to the dead-letter queue, even a
#   success. The limit only matters for a failure that you would otherwise retry. Look
#   at the order of your tests.
# nudge: Try a success on the last allowed call.

def solve(outcome, attempts, replay_safe):
    if attempts >= 3:
        return "dead letter"
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        return "retry"
    return "review"
