# title: Adds the two waits
# message: You add the service's wait to your backoff. Both waits start at the same
#   moment, so when the longer one is over, the shorter one is over too.
# nudge: Try a header with a number of seconds above 0.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return backoff + int(text)
    date = parsedate(text)
    if date is None:
        return backoff
    return backoff + max(0, timegm(date) - now)
