# title: The limit is tested before the error
# message: From the third call on, every failure goes to the dead-letter queue, even a
#   permanent or unsafe one. That queue is only for jobs that were right to retry. Ask
#   what kind of failure it is before you count.
# nudge: Try a permanent failure on the last allowed call.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    if attempts >= 3:
        return "dead letter"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        return "retry"
    return "review"
