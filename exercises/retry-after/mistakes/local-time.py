# title: A date with no time zone is read as local time
# message: You read the third form of date as local time. It names no time zone, but
#   it is in UTC like the others. Python's local time in this lab is UTC+1, so you
#   come back an hour early.
# nudge: Try a date a minute or more in the future, in the form that does not end in
#   GMT.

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
    return max(backoff, date.timestamp() - now)
