# title: `1` counts as `True`
# message: You treat `1` as safe. In Python, `1 == True` holds, so `==` cannot tell
#   them apart. You need the test that asks whether a value is the very same thing.
# nudge: Which number does Python treat as equal to `True`? Try it as `replay_safe`,
#   with a retryable failure.

def solve(outcome, attempts, replay_safe):
    if outcome == "success":
        return "done"
    may_clear = outcome in ("rate_limit", "temporary")
    if may_clear and replay_safe == True:
        if attempts < 3:
            return "retry"
        return "dead letter"
    return "review"
