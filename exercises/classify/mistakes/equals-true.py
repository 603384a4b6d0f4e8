# title: `1` counts as `True`
# message: You treat `1` and `1.0` as safe. In Python, `1 == True` holds, so `==`
#   cannot tell them apart. You need the test that asks whether a value is the very
#   same thing.
# nudge: Which number does Python treat as equal to `True`? Try it as `replay_safe`,
#   with an error that may clear.

def solve(error, replay_safe):
    if error in ("rate_limit", "temporary") and replay_safe == True:
        return "retry"
    return "stop"
