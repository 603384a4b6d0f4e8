# title: A past date gives a negative wait
# message: For a date, you return the time until then, even when that is negative or
#   shorter than your backoff. The rule about the longer wait holds for dates too.
# nudge: Try a date in the past.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    date = parsedate(text)
    if date is None:
        return backoff
    return timegm(date) - now
