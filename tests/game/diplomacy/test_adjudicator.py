import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.diplomacy.adjudicator import adjudicate
from game.diplomacy.commands import judge
from game.diplomacy.machines import kernels
from game.diplomacy.machines.survey import profile_of
from game.diplomacy.orders import Verb
from game.diplomacy.reasons import reasons
from tests.diplomacy import crowded_turn
from tests.support import DATA, run_process


def cases(name):
    return (DATA / "diplomacy" / f"{name}.jsonl").read_text().splitlines()


@pytest.mark.parametrize(("name", "count"), [("datc_land", 69), ("random_phases", 400)])
def test_the_judge_command_matches_the_reference_turns(name, count):
    answered = run_process("diplomacy", "judge", input="\n".join(cases(name)), text=True)
    answers = [json.loads(line) for line in answered.stdout.splitlines()]
    assert (answered.returncode, len(answers)) == (0, count)
    for case, answer in zip(map(json.loads, cases(name)), answers, strict=True):
        whys = answer.pop("reasons")
        assert answer == case["expect"], case["id"]
        assert set(whys) >= set(answer["dislodged"])


def verdicts(armies, orders):
    """On a map where every province borders on every other. A race is its army's first letter."""
    names = ["Bree", "Dale", "Wold", "Rohan", "Moria", "Nurn"]
    borders = [[one, other] for one in names for other in names if one < other]
    placed = dict(zip(names, armies, strict=False))
    case = {"borders": borders, "armies": {at: r for at, r in placed.items() if r != "."}}
    return judge(json.dumps(case | {"orders": orders}))["reasons"]


@pytest.mark.parametrize(
    ("armies", "orders", "expected"),
    [
        (
            "HH.OO",
            {
                "Bree": "move Wold",
                "Dale": "support Bree Wold",
                "Rohan": "move Wold",
                "Moria": "support Rohan Wold",
            },
            {"Bree": "bounced with Rohan, 2 against 2", "Rohan": "bounced with Bree, 2 against 2"},
        ),
        (
            "HH.O",
            {"Bree": "move Wold", "Dale": "support Bree Wold", "Rohan": "move Wold"},
            {"Rohan": "outfought by Bree, 1 against 2"},
        ),
        (
            "HHOO",
            {"Bree": "move Wold", "Dale": "support Bree Wold", "Rohan": "move Dale"},
            {
                "Bree": "held off by Wold, 1 against 1",
                "Dale": "support cut by the attack from Rohan",
                "Rohan": "held off by Dale, 1 against 1",
            },
        ),
        (
            "HHO",
            {"Bree": "move Wold", "Dale": "support Bree Wold", "Wold": "move Bree"},
            {"Wold": "met Bree head-on, 1 against 2; dislodged by Bree, 2 against 1"},
        ),
        ("HH", {"Bree": "move Dale"}, {"Bree": "blocked by its own army, which stayed in Dale"}),
        (
            "HHOO",
            {"Bree": "move Dale", "Wold": "move Dale", "Rohan": "support Wold Dale"},
            {"Bree": "outfought by Wold, 1 against 2", "Dale": "dislodged by Wold, 2 against 1"},
        ),
        (
            "HH",
            {"Bree": "move Wold", "Dale": "support Bree"},
            {"Dale": "void, as Bree was ordered to Wold"},
        ),
        (
            "HOO",
            {"Bree": "move Wold", "Dale": "support Bree Wold"},
            {
                "Bree": "only 1 against 1, as no race’s support counts toward dislodging its own "
                "army in Wold"
            },
        ),
        (
            "H",
            {"Bree": "move Mordor", "Dale": "hold"},
            {
                "Bree": "illegal, so it holds: there is no province “Mordor”",
                "Dale": "ignored, as there is no army there",
            },
        ),
    ],
)
def test_every_failed_order_says_why(armies, orders, expected):
    assert verdicts(armies, orders) == expected


def test_a_bad_line_is_refused_with_its_number_after_the_good_ones_are_answered():
    answered = run_process(
        "diplomacy", "judge", input=f"{cases('datc_land')[0]}\n{{}}\n", text=True
    )
    assert (answered.returncode, answered.stdout.count("\n")) == (2, 1)
    assert "line 2" in answered.stderr


@given(st.integers(), st.randoms(use_true_random=False))
def test_neither_the_orders_sequence_nor_the_provinces_numbers_matter(seed, random):
    borders, armies, orders = crowded_turn(seed)
    new = random.sample(range(len(borders)), len(borders))
    renumbered = adjudicate(
        [[new[n] for n in borders[new.index(at)]] for at in range(len(new))],
        {new[at]: race for at, race in random.sample(sorted(armies.items()), len(armies))},
        {
            new[at]: type(o)(
                o.verb, new[at], new[o.to], None if o.helped is None else new[o.helped]
            )
            for at, o in random.sample(sorted(orders.items()), len(orders))
        },
    )
    assert {
        (new[one.order.at], new[one.end], bool(one.failure), bool(one.rout))
        for one in adjudicate(borders, armies, orders)
    } == {(one.order.at, one.end, bool(one.failure), bool(one.rout)) for one in renumbered}


def test_no_province_holds_two_armies_no_race_routs_its_own_and_every_failure_has_words():
    for seed in range(1500):
        borders, armies, orders = crowded_turn(seed)
        outcomes = adjudicate(borders, armies, orders)
        ends = [one.end for one in outcomes if not one.rout]
        assert len(set(ends)) == len(ends)
        for one in outcomes:
            if one.rout:
                assert armies[one.rout.attacker] != one.race
                assert one.rout.attack > one.rout.defence
                assert not {one.rout.attacker, *ends} & set(one.rout.retreats)
        assert all(reasons(outcomes, "abcdefghij").values())


def test_the_search_kernel_agrees_with_the_adjudicator():
    for seed in range(3000):
        borders, armies, orders = crowded_turn(seed)
        races = np.array([armies.get(at, -1) for at in range(len(borders))])
        work = np.zeros((kernels.SCRATCH_ROWS, len(borders)), np.int64)
        profile = profile_of(len(borders), orders.values())
        kernels.resolve(np.flatnonzero(races >= 0), races, profile, work)
        for one in adjudicate(borders, armies, orders):
            moved = one.order.verb is Verb.MOVE and not one.failure
            assert work[kernels.MOVED, one.order.at] == moved, seed
