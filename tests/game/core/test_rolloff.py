from collections import Counter
from random import Random

from game.core.dice import FairDice, RecordedDice
from game.core.rolloff import roll_off


def test_only_those_who_tie_for_the_highest_roll_again():
    rolled = roll_off(range(3), RecordedDice([5, 2, 5, 1, 3]))
    assert rolled.throws == ({0: 5, 1: 2, 2: 5}, {0: 1, 2: 3})
    assert rolled.starter == 2


def test_every_seat_is_as_likely_to_start():
    dice = FairDice(Random(0))
    starts = Counter(roll_off(range(4), dice).starter for _ in range(4000))
    assert all(900 < starts[seat] < 1100 for seat in range(4))
