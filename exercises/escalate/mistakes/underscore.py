# title: Writes `"dead_letter"`
# message: You return `"dead_letter"`, with an underscore. Other code compares this
#   text exactly. Check how the task spells it.
# nudge: Try a safe job that has used up its calls on a retryable failure.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe is True:
        if attempts < 3:
            return "retry"
        return "dead_letter"
    return "review"
