"""The places where maps are kept: Parlour's own folder first, then the player's."""

import os
from importlib.resources import files
from pathlib import Path

from game.core.errors import BadInput
from game.core.words import from_system, quoted
from game.storage import folders

TILED_SUFFIX = ".tmx"
SUFFIXES = (TILED_SUFFIX, ".map")


def shipped_folder() -> Path:
    return Path(str(files("maps")))


def own_maps() -> list[Path]:
    """The map files in the player's folder."""
    return sorted(folders.files_in(folders.maps(), SUFFIXES))


def map_named(name: str) -> Path | None:
    """The file of a known map. The name is compared, never used as a path."""
    known = [*folders.files_in(shipped_folder(), SUFFIXES), *own_maps()]
    return next((path for path in known if _name_of(path) == from_system(name).lower()), None)


def _name_of(path: Path) -> str:
    return from_system(path.stem).lower()


def find_map(name_or_file: str) -> Path:
    """The file that `--map` means."""
    if path := map_named(name_or_file):
        return path
    path = Path(name_or_file)
    if path.suffix or path.is_absolute() or (os.path.exists(path) and not path.is_dir()):
        return path
    raise BadInput(f"there is no map {quoted(name_or_file)}")
