"""Runs a learner's program and reports what it did. All judging is in Go."""

import gc
import importlib
import json
import sys

from . import host, library, values
from .run import Run

# What lessons import is loaded once, into the snapshot, rather than on every run.
PRELOADED = (
    "_strptime", "calendar", "dataclasses", "datetime", "decimal", "email.utils", "enum",
    "itertools", "math", "random", "re", "typing", "unicodedata",
    "encodings.ascii", "encodings.latin_1", "encodings.cp437", "encodings.unicode_escape",
)  # fmt: skip

# These jobs load whatever the harness itself imports late.
REHEARSAL = (
    {"code": "def solve(n):\n    if n: return n\n    mni", "calls": [[1], [0]], "trace": True},
    {"code": "def solve(n):\n    return n.uper", "calls": [["a"]]},
    {"code": "def solve(n)"},
)

kept: list[object] = []


def prepare() -> None:
    """Bring Python to the state that every run starts from."""
    del sys.modules["asyncio"]  # sitecustomize's stand-in
    for name in PRELOADED:
        importlib.import_module(name)
    streams = sys.stdin, sys.stdout, sys.stderr
    for job in REHEARSAL:
        handle(json.dumps(job))
    sys.stdin, sys.stdout, sys.stderr = streams
    host.virtualise_sleep()
    library.install()
    gc.collect()
    close_bridge()
    gc.freeze()


def close_bridge() -> None:
    """Hide Pyodide's bridge to JavaScript: a start from the snapshot does not set it up."""
    bridge = [name for name in sys.modules if name.lstrip("_").startswith(("pyodide", "js."))]
    finders = [finder for finder in sys.meta_path if type(finder).__module__.startswith("_pyodide")]
    # Freeing these would call JavaScript.
    kept.extend([*finders, sys.modules.pop("js", None), *map(sys.modules.pop, bridge)])
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder not in finders]
    sys.modules.update(dict.fromkeys(["pyodide", "_pyodide", "_pyodide_core"]))  # type: ignore[arg-type]


def handle(job: str) -> str:
    """Run one job; both sides of the exchange are described in checks/python."""
    run = Run(json.loads(job, object_hook=values.decode))
    run.execute()
    return run.report()
