# title: Rounds to whole seconds
# message: You round the wait to whole seconds. That gathers the clients into a few
#   groups again. The fraction is what keeps them apart.
# nudge: Try a case whose wait is not a whole number.

def solve(attempt, draw):
    return round(draw * min(2 ** attempt, 30))
