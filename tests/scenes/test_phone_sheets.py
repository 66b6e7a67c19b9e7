"""The sheets and the end of a game on a phone: legible, within a finger's reach, and turnable."""

import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core.setup import REMOTE
from game.documents import open_document
from game.net.protocol import Rematch
from scenes.lan.board import LanBoard
from scenes.lan.victory import LanVictory
from scenes.play.dice import DiceScene
from scenes.play.pause import MenuSheet
from scenes.ui import lettering, theme
from scenes.ui.button import Button
from scenes.ui.choosers import Stepper
from scenes.ui.tray import Throw, Thrown, Tray
from tests.conquest import conquest
from tests.lan import new_match
from tests.proof import PHONES, proofreader
from tests.support import DATA

UNDER_BARS = [(360, 560), (560, 324)]
"""What a browser's own bars leave of the smallest phone."""


@pytest.fixture
def check(user, monkeypatch):
    """Turns the phone every way, and proofreads the scene on top, or each of its pages."""
    user.arcade.is_visitor = True
    user.hold_phone()
    faults = proofreader(user, monkeypatch)

    def check(sizes=(*UNDER_BARS, *PHONES), pager=None):
        for size in sizes:
            user.hold_phone(size)
            faults().clear()  # of the scene beneath, which has just been drawn
            lettering._line.cache_clear()
            lettering._pieces.cache_clear()
            for _ in pager.labels if pager else [None]:
                if pager:
                    user.tap("Next page")
                assert not faults(), (size, sorted(faults()))
                assert user.scene.status()

    return check


def played(match):
    play_out(GAMES[match.setup.game], match)
    return match


def test_a_long_menu_and_a_dialog(user, check):
    entries = [Button(f"Leave table {number}", print) for number in range(12)]
    resume = Button("Resume", print, primary=True)
    column = [resume, *entries, Stepper("Blitz down to", 1)]
    user.arcade.push(MenuSheet(user.services, user.arcade, "Menu", [column]))
    check()
    text = "This takes a player out of the game, and their armies stay where they are. " * 3
    user.arcade.show_dialog("Resign?", text, ("Resign", print))
    check()


def test_six_dice(user, check):
    dice = [Thrown(theme.GOLD, 3, True, f"Player {number}") for number in range(6)]
    throw = Throw(dice, "  →  ".join(one.label for one in dice))
    user.arcade.push(DiceScene(user.services, user.arcade, "The order of play", [throw]))
    user.tap("Skip")
    check()
    assert throw.verdict in user.scene.status()


def test_settings_outlast_a_turn_of_the_phone(user, check):
    user.press("S")
    check()
    assert not any("Display" in label for label in user.parts())
    user.tap("Animations: Normal")
    user.hold_phone(PHONES[0])
    user.tap("Quick", "Sound: Muted")
    assert (user.services.settings.animation_speed, user.services.settings.muted) == (2, True)


@pytest.mark.parametrize("name", ["halma", "tsuro", "fortify"])
def test_the_rules_scroll_to_their_end(user, check, name):
    user.arcade.show_rules(open_document(DATA / name / "golden.parlour").match.rules)
    book = user.scene
    check(UNDER_BARS)
    words = book.form.widgets[1].rect
    for _ in range(4):
        user.touch(words.move(0, -5).midbottom, words.midtop)
    assert any(label.endswith(book.summary[-20:]) for label in user.parts())
    user.tap("Previous page")
    check(UNDER_BARS)
    assert book.pages.value == len(book.pages.labels) - 1
    assert "click" not in " ".join([book.summary, *user.parts()]).lower()


def test_eight_players_and_their_rematch(user, check, lan):
    lan.host(new_match("tsuro", *[REMOTE] * 8))
    others = [lan.guest(f"Guest {number}") for number in range(7)]
    user.arcade.join(guest := lan.guest("Bo"))
    user.until_scene(LanBoard)._open_players()
    check()
    user.tap("Back to the game")
    for seat in range(7):
        lan.hosting.ask(lambda room, seat=seat: room.resign(seat))
    user.until_scene(LanVictory)
    for one in others[1:]:
        one.send(Rematch())
    user.until(lambda: sum(place.rematch for place in guest.lobby.seats) == 6)
    check()
    assert "6 would like to play again" in user.scene.status()


@pytest.mark.parametrize("name", ["halma", "fortify", "diplomacy", "missions"])
def test_a_victory_and_its_charts(user, check, name):
    if name in GAMES:
        match = open_document(DATA / name / "golden.parlour").match
    else:
        match = played(conquest(*["sweeper"] * 6, goal="missions", rounds="5"))
    user.arcade.celebrate(match)
    check(UNDER_BARS if name == "diplomacy" else (*UNDER_BARS, *PHONES))  # its map is slow to draw
    user.tap("Charts")
    for size in UNDER_BARS:
        check([size], user.scene.pager)
    user.tap("Previous page")
    pager = user.scene.pager
    last = pager.labels[pager.value]
    user.hold_phone(PHONES[1])
    assert pager.labels[pager.value] == last


def test_the_sandbox_is_worked_by_a_finger(user, check):
    user.sit_at(new_match("diplomacy", "human", *["dumbbot"] * 4))
    user.press("B")
    check(UNDER_BARS)
    user.tap("Resolve")
    user.scene.skip()
    user.tap("Step back")
    assert user.parts()["Step back"].is_greyed
    user.tap("Leave sandbox")
    assert "Sandbox" not in user.scene.status()


def test_a_browsers_victory_comes_to_rest(user):
    user.hold_phone()
    user.arcade.celebrate(open_document(DATA / "halma" / "golden.parlour").match)
    changes = [user.scene.update(0.1) for _ in range(300)]
    assert any(changes[:10])
    assert not any(changes[200:])


def test_a_browsers_dice_tumble_through_a_few_pictures(user):
    user.hold_phone()
    canvas, tray = user.scene.canvas, Tray(Throw([Thrown(theme.GOLD, 3, True)] * 3, ""))
    sprites = set()
    canvas.blit = lambda sprite, _: sprites.add(sprite)
    for frame in range(41):
        tray.draw(canvas, canvas.area, 60, frame / 40)
    assert 7 < len(sprites) < 14
