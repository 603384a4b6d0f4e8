# title: Statuses are treated as no reply
# message: You treat every bad status like a call with no reply: each is retried, and `Retry-After`
#   is not used. Does a wider `except` catch `HTTPError` first?
# nudge: Try a rejected request, and a reply that asks you to wait.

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
        except OSError:
            header = ""
        except HTTPError as error:
            if error.code not in (408, 429, 500, 502, 503, 504):
                return "review"
            header = error.headers.get("Retry-After", "")
        asked = int(header) if header.isdecimal() else 0
        if attempt < 2:
            time.sleep(max(2 ** attempt, asked))
    return "dead letter"
