"""One job: load the learner's program, then call its solve on each input."""

import ast
import inspect
import itertools
import marshal
import random
import signal
import sys
import traceback
from collections.abc import Callable
from json import JSONEncoder
from types import FrameType, ModuleType
from typing import Any, NoReturn

from . import errors, host, values
from .console import Console
from .tracer import Tracer

MAX_WAITS = 50
MAX_PRINTED = 200

encode_json = JSONEncoder(separators=(",", ":")).encode
cell_numbers = itertools.count(1)


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.cell = next(cell_numbers) if job.get("cell") else 0
        self.filename = f"<cell {self.cell}>" if self.cell else "<your code>"
        self.console = Console(job.get("lines", []), lambda: self.halt("input"))
        self.tracer = Tracer(self.filename, self.console, lambda: self.halt("steps"))
        self.calls: list[object] = []
        self.waits: list[object] = []
        self.found: dict[str, object] = {}
        self.at = -1

    def execute(self) -> None:
        sys.stdin = sys.stdout = sys.stderr = self.console
        host.sleep_listeners[:] = [self.note_wait]
        signal.signal(signal.SIGINT, lambda _, frame: self.halt("timeout", frame))
        if self.cell <= 1:
            random.seed(self.job.get("seed"))  # The snapshot froze its state.
        try:
            if "calls" in self.job:
                for code in (self.job["code"], *self.job.get("more", [])):
                    self.call_solve(self.load(code, "solution", traced=False))
            else:
                self.load(self.job["code"], "__main__", traced=bool(self.job.get("trace")))
        except BaseException as error:
            self.found["error"] = errors.describe(error, self.filename)

    def load(self, code: str, name: str, traced: bool) -> dict[str, Any]:
        if self.cell <= 1:
            sys.modules[name] = ModuleType(name)
        names = vars(sys.modules[name])
        source: Any = code
        last = None
        if self.job.get("trace") or self.cell:
            source = ast.parse(source, self.filename)
            if self.job.get("trace"):
                self.tracer.instrument(source, code)
            elif source.body and isinstance(source.body[-1], ast.Expr):
                last = compile(ast.Expression(source.body.pop().value), self.filename, "eval")
        self.call(exec, (compile(source, self.filename, "exec"), names), traced)
        if last and (value := eval(last, names)) is not None:
            self.found["echo"] = repr(value)[: values.MAX_TEXT * 4]
        return names

    def call(self, function: Callable[..., Any], inputs: Any, traced: bool) -> Any:
        if not traced:
            return function(*inputs)
        sys.settrace(self.tracer)
        try:
            return function(*inputs)
        finally:
            sys.settrace(None)

    def call_solve(self, names: dict[str, Any]) -> None:
        self.found["functions"] = [name[:80] for name in names if callable(names[name])][:50]
        solve = names.get("solve")
        if not callable(solve):
            return
        self.found["solve"] = arity(solve)
        driver: dict[str, Any] = {}
        exec(self.job.get("driver", ""), driver)
        drive = driver.get("drive")
        encode = values.Encoder(200_000 + 2_000 * len(self.job["calls"])).encode
        traced = bool(self.job.get("trace"))
        for inputs in self.inputs():
            self.at += 1
            host.tell("at", self.at)
            printed = len(self.console.text)
            call: dict[str, object] = {}
            try:
                if drive:
                    result, trace = self.call(drive, (solve, *inputs), traced)
                    call["trace"] = encode(trace)
                else:
                    result = self.call(solve, inputs, traced)
                call["value"] = encode(result)
            except BaseException as error:
                call["error"] = errors.describe(error, self.filename)
            if text := self.console.text[printed : printed + MAX_PRINTED]:
                call["printed"] = text
            # A bare value is several times cheaper to send and read than an object.
            self.calls.append([call["value"]] if tuple(call) == ("value",) else call)

    def inputs(self) -> Any:
        """Each program gets its own copy, as one may change a list that it is given."""
        return marshal.loads(marshal.dumps(self.job["calls"]))

    def note_wait(self, seconds: float) -> None:
        if len(self.waits) < MAX_WAITS:
            self.waits.append({"seconds": seconds, "line": self.console.text.count("\n")})

    def halt(self, reason: str, frame: FrameType | None = None) -> NoReturn:
        stack = list(traceback.walk_stack(frame or sys._getframe()))
        frames = errors.own_frames(reversed(stack), self.filename)
        self.found["halt"] = {"reason": reason, "at": self.at, "frames": frames}
        host.halt(self.report())

    def report(self) -> str:
        return encode_json(
            {
                "output": self.console.text,
                "truncated": self.console.truncated,
                "waits": self.waits,
                "calls": self.calls,
                "steps": self.tracer.steps,
                **self.found,
            }
        )


def arity(function: Callable[..., object]) -> dict[str, object]:
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:  # Some builtins have no signature.
        return {"required": 0, "accepted": 0, "variadic": True}
    positional = [p for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    return {
        "required": sum(p.default is p.empty for p in positional),
        "accepted": len(positional),
        "variadic": any(p.kind == p.VAR_POSITIONAL for p in parameters),
    }
