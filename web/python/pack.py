"""Splits the standard library into a compiled core and the rest. Runs in Pyodide at build time.

The core is what start-up and the harness import, and what beginners do. It ships as bytecode,
because compiling it is most of a stock start. Both archives are stored: the site compresses them whole.
"""

import importlib.machinery
import importlib.util
import marshal
import struct
import sys
from types import ModuleType

STOCK = "/lib/python314.zip"
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + b"\x01" + bytes(11)

COMMON = "encodings.ascii encodings.latin_1 encodings.cp437 encodings.unicode_escape string"
# What the further lessons import comes with the rest, but compiled.
FURTHER = "_strptime calendar datetime decimal email.utils encodings.idna urllib.request"
UTC_NAMES = "UTC UCT Universal Zulu GMT GMT0 GMT+0 GMT-0 Greenwich"


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def loaded_with(names: str) -> set[str]:
    for name in names.split():
        importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    return {spec.name for spec in specs if spec}


def is_frozen(name: str) -> bool:
    return importlib.machinery.FrozenImporter.find_spec(name) is not None


def compiled(files: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    return {
        path + "c": UNCHECKED_HEADER + marshal.dumps(compile(source, path, "exec", optimize=optimize))
        for path, source in files.items()
    }


def time_zones() -> dict[str, bytes]:
    """The package in which zoneinfo looks, with only the zones that never change (RFC 8536)."""
    files = {f"tzdata/{folder}__init__.py": b"" for folder in ("", "zoneinfo/", "zoneinfo/Etc/")}
    keys = [folder + name for folder in ("", "Etc/") for name in UTC_NAMES.split()]
    for key in keys:
        abbreviation = b"GMT" if "G" in key else b"UTC"
        files[f"tzdata/zoneinfo/{key}"] = struct.pack(">4s32x2i6x4s", b"TZif", 1, 4, abbreviation)
    return files | {"tzdata/zones": "\n".join(keys).encode()}


def write(path: str, files: dict[str, bytes]) -> None:
    import zipfile

    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files, key=lambda name: (name.endswith(".pyc"), name)):
            archive.writestr(zipfile.ZipInfo(name), files[name])


def pack(_: str) -> str:
    sys.modules["library_index"] = ModuleType("library_index")
    vars(sys.modules["library_index"])["NAMES"] = ""
    importlib.import_module("harness").prepare("")
    in_core = loaded_with(COMMON)
    further = loaded_with(FURTHER)
    # Imported only now, so that they count as neither.
    import zipfile
    from pathlib import Path

    with zipfile.ZipFile(STOCK) as stock:
        names = [name for name in stock.namelist() if name.endswith(".py")]
        rest = {name: stock.read(name) for name in names if not name.lstrip("_").startswith("pyodide")}
    # The interpreter holds its own copy of a frozen module.
    rest = {path: rest[path] for path in rest if not is_frozen(module_name(path))} | time_zones()
    core = {path: rest.pop(path) for path in list(rest) if module_name(path) in in_core}
    later = sorted(module_name(path) for path in rest if path.endswith(".py"))
    core["library_index.py"] = f"NAMES = {' '.join(later)!r}".encode()
    for file in Path("/source").glob("harness/*.py"):
        core[str(file.relative_to("/source"))] = file.read_bytes()
    write("/python-core.zip", compiled(core, optimize=2))
    ready = {path: rest.pop(path) for path in list(rest) if module_name(path) in further}
    write("/python-rest.zip", rest | compiled(ready, optimize=0))
    return ""
