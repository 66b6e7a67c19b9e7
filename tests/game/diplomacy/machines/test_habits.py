from random import Random

import numpy as np

from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.legal import fault
from game.diplomacy.machines.habits import Habits
from game.diplomacy.machines.kernels import TO
from game.diplomacy.machines.levels import HARD
from game.diplomacy.machines.tactics import Tactician
from game.diplomacy.state import Phase
from tests.diplomacy import ELVES, ORCS, diplomacy, end_round


def guesses_by_turn(match, turns):
    """Of an Elvish machine, at a table where nobody ever moves."""
    tactician, habits = (
        DIPLOMACY.machine("hard", match.rules, ELVES, 1).tactician,
        Habits(ELVES, Random(1)),
    )
    while match.state.position.turn <= turns:
        if match.state.position.phase is Phase.ORDERS:
            field = tactician.field(view := match.view(ELVES))
            habits.mix_into(guesses := tactician.guess(view, field, 1), field, view.position)
            yield guesses
        end_round(match)


def test_rivals_who_never_move_are_soon_expected_to_stand_still():
    match = diplomacy()
    armies = match.state.position.armies_of(ORCS)
    first, *_, last = ((one[:, armies, TO] == armies).mean() for one in guesses_by_turn(match, 5))
    assert first < 0.3
    assert last > 0.7


def test_every_order_that_habit_suggests_is_legal():
    match = diplomacy()
    rules, view = match.rules, match.view(ELVES)
    for guess in np.concatenate(list(guesses_by_turn(match, 2))):
        for race in range(5):
            for order in Tactician(rules, race, HARD, Random(1)).orders_in(view, guess):
                assert fault(rules.realm, view.position, race, order) is None
