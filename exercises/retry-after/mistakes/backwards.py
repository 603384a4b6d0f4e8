# title: The subtraction is the wrong way round
# message: You wait for dates in the past, but not for dates in the future. The wait
#   is how far the date is ahead of `now`. Which of the two is the larger number?
# nudge: Try a date a minute or more in the future.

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
    return max(backoff, now - timegm(date))
