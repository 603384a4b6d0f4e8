# title: No key
# message: Your calls carry no idempotency key. After a lost reply, the service takes your retry for
#   a new payment, and the customer pays again.
# nudge: Try a reply that is lost after the money has moved.

import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

def solve(url, payment):
    request = Request(url, json.dumps(payment).encode())
    request.add_header("Content-Type", "application/json")
    for attempt in range(3):
        try:
            urlopen(request, timeout=10).close()
            return "done"
        except HTTPError as error:
            if error.code not in (408, 429, 500, 502, 503, 504):
                return "review"
            header = error.headers.get("Retry-After", "")
        except OSError:
            header = ""
        asked = int(header) if header.isdecimal() else 0
        if attempt < 2:
            time.sleep(max(2 ** attempt, asked))
    return "dead letter"
