"""The ways to win, and how near a seat is to one."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.conquest.holdings import held_by
from game.conquest.missions import missions_of, usual_missions, wide_mission
from game.conquest.sides import friends
from game.conquest.state import HIDDEN, OPENING, ConquestView, Phase, Position
from game.conquest.variants import Goal
from game.conquest.world import Mission, World
from game.core.dice import Dice
from game.core.rules import Sides
from game.core.setup import Seat

_SHARE_PERCENT = 70
_CLOSE_SHARE, _CLOSE_TO_A_MISSION = 0.15, 2
"""To be close is to lack at most this share of a goal's land, or so many for a mission."""
_LANDS_FOR_EACH = 15
"""On a map too small to have so many for each of those, everybody would always be close."""


class Aim(Enum):
    """What one part of a goal counts."""

    EVERYTHING = auto()
    """The seat's territories, out of those and all its rivals'."""
    TERRITORIES = auto()
    """Those with at least `subject` armies."""
    CAPITALS = auto()
    CONTINENT = auto()
    """The territories of the continent `subject`."""
    ANY_CONTINENT = auto()
    """Likewise, where any other would do, but this one is the nearest."""
    KNOCKOUT = auto()
    """The territories that the seat `subject` is seen to have left. None is ever had."""


class Part(NamedTuple):
    """One of the things that a goal asks for, counted in territories."""

    aim: Aim
    have: int
    need: int
    subject: int = 0


def lacking(parts: list[Part]) -> int:
    return sum(max(0, part.need - part.have) for part in parts)


class Goals:
    """The goal of one game. Under fog, it counts only what a view shows."""

    def __init__(self, world: World, goal: Goal, sides: Sides) -> None:
        self._world, self._goal, self._sides = world, goal, sides
        self.share = -(-world.size * _SHARE_PERCENT // 100)
        """The territories that win when the goal is a share."""

    @cached_property
    def missions(self) -> tuple[Mission, ...]:
        """All that may have been dealt."""
        return missions_of(self._world)

    def deal(self, position: Position, dice: Dice) -> tuple[Mission | None, ...]:
        """A mission for each seat that still plays, for which it has yet to take some land."""
        pile, dealt = list(self.missions), dict[Seat, Mission]()

        def undone(seat: Seat, missions: list[Mission]) -> list[Mission]:
            easiest = ((one, replace(one, armies=1)) for one in missions)
            return [one for one, easy in easiest if lacking(self.parts(position, seat, easy))]

        for seat in position.order:
            if seat not in position.out:
                choices = undone(seat, pile) or undone(seat, list(usual_missions(self._world)))
                dealt[seat] = dice.draw(choices)
                if dealt[seat] in pile:
                    pile.remove(dealt[seat])
        return tuple(dealt.get(seat) for seat in sorted(position.order))

    def as_it_stands(self, position: Position, seat: Seat, mission: Mission) -> Mission:
        """A mission's knockout alone, while that can be done, and otherwise the rest of it."""
        victim = mission.victim
        if victim is None:
            return mission
        is_done = position.victor == seat and position.fallen == victim
        if is_done or (victim != seat and victim in position.order and victim not in position.out):
            return Mission(victim)
        asks = mission.territories or mission.continents or mission.others
        return replace(mission, victim=None) if asks else wide_mission(self._world)

    def parts(self, position: Position, seat: Seat, mission: Mission | None = None) -> list[Part]:
        """What a seat needs to win. With missions, that is known only if its mission is given."""
        if self._goal is Goal.MISSIONS:
            current = mission and self.as_it_stands(position, seat, mission)
            return list(self._parts_of(position, seat, current)) if current else []
        side = friends(self._sides, position, seat)
        held = held_by(position.owners, side)
        if self._goal is Goal.CAPITALS:
            named = [land for land in position.capitals if land is not None]
            need = len(position.order) if position.phase in OPENING else len(named)
            return [Part(Aim.CAPITALS, int(held[named].sum()), need)]
        have = int(held.sum())
        if self._goal is Goal.SHARE:
            return [Part(Aim.TERRITORIES, have, self.share, 1)]
        rivals = [one for one in position.order if one not in (*side, *position.out)]
        theirs = held_by(position.owners, (*rivals, HIDDEN))
        return [Part(Aim.EVERYTHING, have, have + int(theirs.sum()))]

    def progress(self, view: ConquestView, seat: Seat) -> list[Part]:
        """A seat's parts, as far as a view shows its mission."""
        return self.parts(view, seat, view.mission_of(seat))

    def is_reached(self, position: Position, mission: Mission | None, fallen: Seat | None) -> bool:
        """Whether the seat in turn has reached its goal. It may just have knocked out `fallen`."""
        if self._goal is Goal.WORLD:
            return False
        if mission and fallen is not None and mission.victim == fallen:
            return True
        return not lacking(self.parts(position, position.turn, mission))

    def close(self, view: ConquestView) -> dict[Seat, int]:
        """The seats that are seen to be near to winning, each with the territories that it lacks.

        With missions, that is near to any one that asks for land, so that it gives nothing away.
        """
        if view.phase in (*OPENING, Phase.OVER):
            return {}
        playing = (seat for seat in view.order if seat not in view.out)
        gaps = {seat: self._gap(view, seat) for seat in playing}
        return {seat: gap for seat, gap in gaps.items() if gap is not None}

    def _gap(self, view: ConquestView, seat: Seat) -> int | None:
        if self._goal is Goal.MISSIONS:
            for_land = (one for one in self.missions if one.victim is None)
            gap = min((lacking(self.parts(view, seat, one)) for one in for_land), default=None)
            close = max(1, min(_CLOSE_TO_A_MISSION, len(view.owners) // _LANDS_FOR_EACH))
            return gap if gap is not None and gap <= close else None
        [part] = self.parts(view, seat)
        gap = lacking([part])
        if part.aim is Aim.CAPITALS:
            return gap if gap <= 1 and part.have > len(friends(self._sides, view, seat)) else None
        return gap if gap <= max(1, _CLOSE_SHARE * part.need) else None

    def _parts_of(self, position: Position, seat: Seat, mission: Mission) -> Iterator[Part]:
        if (victim := mission.victim) is not None:
            left = int(np.count_nonzero(position.owners == victim))
            yield Part(Aim.KNOCKOUT, 0, max(left, victim not in position.out), victim)
        held = position.owners == seat
        if mission.territories:
            strong = held & (position.armies >= mission.armies) if mission.armies > 1 else held
            yield Part(Aim.TERRITORIES, int(strong.sum()), mission.territories, mission.armies)
        if not (mission.continents or mission.others):
            return
        counts = np.bincount(self._world.continent_of, held).astype(int).tolist()
        continents = {
            number: Part(Aim.ANY_CONTINENT, counts[number], len(one.territories), number)
            for number, one in enumerate(self._world.continents)
            if one.territories
        }
        for number in dict.fromkeys(mission.continents):
            yield continents.pop(number)._replace(aim=Aim.CONTINENT)
        yield from sorted(continents.values(), key=lambda one: lacking([one]))[: mission.others]
