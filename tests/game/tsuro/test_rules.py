import json
from collections import Counter

import pytest

from game.commands.simulate import play_out
from game.core import codec
from game.core.errors import BadInput, IllegalAction
from game.tsuro.entry import TSURO
from game.tsuro.tiles import ROTATIONS, TILES, exits
from tests.support import DATA, same
from tests.tsuro import facing_off, holding, lay, tsuro


def pairings(ports):
    if not ports:
        yield {}
    for other in ports[1:]:
        for rest in pairings([port for port in ports[1:] if port != other]):
            yield rest | {ports[0]: other, other: ports[0]}


def test_the_35_tiles_are_the_rotation_classes_of_the_105_pairings():
    every = list(pairings(list(range(8))))
    classes = {
        frozenset(tuple((ends[(p - n) % 8] + n) % 8 for p in range(8)) for n in (0, 2, 4, 6))
        for ends in every
    }
    table = [frozenset(exits(tile, turn) for turn in ROTATIONS) for tile in range(len(TILES))]
    assert (len(every), len(classes), len(table)) == (105, 35, 35)
    assert set(table) == classes


def test_the_tiles_have_the_courses_indexes():
    listed = json.loads((DATA / "tsuro" / "tiles.json").read_text())
    assert tuple(" ".join(map("".join, tile)) for tile in listed) == TILES


def test_an_ordered_deal_gives_three_tiles_and_then_two_and_goes_round():
    match = tsuro("safe", "safe", "safe", deal="ordered")
    play_out(TSURO, match, until=17)
    hands = [match.frame(step, match.frame(step, None).waiting[0]).view.hand for step in range(17)]
    assert hands[:5] == [(0, 1, 2), (3, 4, 5), (6, 7, 8), (9, 10), (11, 12)]
    assert hands[-1] == (0, 1)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("2 0 4 4 A", "goes on the rim"),
        ("2 0 0 0 A", "has a tile"),
        ("2 0 1 0 A", "no tile beside it"),
        ("2 0 5 0 C", "must join the edge"),
        ("34 0 5 0 A", "must join the edge"),
        ("2 0 5 0", "names a port"),
    ],
)
def test_a_first_placement_is_alone_on_the_rim_with_a_path_that_leads_in(action, reason):
    with pytest.raises(IllegalAction, match=reason):
        lay(lay(tsuro(), "2 0 0 0 A"), action)


def test_either_end_of_the_first_path_may_be_named():
    spots = {lay(tsuro(), f"2 0 5 0 {port}").state.position.board.spot(0) for port in "AF"}
    assert spots == {(5, 1, 0)}


def test_avatars_that_meet_both_leave_and_tie():
    match = lay(facing_off(), "2 0 1 0")
    assert [glide.meets for glide in match.frame(4, None).events[0].glides] == [1, 0]
    assert match.result.ranks == ((2,), (0, 1))


def test_leaving_by_ones_own_tile_is_legal_only_when_nothing_else_is():
    match = holding(facing_off(), 2, 0)
    with pytest.raises(IllegalAction, match="a way to stay in"):
        match.submit(0, "lay 2 0 1 0")
    assert not any(action.startswith("lay 2 ") for action in match.rules.options(match.view(0), 0))


def test_the_ejected_are_unranked_and_lay_no_tile():
    match = facing_off()
    match.submit(0, "resign")
    assert (match.waiting, len(match.state.position.board.placements)) == ((1,), 3)
    match.submit(2, "resign")
    assert match.result.ranks == ((1,),)


def test_a_hand_is_seen_by_its_owner_alone():
    games = [tsuro(board="classic", seed=seed) for seed in (1, 2)]
    assert games[0].view(0).hand != games[1].view(0).hand
    assert same(*(match.frame(0, None) for match in games))


@pytest.mark.parametrize("players", [2, 5, 8])
def test_in_the_classic_game_every_tile_is_in_exactly_one_place(players):
    for seed in range(12):
        match = tsuro(*["safe"] * players, board="classic", seed=seed)
        play_out(TSURO, match)
        for state, _ in match._steps:
            position, held = state.position, [tile for hand in state.hands for tile in hand]
            laid = [placement.tile for _, placement in position.board.placements]
            assert sorted([*held, *state.pile, *laid]) == list(range(35))
            short = [seat for seat in position.playing() if len(state.hands[seat]) < 3]
            assert not (short and state.pile)
            assert (position.first_in_line in short) if short else position.first_in_line is None


def test_a_leavers_tiles_go_first_to_whoever_first_found_the_pile_empty():
    for seed in range(200):
        match = tsuro(*["safe"] * 8, board="classic", seed=seed)
        while match.waiting and match.state.position.first_in_line is None:
            play_out(TSURO, match, until=match.step + 1)
        state = match.state
        first, playing = state.position.first_in_line, state.position.playing()
        if match.waiting and len(playing) > 2:
            break
    match.submit(next(seat for seat in playing if seat != first), "resign")
    assert len(match.state.hands[first]) == len(state.hands[first]) + 1 == 3


def test_those_left_when_the_tiles_run_out_share_the_win():
    endings = Counter()
    for seed in range(60):
        match = tsuro("medium", "medium", board="classic", seed=seed)
        play_out(TSURO, match)
        playing, result = match.state.position.playing(), match.result
        assert set(result.ranks[0]) == (set(playing) or {0, 1})
        endings[len(playing)] += 1
        if len(playing) == 2:
            assert (result.reason, any(match.state.hands)) == ("the tiles have run out", False)
    assert endings[1]


def test_open_hands_are_in_everybodys_view_and_change_nothing_else():
    hidden, shown = (tsuro(board="classic", hands=hands) for hands in ("hidden", "open"))
    assert same(hidden.state, shown.state)
    assert [shown.view(seat).hands for seat in (None, 0, 2)] == [shown.state.hands] * 3
    assert b'"hands"' not in codec.encode(hidden.view(0)) + hidden.record().encode()
    assert TSURO.resume(shown.record()).rules.has_open_hands


def test_a_guest_takes_open_hands_only_in_a_game_that_has_them():
    hidden, shown = (tsuro(board="classic", hands=hands) for hands in ("hidden", "open"))
    shown.rules.check_frame(shown.view(1), (), shown.waiting)
    for match, other in ((hidden, shown), (shown, hidden)):
        with pytest.raises(BadInput, match="hands"):
            match.rules.check_frame(other.view(1), (), match.waiting)
