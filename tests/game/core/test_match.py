"""The referee, tried on a tiny game with dice, secrets and simultaneous turns."""

import msgspec
import pytest

from game.core.errors import BadInput, IllegalAction
from game.core.match import RESIGN, Match
from game.core.record import Entry, Record
from game.core.rules import Event, Result, Rules
from game.core.setup import Player, Setup
from tests.support import actions, played, same


class Whispered(Event, frozen=True):
    word: str


class Pot(msgspec.Struct, frozen=True):
    words: tuple[str | None, ...]
    total: int = 0


class Whispers(Rules):
    """All at once, each seat rolls as often as it likes and then whispers one secret word."""

    version = 1
    view_type = Pot

    def start(self, dice):
        return Pot((None,) * len(self.setup.players)), ()

    def waiting(self, state):
        return tuple(seat for seat, word in enumerate(state.words) if word is None)

    def view(self, state, seat):
        return Pot(() if seat is None else (state.words[seat],), state.total)

    def options(self, view, seat):
        return ["roll", "yes", "no"]

    def apply(self, state, seat, action, dice):
        if action == "roll":
            return Pot(state.words, state.total + dice.roll()), ()
        words = tuple(action if s == seat else word for s, word in enumerate(state.words))
        return Pot(words, state.total), (Whispered(action, audience=(seat,)),)

    def resign(self, state, seat, dice):
        return self.apply(state, seat, "", dice)

    def result(self, state):
        return None if self.waiting(state) else Result(((0, 1, 2),), "all have spoken", 1)


RULES = Whispers(Setup("whispers", tuple(map(Player, "ABC")), {}, "", None))


def whispers(*entries, seed=0):
    match = Match(RULES, seed)
    for seat, action in entries:
        match.submit(seat, action)
    return match


def test_matches_that_differ_only_in_a_secret_give_outsiders_equal_frames():
    yes, no = whispers((0, "yes")), whispers((0, "no"))
    assert same(yes.frame(1, None), no.frame(1, None))
    assert same(yes.frame(1, 1), no.frame(1, 1))
    assert not same(yes.frame(1, 0), no.frame(1, 0))


def test_another_seats_action_does_not_make_a_waiting_seats_answer_stale():
    match = whispers()
    before = [match.decision(seat) for seat in range(3)]
    match.submit(0, "roll")
    assert [match.decision(seat) != before[seat] for seat in range(3)] == [True, False, False]


@pytest.mark.parametrize("upset", [lambda m: m.undo([0]), lambda m: m.submit(2, RESIGN)])
def test_an_undo_or_a_resignation_makes_every_answer_stale(upset):
    match = whispers((0, "roll"))
    before = match.decision(1)
    upset(match)
    assert match.decision(1) != before


def test_a_record_replays_from_its_dice_and_not_from_a_seed():
    match = whispers(*[(0, "roll")] * 20, seed=7)
    assert Match.resume(RULES, match.record()).state.total == match.state.total


@pytest.mark.parametrize(
    ("dice", "cause"), [((), "too few dice"), ((7,), "cannot show 7"), ((1, 1), "more dice")]
)
def test_a_record_with_the_wrong_dice_is_refused_at_its_line(dice, cause):
    record = Record(whispers().header(), (Entry(1, "yes"), Entry(0, "roll", dice)))
    with pytest.raises(BadInput, match=f"line 3: .*{cause}"):
        Match.resume(RULES, record)


def test_undo_goes_back_to_the_players_own_last_decision():
    match = played("c3-d4", "n14-m13", "d4-e5", "m13-l12")
    match.undo([0])
    assert (actions(match), match.waiting) == (["c3-d4", "n14-m13"], (0,))


def test_taking_back_only_ones_own_move_is_not_practice():
    match = played("c3-d4")
    match.undo([0])
    assert not match.practice


@pytest.mark.parametrize("entries", [[(0, "roll")], [(0, "yes"), (1, "no")]])
def test_undoing_past_a_roll_or_another_seat_is_practice_even_after_saving(entries):
    match = whispers(*entries)
    match.undo([0])
    assert Match.resume(RULES, match.record()).practice


def test_redo_brings_back_the_same_dice():
    match = whispers(*[(0, "roll")] * 9)
    record = match.record()
    for _ in range(9):
        match.undo([0])
    for _ in range(9):
        match.redo()
    assert match.record().entries == record.entries


def test_a_new_action_ends_the_chance_to_redo():
    match = whispers((0, "yes"))
    match.undo([0])
    match.submit(0, "no")
    with pytest.raises(IllegalAction, match="nothing to redo"):
        match.redo()


def test_a_seat_that_has_not_acted_has_nothing_to_undo():
    with pytest.raises(IllegalAction, match="nothing to undo"):
        whispers((0, "yes")).undo([1])


def test_a_branch_goes_its_own_way_as_practice():
    match = played("c3-d4", "n14-m13")
    branch = match.branch(1)
    branch.submit(1, "o12-n11")
    assert (actions(branch), branch.practice) == (["c3-d4", "o12-n11"], True)
    assert (actions(match), match.practice) == (["c3-d4", "n14-m13"], False)


def test_nothing_can_be_played_after_the_end():
    match = whispers((0, "yes"), (1, "yes"), (2, "no"))
    assert match.result.winner is None
    with pytest.raises(IllegalAction, match="already over"):
        match.submit(0, RESIGN)


def test_talk_after_a_move_does_not_make_undoing_it_practice():
    match = played("c3-d4")
    match.submit(0, "say 2 oops")
    match.submit(1, "say 1 go on then")
    match.undo([0])
    assert (match.step, match.practice) == (0, False)


def test_an_action_is_recorded_without_its_padding():
    match = played("c3-d4" + " " * 64_000)
    match.submit(0, f"\tsay{' ' * 9000}2   two  spaces {' ' * 9000}")
    assert actions(match) == ["c3-d4", "say 2 two  spaces"]


def test_a_record_never_grows_past_the_size_that_opens(monkeypatch):
    monkeypatch.setattr("game.core.match.FILE_BYTES", 2**20 + 40_000)
    match = whispers()
    for action, cause in (
        ("say 2 " + "\x01" * 300 + "hi", "no room for more talk"),
        ("roll", "is full"),
    ):
        with pytest.raises(IllegalAction, match=cause):  # noqa: PT012
            for _ in range(2000):
                match.submit(0, action)
    match.submit(0, "resign")
    assert 39_000 < len(match.record().encode()) < 41_000
