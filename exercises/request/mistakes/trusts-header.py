# title: A header that is not a number crashes it
# message: `Retry-After` can be a date, or junk. Your code crashes on those, when it could just use
#   the backoff.
# nudge: Try a header that is a word.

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
            header = ""
        asked = int(header) if header else 0
        if attempt < 2:
            time.sleep(max(2 ** attempt, asked))
    return "dead letter"
