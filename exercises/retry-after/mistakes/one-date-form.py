# title: Reads only one form of date
# message: You read the usual form of date, but treat the two older forms as junk.
#   HTTP asks a client to accept all three.
# nudge: Try a date a minute or more in the future, in one of the two older forms.

from calendar import timegm
from time import strptime

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    try:
        date = strptime(text, "%a, %d %b %Y %H:%M:%S GMT")
    except ValueError:
        return backoff
    return max(backoff, timegm(date) - now)
