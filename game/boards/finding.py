"""The places where maps are kept: Parlour's own folder first, then the player's."""

import os
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from game.core.errors import BadInput
from game.core.game import Game, GameMap
from game.core.text import folder_of
from game.core.words import from_system, quoted
from game.storage import folders

TILED_SUFFIX = ".tmx"
SUFFIXES = (TILED_SUFFIX, ".map")
FIRST_SHIPPED = (
    "square",
    "star",
    "world",
    "isles",
    "middle-earth",
    "course",
    "classic",
    "quarters",
)


def shipped_folder() -> Path:
    return Path(str(files("maps")))


def is_shipped(path: Path, names: Collection[str]) -> bool:
    """Whether every Parlour has this file, given the names of the game's own maps."""
    return path.parent == shipped_folder() and path.stem in names


def own_maps() -> list[Path]:
    """The map files in the player's folder."""
    return sorted(folders.files_in(folders.maps(), SUFFIXES))


def map_named(name: str) -> Path | None:
    """The file of a known map. The name is compared, never used as a path."""
    known = [*folders.files_in(shipped_folder(), SUFFIXES), *own_maps()]
    return next((path for path in known if _name_of(path) == from_system(name).lower()), None)


def own_namesake(name: str) -> Path | None:
    """The player's map that a name meant before Parlour came to ship one of that name."""
    wanted = from_system(name).lower()
    paths = () if wanted in FIRST_SHIPPED else own_maps()
    return next((path for path in paths if _name_of(path) == wanted), None)


def map_asked_for(game: Game, name: str) -> GameMap:
    with suppress(BadInput):  # it may be for another game
        if path := own_namesake(name):
            return game.open_map(str(path))
    return game.open_map(name)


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


def file_beside(map_file: Path, name: str) -> Path:
    """A file that a map names, in any letter case. Neither name nor link may leave its folder."""
    folder, name = folder_of(map_file), name.removeprefix("./").removeprefix(".\\")
    outside = BadInput("it must be in the map’s own folder")
    if set(name) & set("/\\"):
        raise outside
    with suppress(OSError):
        alike = (path for path in folder.iterdir() if _folded(path.name) == _folded(name))
        for path in sorted(alike, key=lambda path: path.name != name):
            if os.path.dirname(os.path.realpath(path)) != os.path.realpath(folder):
                raise outside
            if path.is_file():
                return path
    raise BadInput("it is not in the map’s folder")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", from_system(name)).casefold()
