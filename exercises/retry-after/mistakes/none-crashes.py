# title: A missing header crashes
# message: Your function fails when `header` is `None`. Most replies have no such
#   header, and `None` has none of the methods that text has. Deal with it first.
# nudge: Try a reply with no header at all.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = header.strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    date = parsedate(text)
    if date is None:
        return backoff
    return max(backoff, timegm(date) - now)
