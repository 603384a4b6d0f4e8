import json
import random
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

CAN_CLEAR = (408, 429, 500, 502, 503, 504)


def pay(url: str, payment: dict[str, object]) -> str:
    request = Request(url, json.dumps(payment).encode())
    request.add_header("Content-Type", "application/json")
    request.add_header("Idempotency-Key", str(payment["id"]))
    for attempt in range(3):
        wait = 2**attempt
        try:
            urlopen(request, timeout=5).close()
            return "done"
        except HTTPError as error:
            if error.code not in CAN_CLEAR:
                return "review"
            asked = error.headers.get("Retry-After", "")
            if asked.isdecimal():
                wait = max(wait, int(asked))
        except (OSError, HTTPException):
            pass  # No reply, or a garbled one.
        if attempt < 2:
            time.sleep(wait + random.random())
    return "dead letter"
