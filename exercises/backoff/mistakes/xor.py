# title: `^` used as a power
# message: Your results are what `2 ^ attempt` gives. In Python, `^` is not a power.
#   It compares the bits of two numbers, so `2 ^ 2` is 0. Python has a different
#   operator for powers.
# nudge: Try any attempt where the wait is still doubling.

def solve(attempt):
    return min(2 ^ attempt, 30)
