# Small tools that the cells below use. Nothing here needs a network.
import sys
from collections.abc import Callable
from typing import Any

Function = Callable[..., Any]


def line_limit() -> Function:
    """Make a tracer that stops your code once it has run a million lines."""
    lines = 0

    def count(frame: Any, *_: object) -> Any:
        nonlocal lines
        if frame.f_globals is not globals():
            return None
        lines += 1
        if lines > 1_000_000:
            raise TimeoutError("stopped: this looks like a loop that never ends")
        return count

    return count


def guarded(function: Function, *inputs: object) -> Any:
    """Call a function, but stop it if it never ends."""
    earlier = sys.gettrace()
    sys.settrace(line_limit())
    try:
        return function(*inputs)
    finally:
        sys.settrace(earlier)


def show_cases(function: Function, cases: list[tuple[str, tuple[object, ...], object]]) -> None:
    """Print what a function returns for each case, beside what you expected."""
    for kind, inputs, expected in cases:
        print(kind, inputs, "expected", repr(expected), "got", repr(guarded(function, *inputs)))


def run_job(escalate: Function, backoff: Function, replies: list[str], replay_safe: bool = True) -> None:
    """Follow one fictional job. The last reply repeats, and the waits are only printed."""
    for calls in range(1, 11):
        reply = replies[min(calls, len(replies)) - 1]
        decision = guarded(escalate, reply, calls, replay_safe)
        print(f"call {calls}: {reply} -> {decision!r}")
        if decision != "retry":
            return
        print(f"  wait {guarded(backoff, calls - 1)} s")
    print("Cut off after 10 calls. A policy must end.")


def guard_lesson_cell(cell: Any) -> None:
    """Jupyter has no time limit, so give the lessons' cells the line limit."""
    sys.settrace(line_limit() if cell.raw_cell.startswith("# retrylab:") else None)


if "get_ipython" in globals():
    globals()["get_ipython"]().events.register("pre_run_cell", guard_lesson_cell)
    globals().update(exit=sys.exit, quit=sys.exit)  # Jupyter's own would end the kernel.
