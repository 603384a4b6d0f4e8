"""Splits the standard library into a compiled core and the rest. Runs in Pyodide at build time.

The core is exactly what start-up and the harness import. It ships as bytecode, because
compiling it is most of a stock start. Both archives are stored: the site compresses them whole.
"""

import importlib.util
import marshal
import sys
from types import ModuleType

STOCK = "/lib/python314.zip"
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\x01" + bytes(11)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def bytecode(path: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings at start-up.
    optimize = 0 if path.startswith("_pyodide") else 2
    return UNCHECKED_HEADER + marshal.dumps(compile(source, path, "exec", optimize=optimize))


def write(path: str, files: dict[str, bytes]) -> None:
    import zipfile

    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])


def pack() -> None:
    sys.modules["library_index"] = ModuleType("library_index")
    vars(sys.modules["library_index"])["NAMES"] = ""
    at_start = list(sys.modules.values())
    importlib.import_module("harness").prepare()
    specs = [getattr(module, "__spec__", None) for module in [*at_start, *sys.modules.values()]]
    loaded = {spec.name for spec in specs if spec and STOCK in str(spec.origin)}
    # Imported only now, so that they do not count as core.
    import zipfile
    from pathlib import Path

    with zipfile.ZipFile(STOCK) as stock:
        files = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    core = {path: files.pop(path) for path in list(files) if module_name(path) in loaded}
    files = {path: files[path] for path in files if not path.lstrip("_").startswith("pyodide")}
    core["library_index.py"] = f"NAMES = {' '.join(sorted(map(module_name, files)))!r}".encode()
    for file in Path("/source").rglob("*.py"):
        core[str(file.relative_to("/source"))] = file.read_bytes()
    write("/python-core.zip", {path + "c": bytecode(path, core[path]) for path in sorted(core)})
    write("/python-rest.zip", files)


pack()
