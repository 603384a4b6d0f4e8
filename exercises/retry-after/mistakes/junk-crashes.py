# title: Junk crashes
# message: Your function fails when the header is neither a number nor a date. A bad
#   header must not stop the retry. Check what the text is before you use it as
#   either.
# nudge: Try a header that is just a word.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    if header is None:
        return backoff
    text = header.strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    date = parsedate(text)
    return max(backoff, timegm(date) - now)
