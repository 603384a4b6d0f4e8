# title: Spaces spoil a number
# message: You treat a number with spaces around it as junk. The spaces are not part
#   of the value. Remove them before you test the text.
# nudge: Try a number above 30, with a space before or after it.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = header or ""
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    date = parsedate(text)
    if date is None:
        return backoff
    return max(backoff, timegm(date) - now)
