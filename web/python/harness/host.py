"""One-way messages to the worker, through a device that interpreter.ts provides.

They avoid Pyodide's proxies, so that all of a run's state stays in wasm memory.
"""

import time
from collections.abc import Callable
from os import write
from typing import NoReturn

DEVICE = 100

sleep_listeners: list[Callable[[float], None]] = []


def tell(kind: str, text: object = "") -> None:
    write(DEVICE, f"{kind} {text}".encode())


def halt(report: str) -> NoReturn:
    """End the run with this report. The worker unwinds Python, so no `except` sees it."""
    tell("halt", report)
    raise AssertionError("the worker did not halt")


def virtualise_sleep() -> None:
    real_sleep = time.sleep

    def sleep(seconds: float, /) -> None:
        if not (isinstance(seconds, (int, float)) and 0 <= seconds < 9e9):
            real_sleep(seconds)  # raises Python's own error
        tell("sleep", float(seconds))
        for listener in sleep_listeners:
            listener(float(seconds))

    time.sleep = sleep  # type: ignore[assignment]
