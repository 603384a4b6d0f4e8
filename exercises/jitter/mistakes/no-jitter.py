# title: Ignores the draw
# message: You return the plain backoff, whatever the draw is. Every client would wait
#   the same time, and they would all come back together.
# nudge: Try any draw. The wait should be less than the backoff.

def solve(attempt, draw):
    return min(2 ** attempt, 30)
