# title: Only 200 is a success
# message: A 201, 202 or 204 also means that the call worked. You report those payments as needing
#   review.
# nudge: Try a success that is not 200.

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
            with urlopen(request, timeout=10) as reply:
                return "done" if reply.status == 200 else "review"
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
