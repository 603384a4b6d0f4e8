"""A scripted, fictional service. It records what solve does; Go judges the record."""

from collections.abc import Callable, Sequence

MAX_STEPS = 16

Solve = Callable[..., object]
Steps = list[tuple[object, ...]]

# The sleep of the job in progress.
sleepers: list[Callable[[float], None]] = []


class CutOff(BaseException):
    """Not an Exception, so that a loop's own `except Exception` lets it through."""


def on_sleep(seconds: float) -> None:
    """time.sleep counts the same as the sleep that solve is given."""
    for sleep in sleepers:
        sleep(seconds)


def run_job(solve: Solve, job: dict[str, object], replies: Sequence[object]) -> tuple[object, Steps]:
    steps: Steps = []
    script = iter(replies)

    def record(*step: object) -> None:
        if len(steps) >= MAX_STEPS:
            raise CutOff
        steps.append(step)

    def send(key: object) -> object:
        reply = next(script, replies[-1])
        record("call", "" if key is None else str(key), reply)
        return reply

    def sleep(seconds: object) -> None:
        if not isinstance(seconds, int | float):
            raise TypeError("sleep needs a number of seconds")
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        record("wait", float(seconds))

    sleepers.append(sleep)
    try:
        state = solve(job, send, sleep)
    except CutOff:
        return "still going", [*steps, ("cut off",)]
    finally:
        sleepers.clear()
    return state, [*steps, ("return", state)]


def drive(solve: Solve, replies: Sequence[object], replay_safe: object) -> tuple[object, list[Steps]]:
    # Two jobs that differ only in their id show whether each gets its own key.
    payment = {"amount": 500, "replay_safe": replay_safe}
    state, first = run_job(solve, {"id": "pay-101", **payment}, replies)
    _, second = run_job(solve, {"id": "pay-102", **payment}, replies)
    return state, [first, second]
