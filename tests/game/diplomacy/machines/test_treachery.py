"""Who breaks a pact, and when. The Elves are at peace with Hobbits who have left depots empty."""

import pytest

from game.diplomacy.entry import DIPLOMACY
from tests.diplomacy import BESIDE_CARROCK, ELVES, betrays, end_round, tempted


def elves(kind, match):
    return DIPLOMACY.machine(kind, match.rules, ELVES, seed=1)


@pytest.mark.parametrize("kind", DIPLOMACY.styles)
def test_only_cat_betrays_for_one_depot_in_the_first_turn(kind):
    match = tempted()
    assert betrays(match, elves(kind, match)) == (kind == "cat")


def test_cat_keeps_its_word_when_an_honest_move_gains_as_much():
    match = tempted("hobbits: rivendell, woodland-realm")
    assert not betrays(match, elves("cat", match))


@pytest.mark.parametrize(("kind", "again"), [("cat", True), ("fox", False)])
@pytest.mark.parametrize("is_resumed", [False, True])
def test_late_in_a_game_fox_betrays_too_but_only_once(kind, again, is_resumed):
    match = tempted(turn=21)
    assert betrays(match, machine := elves(kind, match))
    end_round(match)
    assert betrays(match, elves(kind, match) if is_resumed else machine) == again


@pytest.mark.parametrize(
    ("kind", "turn", "more", "expected"),
    [
        ("owl", 24, "", True),
        ("master", 24, "", False),
        ("owl", 23, "", False),
        ("owl", 24, "; elves: grey-havens", False),
        ("owl", 24, "; hobbits: grey-havens, dorwinion", False),
    ],
    ids=["to win", "not the master", "too early", "winning anyway", "losing anyway"],
)
def test_owl_betrays_only_to_win_the_game(kind, turn, more, expected):
    level = f"{BESIDE_CARROCK}; elves: moria, tharbad, fangorn, east-bight, nurn"
    match = tempted(level + more, turn=turn)
    assert betrays(match, elves(kind, match)) == expected
