# title: Failures are not caught
# message: A bad status raises an exception, and so does a call with no reply. Your code lets both
#   through, and crashes.
# nudge: Try any reply that is not a success.

import json
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

def solve(url, payment):
    request = Request(url, json.dumps(payment).encode())
    request.add_header("Content-Type", "application/json")
    request.add_header("Idempotency-Key", payment["id"])
    reply = urlopen(request, timeout=10)
    return "done" if reply.status < 300 else "review"
