from calendar import timegm
from email.utils import parsedate

def solve(header, now, attempt):
    # Return the seconds to wait.
    return 0
