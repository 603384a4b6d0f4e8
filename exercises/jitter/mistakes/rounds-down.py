# title: Drops the fraction
# message: You cut the wait down to whole seconds. At attempt 0, every client then
#   waits 0 seconds, and they all come back together. Keep the fraction.
# nudge: Try a case whose wait is not a whole number.

def solve(attempt, draw):
    return int(draw * min(2 ** attempt, 30))
