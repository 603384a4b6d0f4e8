# title: Caps the attempt, not the wait
# message: Your waits keep doubling until attempt 30, which waits about 34 years. The
#   limit of 30 is acting on the attempt number. It should act on the seconds.
# nudge: Try an attempt where doubling would pass the cap.

def solve(attempt):
    return 2 ** min(attempt, 30)
