# title: No wait for attempt 0
# message: Only attempt 0 is wrong: it gets no wait at all. Zero does not mean
#   "nothing to do" here. It is the first retry, and an instant retry is what we want
#   to avoid.
# nudge: What is the smallest attempt that is allowed? Try it.

def solve(attempt):
    if not attempt:
        return 0
    return min(2 ** attempt, 30)
