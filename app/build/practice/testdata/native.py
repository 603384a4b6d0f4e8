"""Records a program over real sockets, in the form that the lesson's driver does. Go starts the server for each run.

Only time is changed. Sleeps are noted, and a call that the server will never answer times out at once.
"""

import json
import socket
import time
from typing import Any

from driver import NeverEnds, Sent, read_request

steps: list[list[Any]] = []


def ask(question: str, **more: object) -> Any:
    print(json.dumps({"ask": question, **more}), flush=True)
    return json.loads(input())


class Watched(socket.socket):
    def connect(self, address: Any) -> None:
        self.step: list[object] = ["call", self.gettimeout(), "", "", "", "", None]
        self.sent, self.listening = Sent(), False
        steps.append(self.step)
        try:
            super().connect(address)
        except ConnectionRefusedError:
            ask("refused")
            raise

    def sendall(self, data: Any, _: int = 0) -> None:
        self.sent.write(data)
        super().sendall(data)

    def recv(self, size: int, _: int = 0) -> bytes:
        buffer = bytearray(size)
        return bytes(buffer[: self.recv_into(buffer)])

    def recv_into(self, buffer: Any, *_: int) -> int:
        if not self.listening:
            self.listening, self.step[2:] = True, read_request(self.sent.getvalue())
            silent = ask("silent")
            if silent and self.gettimeout() is None:
                raise NeverEnds
            self.settimeout(0.001 if silent else 120)
        return super().recv_into(buffer)


def sleep(seconds: float) -> None:
    earlier = steps.pop()[1] if steps and steps[-1][0] == "wait" else 0
    steps.append(["wait", earlier + seconds])


def run(code: str, url: str, payment: object) -> list[object]:
    steps.clear()
    names: dict[str, Any] = {}
    exec(code, names)
    try:
        state = names["solve"](url, payment)
    except NeverEnds:
        return [*steps, ["cut off"]]
    except Exception as error:
        return [["raised", type(error).__name__]]
    return [*steps, ["return", state]]


vars(socket).update(socket=Watched)
vars(time).update(sleep=sleep)
job = json.loads(input())
while job:
    job = ask("next", trace=run(**job))
