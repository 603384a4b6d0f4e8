# title: No reply goes to review
# message: You give up as soon as a call gets no reply. With a key, that call is safe to repeat, and
#   the next one may work.
# nudge: Try a timeout that is followed by a success.

import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

def solve(url, payment):
    request = Request(url, json.dumps(payment).encode())
    request.add_header("Content-Type", "application/json")
    request.add_header("Idempotency-Key", payment["id"])
    for attempt in range(3):
        try:
            urlopen(request, timeout=10).close()
            return "done"
        except HTTPError as error:
            if error.code not in (408, 429, 500, 502, 503, 504):
                return "review"
            header = error.headers.get("Retry-After", "")
        except OSError:
            return "review"
        asked = int(header) if header.isdecimal() else 0
        if attempt < 2:
            time.sleep(max(2 ** attempt, asked))
    return "dead letter"
