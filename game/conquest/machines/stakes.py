"""What the variants put at stake: the worth of cards, and the land that would win the game."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.boards.reach import steps_from
from game.conquest import cards
from game.conquest.goals import Aim, Part
from game.conquest.holdings import held_by
from game.conquest.machines.judge_kernels import OWNERS, Outlook, Quests, Stance
from game.conquest.odds import Floats
from game.conquest.rules import Conquest
from game.conquest.state import OPENING, ConquestView, Mask
from game.conquest.variants import Goal, Trading
from game.conquest.world import Mission
from game.core.setup import Seat

_FIXED_SET = 8.0
"""About what a set fetches on the fixed scale."""
_HAS_A_SET = (0, 0, 0, 0.42, 0.82, 1)
"""The chance, by the number of cards, with the usual deck."""
_GUESSED = 0.5
"""How far it trusts its guess at a rival's mission."""
_LUCKY = 0.7
"""The armies that it costs to kill one, with good dice."""
_LARGE_STACK, _PILED, _DREAD = 22, 0.75, 4.0
_WARY_ROUNDS = 30
"""After so many, a truce against a waiting stack would only make the game endless."""
_CALM_ROUNDS, _RESTLESSNESS = 12, 0.25
"""After so many rounds spite grows by this in each, or careful machines would only ever arm."""
_LONGEST_HUNT, _DETOURS = 24, 3
_DETOUR = 0.45
"""What a hunt loses for a territory that is a step from its quarry. One of the quarry's gains 1."""


class Wits(NamedTuple):
    """How well a machine plays the variants."""

    greed: float = 1.0
    """The share of a card's worth that it sees in the chance to earn one."""
    zeal: float = 0.0
    """What it is worth to be near its goal."""
    vigilance: float = 0.0
    """How much it minds a rival who is near to winning."""
    wariness: float = 0.0
    """The share of a rival's likely set that it expects to be attacked with."""
    patience: float = 0.0
    """What a card that it keeps is worth, against one traded now. With none it trades at once."""
    alarm: float = 0.0
    """Its spite toward a rival who only piles armies up. With none it takes no notice."""
    pursues: bool = False
    """Whether it searches apart for the long campaign that would reach its goal."""
    prey: int = 0
    """Likewise, for how many rivals' cards."""


class Quest(NamedTuple):
    """A goal as a number of territories to hold, out of some."""

    seat: Seat
    lands: Mask
    need: int
    armies: int = 1
    """On each."""


class Hunt(NamedTuple):
    """What draws a search toward some territories that are worth much only once all are taken."""

    lure: Floats
    depth: int


class Stakes:
    """What one seat has to gain and to fear in one view, which has no fog."""

    def __init__(
        self, rules: Conquest, view: ConquestView, seat: Seat, wits: Wits, outlook: Outlook
    ) -> None:
        self._rules, self._view, self._seat, self._wits = rules, view, seat, wits
        self._side = rules.friends(view, seat)
        self._rivals = [one for one in view.order if one not in (*self._side, *view.out)]
        self.quest = None
        if rules.variants.goal is not Goal.WORLD:
            self.quest = self._quest_of(seat, rules.goals.progress(view, seat))
        self.stance, self.outlook = self._stance(), self._adapted(outlook)

    @cached_property
    def hunts(self) -> list[Hunt]:
        """For the goal and for the cheapest knockouts, where the seat has armies enough."""
        view, rules = self._view, self._rules
        if not (self._wits.pursues or self._wits.prey) or view.phase in OPENING:
            return []
        held, own = rules.strength(view, self._seat)
        spare = own - held + view.reserves[self._seat]
        prey = (view.owners == one for one in self._rivals if self.stance.hoards[one])
        quests = sorted((Quest(self._seat, one, int(one.sum())) for one in prey), key=self._cost)
        goal = [self.quest] if self.quest and self._wits.pursues else []
        found = (
            self._hunt(quest)
            for quest in (*goal, *quests[: self._wits.prey])
            if self._cost(quest) < spare
        )
        return [hunt for hunt in found if hunt.depth <= _LONGEST_HUNT]

    def _adapted(self, outlook: Outlook) -> Outlook:
        """It stops quarrelling while a stack waits, and grows restless as sets keep rising."""
        view = self._view
        is_wary = self._wits.alarm and len(self._rivals) > 1 and view.round <= _WARY_ROUNDS
        if is_wary and any(map(self._is_lurking, self._rivals)):
            outlook = outlook._replace(dread=_DREAD, focus=4.0, spite=float(self._wits.alarm))
        if self._rules.variants.trading is Trading.RISING:
            restlessness = _RESTLESSNESS * max(0, view.round - _CALM_ROUNDS)
            outlook = outlook._replace(spite=outlook.spite + restlessness)
        return outlook

    def _is_lurking(self, rival: Seat) -> bool:
        """Whether nearly all its spare armies are in one large stack, with little land to show."""
        spare = self._view.armies[self._view.owners == rival] - 1
        is_small = len(spare) * (len(self._rivals) + 1) <= self._rules.world.size
        is_piled = spare.max(initial=0) >= max(_LARGE_STACK, _PILED * spare.sum())
        return bool(self._view.round > 1 and is_small and is_piled)

    def _stance(self) -> Stance:
        view, wits, seat = self._view, self._wits, self._seat
        rivals, friends, hoards, windfalls = np.zeros((4, OWNERS))
        rivals[self._rivals] = friends[list(self._side)] = 1
        card = set_worth(self._rules, view) / cards.SET
        for one, size in enumerate(view.hand_sizes):
            hoards[one] = size * card * (wits.patience or 1 if one == seat else wits.greed)
            likely = _HAS_A_SET[min(size, cards.FULL_HAND)] * max(1, (size - 2) // cards.SET)
            windfalls[one] = likely * cards.SET * card * wits.wariness * rivals[one]
        prize = wits.greed * card * float(not view.has_conquered and view.phase not in OPENING)
        held = self._rules.strength(view, seat)[0]
        garrison = self.quest.armies if self.quest else 1
        return Stance(
            seat,
            rivals,
            view.round,
            friends,
            hoards,
            windfalls,
            prize,
            held,
            garrison,
            self._quests(),
        )

    def _quests(self) -> Quests:
        weighed = [(self.quest, self._wits.zeal)] if self.quest else []
        weighed += self._threats() if self._wits.vigilance else ()
        sides = np.zeros((len(weighed), OWNERS))
        for row, (quest, _) in enumerate(weighed):
            sides[row, list(self._rules.friends(self._view, quest.seat))] = 1
        lands = np.array([quest.lands for quest, _ in weighed], np.bool_)
        terms = np.array([(quest.need, quest.armies, weight) for quest, weight in weighed], float)
        return Quests(sides, lands.reshape(-1, self._rules.world.size), terms.reshape(-1, 3))

    def _threats(self) -> Iterator[tuple[Quest, float]]:
        """Each rival side's goal."""
        view, goal = self._view, self._rules.variants.goal
        for rival in () if goal is Goal.WORLD else self._rivals:
            mission = self._guess_mission(rival) if goal is Goal.MISSIONS else None
            quest = self._quest_of(rival, self._rules.goals.parts(view, rival, mission))
            if quest and rival == min(self._rules.friends(view, rival)):
                yield quest, -self._wits.vigilance * (_GUESSED if mission else 1)

    def _guess_mission(self, rival: Seat) -> Mission | None:
        """The one for land that would cost a rival least, as that is where it has been heading."""
        view, world = self._view, self._rules.world
        tolls = (_LUCKY * view.armies + 1) * (view.owners != rival)
        cheapest, sums = [0, *np.sort(tolls).cumsum()], np.bincount(world.continent_of, tolls)
        costs = {n: sums[n] for n, one in enumerate(world.continents) if one.territories}

        def cost(mission: Mission) -> float:
            others = sorted(costs[n] for n in costs if n not in mission.continents)
            whole = sum(costs[n] for n in mission.continents) + sum(others[: mission.others])
            garrisons = _LUCKY * mission.territories * (mission.armies - 1)
            return float(whole + cheapest[mission.territories] + garrisons)

        missions = self._rules.goals.missions
        for_land = (one for one in missions if one.victim is None and one != view.mission)
        return min(for_land, key=cost, default=None)

    def _quest_of(self, seat: Seat, parts: list[Part]) -> Quest | None:
        """Of a mission that asks for both, the continents come first and then the territories."""
        view, world = self._view, self._rules.world
        wanted = np.zeros(world.size, np.bool_)
        for part in parts:
            if part.aim in (Aim.CONTINENT, Aim.ANY_CONTINENT):
                wanted[world.continents[part.subject].territories] = True
            elif part.aim is Aim.KNOCKOUT:
                wanted |= view.owners == part.subject
            elif part.aim is Aim.CAPITALS and view.phase not in OPENING:
                wanted[[land for land in view.capitals if land is not None]] = True
        counted = [part for part in parts if part.aim is Aim.TERRITORIES]
        if counted and (view.owners[wanted] == seat).all():
            return Quest(seat, np.ones_like(wanted), counted[0].need, counted[0].subject)
        return Quest(seat, wanted, int(wanted.sum())) if wanted.any() else None

    def _lacking(self, quest: Quest) -> tuple[Mask, int]:
        """The territories that would help, and how many of them it takes."""
        held = held_by(self._view.owners, self._rules.friends(self._view, quest.seat))
        return quest.lands & ~held, max(0, quest.need - int((quest.lands & held).sum()))

    def _cost(self, quest: Quest) -> float:
        """In armies, if the cheapest territories could be taken."""
        open_lands, count = self._lacking(quest)
        return (
            _LUCKY * int(np.sort(self._view.armies[open_lands])[:count].sum())
            + count * quest.armies
        )

    def _hunt(self, quest: Quest) -> Hunt:
        world, (open_lands, count) = self._rules.world, self._lacking(quest)
        steps = steps_from(np.flatnonzero(open_lands).tolist(), world.approaches)
        away = np.array([steps.get(land, 0) for land in range(world.size)])
        is_sparse = self._rules.variants.goal is Goal.CAPITALS and quest is self.quest
        detours = _DETOURS * (count if is_sparse else 1)
        return Hunt(open_lands - _DETOUR * away, count + detours)


def set_worth(rules: Conquest, view: ConquestView) -> float:
    """About what a set will fetch when the cards that are now held come to be traded."""
    if rules.variants.trading is Trading.RISING:
        return cards.rising_worth(view.trades + (len(view.order) - len(view.out)) // 2)
    return _FIXED_SET * rules.variants.has_cards
