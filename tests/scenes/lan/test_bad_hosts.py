"""A window that has joined a host whose messages are damaged. `FUZZ_ROUNDS` makes a longer run."""

import os
from random import Random

import pytest

from game.catalog import GAMES
from scenes.lan.board import LanBoard
from scenes.menus.title import TitleScene
from scenes.shell.dialog import Dialog
from tests.conversations import conversation, damage, unplugged_guest

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 8))


def sit_through(user, monkeypatch, messages, at):
    """Everything is drawn from one message before `at` to a few after it, and the rest skipped."""
    guest, hear = unplugged_guest(monkeypatch)
    user.arcade.show_title()
    for index, message in enumerate(messages):
        hear(message)
        if guest.farewell and not user.arcade.router:
            break
        if guest.lobby and not user.arcade.router and index >= at - 1:
            user.arcade.join(guest)
        for _ in range(8 * (at - 1 <= index <= at + 2)):
            user.tick(0.7)
            if isinstance(user.scene, LanBoard):
                user.point(user.scene.table.rect.center)
    return guest


@pytest.mark.parametrize("name", GAMES)
def test_a_window_shows_the_game_or_leaves_whatever_is_damaged(user, monkeypatch, name):
    """`tick` goes round the loop's own safety net, so the checks alone must do."""
    for number in range(ROUNDS):
        messages = conversation(name)
        at = damage(messages, Random(f"window/{name}/{number}"))
        guest = sit_through(user, monkeypatch, messages, at)
        user.tick()
        if user.arcade.is_online:
            assert guest.finished or not guest.farewell
        else:
            assert isinstance(user.scene, Dialog | TitleScene)


def test_what_passes_the_checks_and_cannot_be_shown_ends_only_the_visit(user, monkeypatch, home):
    messages = conversation("halma")[:-1]
    sit_through(user, monkeypatch, messages, len(messages))
    monkeypatch.setattr(LanBoard, "draw", lambda *_: [][0])
    monkeypatch.setattr(
        Dialog, "update", lambda *_: told.append(user.scene.text) or user.arcade.quit()
    )
    user.arcade.replace(1)
    told = []
    user.app.run()
    assert "could not show what the host sent" in told[0]
    assert "IndexError" in next(home.glob("crash-*.log")).read_text()
