# title: A float power overflows
# message: Your waits are right until attempt 1024. There the power gets too big for a
#   float, and Python fails before the cap can help. Python's whole numbers have no
#   such limit, so keep floats out until after the cap.
# nudge: Try attempt 2000, or a later one.

def solve(attempt, draw):
    return draw * min(2.0 ** attempt, 30)
