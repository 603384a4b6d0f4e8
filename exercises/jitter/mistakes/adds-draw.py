# title: Adds the draw
# message: You add the draw to the backoff. That spreads the clients over just one
#   second, and it can go over the cap. The draw is a share of the wait, not a number
#   of seconds.
# nudge: Try any draw. The wait should be less than the backoff.

def solve(attempt, draw):
    return min(2 ** attempt, 30) + draw
