# title: Dates are ignored
# message: You treat every date as junk. A service may name the moment to come back,
#   in place of the seconds to wait.
# nudge: Try a date in the future.

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    return backoff
