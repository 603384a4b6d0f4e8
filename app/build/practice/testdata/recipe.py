"""Calls the pay of one recipe, and prints what came of it. Sleeps are noted, and not waited for."""

import importlib
import sys
import time
from typing import Any

name, url, *changes = sys.argv[1:]
waits: list[int] = []
limits: set[float | None] = set()


def watch(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "socket.connect":
        limits.add(arguments[0].gettimeout())


sys.addaudithook(watch)
vars(time).update(sleep=lambda seconds: waits.append(int(seconds)))
recipe = importlib.import_module(name)
for change in changes:
    exec(change, vars(recipe))
try:
    result = recipe.pay(url, {"id": "pay-1", "amount": 500})
except Exception as error:
    result = type(error).__name__
print(result, "waits", waits, "timeout", *limits)
