# title: Safety is tested before success
# message: A call that succeeded goes to review when it is not safe to repeat. But a
#   job that worked will not be repeated, so safety does not matter. Look at the order
#   of your tests.
# nudge: Try a success on a job that is not safe to repeat.

def solve(outcome, attempts, replay_safe):
    if replay_safe is not True:
        return "review"
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
