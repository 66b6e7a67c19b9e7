"""The host's window as the shared table."""

import pytest

from game.catalog import GAMES
from game.core.setup import HUMAN, REMOTE
from scenes.lan.big_screen import BigScreen
from scenes.lan.board import LanBoard
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.dropdown import Dropdown
from scenes.ui.field import Field
from tests.evening import bots_for
from tests.lan import CODE, new_match, until
from tests.proof import Proof, proofreader


def host(user, lan, match):
    user.arcade.play(match)
    lan.hosting = user.arcade.router.connection.hosting
    lan.address = lan.hosting.addresses[0]
    guests = [lan.guest(f"P{seat}") for seat in match.setup.people if seat not in match.setup.here]
    user.until(lambda: not user.button("Start").refusal)
    user.press("Enter")
    return user.until_scene(LanBoard), guests


def texts(user):
    user.scene.paint(proof := Proof(user.scene.canvas.size), keyboard=False)
    return dict(proof.lines)


@pytest.mark.parametrize("name", GAMES)
def test_it_has_a_spectators_view_in_large_text_and_nothing_to_play_with(
    user, lan, monkeypatch, name
):
    board, guests = host(user, lan, new_match(name, *[REMOTE] * len(GAMES[name].seat_names)))
    respond = bots_for(*guests)
    user.until(lambda: respond() or board.match.step > len(guests), seconds=5)
    user.until(lambda: board.caught_up and not board.table.animations, seconds=5)
    assert (type(user.scene), board.table.viewer, theme.now.text_size) == (BigScreen, None, 1)
    widgets = board.form.widgets
    assert not [one for one in widgets if isinstance(one, Field | Dropdown)]
    assert not [one for one in widgets if isinstance(one, Button) and one.refusal]
    assert not {"Chat", "Hand"} & texts(user).keys()
    assert ("Moves" in [getattr(one, "label", "") for one in (*widgets, *board.put_away)]) == (
        name != "diplomacy"
    )
    assert texts(user)[board.status()].h > 0.025 * board.canvas.size[1]
    board.tabletop.company.celebration = None
    assert not proofreader(user, monkeypatch)()


def test_it_shows_the_way_back_while_it_waits_for_a_guest_who_has_dropped_out(user, lan):
    board, guests = host(user, lan, new_match("tsuro", *[REMOTE] * 3))
    assert f"Code {CODE}" not in texts(user)
    guests[0].close()
    user.until(lambda: board.status() == "P0 is away")
    assert {"P0, scan to come back", f"Code {CODE}"} <= texts(user).keys()
    user.click_button("QR code")
    assert user.scene.status().endswith(CODE)


def test_a_host_that_plays_keeps_its_own_board_and_can_show_the_code(user, lan):
    board, _ = host(user, lan, new_match("tsuro", HUMAN, REMOTE, REMOTE))
    user.press("I")
    assert (type(board), user.scene.status().endswith(CODE)) == (LanBoard, True)


def test_it_catches_up_with_people_who_play_faster_than_it_can_show(user, lan):
    board, guests = host(user, lan, new_match("halma", REMOTE, REMOTE))
    respond = bots_for(*guests)
    until(lambda: respond() or lan.match().step >= 40)
    until(lambda: board.match.step >= 40, user.arcade.router.connection.guest)
    for _ in range(200):
        board.update(0.03)
    assert board.match.step - board.tabletop.step < 8


def test_so_does_a_guest_who_only_watches(user, lan):
    lan.host(new_match("halma", REMOTE, REMOTE))
    respond = bots_for(lan.guest("Ann"), lan.guest("Bo"))
    user.arcade.join(watcher := lan.guest("Cy", watch=True))
    board = user.until_scene(LanBoard)
    until(lambda: respond() or board.match.step >= 40, watcher)
    for _ in range(200):
        board.update(0.03)
    assert board.match.step - board.tabletop.step < 8


def test_a_message_in_diplomacy_is_told_to_a_phone_that_shows_the_map(user, lan):
    lan.host(new_match("diplomacy", REMOTE, REMOTE, *["random"] * 3))
    ann = lan.guest("Ann")
    user.hold_phone()
    user.arcade.join(lan.guest("Bo"))
    user.until_scene(LanBoard)
    until(lambda: ann.mirror, ann)
    ann.act(0, "say 2 Peace?")
    user.until(lambda: user.notice == "Ann: Peace?")


def test_armies_grow_on_a_map_that_has_room_for_them(user, lan):
    board, _ = host(user, lan, new_match("conquest", *[REMOTE] * 3, board="isles"))
    usual = board.table.map.radius(0)
    with theme.from_afar():
        assert board.table.map.radius(0) > 1.3 * usual
