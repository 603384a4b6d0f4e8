# title: The cap acts as a floor
# message: Your waits are never below 30, and they grow past it. That makes 30 the
#   shortest wait, but a cap is the longest. Of the doubled wait and the cap, which
#   one do you want to keep?
# nudge: Try an early attempt, where the wait should be short.

def solve(attempt):
    return max(2 ** attempt, 30)
