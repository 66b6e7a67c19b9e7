import numpy as np
import pytest

from game.commands.simulate import play_out
from game.core.budget import Budget
from game.tsuro.entry import TSURO
from game.tsuro.machines import kernels
from game.tsuro.machines.kernels import Scoring
from game.tsuro.machines.playouts import Playouts
from game.tsuro.machines.weights import WEIGHTS
from tests.tsuro import facing_off, holding, tsuro


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", TSURO.levels)
def test_a_machine_puts_the_last_rival_out_when_it_can(level, seed):
    match = facing_off()
    match.submit(2, "resign")
    holding(match, 10, 21)
    match.submit(0, TSURO.machine(level, match.rules, 0, seed).choose(match.view(0), None))
    assert match.result.winner == 0


def test_the_master_counts_a_missed_win_as_much_of_a_win_lost():
    match = facing_off()
    match.submit(2, "resign")
    view, master = holding(match, 10, 21).view(0), TSURO.master(match.rules, 0, 1)
    for action in match.rules.options(view, 0):
        (after := match.branch(match.step)).submit(0, action)
        cost = master.criticise(view, action, Budget(0.05)).cost
        assert cost == 0 if after.result else cost > 0.1


@pytest.mark.parametrize("board", ["course", "classic"])
@pytest.mark.parametrize("seed", range(3))
def test_the_kernels_move_avatars_as_the_rules_do(board, seed):
    match = tsuro(*["safe"] * 4, board=board, seed=seed)
    play_out(TSURO, match)
    playouts, end = Playouts(match.rules.plan), match.state.position.board
    tiles, links = np.full(end.tiles.size, -1), playouts.shape.across.copy()
    at = playouts.numbers(end.starts)
    first = match.step - len(end.placements) + 1
    for step, (_, (tile, rotation, x, y, _)) in enumerate(end.placements, first):
        kernels.lay(tiles, links, at, y * end.tiles.shape[1] + x, 4 * tile + rotation // 90)
        if step >= 4:
            now = match.frame(step, None).view.position.board
            assert at.tolist() == playouts.numbers([now.spot(seat) for seat in range(4)]).tolist()


def test_the_weights_have_a_row_for_each_feature():
    assert len(WEIGHTS.split()) == (kernels.OUTPUT + 1) * kernels.UNITS


def share_of_last_seat(careful, scoring):
    match = tsuro(*["safe"] * 4)
    play_out(TSURO, match, until=4)
    view, games = match.view(3), np.array([careful] * 1000)
    play = Playouts(match.rules.plan).batch(view, view.position.board, 3, [], games, scoring)
    return play(0)[0][-1]


def test_the_network_alone_wins_most_games_against_three_careless_rivals():
    assert share_of_last_seat([False] * 4, Scoring(0.0)) < 0.35
    assert share_of_last_seat([False, False, False, True], Scoring(0.0)) > 0.55


def test_a_game_cut_short_is_worth_about_as_much_as_one_played_to_the_end():
    careful = [False, False, False, True]
    whole = share_of_last_seat(careful, Scoring(0.0))
    assert share_of_last_seat(careful, Scoring(0.0, horizon=5)) == pytest.approx(whole, abs=0.06)


def test_a_careful_player_is_told_from_careless_ones_by_its_tiles():
    shown = []
    for seed in range(6):
        match = tsuro("safe", "master", "safe", "safe", seed=seed)
        play_out(TSURO, match, until=60)
        shown.append(Playouts(match.rules.plan).care_shown(match.state.position.board))
    first, master, *others = np.mean(shown, axis=0)
    assert master > 0.6 > max(first, *others)
