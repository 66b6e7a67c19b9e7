import json
import math
from random import Random

import pytest

from game.conquest.odds import chance, outcomes
from game.core.dice import FairDice
from tests.conquest import staged
from tests.support import DATA

ODDS = json.loads((DATA / "conquest" / "odds.json").read_text())


def test_the_odds_command_equals_the_reference_table(parlour):
    for attackers, row in enumerate(ODDS["conquest"], 1):
        for defenders, expected in enumerate(row, 1):
            assert chance(attackers, defenders) == pytest.approx(expected, abs=1e-11)
        assert parlour("conquest", "odds", attackers, 5) == (0, f"{row[4]:.6f}\n", "")


def test_one_roll_has_the_reference_outcomes():
    for dice, told in ODDS["single_roll"].items():
        expected = {
            (one["attacker_loses"], one["defender_loses"]): one["count"] / told["denominator"]
            for one in told["outcomes"]
        }
        assert outcomes(*map(int, dice.split("v"))) == pytest.approx(expected)


@pytest.mark.parametrize(("attackers", "defenders"), [(1, 1), (2, 2), (3, 2), (5, 5), (10, 8)])
def test_the_games_own_dice_agree_with_the_odds(attackers, defenders):
    match = staged(f"0: brazil {attackers + 1}; 6: peru {defenders}; 1: china 1")
    dice, fights = FairDice(Random(7)), 2500
    blitzes = (
        match.rules.apply(match.state, 0, "blitz brazil peru 1", dice) for _ in range(fights)
    )
    share = sum(events[0].conquered for _, events in blitzes) / fights
    exact = ODDS["conquest"][attackers - 1][defenders - 1]
    assert abs(share - exact) < 3.5 * math.sqrt(exact * (1 - exact) / fights)


def test_the_odds_go_up_to_the_limit_and_are_refused_past_it(parlour):
    assert 0.5 < float(parlour("conquest", "odds", 1800, 2000)[1]) < 1
    for arguments in ((2001, 1), (1, 0), ("many", 1)):
        status, output, message = parlour("conquest", "odds", *arguments)
        assert (status, output, message.count("\n")) == (2, "", 1)
