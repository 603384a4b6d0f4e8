# title: A draw of 0 is treated as missing
# message: When the draw is 0, you return the whole backoff. Python counts 0 as false,
#   but here it is a real draw, and the lowest one.
# nudge: Try the lowest draw.

def solve(attempt, draw):
    return (draw or 1) * min(2 ** attempt, 30)
