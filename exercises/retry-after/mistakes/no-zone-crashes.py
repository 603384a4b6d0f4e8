# title: A date with no time zone crashes
# message: Your function fails on the third form of date, which names no time zone.
#   Python cannot subtract or compare a time that has a zone and one that has none.
#   That form is in UTC too.
# nudge: Try a date in the form that does not end in GMT.

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    if text.isascii() and text.isdigit():
        return max(backoff, int(text))
    try:
        date = parsedate_to_datetime(text)
    except ValueError:
        return backoff
    wait = date - datetime.fromtimestamp(now, UTC)
    return max(backoff, wait.total_seconds())
