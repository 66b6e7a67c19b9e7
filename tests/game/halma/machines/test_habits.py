"""No level shuffles, strands a piece or overstays in its camp, on any map."""

from dataclasses import replace

import pytest

from game.commands.simulate import play_out
from game.halma.entry import HALMA
from game.halma.machines.base import ends_of
from game.halma.machines.habits import Habits
from game.halma.moves import legal_moves, move_text
from tests.support import arranged, halma, played

every_level = pytest.mark.parametrize("level", HALMA.levels)

MAPS = {
    "a wall to go round": (
        [*["........."] * 2, "......  .", *["...   ..."] * 3, ".  ......", *["........."] * 2],
        ["a1 b1 a2", "i9 h9 i8"],
    ),
    "a winding corridor": (
        [*["........"] * 2, "      ..", *["........"] * 2, "..      ", *["........"] * 2][::-1],
        ["g1 h1 h2", "b8 a8 a7"],
    ),
    "side to side": (["......"] * 10, ["b1 c1 d1 e1 c2 d2", "b10 c10 d10 e10 c9 d9"]),
    "one piece each": (["....."] * 5, ["a1", "e5"]),
    "not head on": (["......."] * 7, ["a1 b1 a2", "g1 f1 g2"]),
    "small": (["." * 8] * 8, ["a1 b1 c1 d1 a2 b2 c2 a3 b3 a4", "h8 g8 f8 e8 h7 g7 f7 h6 g6 h5"]),
}


def sensible(habits, match):
    board = match.rules.board
    moves = ends_of(list(legal_moves(board, match.state.cells, 0)))
    return {move_text(board, move) for move in habits.sensible(match.state, moves)}


@every_level
@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("players", [1, 2])
def test_a_level_comes_home_on_an_odd_map_and_never_stands_the_same_way_twice(level, name, players):
    rows, camps = MAPS[name]
    plan = {"lattice": "square", "rows": rows, "camps": {str(players): camps[:players]}}
    match = HALMA.start(replace(halma(*[level] * players).setup, map="odd", board=plan), seed=1)
    play_out(HALMA, match)
    assert match.state.out == ()
    assert match.rules.has_won(match.state, match.result.winner)
    views = [match.frame(step, None).view for step in range(match.step)]
    held = [(view.turn, view.pieces(view.turn).tobytes()) for view in views]
    assert len(set(held)) == len(held)


@every_level
def test_a_level_empties_its_camp_with_no_move_to_spare(level):
    """Each piece is a step from the edge, while another could make a long leap home."""
    match = arranged("l15>e1 l16>a5 m14>d3 n13>g8 o12>h9 p12>j11", level, crossed=(1,), round=78)
    play_out(HALMA, match, until=3)
    assert match.state.out == ()


def test_a_move_back_to_an_earlier_position_is_dropped_unless_that_was_undone():
    habits = Habits(halma().rules, 0)
    assert "c3-d4" in sensible(habits, played())
    assert "d4-c3" not in sensible(habits, played("c3-d4", "n14-m13"))
    assert "c3-d4" in sensible(habits, played())


def test_no_piece_goes_back_into_its_camp_near_the_deadline():
    early, late = (arranged("l15>f1", "human", crossed=(1,), round=round) for round in (50, 79))
    assert "f1-e1" in sensible(Habits(early.rules, 0), early)
    assert "f1-e1" not in sensible(Habits(late.rules, 0), late)


def test_a_seat_has_stalled_after_four_moves_that_gain_nothing():
    match = arranged("l15>h8", "human", crossed=(1,))
    habits, stalled = Habits(match.rules, 0), []
    for move in ("h8-i7", "i7-j6", "j6-k5", "k5-l4", "l4-m5", "m5-n6"):
        habits.note(match.state)
        stalled.append(habits.has_stalled)
        match.submit(0, move)
    assert stalled == [False] * 4 + [True, False]
