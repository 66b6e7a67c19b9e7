"""The Save and Load buttons, for whichever scene has them."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.boards import finding
from game.catalog import GAMES
from game.core import record
from game.core.errors import StorageError
from game.core.match import AnyMatch
from game.documents import TEXT_SUFFIX, Document
from game.storage.library import given_name
from game.storage.writing import write_file
from scenes.files.browser import BrowserScene

if TYPE_CHECKING:
    from scenes.arcade import Arcade

_Writer = Callable[[bytes], None]


def load_game(arcade: Arcade) -> None:
    suffixes = (record.SUFFIX, TEXT_SUFFIX, *finding.SUFFIXES)
    arcade.stack.push(BrowserScene(arcade, "Load a game", suffixes, arcade.open_file))


def load_map(arcade: Arcade) -> None:
    arcade.stack.push(BrowserScene(arcade, "Open a map", finding.SUFFIXES, arcade.open_file))


def load_text(arcade: Arcade, what: str) -> None:
    arcade.stack.push(BrowserScene(arcade, f"Load {what}", (TEXT_SUFFIX,), arcade.open_file))


def save_game(arcade: Arcade, match: AnyMatch) -> None:
    data = match.record().encode()
    _save(arcade, _name_for(match), "Save the game", record.SUFFIX, lambda write: write(data))


def save_position(arcade: Arcade, match: AnyMatch) -> None:
    notation = GAMES[match.setup.game].notation
    assert notation
    data = notation.write(match).encode()
    _save(arcade, _name_for(match), "Save the position", TEXT_SUFFIX, lambda write: write(data))


def export_gif(arcade: Arcade, document: Document) -> None:
    from scenes.files.export import ExportScene

    def make(write: _Writer) -> None:
        arcade.stack.push(ExportScene(arcade, document.match, write))

    name = given_name(document.path) or _name_for(document.match)
    _save(arcade, name, "Export a GIF", ".gif", make)


def _name_for(match: AnyMatch) -> str:
    return f"{GAMES[match.setup.game].title} {time.strftime('%Y-%m-%d %H%M')}"


def _save(
    arcade: Arcade, name: str, title: str, suffix: str, make: Callable[[_Writer], object]
) -> None:
    """Ask where, and then have `make` hand over the file's bytes."""

    def write(path: Path, data: bytes) -> None:
        try:
            write_file(path, data)
        except StorageError as error:
            arcade.report("It was not saved", error, "Nothing is lost. Try another folder.")
        else:
            arcade.close(browser)
            arcade.notices.show(f"Saved as {path.name}")

    browser = BrowserScene(arcade, title, (suffix,), lambda path: make(partial(write, path)), name)
    arcade.stack.push(browser)
