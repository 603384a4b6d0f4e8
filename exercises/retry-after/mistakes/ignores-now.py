# title: A date is used as a wait
# message: For a date, you return its Unix seconds: the time since 1970. That is a
#   moment, not a wait. How far is that moment from `now`?
# nudge: Try a date in the future.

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
    return max(backoff, timegm(date))
