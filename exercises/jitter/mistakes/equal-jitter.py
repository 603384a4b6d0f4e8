# title: Only half of the wait is random
# message: You always wait half of the backoff, and share out only the other half.
#   That is a real method, called equal jitter. This lesson asks for full jitter,
#   where the wait can go down to 0.
# nudge: Try the lowest draw.

def solve(attempt, draw):
    return min(2 ** attempt, 30) * (1 + draw) / 2
