"""What to call a race, so that it is always clear who plays it."""

from game.core.setup import Seat, Setup
from game.core.words import possessive
from game.diplomacy.realm import RACES


def who(setup: Setup, race: Seat) -> str:
    """Within a sentence: "Fox’s Elves", or "the Elves" if that is the player's name too."""
    name = setup.name(race)
    return f"the {name}" if name == RACES[race] else f"{possessive(name)} {RACES[race]}"


def title(setup: Setup, race: Seat) -> str:
    """As a label: "Fox’s Elves", or "Elves"."""
    return RACES[race] if setup.name(race) == RACES[race] else who(setup, race)
