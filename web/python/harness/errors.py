"""Exceptions as data, with the learner's own lines only."""

import traceback
from collections.abc import Iterable
from types import FrameType

MAX_FRAMES = 6
MAX_MESSAGE = 500

suggestions: dict[tuple[type, str], str] = {}


def own_frames(frames: Iterable[tuple[FrameType, int]], filename: str) -> list[object]:
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == filename]
    return [{"line": line, "function": frame.f_code.co_name} for frame, line in own[-MAX_FRAMES:]]


def is_clean(ending: SystemExit) -> bool:
    """unittest ends with a status of its own, but has printed all that there is to say."""
    *_, (frame, _line) = traceback.walk_tb(ending.__traceback__)
    return ending.code in (None, 0) or frame.f_globals.get("__name__") == "unittest.main"


def describe(error: BaseException, filename: str) -> dict[str, object]:
    kind = type(error).__name__[:80]
    if isinstance(error, SyntaxError) and error.filename == filename:
        frame = {"line": error.lineno, "function": "<module>"}
        return {"type": kind, "message": error.msg, "frames": [frame], "syntax": True}
    frames = own_frames(traceback.walk_tb(error.__traceback__), filename)
    return {"type": kind, "message": message(error), "frames": frames}


def message(error: BaseException) -> str:
    try:
        text = str(error)[:MAX_MESSAGE]
    except Exception:
        return ""
    if not isinstance(error, (NameError, AttributeError)):
        return text
    # "Did you mean" is slow to work out, and a sweep repeats the same error.
    key = (type(error), text)
    if key not in suggestions:
        suggestions[key] = str(traceback.TracebackException.from_exception(error))[:MAX_MESSAGE]
    return suggestions[key]
