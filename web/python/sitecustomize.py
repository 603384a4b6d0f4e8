"""Stands in for Pyodide's event loop and package installer while Python starts.

The lab uses neither, and they import a third of what a start would otherwise download.
"""

import sys
from types import ModuleType


def stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


stand_in("asyncio", InvalidStateError=RuntimeError)
stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
# Pyodide only calls __str__ on these two folders.
stand_in("pyodide._package_loader", SITE_PACKAGES=(), DSO_DIR=(), init_loaded_packages=lambda: None)
