"""Conquest's scripted tricks: stacks that wait, and players with a single idea."""

from functools import partial
from random import Random

from game.conquest.actions import END, write
from game.conquest.holdings import held_by, lands, steps_to_front
from game.conquest.machines.campaigns import Sight
from game.conquest.machines.general import General, Level
from game.conquest.machines.guessing import unfogged
from game.conquest.machines.levels import HARD, leaning
from game.conquest.rules import Conquest
from game.conquest.state import ConquestView, Phase
from game.conquest.world import Territory
from game.core.machine import Machine
from game.core.setup import Seat
from tools.league.styles import Style

_WAITING_ODDS, _SWEEPING_ODDS = 4, 1.5
_SEARCHING = leaning(Level(HARD.outlook, Sight(12, 4), HARD.wits), spite=1, caution=0.5)


class Stack(Machine[Conquest, ConquestView]):
    """A player who piles every army on one territory, and sweeps whenever the pile is large enough.

    That is `patience` times the rivals' armies and territories together. Meanwhile it takes one
    cheap territory a turn if that earns a card, and trades only when it must.
    """

    def __init__(self, patience: float, rules: Conquest, seat: Seat, random: Random) -> None:
        super().__init__(rules, seat, random)
        self._patience, self._is_sweeping = patience, False
        self._general = General(_SEARCHING, rules, seat, random)

    def choose(self, view: ConquestView, seconds: float | None) -> str:
        market, world = self.rules.market, self.rules.world
        if view.phase in (Phase.CLAIM, Phase.CAPITAL, Phase.DEFEND):
            return self._general.choose(view, seconds)
        if view.phase is Phase.REINFORCE and not view.has_conquered:
            self._is_sweeping = self._is_ready(unfogged(self.rules, view, self.seat))
        offers, home = market.offers(view), self._home(view)
        if offers and (self._is_sweeping or market.is_forced(view, view.hand)):
            return offers[0].action
        if view.phase in (Phase.DEPLOY, Phase.REINFORCE):
            return write(world, "place", home, number=view.reserves[self.seat])
        if view.phase is Phase.OCCUPY and view.battle:
            ahead, behind = (self._exits(view, at) for at in (view.battle.target, home))
            moves_on = not behind or (self._is_sweeping and ahead)
            return f"occupy {view.armies[home] - 1 if moves_on else view.battle.dice}"
        return self._attack(view, home) or self._fortify(view, home) or END

    def _is_ready(self, view: ConquestView) -> bool:
        side = self.rules.friends(view, self.seat)
        theirs = held_by(view.owners, set(view.order) - {*side, *view.out})
        sets = sum(trade.armies for trade in self.rules.market.offers(view)[:1])
        pile = view.armies[self._home(view)] + view.reserves[self.seat] + sets
        return bool(pile >= self._patience * (view.armies[theirs].sum() + theirs.sum()))

    def _home(self, view: ConquestView) -> Territory:
        """Its largest stack, which begins in the most sheltered place."""
        own, approaches = lands(view.owners, self.seat), self.rules.world.approaches
        return max(own, key=lambda land: (view.armies[land], -len(approaches[land])))

    def _exits(self, view: ConquestView, land: Territory) -> int:
        side = self.rules.friends(view, self.seat)
        return sum(view.owners[to] not in side for to in self.rules.world.borders[land])

    def _attack(self, view: ConquestView, home: Territory) -> str | None:
        """A sweep clears the corners first, so as to leave nothing behind it."""
        odds = _SWEEPING_ODDS if self._is_sweeping else _WAITING_ODDS
        near = (to for at, to in self.rules.attacks(view) if at == home)
        targets = [to for to in near if odds * view.armies[to] < view.armies[home]]
        wants_a_card = self.rules.variants.has_cards and not view.has_conquered
        if not (targets and (self._is_sweeping or wants_a_card)):
            return None
        target = min(
            targets, key=lambda to: self._exits(view, to) if self._is_sweeping else view.armies[to]
        )
        return write(self.rules.world, "blitz", home, target, number=1)

    def _fortify(self, view: ConquestView, home: Territory) -> str | None:
        """The pile makes for the front, and once it is there it gathers the rest."""
        rules = self.rules
        steps = steps_to_front(rules.world, view.owners, self.seat, rules.friends(view, self.seat))
        moves = [move for move in rules.fortifications(view) if view.owners[move[1]] == self.seat]
        ways = [move for move in moves if move[0 if steps[home] else 1] == home]
        if not ways:
            return None
        source, target = min(ways, key=lambda move: (steps[move[1]], -view.armies[move[0]]))
        return write(rules.world, "fortify", source, target, number=int(view.armies[source]) - 1)


class Ambusher(Stack):
    """A stack that, from its first sweep on, searches three times as deep as `hard`."""

    def choose(self, view: ConquestView, seconds: float | None) -> str:
        if not self._is_sweeping:
            action = super().choose(view, seconds)
        return self._general.choose(view, seconds) if self._is_sweeping else action


STYLES = {
    "stack": Style(partial(Stack, 0.6)),
    "ambusher": Style(partial(Ambusher, 0.5)),
    "turtle": Style(partial(General, leaning(HARD, ambition=0.6, spite=0, hearth=0.6, upkeep=1))),
    "hunter": Style(partial(General, leaning(_SEARCHING, spite=0.3, bullying=0.5, bounty=1))),
    "lurker": Style(partial(Ambusher, 0.8), is_held_out=True),
    "raider": Style(
        partial(General, leaning(HARD, ambition=0, spite=1.5, envy=0.5, menace=0.5)),
        is_held_out=True,
    ),
}
