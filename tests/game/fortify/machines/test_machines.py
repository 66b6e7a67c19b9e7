import numpy as np
import pytest

from game.commands.simulate import play_out
from game.fortify.entry import FORTIFY
from game.fortify.field import Fate, fate_at, holdings
from game.fortify.machines import kernels
from game.fortify.rules import FortifyState
from tests.fortify import board_of, fortify


@pytest.mark.parametrize("level", FORTIFY.levels)
def test_a_machine_wastes_no_piece_while_there_is_room_for_it(level):
    match = fortify(level, level, placement="choose")
    play_out(FORTIFY, match, until=24)
    fates = {match.frame(step, None).events[0].attempt.fate for step in range(1, 25)}
    assert fates <= {Fate.PLACED, Fate.NO_STOCK}


@pytest.mark.parametrize("seed", range(4))
def test_the_machines_picture_of_a_board_agrees_with_the_rules(seed):
    match = FORTIFY.start(fortify("hard", "master", placement="choose").setup, seed)
    play_out(FORTIFY, match)
    for step in range(0, 81, 8):
        view, reader = match.frame(step, 0).view, FORTIFY.master(match.rules, 0)
        field, holders = reader.field(view), [one.holder for one in holdings(view.board)]
        stays = [fate_at(view.board, "I", *at) is Fate.PLACED for at in np.ndindex(10, 10)]
        assert field[kernels.OPEN, :-1].tolist() == stays
        assert kernels.margin(field) == holders.count(1) - holders.count(2)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_good_machine_fills_a_region_with_its_last_move(level):
    board = board_of("CCCCC", "CCCCC", "CC..a", "", "", "", "", "", "", ".........a")
    match = fortify(level, level, placement="choose")
    view = FortifyState(board, turn=0, turns=79, die=5)
    x, y = match.rules.squares[FORTIFY.machine(level, match.rules, 0, 0).choose(view, None)[6:]]
    assert max(x, y) < 5


@pytest.mark.parametrize("seed", range(3))
def test_the_master_spoils_a_region_that_its_rival_is_about_to_fill(seed):
    board = board_of("ccccc", "ccccA", "", "", "", "", "", "", "", "a........A")
    match = fortify("master", "master", placement="choose")
    view = FortifyState(board, turn=0, turns=40, die=1)
    x, y = match.rules.squares[FORTIFY.master(match.rules, 0, seed).choose(view, None)[6:]]
    assert max(x, y) < 6


@pytest.mark.parametrize("kinds", [("hard", "hard"), ("hard", "master"), ("medium", "hard")])
def test_no_region_changes_hands_once_a_game_is_settled(kinds):
    match = fortify(*kinds, placement="choose")
    play_out(FORTIFY, match)
    machine = FORTIFY.master(match.rules, 0)
    views = (match.frame(step, 0).view for step in range(match.step + 1))
    settled = [one for one in views if kernels.is_settled(machine.field(one), 80 - one.turns)]
    assert len(settled) > 2
    assert len({tuple(one.holder for one in holdings(view.board)) for view in settled}) == 1
