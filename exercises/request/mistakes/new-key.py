# title: A new key for each call
# message: Your key is different on each call. The service sees a new payment each time, so the key
#   protects nobody.
# nudge: Try a lost reply, and compare the keys of the two calls.

import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

def solve(url, payment):
    request = Request(url, json.dumps(payment).encode())
    request.add_header("Content-Type", "application/json")
    for attempt in range(3):
        request.add_header("Idempotency-Key", f"{payment['id']}-{attempt}")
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
