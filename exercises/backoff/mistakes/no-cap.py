# title: No cap
# message: Your waits double correctly, but they never stop growing. Attempt 10 would
#   wait about 17 minutes. What should happen when the doubled wait passes the cap?
# nudge: Try an attempt where doubling would pass the cap.

def solve(attempt):
    return 2 ** attempt
