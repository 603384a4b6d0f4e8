from calendar import timegm
from email.utils import parsedate

now = 1800000000  # 08:00:00 UTC
backoff = 4
later = parsedate("Fri, 15 Jan 2027 08:01:30 GMT")
earlier = parsedate("Fri, 15 Jan 2027 07:59:00 GMT")

print("1:", max(backoff, int("3")))
print("2:", max(backoff, int("75")))
print("3:", max(backoff, timegm(later) - now))
print("4:", max(backoff, timegm(earlier) - now))
