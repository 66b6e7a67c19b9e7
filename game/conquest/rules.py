"""The rules of Conquest: what may be done, and why not. `play` carries it out.

A turn is reinforcing, any number of attacks, and then at most one fortifying move. An attack starts
only from a stack that outnumbers its target, and may then go on down to two armies. Whoever has no
land is out, and the last player left wins.
"""

from collections.abc import Hashable, Iterator
from functools import cached_property

import numpy as np

from game.conquest import actions
from game.conquest.actions import ALWAYS, ASK, AUTO, END, STOP, Action
from game.conquest.holdings import front, lands, spread
from game.conquest.odds import MOST_RED, MOST_WHITE
from game.conquest.opening import opening
from game.conquest.play import Play
from game.conquest.state import NEUTRAL, UNCLAIMED, Battle, ConquestState, Phase
from game.conquest.world import Plan, Territory, World
from game.core import codec
from game.core.bounds import LARGEST, Bounds, check_array, require
from game.core.dice import Dice
from game.core.errors import BadInput, IllegalAction
from game.core.rolloff import roll_for_order
from game.core.rules import Events, Result, Rules, ranked
from game.core.setup import Seat, Setup
from game.core.words import counted

_VERBS = {
    Phase.CLAIM: (("claim",), "claim a free territory first"),
    Phase.DEPLOY: (("place", AUTO), "place your opening armies first"),
    Phase.REINFORCE: (("place", AUTO, "take", ASK), "place all your new armies first"),
    Phase.ATTACK: (
        ("attack", "blitz", STOP, "fortify", END, "take", ASK),
        "you can attack, fortify or end your turn now",
    ),
    Phase.DEFEND: (("defend", ALWAYS), "choose your dice for the defence first"),
    Phase.OCCUPY: (("occupy",), "move armies into the conquered territory first"),
}
"""What each phase takes, and what to tell somebody who tries anything else."""


def dice_text(count: int) -> str:
    return counted(count, "die", "dice")


class Conquest(Rules[ConquestState, ConquestState]):
    """Conquest's rules on one map, for two to six players."""

    version = 1
    view_type = ConquestState

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.world = World(codec.convert(setup.board, Plan, "the board"))
        if not 2 <= len(setup.players) <= self.world.size:
            raise BadInput(f"this map cannot seat {counted(len(setup.players), 'player')}")
        self.must_outnumber = setup.options["outnumber"] == "on"
        self.last_round = int(setup.options["rounds"])

    def start(self, dice: Dice) -> tuple[ConquestState, Events]:
        rolled = roll_for_order(self.setup.seats, dice)
        draft = self.setup.options["setup"] == "draft"
        play = self._play(opening(self.world, rolled.order, dice, draft=draft), dice)
        play.events.append(rolled)
        if not draft:
            play.go_on_setting_up(from_the_first=True)
        return play.done()

    def turn(self, view: ConquestState) -> Hashable:
        return view.round, view.turn, view.phase in (Phase.CLAIM, Phase.DEPLOY)

    def waiting(self, state: ConquestState) -> tuple[Seat, ...]:
        if state.phase is Phase.DEFEND and state.battle:
            return (int(state.owners[state.battle.target]),)
        return () if state.phase is Phase.OVER else (state.turn,)

    def view(self, state: ConquestState, seat: Seat | None) -> ConquestState:
        return state

    def options(self, view: ConquestState, seat: Seat) -> list[str]:
        """Where any number of armies would do, only the fewest and the most are listed."""
        return list(dict.fromkeys(self._options(view, seat))) if seat in self.waiting(view) else []

    def apply(
        self, state: ConquestState, seat: Seat, action: str, dice: Dice
    ) -> tuple[ConquestState, Events]:
        parsed = actions.parse(self.world, action)
        verbs, instead = _VERBS[state.phase]
        if parsed.verb not in verbs:
            raise IllegalAction(instead)
        play = self._play(state, dice)
        if parsed.verb in ("claim", "place", "take", AUTO):
            self._place(play, parsed)
        elif parsed.verb in ("defend", ALWAYS, ASK):
            self._defend(play, seat, parsed)
        elif parsed.verb in ("attack", "blitz", STOP):
            self._attack(play, parsed)
        else:
            self._move(play, parsed)
        return play.done()

    def resign(self, state: ConquestState, seat: Seat, dice: Dice) -> tuple[ConquestState, Events]:
        if seat in state.out:
            raise IllegalAction(f"{self.setup.name(seat)} is already out")
        play = self._play(state, dice)
        play.resign(seat)
        return play.done()

    def out(self, state: ConquestState) -> tuple[Seat, ...]:
        return state.out

    @cached_property
    def bounds(self) -> Bounds:
        return {
            "seat": self.setup.seats,
            "territory": range(self.world.size),
            "owner": {*self.setup.seats, NEUTRAL},
        }

    def check_frame(self, view: ConquestState, events: Events, waiting: tuple[Seat, ...]) -> None:
        seats, shape, battle = self.setup.seats, (self.world.size,), view.battle
        is_claiming = view.phase in (Phase.CLAIM, Phase.OVER)
        check_array(view.owners, shape, np.int8, {*seats, NEUTRAL, *[UNCLAIMED] * is_claiming})
        check_array(view.armies, shape, np.signedinteger, range(LARGEST))
        require(sorted(view.order) == list(seats), "the order of play is not of these seats")
        require(len(view.reserves) == len(seats), "the reserves are not of these seats")
        require(battle or view.phase not in (Phase.DEFEND, Phase.OCCUPY), "its battle is missing")
        require(
            not battle or battle.target in self.world.borders[battle.source],
            "its battle crosses no border",
        )
        require(waiting == self.waiting(view), "it waits for the wrong seat")
        require(all(self.options(view, seat) for seat in waiting), "there is nothing to play")

    def result(self, state: ConquestState) -> Result | None:
        if state.phase is not Phase.OVER:
            return None
        playing = [seat for seat in self.setup.seats if seat not in state.out]
        scores = {seat: self.strength(state, seat) for seat in playing}
        ranks = (*ranked(scores), *((seat,) for seat in reversed(state.out)))
        rounds, name = counted(state.round, "round"), self.setup.name(playing[0])
        if len(playing) > 1:
            return Result(ranks, f"the most land, then armies, after {rounds}", state.round, True)
        if (state.owners == playing[0]).all():
            return Result(ranks, f"{name} conquered every territory in {rounds}", state.round)
        return Result(ranks, f"{name} is the last player left, after {rounds}", state.round)

    def strength(self, state: ConquestState, seat: Seat) -> tuple[int, int]:
        """A seat's territories, and its armies on them."""
        held = state.owners == seat
        return int(held.sum()), int(state.armies[held].sum())

    def attacks(self, state: ConquestState) -> list[tuple[Territory, Territory]]:
        """Every source and target that the seat in turn could roll for."""
        owners, armies, (sources, targets) = state.owners, state.armies, self.world.ways
        legal = (owners[sources] == state.turn) & (owners[targets] != state.turn)
        legal &= armies[sources] > (armies[targets] if self.must_outnumber else 1)
        if state.battle:
            legal |= (sources == state.battle.source) & (targets == state.battle.target)
        return list(zip(sources[legal].tolist(), targets[legal].tolist(), strict=True))

    def fortifications(self, state: ConquestState) -> list[tuple[Territory, Territory]]:
        """Every source and target between which the seat in turn could move armies."""
        sources, targets = self.world.ways
        own = state.owners == state.turn
        legal = own[sources] & own[targets] & (state.armies[sources] > 1)
        return list(zip(sources[legal].tolist(), targets[legal].tolist(), strict=True))

    def check_source(self, state: ConquestState, source: Territory) -> None:
        """Refuse a territory from which no army can leave."""
        self._check_own(state, source)
        if state.armies[source] < 2:
            raise IllegalAction(f"{self.world.names[source]} has only one army, which must stay")

    def check_attack(self, state: ConquestState, source: Territory, target: Territory) -> None:
        self._check_way(state, source, target)
        names, battle = self.world.names, state.battle
        if state.owners[target] == state.turn:
            raise IllegalAction(f"{names[target]} is yours already")
        under_way = battle and (battle.source, battle.target) == (source, target)
        if self.must_outnumber and not under_way and state.armies[source] <= state.armies[target]:
            raise IllegalAction(
                f"to start an attack you need more armies than the defender: {names[source]} has "
                f"{state.armies[source]} and {names[target]} has {state.armies[target]}"
            )

    def check_fortify(self, state: ConquestState, source: Territory, target: Territory) -> None:
        self._check_way(state, source, target)
        self._check_own(state, target)

    def _check_own(self, state: ConquestState, land: Territory) -> None:
        if state.owners[land] != state.turn:
            raise IllegalAction(f"{self.world.names[land]} is not yours")

    def _check_way(self, state: ConquestState, source: Territory, target: Territory) -> None:
        self.check_source(state, source)
        here, there = self.world.names[source], self.world.names[target]
        if target not in self.world.borders[source]:
            if source in self.world.borders[target]:
                raise IllegalAction(f"that border is one-way, from {there} to {here}")
            raise IllegalAction(f"{here} has no border with {there}")

    def _play(self, state: ConquestState, dice: Dice) -> Play:
        return Play(self.world, self.last_round, state, dice)

    def _place(self, play: Play, action: Action) -> None:
        state = play.state
        reserve = state.reserves[state.turn]
        if action.verb == AUTO:
            play.place(spread(reserve, front(self.world, state.owners, state.turn)))
        elif action.verb == "claim":
            if state.owners[action.lands[0]] != UNCLAIMED:
                raise IllegalAction(f"{self.world.names[action.lands[0]]} is taken")
            play.claim(action.lands[0])
        elif action.verb == "take":
            land, count = action.lands[0], action.numbers[0]
            if not (new := dict(state.placed).get(land)):
                raise IllegalAction(f"{self.world.names[land]} has no new army to take back")
            _check_within(count, 1, new, "take back", "armies")
            play.place(((land, -count),))
        else:
            for land in action.lands:
                self._check_own(state, land)
            _check_within(
                min(action.numbers) and sum(action.numbers), 1, reserve, "place", "armies"
            )
            play.place(tuple(zip(action.lands, action.numbers, strict=True)))

    def _attack(self, play: Play, action: Action) -> None:
        state = play.state
        if action.verb == STOP:
            if not state.battle:
                raise IllegalAction("there is no attack to stop")
            play.change(battle=None)
            return
        (source, target), number = action.lands, action.numbers[0]
        self.check_attack(state, source, target)
        stack = int(state.armies[source])
        if action.verb == "attack":
            _check_within(number, 1, min(MOST_RED, stack - 1), "roll", "dice")
            play.attack(Battle(source, target, number))
        else:
            _check_within(number, 1, stack - 1, "keep", "armies")
            play.attack(Battle(source, target, min(MOST_RED, stack - number), keep=number))

    def _defend(self, play: Play, seat: Seat, action: Action) -> None:
        always = play.state.always_most
        if action.verb == ASK:
            if seat not in always:
                raise IllegalAction("you are asked for your dice already")
            play.change(always_most=tuple(other for other in always if other != seat))
        elif action.verb == ALWAYS:
            play.change(always_most=(*always, seat))
            play.fight(MOST_WHITE)
        else:
            _check_within(action.numbers[0], 1, MOST_WHITE, "defend with", "dice")
            play.fight(action.numbers[0])

    def _move(self, play: Play, action: Action) -> None:
        state = play.state
        if action.verb == "occupy" and state.battle:
            most = int(state.armies[state.battle.source]) - 1
            _check_within(action.numbers[0], state.battle.dice, most, "move in", "armies")
            play.occupy(action.numbers[0])
            return
        if action.verb == "fortify":
            (source, target), count = action.lands, action.numbers[0]
            self.check_fortify(state, source, target)
            _check_within(count, 1, int(state.armies[source]) - 1, "move", "armies")
            play.march(source, target, count, fortifies=True)
        play.end_turn()

    def _options(self, state: ConquestState, seat: Seat) -> Iterator[str]:
        keys, spare = self.world.keys, (state.armies - 1).tolist()
        if state.phase is Phase.CLAIM:
            yield from (f"claim {keys[land]}" for land in np.flatnonzero(state.owners == UNCLAIMED))
        elif state.phase in (Phase.DEPLOY, Phase.REINFORCE):
            for land in lands(state.owners, seat):
                yield from (f"place {keys[land]} {n}" for n in (1, state.reserves[seat]))
            yield AUTO
        elif state.phase is Phase.DEFEND:
            yield from ("defend 1", "defend 2", ALWAYS)
        elif state.phase is Phase.OCCUPY and state.battle:
            yield from (f"occupy {n}" for n in (state.battle.dice, spare[state.battle.source]))
        else:
            for source, target in self.attacks(state):
                way = f"{keys[source]} {keys[target]}"
                yield from (f"attack {way} {n + 1}" for n in range(min(MOST_RED, spare[source])))
                yield f"blitz {way} 1"
            for source, target in self.fortifications(state):
                way = f"{keys[source]} {keys[target]}"
                yield from (f"fortify {way} {n}" for n in (1, spare[source]))
            yield from (STOP, END) if state.battle else (END,)


def _check_within(number: int, least: int, most: int, verb: str, things: str) -> None:
    if not least <= number <= most:
        allowed = f"only {least} of your" if least == most else f"from {least} to {most}"
        raise IllegalAction(f"you can {verb} {allowed} {things}, not {number}")
