"""Runs a learner's program and reports what it did. All judging is in Go.

interpreter.ts calls prepare, preload and handle, each with one string.
"""

import gc
import json
import sys

from . import host, library, values
from .console import console
from .run import Run, load_driver

# These jobs load whatever the harness itself imports late.
REHEARSAL = (
    {"code": "def solve(n):\n    if n: return n\n    mni", "calls": [[1], [0]], "trace": True},
    {"code": "def solve(n):\n    return n.uper", "calls": [["a"]]},
    {"code": "def solve(n)"},
)


def prepare(_: str) -> str:
    """Bring Python to the state that every run starts from."""
    sys.path.insert(0, "")
    # Pyodide's bridge to JavaScript is not offered.
    sys.modules.update(dict.fromkeys(["pyodide", "_pyodide", "_pyodide_core"]))  # type: ignore[arg-type]
    host.virtualise_sleep()
    for job in REHEARSAL:
        handle(json.dumps(job))
    library.install()
    gc.collect()
    gc.freeze()
    return ""


def preload(text: str) -> str:
    """Import what a job is about to, and load its driver. The answer is "keep" if its runs may start from here."""
    names, _, driver = text.partition("\n")
    console.reset([], sys.exit)
    before = len(sys.modules)
    try:
        library.load(names.split())
        load_driver(driver)
    except BaseException:  # The program will meet this itself, on its own line.
        return ""
    if console.text or (len(sys.modules) == before and not driver):
        return ""
    gc.freeze()
    return "keep"


def handle(job: str) -> str:
    """Run one job; both sides of the exchange are described in checks/python."""
    run = Run(json.loads(job, object_hook=values.decode))
    run.execute()
    return run.report()
