import pytest

from game.core.errors import BadInput, IllegalAction, MalformedAction
from game.core.match import RESIGN
from game.halma import textfile
from game.halma.entry import HALMA
from game.halma.state import Left
from tests.support import OPENING_ROWS, arranged, destinations, halma, nearly_won, played, stuck

FOUR = ("human",) * 4


def names(match, squares):
    return [match.rules.board.names[square] for square in squares]


def camp(match, seat):
    return names(match, match.state.pieces(seat).nonzero()[0])


def test_two_players_have_19_pieces_each_in_opposite_corners():
    assert list(textfile.facts(halma())["rows"]) == OPENING_ROWS


def test_four_players_have_13_pieces_each_clockwise_from_a1():
    match = halma(*FOUR)
    assert textfile.facts(match)["rows"][:5] == (
        *("1111........2222", "1111........2222", "111..........222"),
        *("11............22", "................"),
    )
    for seat, corner in enumerate(["a1", "p1", "p16", "a16"]):
        assert len(camp(match, seat)) == 13
        assert corner in camp(match, seat)


def test_a_piece_steps_to_any_of_its_eight_neighbours():
    expected = {"g7", "h7", "i7", "g8", "i8", "g9", "h9", "i9"}
    assert destinations(arranged("a1>h8"), "h8") == expected


def test_a_chain_jumps_any_colour_stops_anywhere_and_captures_nothing():
    match = arranged("a1>h8 b1>i8 p16>j9")
    assert {"j8", "j10"} <= destinations(match, "h8")
    match.submit(0, "h8-j10")
    [event] = match.frame(1, None).events
    assert (names(match, event.path), event.jumps) == (["h8", "j8", "j10"], 2)
    assert [len(camp(match, seat)) for seat in (0, 1)] == [19, 19]


def test_a_move_that_lists_its_landings_goes_that_way():
    match = arranged("a1>h8 b1>i8 p16>j9 o16>i9")
    match.submit(0, "H8-J8-J10")
    assert names(match, match.frame(1, None).events[0].path) == ["h8", "j8", "j10"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("h8-h9", "no piece on h8"),
        ("o12-n11", "belongs to another player"),
        ("c3-c3", "another square"),
        ("c2-e4-c2", "another square"),
        ("a1-b1", "b1 is taken"),
        ("c3-e5", "no step or chain"),
        ("c3-d4-e5", "no jump from c3 to d4"),
        ("c2-e4-f5", "no jump from e4 to f5"),
        ("pass", "only a player who has no move"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(move, reason):
    with pytest.raises(IllegalAction, match=reason) as refusal:
        halma().submit(0, move)
    assert not isinstance(refusal.value, MalformedAction)


@pytest.mark.parametrize("move", ["c3", "c3 d4", "c3-q4", "c3-d17", "c3-d0"])
def test_text_that_is_never_a_move_is_malformed(move):
    with pytest.raises(MalformedAction):
        halma().submit(0, move)


def test_a_piece_in_its_target_must_end_there_but_may_pass_outside():
    match = arranged("l15>a9 l16>a10 m14>a11 a1>l15 b1>k15 c1>k14 d1>m13")
    with pytest.raises(IllegalAction, match="must stay"):
        match.submit(0, "l15-j15")
    match = arranged("l15>a9 m14>a10 n13>a11 a1>l15 b1>l14 c1>m13")
    match.submit(0, "l15-l13-n13")
    assert "n13" in camp(match, 0)


def test_a_player_with_no_move_passes():
    match = stuck()
    assert match.rules.options(match.state, 0) == ["pass"]
    match.submit(0, "pass")
    assert match.waiting == (1,)


def test_filling_the_target_wins():
    match = nearly_won()
    match.submit(0, "k15-l15")
    assert (match.result.ranks, match.result.capped) == (((0,), (1,)), False)


def test_the_others_rank_by_distance_left_and_may_tie():
    match = arranged("m15>l15", *FOUR, crossed=(1, 3))
    assert match.result.winner == 2
    assert match.result.ranks == ((2,), (0,), (1, 3))


def test_play_goes_clockwise_and_a_round_is_one_turn_each():
    match = played("c3-d4", "n3-m4", "n14-m13", kinds=FOUR)
    assert (match.waiting, match.state.round) == ((3,), 1)
    match.submit(3, "c14-d13")
    assert (match.waiting, match.state.round) == ((0,), 2)


def blocked(**settings):
    """Seat 2 has left a piece on p16, and seat 1 can fill the only free square with k15-l15."""
    return arranged("l15>k15 p16>h8 a1>p16", crossed=(1, 2), **settings)


@pytest.mark.parametrize(
    ("round", "blocking", "wins"), [(39, "fair", False), (40, "fair", True), (40, "off", False)]
)
def test_from_round_40_a_blocked_target_counts_as_filled(round, blocking, wins):
    match = blocked(round=round, blocking=blocking)
    match.submit(0, "k15-l15")
    assert (match.result is not None and match.result.winner == 0) == wins


def test_a_target_filled_around_a_blocker_wins_as_round_40_begins():
    match = blocked(round=39)
    match.submit(0, "k15-l15")
    match.submit(1, "b1-a1")
    assert match.result.winner == 0


def test_a_target_full_of_other_peoples_pieces_is_no_win():
    assert arranged("", round=50).result is None


@pytest.mark.parametrize(
    ("round", "blocking", "out"),
    [(79, "fair", ()), (80, "fair", (0,)), (120, "fair", (0,)), (80, "off", ())],
)
def test_a_player_still_in_camp_after_the_80th_move_is_out(round, blocking, out):
    match = arranged("", *FOUR, round=round, blocking=blocking)
    match.submit(0, "c3-d4")
    assert match.state.out == out
    assert len(camp(match, 0)) == (0 if out else 13)
    assert isinstance(match.frame(1, None).events[-1], Left) == bool(out)


def test_leaving_camp_with_the_80th_move_is_in_time():
    match = arranged("l15>e1 e1>h1 e2>h3", crossed=(1, 2), round=80)
    assert match.rules.moves_to_leave_camp(match.state, 0) == 1
    match.submit(0, "e1-f1")
    assert match.state.out == ()


def test_the_last_player_left_wins_and_later_leavers_rank_higher():
    match = arranged("", *FOUR, round=80)
    for move in ("c3-d4", "n3-m4", "n14-m13"):
        match.submit(match.waiting[0], move)
    assert match.result.ranks == ((3,), (2,), (1,), (0,))


def test_the_turn_passes_over_a_seat_that_has_resigned():
    match = halma(*FOUR)
    match.submit(1, RESIGN)
    match.submit(0, "c3-d4")
    assert (match.waiting, camp(match, 1)) == ((2,), [])


def test_after_round_300_all_rank_by_distance_left():
    match = arranged("", round=300, blocking="off")
    match.submit(0, "c3-d4")
    match.submit(1, "o15-m13")
    assert (match.result.ranks, match.result.capped) == (((1,), (0,)), True)
    assert match.result.rounds == 300


@pytest.mark.parametrize(("board", "pieces"), [("square", 19), ("star", 10)])
def test_solo_needs_no_roll_and_every_move_is_a_round(board, pieces):
    match = halma("human", board=board)
    assert (len(camp(match, 0)), match.frame(0, None).events) == (pieces, ())
    match.submit(0, match.rules.options(match.state, 0)[0])
    assert (match.waiting, match.state.round) == ((0,), 2)


@pytest.mark.parametrize(
    ("players", "tips"),
    [
        (2, "m1 m17"),
        (3, "m1 y13 a13"),
        (4, "m1 y5 m17 a13"),
        (5, "m1 y5 y13 m17 a13"),
        (6, "m1 y5 y13 m17 a13 a5"),
    ],
)
def test_the_star_seats_its_players_clockwise_with_10_pieces_each(players, tips):
    match = halma(*["human"] * players, board="star")
    board = match.rules.board
    assert (board.size, max(map(len, board.steps)), board.pieces) == (121, 6, 10)
    assert all(tip in camp(match, seat) for seat, tip in enumerate(tips.split()))
    assert len(match.rules.options(match.state, 0)) == 14


def test_three_players_always_use_the_star():
    assert halma(*FOUR[:3]).setup.map == "star"
    with pytest.raises(BadInput, match="square map is for 1, 2 or 4 players, not 3"):
        halma(*FOUR[:3], board="square")


def test_five_players_are_marked_as_uneven():
    remarks = HALMA.open_map("star").seatings
    assert [players for players, remark in remarks.items() if "uneven" in remark] == [5]
