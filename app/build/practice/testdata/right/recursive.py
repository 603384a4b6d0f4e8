import io
import json
import socket
import time as clock
import urllib.error
import urllib.request as web
from email.utils import parsedate_to_datetime


def asked(header):
    if header is None:
        return 0
    if header.isdigit():
        return float(header)
    try:
        return parsedate_to_datetime(header).timestamp() - clock.time()
    except ValueError:
        return 0


def solve(url, payment, calls=1):
    opener = web.build_opener()
    opener.addheaders = [("Idempotency-Key", payment["id"])]
    chunked = io.BytesIO(json.dumps(payment, indent=2, sort_keys=True).encode())
    wait = calls
    try:
        with opener.open(web.Request(url, chunked, method="POST"), timeout=30) as reply:
            reply.read()
        return "done"
    except urllib.error.HTTPError as error:
        json.load(error)
        if str(error.status) not in "408 429 500 502 503 504":
            return "review"
        wait = max(wait, asked(error.headers["Retry-After"]))
    except (urllib.error.URLError, socket.timeout, ConnectionError):
        pass
    if calls == 3:
        return "dead letter"
    clock.sleep(wait + 1)
    return solve(url, payment, calls + 1)
