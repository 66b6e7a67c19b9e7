"""What sets one machine's diplomacy apart from another's."""

from typing import NamedTuple

from game.diplomacy.state import Terms
from game.diplomacy.trust import Nature


class Manners(NamedTuple):
    """How a machine deals. Amounts are in depots, and the defaults are those of the levels."""

    nature: Nature = Nature()
    talk: float = 1.0
    """The chance that it makes offers in a turn, if it has any to make."""
    offers: tuple[Terms, ...] = tuple(Terms)
    price: float = 0.05
    """The least that a deal must gain it."""
    calm: float = 0.14
    """What it would pay to have each army near its depots be a friend's."""
    generosity: float = 0.33
    """What it would give up to support a stranger. A friend gets more."""
    envy: float = 0.15
    """What it charges for each depot that the other race has more than it."""
    suspicion: float = 0.2
    """How often it expects a stranger to break a pact in a turn."""
    is_choosy: bool = True
    """If not, it agrees to whatever it can keep, with anybody whom it trusts."""
    is_shrewd: bool = True
    """Whether it expects a stab from a race that could win by one."""
