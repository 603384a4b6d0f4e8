# title: Doubling goes on past the cap
# message: Your waits pass 30 seconds and keep doubling. Attempt 10 would wait about
#   17 minutes. Check what you compare with the cap: it must be the wait, not the
#   attempt number.
# nudge: Try an attempt between 5 and 20.

def solve(attempt):
    if attempt >= 30:
        return 30
    return 2 ** attempt
