"""Records each line that the learner's code runs, and how each condition went."""

import ast
import builtins
import sys
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any, NoReturn

from .console import console
from .values import describe

MAX_STEPS = 500
MAX_VARIABLES = 20
MAX_CONDITIONS = 12
NOTE = "__note_condition__"


class Conditions(ast.NodeTransformer):
    """Wraps each test, and each part of an `and` or `or`, in a call that notes its truth."""

    def __init__(self, code: str) -> None:
        self.code = code

    def text(self, node: ast.AST) -> str:
        return ast.get_source_segment(self.code, node) or ""

    def noted(self, test: ast.expr, text: str) -> ast.expr:
        call = ast.Call(ast.Name(NOTE, ast.Load()), [ast.Constant(text[:200]), test], [])
        return ast.copy_location(call, test)

    def test(self, test: ast.expr) -> ast.expr:
        text = self.text(test)
        if isinstance(test, ast.BoolOp):
            test.values = [self.test(part) for part in test.values]
        return self.noted(test, text)

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.If, ast.While, ast.IfExp)):
            node.test = self.test(node.test)
        elif isinstance(node, ast.match_case):
            matched = ast.copy_location(ast.Constant(True), node.pattern)
            parts = [self.noted(matched, f"case {self.text(node.pattern)}")]
            parts += [self.test(node.guard)] if node.guard else []
            node.guard = ast.BoolOp(ast.And(), parts) if node.guard else parts[0]
        return self.generic_visit(node)


class Tracer:
    def __init__(self, filename: str, overflow: Callable[[], NoReturn]) -> None:
        self.filename = filename
        self.overflow = overflow
        self.steps: list[dict[str, Any]] = []
        self.latest: dict[FrameType, dict[str, Any]] = {}
        setattr(builtins, NOTE, self.note)

    def instrument(self, tree: ast.Module, code: str) -> None:
        ast.fix_missing_locations(Conditions(code).visit(tree))

    def note(self, text: str, value: object) -> bool:
        truth = bool(value)
        step = self.latest.get(sys._getframe(1))
        if step and len(step["conditions"]) < MAX_CONDITIONS:
            step["conditions"].append({"text": text, "truth": truth})
        return truth

    def __call__(self, frame: FrameType, event: str, argument: object) -> Tracer | None:
        if frame.f_code.co_filename != self.filename:
            return None
        if event == "call":
            return self
        previous = self.latest.get(frame)
        if event == "return" and previous and previous["event"] == "exception":
            return self
        if len(self.steps) == MAX_STEPS:
            self.overflow()
        self.latest[frame] = {
            "event": event,
            "line": frame.f_lineno,
            "function": frame.f_code.co_name,
            "variables": variables(frame),
            "conditions": [],
            "printed": console.text.count("\n"),
            "returned": describe(argument) if event == "return" else "",
        }
        self.steps.append(self.latest[frame])
        return self


def variables(frame: FrameType) -> list[object]:
    shown = [
        (name, value)
        for name, value in {**frame.f_globals, **frame.f_locals}.items()
        if name.isidentifier()
        and not name.startswith("__")
        and not callable(value)
        and not isinstance(value, ModuleType)
    ]
    return [{"name": name, "value": describe(value)} for name, value in shown[-MAX_VARIABLES:]]
