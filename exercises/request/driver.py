"""A fictional payment service beneath the socket module, so that everything above it is the real library.

Go writes the replies and judges the record. This only carries bytes, and fails as a real connection does.
"""

import contextlib
import email.parser
import encodings.idna  # noqa: F401  # http.client would import it in the middle of a call.
import errno
import functools
import http.client
import io
import json
import socket
import urllib.request  # noqa: F401
from collections.abc import Callable, Sequence
from typing import Any

MAX_STEPS = 16
MAX_WAIT = 600  # seconds, after which yet another sleep is taken for an endless loop

Solve = Callable[..., object]
Reply = tuple[str, str]  # its name in the script, and its HTTP
Step = list[Any]


class NeverEnds(BaseException):
    """Not an Exception, so that a loop's own `except Exception` lets it through."""


class Sent(io.BytesIO):
    """What a client wrote to one connection."""

    def makefile(self, _: str) -> io.BytesIO:
        # Past its first line a request is framed as a reply is, and http.client reads those.
        return io.BytesIO(b"HTTP/1.1 200 OK\n" + self.getvalue().partition(b"\n")[2])


@functools.cache  # A check sends the same few requests hundreds of times.
def read_request(sent: bytes) -> list[Any]:
    """Its method, path, key, payment's id and body."""
    method, _, rest = sent.decode("latin-1").partition(" ")
    key, body = "", None
    try:
        message = http.client.HTTPResponse(Sent(sent))  # type: ignore[arg-type]
        message.begin()
        key = message.headers.get("Idempotency-Key", "").strip()
        body = json.loads(message.read())
    except (http.client.HTTPException, ValueError):
        pass
    payment_id = body.get("id") if isinstance(body, dict) else None
    return [method, rest.partition(" ")[0], key, payment_id if isinstance(payment_id, str) else "", body]


@functools.cache  # Parsing is a third of a call's work, and replies have few different heads.
def read_headers(head: bytes) -> list[tuple[str, str]]:
    return list(email.parser.HeaderParser().parsestr(head.decode("latin-1")).raw_items())


def own_headers(lines: list[bytes], kind: type[http.client.HTTPMessage]) -> http.client.HTTPMessage:
    """A program may change the headers that it is given, so each reply gets a copy."""
    message = kind()
    for name, value in read_headers(b"".join(lines)):
        message.set_raw(name, value)
    return message


class Service:
    def __init__(self, url: str, payment: object, script: Sequence[Reply], bad_request: Reply) -> None:
        self.inputs = url, payment
        self.script = list(script)
        self.bad_request = bad_request
        self.steps: list[Step] = []
        self.judged = False

    def record(self, *step: object) -> Step:
        if self.judged and len(self.steps) >= MAX_STEPS:
            raise NeverEnds
        self.steps.append(list(step))
        return self.steps[-1]

    def take(self) -> Reply:
        return self.script.pop(0) if len(self.script) > 1 else self.script[0]

    def show(self, text: str) -> None:
        if not self.judged:
            print(text)


service: Service


class Socket(socket.socket):
    """Has no descriptor. The real class lends it makefile, close and `with`."""

    def __init__(self, *_: object, **__: object) -> None:
        self._io_refs, self._closed = 0, False
        self.limit = socket.getdefaulttimeout()
        self.sent = Sent()
        self.reply: io.BytesIO | None = None

    def settimeout(self, seconds: float | None) -> None:
        usual = socket.getdefaulttimeout()
        socket.setdefaulttimeout(seconds)  # It refuses the same values, with the same errors.
        self.limit = socket.getdefaulttimeout()
        socket.setdefaulttimeout(usual)

    def gettimeout(self) -> float | None:
        return self.limit

    def setsockopt(self, *_: object) -> None:
        pass

    def shutdown(self, _: int) -> None:
        pass

    def connect(self, _: object) -> None:
        self.step = service.record("call", self.limit, "", "", "", "", None)
        if self.limit == 0:
            raise BlockingIOError(errno.EINPROGRESS, "Operation now in progress")
        if service.script[0][0] == "refused":
            service.show(f"→ {service.take()[0]}")
            raise ConnectionRefusedError(errno.ECONNREFUSED, "Connection refused")

    def send(self, data: Any, _: int = 0) -> int:
        return self.sent.write(data)

    def sendall(self, data: Any, _: int = 0) -> None:
        self.send(data)

    def recv(self, size: int, _: int = 0) -> bytes:
        return self.answer().read(size)

    def recv_into(self, buffer: Any, *_: int) -> int:
        return self.answer().readinto(buffer)

    def answer(self) -> io.BytesIO:
        if self.reply:
            return self.reply
        method, path, key, payment_id, _ = self.step[2:] = read_request(self.sent.getvalue())
        name, text = service.take() if method == "POST" and payment_id else service.bad_request
        self.reply = io.BytesIO(text.encode())
        service.show(f"{method} {path}" + (f" Idempotency-Key: {key}" if key else "") + f" → {name}")
        if name == "timeout" and self.limit is None:
            self.step[1] = None
            raise NeverEnds("this call has no timeout, so it would wait for ever")
        if name == "timeout":
            raise TimeoutError("timed out")
        if name == "reset":
            raise ConnectionResetError(errno.ECONNRESET, "Connection reset by peer")
        return self.reply


class NoEncryption:
    """Pyodide has no TLS, and urlopen prepares for it even when the address is http."""

    def wrap_socket(self, plain: Socket, **_: object) -> Socket:
        return plain


def any_address(host: str, port: int, *_: object, **__: object) -> list[tuple[object, ...]]:
    return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (host, port))]


def start(*setting: Any) -> None:
    """Runs before the program does, with what its own top-level calls will meet."""
    global service
    service = Service(*setting)
    vars(socket).update(socket=Socket, getaddrinfo=any_address)
    vars(http.client).update(_create_https_context=lambda _: NoEncryption(), _parse_header_lines=own_headers)
    # What urllib prepares on its first call is then preloaded too.
    with contextlib.suppress(OSError):
        drive(lambda url, _: urllib.request.urlopen(url, b"{}", 1), *setting)


def on_sleep(seconds: float) -> None:
    """Sleeps in a row, as in a countdown, are one wait."""
    steps = service.steps
    if not steps or steps[-1][0] != "wait":
        service.record("wait", seconds)
    elif service.judged and steps[-1][1] > MAX_WAIT:
        raise NeverEnds
    else:
        steps[-1][1] += seconds


def finish(solve: Solve) -> None:
    """After Run, sends one payment, unless the program has made calls of its own."""
    if not any(step[0] == "call" for step in service.steps):
        print(repr(solve(*service.inputs)))


def drive(solve: Solve, *setting: Any) -> tuple[object, list[Step]]:
    global service
    outer, service = service, Service(*setting)
    service.judged, steps = True, service.steps
    try:
        state = solve(*service.inputs)
    except NeverEnds:
        return "still going", [*steps, ["cut off"]]
    finally:
        service = outer
    return state, [*steps, ["return", state]]
