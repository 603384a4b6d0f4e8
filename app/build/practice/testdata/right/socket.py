from json import dumps
from re import search
from socket import create_connection
from time import sleep
from urllib.parse import urlsplit


def call(url, payment):
    place, body = urlsplit(url), dumps(payment)
    with create_connection((place.hostname, place.port or 80), 3) as line:
        head = f"POST {place.path} HTTP/1.0\r\nIdempotency-Key: {payment['id']}\r\nContent-Length: {len(body)}"
        line.sendall(f"{head}\r\n\r\n{body}".encode())
        return b"".join(iter(lambda: line.recv(64), b"")).decode()


def solve(url, payment):
    for calls in range(1, 4):
        try:
            reply = call(url, payment)
        except OSError:
            reply = ""
        status = int(reply[9:12] or 503)
        if status < 300:
            return "done"
        if status not in [408, 429, 500, 502, 503, 504]:
            return "review"
        asked = search(r"Retry-After: (\d+)\r", reply)
        if calls < 3:
            sleep(max(calls, int(asked[1]) if asked else 0))
    return "dead letter"
