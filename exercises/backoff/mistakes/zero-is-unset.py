# title: No wait for attempt 0
# message: Attempt 0 gets no wait at all. It is the first retry, and an instant retry
#   is what we want to avoid.
# nudge: What is the smallest attempt that is allowed? Try it.

def solve(attempt):
    if not attempt:
        return 0
    return min(2 ** attempt, 30)
