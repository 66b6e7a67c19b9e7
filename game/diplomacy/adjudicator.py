"""Resolving one turn's orders, as the Diplomacy Adjudicator Test Cases lay down for armies.

Whether a move succeeds may hang on other moves. Each is settled as soon as it would succeed even if
all that is unsettled went against it, or fail even if all went its way. With armies alone, only a
ring of moves can then be left, and a ring turns. So the sequence of the orders never matters.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum

import msgspec

from game.core.setup import Seat
from game.diplomacy.orders import Order, Verb, hold, matches
from game.diplomacy.realm import Province

Borders = Sequence[Sequence[Province]]


class Cause(StrEnum):
    """Why an order failed."""

    BOUNCED = "bounced"
    """Another move to the same province was at least as strong."""
    REPELLED = "repelled"
    """The army that stayed there was at least as strong."""
    MET = "met"
    """The army there came the other way, and was at least as strong."""
    OWN_ARMY = "own army"
    """An army of its own race did not move out, though it may have been dislodged."""
    OWN_SUPPORT = "own support"
    """It would have won, but for support from the race that it attacked."""
    VOID = "void"
    CUT = "cut"


class Clash(msgspec.Struct, frozen=True):
    """A failure: its cause, the province of the army behind it, and the two strengths."""

    cause: Cause
    other: Province
    ours: int = 0
    theirs: int = 0


class Rout(msgspec.Struct, frozen=True):
    """An army's dislodgement."""

    attacker: Province
    attack: int
    defence: int
    retreats: tuple[Province, ...]


class Outcome(msgspec.Struct, frozen=True, omit_defaults=True):
    """What became of one order."""

    race: Seat
    order: Order
    failure: Clash | None = None
    rout: Rout | None = None

    @property
    def end(self) -> Province:
        """Where the army is afterward, if it was not dislodged."""
        moved = self.order.verb is Verb.MOVE and not self.failure
        return self.order.to if moved else self.order.at


def strengths(outcomes: Sequence[Outcome]) -> Counter[Province]:
    """Each army's strength: one, and one for each support that was neither void nor cut."""
    helped = (one.order.helped for one in outcomes if not one.failure)
    return Counter([*(one.order.at for one in outcomes), *(at for at in helped if at is not None)])


def adjudicate(
    borders: Borders, armies: Mapping[Province, Seat], orders: Mapping[Province, Order]
) -> tuple[Outcome, ...]:
    """An outcome for each army, by province. The orders must be legal; a missing one holds."""
    return _Turn(borders, armies, orders).outcomes()


class _Turn:
    """One turn's orders while they are being resolved.

    `sure` asks for what is certain so far, and otherwise for what is still possible.
    """

    def __init__(
        self, borders: Borders, armies: Mapping[Province, Seat], orders: Mapping[Province, Order]
    ) -> None:
        self.borders, self.armies = borders, armies
        self.orders = {at: orders.get(at) or hold(at) for at in sorted(armies)}
        self.moves = {at: one.to for at, one in self.orders.items() if one.verb is Verb.MOVE}
        self.attackers: dict[Province, list[Province]] = defaultdict(list)
        for at, to in self.moves.items():
            self.attackers[to].append(at)
        self.backers: dict[Province, list[Province]] = defaultdict(list)
        for at, order in self.orders.items():
            if order.helped is not None and not self._fault_of_support(order):
                self.backers[order.helped].append(at)
        self.settled: dict[Province, bool] = {}

    def outcomes(self) -> tuple[Outcome, ...]:
        self._settle()
        failures = {at: self._failure(order) for at, order in self.orders.items()}
        winners = {to: at for at, to in self.moves.items() if self.settled[at]}
        staying = {at for at in self.armies if not self.settled.get(at)}
        stand_offs = {to for at, to in self.moves.items() if not self._lost_head_to_head(at, True)}
        outcomes = []
        for at, order in self.orders.items():
            rout = None
            if at in staying and (by := winners.get(at)) is not None:
                closed = {by, *staying, *winners, *stand_offs}
                retreats = tuple(way for way in self.borders[at] if way not in closed)
                defence = self._strength(at, True) if self.moves.get(at, by) == by else 1
                rout = Rout(by, self._attack(by, True), defence, retreats)
            outcomes.append(Outcome(self.armies[at], order, failures[at], rout))
        return tuple(outcomes)

    def _settle(self) -> None:
        while unsettled := [at for at in self.moves if at not in self.settled]:
            count = len(self.settled)
            for at in unsettled:
                if not self._obstacle(at, sure=True):
                    self.settled[at] = True
                elif self._obstacle(at, sure=False):
                    self.settled[at] = False
            if len(self.settled) == count:
                self.settled |= dict.fromkeys(self._ring(unsettled), True)

    def _ring(self, unsettled: list[Province]) -> list[Province]:
        for start in unsettled:
            ring = [start]
            while (onward := self.moves[ring[-1]]) in unsettled and onward not in ring:
                ring.append(onward)
            if onward == start and len(ring) > 2:
                return ring
        raise AssertionError("moves wait on each other, but not in a ring")

    def _failure(self, order: Order) -> Clash | None:
        if order.verb is Verb.MOVE:
            return None if self.settled[order.at] else self._obstacle(order.at, sure=True)
        if order.verb is not Verb.SUPPORT:
            return None
        routed = (Clash(Cause.CUT, by) for by in self.attackers[order.at] if self.settled[by])
        return self._fault_of_support(order) or next(routed, None)

    def _fault_of_support(self, order: Order) -> Clash | None:
        assert order.helped is not None
        if order.helped not in self.orders or not matches(order, self.orders[order.helped]):
            return Clash(Cause.VOID, order.helped)
        for by in self.attackers[order.at]:
            if self.armies[by] != self.armies[order.at] and by != order.to:
                return Clash(Cause.CUT, by)
        return None

    def _succeeds(self, at: Province, sure: bool) -> bool:
        return self.settled.get(at, not sure)

    def _strength(self, at: Province, sure: bool, ignoring: Seat | None = None) -> int:
        """One, and one for each supporter that is not dislodged."""
        return 1 + sum(
            self.armies[backer] != ignoring
            and not any(self._succeeds(by, not sure) for by in self.attackers[backer])
            for backer in self.backers[at]
        )

    def _is_head_to_head(self, at: Province) -> bool:
        return self.moves.get(self.moves[at]) == at

    def _lost_head_to_head(self, at: Province, sure: bool) -> bool:
        return self._is_head_to_head(at) and self._succeeds(self.moves[at], sure)

    def _is_cleared(self, at: Province, sure: bool) -> bool:
        """Whether a move's destination is empty, or is left by the army that is there."""
        to = self.moves[at]
        leaves = to in self.moves and not self._is_head_to_head(at) and self._succeeds(to, sure)
        return leaves or to not in self.armies

    def _attack(self, at: Province, sure: bool) -> int:
        """A race's support does not count toward dislodging its own army."""
        defender = None if self._is_cleared(at, sure) else self.armies[self.moves[at]]
        return self._strength(at, sure, ignoring=defender)

    def _obstacle(self, at: Province, *, sure: bool) -> Clash | None:
        """What may stop a move, if `sure`; and otherwise what must."""
        to, attack = self.moves[at], self._attack(at, sure)
        rivals = [
            Clash(Cause.BOUNCED, other, attack, self._strength(other, not sure))
            for other in self.attackers[to]
            if other != at and not self._lost_head_to_head(other, sure)
        ]
        if not self._is_cleared(at, sure):
            if self.armies[to] == self.armies[at]:
                return Clash(Cause.OWN_ARMY, to)
            meets = self._is_head_to_head(at)
            defence = self._strength(to, not sure) if meets or to not in self.moves else 1
            rivals.insert(0, Clash(Cause.MET if meets else Cause.REPELLED, to, attack, defence))
        worst = max(rivals, key=lambda clash: clash.theirs, default=None)
        if worst is None or attack > worst.theirs:
            return None
        if self._strength(at, sure) > worst.theirs:
            return Clash(Cause.OWN_SUPPORT, to, attack, worst.theirs)
        return worst
