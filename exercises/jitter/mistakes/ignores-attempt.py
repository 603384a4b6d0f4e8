# title: Always a share of the cap
# message: You take a share of 30 seconds at every attempt. So even the first retry
#   can wait almost half a minute. The longest wait should start small and double.
# nudge: Try an early attempt with a draw above 0.

def solve(attempt, draw):
    return draw * 30
