"""The list of games."""

from game.conquest.entry import CONQUEST
from game.core.errors import BadInput
from game.core.game import Game
from game.core.words import one_of, quoted
from game.diplomacy.entry import DIPLOMACY
from game.fortify.entry import FORTIFY
from game.halma.entry import HALMA
from game.tsuro.entry import TSURO

GAMES = {game.name: game for game in (HALMA, CONQUEST, DIPLOMACY, TSURO, FORTIFY)}


def game_named(name: str) -> Game:
    """The catalog's entry for a name in any letter case."""
    if name.lower() not in GAMES:
        raise BadInput(f"there is no game {quoted(name)}: choose {one_of(GAMES)}")
    return GAMES[name.lower()]
