import http.client
import json
from random import random
from time import sleep as pause
from urllib.parse import urlsplit


def solve(url, payment):
    place = urlsplit(url)
    kind = http.client.HTTPSConnection if place.scheme == "https" else http.client.HTTPConnection
    connection = kind(place.netloc, timeout=2.5)
    for backoff in (1, 2, None):
        asked = 0
        try:
            connection.request("POST", place.path, json.dumps(payment), {"idempotency-key": payment["id"]})
            reply = connection.getresponse()
            reply.read()
            if reply.status // 100 == 2:
                return "done"
            if reply.status not in {408, 429, 500, 502, 503, 504}:
                return "review"
            asked = int(reply.getheader("retry-after", "0"))
        except (OSError, ValueError, http.client.HTTPException):
            connection.close()
        if backoff:
            pause(max(backoff, asked))
            pause(random())
    return "dead letter"
