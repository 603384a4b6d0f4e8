# title: A float power overflows
# message: Your waits are right until attempt 1024. There the number gets too big for
#   a float, and Python fails before the cap can help. `math.pow` and `2.0` make
#   floats. Python's whole numbers have no such limit.
# nudge: A client can retry for a very long time. Try attempt 2000, or a later one.

def solve(attempt):
    return min(2.0 ** attempt, 30)
