# title: A short header replaces the backoff
# message: When the header is a number, you use it even if your backoff is longer. A
#   header of 0 would then mean an instant retry. The header may only make the wait
#   longer.
# nudge: Try a number of seconds that is shorter than the backoff.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return int(text)
    date = parsedate(text)
    if date is None:
        return backoff
    return max(backoff, timegm(date) - now)
