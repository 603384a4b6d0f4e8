"""Python values as JSON, within bounds."""

import math
import numbers
import reprlib
from typing import Any

MAX_TEXT = 1000
MAX_INT_BITS = 4000
MAX_ITEMS = 200
MAX_DEPTH = 8


class Brief(reprlib.Repr):
    def repr_str(self, text: str, level: int) -> str:
        """Prefers double quotes, as the lessons do."""
        shown = super().repr_str(text, level)
        return shown if '"' in shown or "'" in text else f'"{shown[1:-1]}"'


brief = Brief(maxstring=80, maxother=80, maxlong=40, maxlist=12, maxtuple=12, maxdict=8)


def decode(tagged: dict[str, Any]) -> object:
    if "tuple" in tagged:
        return tuple(tagged["tuple"])
    if "dict" in tagged:
        return dict(tagged["dict"])
    return tagged


def describe(value: object) -> str:
    """A short repr that cannot fail."""
    try:
        if isinstance(value, int) and value.bit_length() > MAX_INT_BITS:
            return f"<a number of about {int(value.bit_length() * math.log10(2)) + 1:,} digits>"
        return brief.repr(value)[:MAX_TEXT]
    except Exception:
        return f"<{type(value).__name__}>"


class Encoder:
    """Encodes values until its budget, in characters, is spent; then only describes them."""

    def __init__(self, budget: int) -> None:
        self.budget = budget

    def encode(self, value: Any, depth: int = 0) -> object:
        if value is None or value is True or value is False:
            return value
        if isinstance(value, str):
            self.budget -= min(len(value), MAX_TEXT)
            fits = len(value) <= 80 or (len(value) <= MAX_TEXT and self.budget > 0)
            return str.__str__(value) if fits else opaque(value, too_big=True)
        if isinstance(value, int):
            fits = value.bit_length() <= MAX_INT_BITS
            return int.__int__(value) if fits else opaque(value, too_big=True)
        if isinstance(value, (tuple, list, dict)):
            self.budget -= 20 * min(len(value), MAX_ITEMS)
            if len(value) > MAX_ITEMS or depth > MAX_DEPTH or self.budget < 0:
                return opaque(value, too_big=True)
            return self.container(value, depth + 1)
        if isinstance(value, (float, numbers.Number)) and not isinstance(value, complex):
            number = float(value)  # type: ignore[arg-type]
            if math.isfinite(number):
                return number
        return opaque(value)

    def container(self, value: Any, depth: int) -> object:
        if isinstance(value, dict):
            if not all(isinstance(key, str) for key in value):
                return opaque(value)
            return {"dict": [[key[:MAX_TEXT], self.encode(value[key], depth)] for key in value]}
        items = [self.encode(item, depth) for item in value]
        return {"tuple": items} if isinstance(value, tuple) else items


def opaque(value: object, too_big: bool = False) -> object:
    return {"type": type(value).__name__[:80], "repr": describe(value), "tooBig": too_big}
