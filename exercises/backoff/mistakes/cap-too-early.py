# title: The cap starts one step early
# message: Attempt 4 jumps to the cap, although its doubled wait is still under 30
#   seconds. The cap starts one step early.
# nudge: Try the last attempt whose wait is still under the cap.

def solve(attempt):
    if attempt >= 4:
        return 30
    return 2 ** attempt
