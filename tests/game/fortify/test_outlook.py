"""A region that is called safe never changes hands."""

from itertools import product
from random import Random
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fortify.field import LAST_TURN, STOCK, Fate, holdings, placeItem
from game.fortify.outlook import open_squares, outlooks
from game.fortify.rules import FortifyState
from tests.fortify import fortify, until_decided

SHAPE = (2, 4)


def grids(of):
    return st.lists(of, min_size=8, max_size=8).map(lambda cells: np.reshape(cells, SHAPE))


def every_future(board, seat, turns):
    """Every board that any dice and any play could lead to. Any turn may come to nothing."""
    boards = {board.tobytes(): board}
    for turn in range(turns):
        for old, die, square in product([*boards.values()], (1, 3, 5), np.ndindex(SHAPE)):
            if (
                placeItem(new := old.copy(), (seat + turn) % 2 + 1, die, *square).fate
                is Fate.PLACED
            ):
                boards[new.tobytes()] = new
    return boards.values()


@settings(max_examples=300)
@given(
    board=grids(st.sampled_from("EEEEEAaCcCcIi")),
    regions=grids(st.integers(0, 1)),
    spare=st.tuples(st.integers(0, 3), st.integers(0, 2), st.integers(0, 2)),
    seat=st.integers(0, 1),
    turns=st.integers(0, 5),
)
def test_no_future_of_a_small_board_takes_a_safe_region(board, regions, spare, seat, turns):
    used = "".join(board.ravel()).upper()
    with patch.dict(
        STOCK, {kind: used.count(kind) + n for kind, n in zip(STOCK, spare, strict=True)}
    ):
        seen = outlooks(FortifyState(board, seat, LAST_TURN - turns), regions)
        safe = {region: one.holding.holder for region, one in enumerate(seen) if one.is_safe}
        for future in every_future(board, seat, turns) if safe else ():
            held = holdings(future, regions)
            assert {region: held[region].holder for region in safe} == safe


@pytest.mark.parametrize("seed", range(8))
def test_a_decided_game_stands_though_one_player_gets_every_piece_for_one_region(seed):
    match, random = (
        until_decided(fortify("easy", "easy", seed=seed, placement="choose")),
        Random(seed),
    )
    state, regions = match.state, match.rules.regions
    holders = [one.holder for one in holdings(state.board, regions)]
    for seat, region in product((0, 1), range(4)):
        board = state.board.copy()
        for _ in range((LAST_TURN - state.turns + (seat == state.turn)) // 2):
            if room := [at for at in open_squares(board) if regions[at] == region]:
                square = random.choice(room)
                any(
                    placeItem(board, seat + 1, die, *square).fate is Fate.PLACED
                    for die in (3, 5, 1)
                )
        assert [one.holder for one in holdings(board, regions)] == holders
