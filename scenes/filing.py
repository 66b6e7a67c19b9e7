"""The Save and Load buttons, for whichever scene has them."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

from game.boards import finding
from game.catalog import GAMES
from game.core import record
from game.core.errors import StorageError
from game.core.match import AnyMatch
from game.documents import TEXT_SUFFIX
from game.storage.writing import write_file
from scenes.browser import BrowserScene

if TYPE_CHECKING:
    from scenes.arcade import Arcade


def load_game(arcade: Arcade) -> None:
    suffixes = (record.SUFFIX, TEXT_SUFFIX, *finding.SUFFIXES)
    arcade.stack.push(BrowserScene(arcade, "Load a game", suffixes, arcade.open_file))


def load_map(arcade: Arcade) -> None:
    arcade.stack.push(BrowserScene(arcade, "Open a map", finding.SUFFIXES, arcade.open_file))


def load_text(arcade: Arcade, what: str) -> None:
    arcade.stack.push(BrowserScene(arcade, f"Load {what}", (TEXT_SUFFIX,), arcade.open_file))


def save_game(arcade: Arcade, match: AnyMatch) -> None:
    _save(arcade, match, "Save the game", record.SUFFIX, match.record().encode())


def save_position(arcade: Arcade, match: AnyMatch) -> None:
    notation = GAMES[match.setup.game].notation
    assert notation
    _save(arcade, match, "Save the position", TEXT_SUFFIX, notation.write(match).encode())


def _save(arcade: Arcade, match: AnyMatch, title: str, suffix: str, data: bytes) -> None:
    def write(path: Path) -> None:
        try:
            write_file(path, data)
        except StorageError as error:
            arcade.report("It was not saved", error, "Your game goes on. Try another folder.")
        else:
            arcade.close(browser)
            arcade.notices.show(f"Saved as {path.name}")

    name = f"{GAMES[match.setup.game].title} {time.strftime('%Y-%m-%d %H%M')}"
    browser = BrowserScene(arcade, title, (suffix,), write, name)
    arcade.stack.push(browser)
