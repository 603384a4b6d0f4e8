"""One job: load the learner's program, then call its solve on each input."""

import ast
import functools
import inspect
import io
import itertools
import linecache
import marshal
import random
import signal
import sys
import traceback
from collections.abc import Callable
from json import JSONEncoder
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from . import errors, host, values
from .console import console
from .tracer import Tracer

MAX_WAITS = 50
MAX_PRINTED = 200

encode_json = JSONEncoder(separators=(",", ":")).encode
cell_numbers = itertools.count(1)


@functools.cache
def load_driver(source: str) -> dict[str, Any]:
    """The cache holds one only when it was preloaded, as a run's memory is thrown away."""
    names: dict[str, Any] = {}
    exec(source, names)
    return names


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.cell = next(cell_numbers) if job.get("cell") else 0
        self.filename = f"<cell {self.cell}>" if self.cell else "<your code>"
        self.tracer = Tracer(self.filename, lambda: self.halt("steps"))
        self.traced = bool(job.get("trace"))
        self.driver: dict[str, Any] = {}
        self.driving = False
        self.calls: list[object] = []
        self.waits: list[object] = []
        self.found: dict[str, object] = {}
        self.at = -1

    def execute(self) -> None:
        console.reset(self.job.get("lines", []), lambda: self.halt("input"))
        host.sleep_listeners[:] = [self.note_wait]
        signal.signal(signal.SIGINT, lambda _, frame: self.halt("timeout", frame))
        host.tell("start")  # Only now may the time limit strike: before, the handler was another run's.
        if self.cell <= 1:
            random.seed(self.job.get("seed"))  # The snapshot froze its state.
        try:
            self.driver = load_driver(self.job.get("driver", ""))
            if "calls" in self.job:
                host.tell("still")
                for code in (self.job["code"], *self.job.get("more", [])):
                    self.call_solve(self.compile(code)[0])
            else:
                self.run_main()
        except BaseException as error:
            self.found["error"] = errors.describe(error, self.filename)

    def compile(self, code: str) -> tuple[CodeType, CodeType | None]:
        """The program, and apart from it the last expression of a cell."""
        # inspect and traceback look for source here.
        linecache.cache[self.filename] = (len(code), None, io.StringIO(code + "\n").readlines(), self.filename)
        source: Any = code
        last = None
        if self.traced or self.cell:
            source = ast.parse(code, self.filename)
            if self.traced:
                self.tracer.instrument(source, code)
            elif source.body and isinstance(source.body[-1], ast.Expr):
                last = compile(ast.Expression(source.body.pop().value), self.filename, "eval")
        return compile(source, self.filename, "exec"), last

    def module(self, name: str) -> dict[str, Any]:
        if self.cell <= 1:
            sys.modules[name] = ModuleType(name)
        if not self.cell:
            sys.modules[name].__file__ = self.filename
        return vars(sys.modules[name])

    def run_main(self) -> None:
        names = self.module("__main__")
        program, last = self.compile(self.job["code"])
        try:
            self.call(exec, program, names)
            if last and (value := eval(last, names)) is not None:
                self.found["echo"] = repr(value)[: values.MAX_TEXT * 4]
        except SystemExit as ending:
            if not errors.is_clean(ending):
                raise
        if "finish" in self.driver and callable(names.get("solve")):
            self.driver["finish"](names["solve"])

    def load(self, program: CodeType) -> dict[str, Any]:
        names = self.module("solution")
        try:
            exec(program, names)
        except SystemExit:
            if not callable(names.get("solve")):
                raise
        return names

    def call(self, function: Callable[..., Any], *inputs: Any) -> Any:
        if not self.traced:
            return function(*inputs)
        sys.settrace(self.tracer)
        try:
            return function(*inputs)
        finally:
            sys.settrace(None)

    def call_solve(self, program: CodeType) -> None:
        names = self.load(program)
        self.found["functions"] = [name[:80] for name in names if callable(names[name])][:50]
        solve = names.get("solve")
        if not callable(solve):
            return
        self.found["solve"] = arity(solve)
        random.seed(self.job.get("seed"))  # Chance is told from memory by this seed, whatever the program set.
        drive = self.driver.get("drive")
        encode = values.Encoder(200_000 + 2_000 * len(self.job["calls"])).encode
        for inputs in self.inputs():
            self.at += 1
            host.tell("at", self.at)
            printed = len(console.text)
            call: dict[str, object] = {}
            self.driving = bool(drive)
            try:
                if drive:
                    result, trace = self.call(drive, solve, *inputs)
                    call["trace"] = encode(trace)
                else:
                    result = self.call(solve, *inputs)
                call["value"] = encode(result)
            except BaseException as error:
                call["error"] = errors.describe(error, self.filename)
            self.driving = False
            if text := console.text[printed : printed + MAX_PRINTED]:
                call["printed"] = text
            # A bare value is several times cheaper to send and read than an object.
            self.calls.append([call["value"]] if tuple(call) == ("value",) else call)

    def inputs(self) -> Any:
        """Each program gets its own copy, as one may change a list that it is given."""
        return marshal.loads(marshal.dumps(self.job["calls"]))

    def note_wait(self, seconds: float) -> None:
        if on_sleep := self.driver.get("on_sleep"):
            on_sleep(seconds)
        if len(self.waits) < MAX_WAITS and not (on_sleep and self.driving):
            self.waits.append({"seconds": seconds, "line": console.text.count("\n")})

    def halt(self, reason: str, frame: FrameType | None = None) -> NoReturn:
        stack = list(traceback.walk_stack(frame or sys._getframe()))
        frames = errors.own_frames(reversed(stack), self.filename)
        self.found["halt"] = {"reason": reason, "at": self.at, "frames": frames}
        host.halt(self.report())

    def report(self) -> str:
        if record := self.driver.get("record"):
            self.found["record"] = values.Encoder(200_000).encode(record())
        return encode_json(
            {
                "output": console.text,
                "truncated": console.truncated,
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
