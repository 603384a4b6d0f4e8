# title: The cap cuts the service's wait
# message: You never wait more than 30 seconds, even when the service asks for longer.
#   That retry comes too soon. The cap belongs only to your own backoff.
# nudge: Try a header that asks for more than the cap.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return min(max(backoff, int(text)), 30)
    date = parsedate(text)
    if date is None:
        return backoff
    return min(max(backoff, timegm(date) - now), 30)
