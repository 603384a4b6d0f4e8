"""Imports the standard library beyond the core, which arrives later."""

import importlib
import os
import sys
import zipimport
from importlib.machinery import ModuleSpec

from . import host

ARCHIVE = "/lib/python-rest.zip"

# What a module imports only once it is used.
COMPANIONS = {"zoneinfo": ["importlib.resources.readers"], "datetime": ["_strptime"]}


class LibraryFinder:
    def __init__(self, names: frozenset[str]) -> None:
        self.names = names

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name == "_ctypes":
            host.tell("spent")  # It can reach JavaScript, whose state cannot be rolled back.
        if name not in self.names:
            return None
        host.tell("import", name)
        package = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(os.path.join(ARCHIVE, package)).find_spec(name)


def install() -> None:
    from library_index import NAMES  # type: ignore[import-not-found]  # written by pack.py

    sys.meta_path.insert(0, LibraryFinder(frozenset(NAMES.split())))


def load(names: list[str]) -> None:
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names:
            for module in (name, *COMPANIONS.get(name, [])):
                importlib.import_module(module)
