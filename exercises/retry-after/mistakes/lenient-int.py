# title: Takes whatever `int()` takes
# message: You accept headers such as `"+60"` and `"6_0"`. Python's `int()` reads
#   them, but HTTP allows only the digits 0 to 9. Test the text before you convert it.
# nudge: Try a number above 30, with a plus sign.

from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    backoff = min(2 ** attempt, 30)
    text = (header or "").strip()
    try:
        return max(backoff, int(text))
    except ValueError:
        pass
    date = parsedate(text)
    if date is None:
        return backoff
    return max(backoff, timegm(date) - now)
