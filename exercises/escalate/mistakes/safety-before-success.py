# title: An unsafe success goes to review
# message: A call that succeeded goes to review when it is not safe to repeat. But a
#   job that worked will not be repeated, so safety does not matter. Look at the order
#   of your tests.
# nudge: Try a success with `replay_safe` set to `False`.

def solve(outcome, attempts, replay_safe):
    if replay_safe is False:
        return "review"
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
