# title: The key is not the payment's id
# message: You send a key, but it is not this payment's id. A key must belong to one payment, and
#   stay the same even if the program is started again tomorrow.
# nudge: Try a call that works, and look at its key.

import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

def solve(url, payment):
    request = Request(url, json.dumps(payment).encode())
    request.add_header("Content-Type", "application/json")
    request.add_header("Idempotency-Key", "id")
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
