# title: Takes digits that are not 0 to 9
# message: You accept digits from other scripts, and `"²"` makes your function fail.
#   `.isdigit()` is true for many characters besides 0 to 9. You need a second test as
#   well.
# nudge: Try the header `"²"`: a digit that is not one of 0 to 9.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isdigit():
        return max(backoff, int(text))
    date = parsedate(text)
    if date is None:
        return backoff
    return max(backoff, timegm(date) - now)
