# title: Starts at 2 seconds
# message: Your waits double, but they are one step ahead: they start at 2 seconds.
#   Attempt 0 is the first retry, and nothing has been doubled yet.
# nudge: Check the wait before the very first retry.

def solve(attempt):
    return min(2 ** (attempt + 1), 30)
