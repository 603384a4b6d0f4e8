# title: Counts attempts from 1
# message: Your waits double, but they are one step behind: attempt 0 gets half a
#   second. That would be right if the first retry were attempt 1. Here, counting
#   starts at 0.
# nudge: Check the wait before the first or second retry.

def solve(attempt):
    return min(2 ** (attempt - 1), 30)
