# title: Every date is read as local time
# message: You read every date as local time, as `time.mktime` does. HTTP dates are in
#   UTC. Python's local time in this lab is UTC+1, so you come back an hour early.
# nudge: Try a date a minute or more in the future.

from email.utils import parsedate
from time import mktime

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    date = parsedate(text)
    if date is None:
        return backoff
    return max(backoff, mktime(date) - now)
