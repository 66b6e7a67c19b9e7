"""Seeded games, and their moments, for tests."""

from functools import cache

from game.catalog import GAMES
from game.commands.simulate import play_out
from scenes.cast.moments import moments_at
from scenes.tables.catalog import LOOKS
from tests.conquest import conquest, play
from tests.conquest import staged as conquest_at
from tests.diplomacy import HOBBITS, ORCS, end_round, staged

_TABLES = {
    "halma": ("square", ["greedy"] * 4),
    "conquest": ("world", ["easy"] * 4),
    "diplomacy": ("middle-earth", ["dumbbot"] * 5),
    "tsuro": ("classic", ["safe"] * 5),
    "fortify": ("quarters", ["random"] * 2),
}
NAMES = list(_TABLES)


@cache
def seeded(name, seed=0):
    """A finished game among quick machines. It is shared, so it must not be changed."""
    game, (board, kinds) = GAMES[name], _TABLES[name]
    match = game.start(game.setup(game.players(kinds), game.open_map(board)), seed)
    play_out(game, match)
    return match


def at_step(match, step=None, viewer=None):
    """The moments of a step, or of the last."""
    narrator = LOOKS[match.setup.game].narrator(match.rules)
    return moments_at(match, narrator, match.step if step is None else step, viewer)


def by_topic(match, viewer=None):
    return {moment.topic: moment for moment in at_step(match, viewer=viewer)}


@cache
def by_step(name, seed=0):
    match = seeded(name, seed)
    return [at_step(match, step) for step in range(match.step + 1)]


def betrayed():
    """The Hobbits have just attacked the Orcs, with whom they had made peace."""
    match = staged("hobbits: buckland; orcs: tharbad")
    match.submit(HOBBITS, "offer orcs peace")
    match.submit(ORCS, "accept hobbits")
    return end_round(match, hobbits="move buckland tharbad")


def swept():
    """The Hobbits have just walked into three of the Orcs' empty depots."""
    realm = staged("").rules.realm
    ways = {}
    for depot in realm.homes[ORCS][:3]:
        ways[next(at for at in realm.borders[depot] if at not in (*ways, *realm.depots))] = depot
    match = staged(f"hobbits: {' '.join(realm.keys[at] for at in ways)}; orcs: tharbad")
    moves = (f"move {realm.keys[at]} {realm.keys[to]}" for at, to in ways.items())
    return end_round(match, hobbits="; ".join(moves))


def with_variants():
    """The moments of games of Conquest with cards and other goals, and a turn close to one."""
    match = conquest(*["sweeper"] * 4, cards="rising", goal="capitals", outnumber="off")
    play_out(GAMES["conquest"], match)
    near = play(conquest_at("0: peru 1; 2: china 1", rest=1, goal="share"), "end")
    return [*at_step(near), *(one for n in range(match.step + 1) for one in at_step(match, n))]
