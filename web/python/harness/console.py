"""Standard input and output for the run in progress."""

import io
import sys
from collections.abc import Callable
from typing import NoReturn

MAX_OUTPUT = 20_000


class Console(io.TextIOBase):
    encoding = "utf-8"

    def reset(self, lines: list[str], ask: Callable[[], NoReturn]) -> None:
        sys.stdin = sys.stdout = sys.stderr = self
        self.lines = iter(lines)
        self.ask = ask
        self.text = ""
        self.truncated = False

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        room = MAX_OUTPUT - len(self.text)
        self.truncated |= len(text) > room
        self.text += text[:room]
        return len(text)

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        line = next(self.lines, None)
        if line is None:
            self.ask()
        self.write(line + "\n")
        return line + "\n"

    def reconfigure(self, **_: object) -> None:
        """Programs written on Windows ask for UTF-8, which this is."""

    def close(self) -> None:
        """Stays open: exit() closes standard input, and the report is still to come."""


# Runs share one, as a module or an earlier cell may have kept hold of sys.stdout.
console = Console()
