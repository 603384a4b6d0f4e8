# title: No cap
# message: You take a share of the doubled wait, but nothing limits that wait. At
#   attempt 10 it could be about 17 minutes. The cap from lesson 1 still applies.
# nudge: Try a late attempt with a high draw.

def solve(attempt, draw):
    return draw * 2 ** attempt
