"""How long machines' turns take to watch, and skipping them."""

from functools import cache

import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core.match import RESIGN
from scenes.play.pacing import Pacer
from scenes.play.victory import VictoryScene
from tests.lan import new_match
from tools.benchmark_pace import on_one_screen, over_the_network, turns_of


@cache
def turns():
    """Those of one game of Conquest, shortest first."""
    match = new_match("conquest", *["sweeper"] * 3)
    play_out(GAMES["conquest"], match)
    return sorted(turns_of(match), key=lambda turn: turn.last - turn.first)


@pytest.mark.parametrize("watch", [on_one_screen, over_the_network])
def test_a_long_turn_is_shown_within_ten_seconds_and_not_in_a_flash(user, watch):
    longest = turns()[-1]
    assert longest.last - longest.first > 20
    assert 6 < watch(user.app, longest) <= 10


def test_a_short_turn_is_not_hurried(user, monkeypatch):
    short = next(turn for turn in turns() if turn.last - turn.first == 2)
    paced = on_one_screen(user.app, short)
    monkeypatch.setattr(Pacer, "speed", lambda _: 1)
    assert paced == pytest.approx(on_one_screen(user.app, short), abs=0.05)


def after_my_turn(name, seats):
    """A game in which a person has just finished a turn, and the machines are to move."""
    match = new_match(name, "human", *["random"] * (seats - 1))
    mine = GAMES[name].machine("random", match.rules, 0, 1)
    while not match.actions_by(0) or 0 in match.waiting:
        seat = match.waiting[0]
        mine.seat = seat
        match.submit(seat, mine.choose(match.view(seat), None))
    return match


@pytest.mark.parametrize("name", GAMES)
def test_one_key_skips_to_my_turn_in_no_time_and_no_further(user, name):
    match = after_my_turn(name, GAMES[name].usual_seats)
    board, mine = user.sit_at(match), match.actions_by(0)
    user.press("K")
    user.until(lambda: board.table.seat == 0, seconds=0)
    assert (match.actions_by(0), board.caught_up) == (mine, True)


def test_a_player_who_is_out_skips_to_the_end(user):
    match = new_match("conquest", "human", "sweeper", "sweeper", rounds="4")
    match.submit(0, RESIGN)
    board = user.sit_at(match)
    user.click_button("Skip to end")
    user.until(lambda: not board.table.frame.waiting, seconds=0)
    user.until_scene(VictoryScene)


def test_skipping_to_my_turn_stops_where_i_am_knocked_out(user):
    board = user.sit_at(match := after_my_turn("conquest", 4))
    match.submit(0, RESIGN)
    user.click_button("Skip to my turn")
    user.wait(0.2)
    assert board.table.frame.view.round == 1
    assert user.button("Skip to end")
    step = match.step
    user.wait(0.1)
    assert match.step <= step + 2


def test_a_key_finishes_one_animation_of_a_long_turn_and_not_the_turn(user):
    turn = turns()[-1]
    board = user.sit_at(turn.match.branch(turn.first))
    for entry in turn.match.record().entries[board.match.step : turn.last]:
        board.match.repeat(entry)
    user.press("Tab")
    assert board.tabletop.step <= turn.first + 2
