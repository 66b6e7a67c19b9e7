"""The modules and data of a build. Many are found by name, so no import would lead to them."""

import ast
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_PACKAGES = ("game", "scenes", "maps", "sounds")


def _files() -> list[Path]:
    found = (file for name in _PACKAGES for file in (ROOT / name).rglob("*") if file.is_file())
    paths = sorted(file.relative_to(ROOT) for file in found)
    return [path for path in paths if "__pycache__" not in path.parts and path.name[0] != "."]


def modules() -> list[str]:
    names = (".".join(path.with_suffix("").parts) for path in _files() if path.suffix == ".py")
    return [name.removesuffix(".__init__") for name in names]


def compiled_helpers() -> list[str]:
    """A library that mypyc has compiled imports one of these from C, unseen by PyInstaller."""
    owners = metadata.packages_distributions()
    wheels = {wheel for name in libraries() for wheel in owners[name.partition(".")[0]]}
    files = (file for wheel in wheels for file in metadata.files(wheel) or ())
    names = (file.name.partition(".")[0] for file in files if len(file.parts) == 1)
    return sorted(name for name in names if name.endswith("__mypyc"))


def libraries() -> list[str]:
    """Every module of another package that Parlour imports, however late."""
    names: set[str] = set()
    for source in ((ROOT / path).read_bytes() for path in _files() if path.suffix == ".py"):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(one.name for one in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    others = {*_PACKAGES, *sys.stdlib_module_names, "_typeshed"}
    return sorted(name for name in names if name.partition(".")[0] not in others)


def data() -> list[Path]:
    """From the root. The source of `game` is among it, as kernels are cached by their source."""
    return [path for path in _files() if path.suffix != ".py" or path.parts[0] == "game"]
