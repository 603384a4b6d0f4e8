# title: Attempt 5 goes over the cap
# message: Attempt 5 waits 32 seconds, but no wait may be longer than 30. Compare the
#   wait itself with the cap.
# nudge: Try the very first attempt whose doubled wait is over the cap.

def solve(attempt):
    if attempt > 5:
        return 30
    return 2 ** attempt
