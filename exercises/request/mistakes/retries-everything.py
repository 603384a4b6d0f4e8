# title: Every failure is retried
# message: You retry statuses that cannot clear, such as 400 and 401. If you have a block that tests
#   the status, check that no wider `except` comes before it.
# nudge: Try a request that the service rejects.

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
            header = error.headers.get("Retry-After", "")
        except OSError:
            header = ""
        asked = int(header) if header.isdecimal() else 0
        if attempt < 2:
            time.sleep(max(2 ** attempt, asked))
    return "dead letter"
