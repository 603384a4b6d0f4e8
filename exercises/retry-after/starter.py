from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    # Return the seconds.
    return 0
