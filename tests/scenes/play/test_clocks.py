"""Clocks as the people at a window have them."""

from dataclasses import replace

import pygame
import pytest

from game.core.match import OUT_OF_TIME
from game.documents import open_document
from game.halma.entry import HALMA
from game.storage.autosave import latest_autosave
from scenes.cast.moments import moments_at
from scenes.lan.board import LanBoard
from scenes.play.hotseat import CurtainScene
from scenes.play.victory import VictoryScene
from scenes.tables.catalog import LOOKS
from scenes.tabletop.cards import clock_place
from tests.lan import new_match
from tests.scenes.test_legibility import faults  # noqa: F401 (a fixture)
from tests.support import actions, halma


def shown(user):
    return [
        (one.text, one.is_running)
        for one in user.arcade.stack.scenes[0].tabletop.players.clocks.values()
    ]


def first_option(match):
    seat = match.waiting[0]
    match.submit(seat, match.rules.options(match.view(seat), seat)[0])


def test_a_clock_runs_only_while_its_person_could_move(user):
    board = user.sit_at(match := halma(clock="1+2"))
    assert match.clock.left(0) >= 59_900  # the dice were free
    user.wait(5)
    assert shown(user) == [("0:55", True), ("1:00", False)]
    user.press("Esc")
    user.wait(5)
    assert shown(user) == [("0:55", False), ("1:00", False)]
    user.press("Esc")
    user.click_squares("c3", "d4")
    assert board.table.animations
    user.until(lambda: not board.table.animations)
    assert (match.clock.left(1), shown(user)[0]) == (60_000, ("0:57", False))


def test_the_curtain_and_a_hint_on_its_way_are_free(user, monkeypatch):
    match = new_match("tsuro", "human", "human", board="classic", clock="1+0")
    first_option(match)
    first_option(match)
    user.arcade.play(match)
    user.until_scene(CurtainScene)
    user.wait(1)
    user.press("Enter")
    monkeypatch.setattr("scenes.play.hints.Hints.is_pending", True)
    user.wait(1)
    assert not match.clock.thinking
    monkeypatch.setattr("scenes.play.hints.Hints.is_pending", False)
    user.wait(1)
    assert match.clock.thinking == {0: 1000}


def test_a_machine_has_no_clock(user):
    user.sit_at(halma("human", "random", clock="1+0"))
    assert list(user.scene.tabletop.players.clocks) == [0]


def test_leaving_and_continuing_gives_no_time_back(user):
    user.sit_at(match := halma(clock="1+0"))
    user.wait(3)
    user.until(lambda: open_document(latest_autosave()).match.clock.thinking, seconds=0)
    user.arcade.show_title()
    assert open_document(latest_autosave()).match.clock.left(0) == match.clock.left(0) <= 57_000


def test_a_low_clock_is_heard_and_an_empty_one_loses(user, monkeypatch):
    heard = []
    monkeypatch.setattr(user.services.audio, "play", heard.append)
    board = user.sit_at(match := halma(clock="1+0"))
    match.spend(0, match.clock.left(0) - 22_000)
    heard.clear()
    user.tick(1)
    assert (heard, board.tabletop.players.clocks[0].is_low) == ([], False)
    for _ in range(20):
        user.tick(1)
    assert (heard, board.tabletop.players.clocks[0].is_low) == (["chime", *["click"] * 10], True)
    user.click_squares("c3")
    user.tick(1)
    assert (actions(match), user.notice) == ([OUT_OF_TIME], "Red ran out of time.")
    assert user.until_scene(VictoryScene).result.reason == "Red ran out of time"


@pytest.mark.parametrize("name", ["halma", "conquest", "tsuro", "fortify"])
def test_the_log_and_the_card_say_out_of_time_and_not_resigned(name):
    board = {"halma": "star", "tsuro": "classic"}.get(name)
    match = new_match(name, "human", "human", board=board, clock="1+0")
    match.spend(seat := match.waiting[0], 60_000)
    match.submit(seat, OUT_OF_TIME)
    narrator, frames = LOOKS[name].narrator(match.rules), [match.frame(n, None) for n in (0, 1)]
    assert [(row.seat, row.text) for row in narrator.rows(frames[1])] == [(seat, "out of time")]
    assert narrator.final_standing(frames, seat).score == "out of time"
    assert moments_at(match, narrator, 1)[0].caption == "Out of time"


def test_a_tick_repaints_only_the_clock(user):
    user.services.settings.remarks = False
    board, canvas = user.sit_at(halma(clock="5+0")), user.arcade.stack.canvas
    user.wait(0.5)
    before = canvas._painted
    board.match.spend(0, 1000)
    assert user.tick()
    clock = canvas.pixels(clock_place(board.tabletop.players.places()[0]).inflate(0, 6))
    changes = [pygame.Rect(at, sprite.size) for sprite, at in set(before) ^ set(canvas._painted)]
    assert changes
    assert all(map(clock.contains, changes))
    assert not user.tick(0.001)


def test_a_replay_shows_the_clocks_as_they_stood(user):
    match = halma(clock="5+3")
    match.spend(0, 63_000)
    first_option(match)
    user.arcade.replay(match, 0)
    assert [one.text for one in user.scene.tabletop.players.clocks.values()] == ["5:00", "5:00"]
    user.press("End")
    assert [one.text for one in user.scene.tabletop.players.clocks.values()] == ["4:00", "5:00"]


def test_setup_offers_clocks_in_words_and_shows_one_from_the_command_line(user):
    user.sit_at(halma(clock="7+2"))
    user.arcade.set_up(HALMA)
    user.press("O", "PageDown")
    [clocks] = [one for one in user.scene.form.widgets if "7+2" in getattr(one, "labels", ())]
    assert list(clocks.labels.values()) == [
        "None",
        "Relaxed, 15 min",
        "Brisk, 5 min",
        "Lightning, 3 min",
        "7 min + 2 s",
    ]
    user.click_choice("5+3")
    user.press("Esc", "Enter")
    assert user.arcade.stack.scenes[0].match.setup.clock == (5, 3)


def test_clocks_are_legible_at_the_fullest_tables(user, faults):  # noqa: F811
    for name, board, seats in (
        ("halma", "square", 2),
        ("halma", "star", 6),
        ("tsuro", "classic", 8),
    ):
        user.arcade.replay(new_match(name, *["human"] * seats, board=board, clock="120+0"), 0)
        faults()
    assert not faults(), "\n".join(sorted(faults()))


def test_a_networked_clock_waits_for_the_picture_and_runs_on_under_the_menu(user, lan):
    lan.host(halma("remote", "remote", clock="5+0"))
    ann = lan.guest("Ann")
    user.arcade.join(bo := lan.guest("Bo"))
    user.until(lambda: [ann.poll()] and isinstance(user.scene, LanBoard) and ann.is_settled(0))
    ann.act(0, "c3-d4")
    user.until(lambda: bo.mirror.step == 1 and bo.clocks().running != (0,), seconds=0)
    assert (bo.clocks().running, bo.clocks().left[1]) == ((), 300_000)
    user.until(lambda: shown(user)[1][1])
    user.press("Esc")
    assert bo.clocks().running == (1,)
    assert "on your clock" in user.services.notices.pinned


def test_a_partner_who_must_go_too_is_not_said_to_have_stayed_in_camp():
    opening = halma(*["human"] * 4, teams="2")
    position = opening.rules.position_of(opening.state) | {"round": 80}
    match = HALMA.start(replace(opening.setup, position=position))
    first_option(match)
    moments = moments_at(match, LOOKS["halma"].narrator(match.rules), 1)
    assert len(match.state.out) == 2
    assert [one.seat for one in moments if one.caption == "Too long in camp"] == [0]
