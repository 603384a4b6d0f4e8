from calendar import timegm
from email.utils import parsedate

now = 1800000000  # 08:00:00 UTC
backoff = 4
date = parsedate("Fri, 15 Jan 2027 08:01:30 GMT")

print("1:", max(backoff, int("2")))
print("2:", max(backoff, int("120")))
print("3:", max(backoff, timegm(date) - now))
if parsedate("soon") is None:
    print("4:", backoff)
