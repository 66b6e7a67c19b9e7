"""Every reason is read back from its words, and held against what became of the armies."""

import json
import re
from collections import Counter

import pytest

from game.diplomacy.adjudicator import adjudicate
from game.diplomacy.commands import judge
from game.diplomacy.orders import Verb
from game.diplomacy.reasons import reasons
from tests.diplomacy import crowded_turn
from tests.support import DATA


class Facts:
    """A turn's orders and where the armies ended, without the adjudicator's own causes."""

    def __init__(self, armies, orders, dislodged, moved):
        self.armies, self.dislodged, self.moved = armies, dislodged, moved
        words = {at: (orders.get(at) or "hold").split() for at in armies}
        self.moves = {at: one[1] for at, one in words.items() if one[0] == "move"}
        self.aims = {at: (one[1], one[-1]) for at, one in words.items() if one[0] == "support"}

    def is_matched(self, at):
        helped, to = self.aims[at]
        return helped in self.armies and self.moves.get(helped, helped) == to

    def cutters(self, at):
        foes = (
            by for by, to in self.moves.items() if to == at and self.armies[by] != self.armies[at]
        )
        return {by for by in foes if by != self.aims[at][1] or by in self.moved}

    def strength(self, at, against=None):
        """`against` is the race whose support does not count."""
        backers = (one for one, (helped, _) in self.aims.items() if helped == at)
        given = (one for one in backers if self.is_matched(one) and not self.cutters(one))
        return 1 + sum(self.armies[one] != against for one in given)

    def attack(self, at):
        to = self.moves[at]
        return self.strength(at, None if to in self.moved else self.armies.get(to))

    def defence(self, at, by):
        return self.strength(at) if self.moves.get(at, by) == by else 1

    def stood(self, at):
        return at in self.armies and at not in self.moved and at not in self.dislodged

    def has_failed(self, at):
        if at in self.aims:
            return not self.is_matched(at) or bool(self.cutters(at))
        return at in self.moves and at not in self.moved

    def rivals(self, at, other, ours, theirs):
        is_rival = other != at and self.moves[other] == self.moves[at]
        return is_rival and (ours, theirs) == (self.strength(at), self.strength(other))

    def faces(self, at, other, ours, theirs):
        is_foe = self.moves[at] == other and self.armies[at] != self.armies[other]
        return is_foe and ours == self.attack(at) <= theirs == self.defence(other, at)


SCORE = r"(\d+) against (\d+)"
CLAIMS = {
    rf"bounced with (\w+), {SCORE}": lambda f, at, other, ours, theirs: (
        f.rivals(at, other, ours, theirs) and ours == theirs and other not in f.moved
    ),
    rf"outfought by (\w+), {SCORE}": lambda f, at, other, ours, theirs: (
        f.rivals(at, other, ours, theirs) and ours < theirs
    ),
    rf"held off by (\w+), {SCORE}": lambda f, at, other, *score: (
        f.faces(at, other, *score) and f.stood(other) and f.moves.get(other) != at
    ),
    rf"met (\w+) head-on, {SCORE}": lambda f, at, other, *score: (
        f.faces(at, other, *score) and f.moves[other] == at
    ),
    r"blocked by its own army, which stayed in (\w+)": lambda f, at, other: (
        f.moves[at] == other and f.armies[other] == f.armies[at] and f.stood(other)
    ),
    rf"only {SCORE}, as no race’s support counts toward dislodging its own army in (\w+)": (
        lambda f, at, ours, theirs, other: (
            f.moves[at] == other
            and other in f.armies.keys() - f.moved
            and ours == f.attack(at) <= theirs < f.strength(at)
        )
    ),
    r"void, as there is no army in (\w+)": lambda f, at, other: (
        f.aims[at][0] == other and other not in f.armies
    ),
    r"void, as (\w+) was ordered to (\w+)": lambda f, at, other, to: (
        f.aims[at][0] == other and f.moves[other] == to != f.aims[at][1]
    ),
    r"void, as (\w+) was not ordered to move": lambda f, at, other: (
        f.aims[at][0] == other != f.aims[at][1] and other not in f.moves
    ),
    r"support cut by the attack from (\w+)": lambda f, at, other: other in f.cutters(at),
    rf"dislodged by (\w+), {SCORE}": lambda f, at, other, attack, defence: (
        f.dislodged[at] == other and attack == f.attack(other) > defence == f.defence(at, other)
    ),
}


def checked(facts, whys):
    """The kinds of claim that were made."""
    for at in facts.armies:
        parts = whys[at].split("; ") if at in whys else []
        assert len(parts) == facts.has_failed(at) + (at in facts.dislodged), (at, whys)
        for part in parts:
            [(claim, found)] = [(one, m) for one in CLAIMS if (m := re.fullmatch(one, part))]
            words = (int(one) if one.isdecimal() else one for one in found.groups())
            assert CLAIMS[claim](facts, at, *words), (at, part, vars(facts))
            yield claim


def test_every_reason_in_crowded_turns_is_true():
    names, made = "abcdefghij", Counter()
    for seed in range(4000):
        borders, armies, orders = crowded_turn(seed)
        outcomes = adjudicate(borders, armies, orders)
        texts = {at: one.text(names).split() for at, one in orders.items()}
        facts = Facts(
            {names[at]: race for at, race in armies.items()},
            {names[at]: " ".join([verb, *rest]) for at, (verb, _, *rest) in texts.items()},
            {names[one.order.at]: names[one.rout.attacker] for one in outcomes if one.rout},
            {names[o.order.at] for o in outcomes if o.order.verb is Verb.MOVE and not o.failure},
        )
        made.update(
            checked(facts, {names[at]: why for at, why in reasons(outcomes, names).items()})
        )
    assert all(made[claim] > 20 for claim in CLAIMS if not claim.startswith("void"))


@pytest.mark.parametrize("name", ["datc_land", "random_phases"])
def test_every_reason_in_the_reference_turns_is_true(name):
    made = set()
    for line in (DATA / "diplomacy" / f"{name}.jsonl").read_text().splitlines():
        case, whys = json.loads(line), judge(line)["reasons"]
        illegal = [at for at, why in whys.items() if why.startswith(("illegal", "ignored"))]
        orders = {at: order for at, order in case["orders"].items() if at not in illegal}
        whys |= {at: whys[at].partition("; ")[2] for at in illegal}
        dislodged = {at: one["from"] for at, one in case["expect"]["dislodged"].items()}
        facts = Facts(case["armies"], orders, dislodged, set())
        facts.moved = {at for at in facts.moves if at not in whys}
        made.update(checked(facts, {at: why for at, why in whys.items() if why}))
    assert len(made) >= 9
