# title: A future date adds no wait
# message: For a date in the future, you wait only your backoff. A service may name
#   the moment to come back, in place of the seconds to wait.
# nudge: Try a date a minute or more in the future.

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    return backoff
