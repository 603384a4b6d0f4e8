# title: Adds 2 instead of doubling
# message: Your waits go 0, 2, 4, 6. They grow by 2 each time. Doubling means that
#   each wait is twice the wait before it, not twice the attempt number.
# nudge: Adding 2 and doubling agree at attempts 1 and 2. Try another attempt below
#   the cap.

def solve(attempt):
    return min(2 * attempt, 30)
