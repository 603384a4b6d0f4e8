# title: The cap starts one step late
# message: Only attempt 5 is wrong: it waits 32 seconds, which is over the cap. The
#   cap starts one step late. Compare the wait itself with the cap.
# nudge: Try the very first attempt whose doubled wait is over the cap.

def solve(attempt):
    if attempt > 5:
        return 30
    return 2 ** attempt
