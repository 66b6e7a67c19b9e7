"""The rules of Slug Diplomacy: what a race may say and order. `rounds` carries the orders out.

Every race secretly orders each army to hold, move or support, and all orders take effect at once.
Dislodged armies then retreat. After every even turn a race builds or disbands until it has as many
armies as depots. Four fifths of all the armies win, or else an agreed number of depots; at the
turn limit, the most depots do.
"""

from collections.abc import Hashable
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from game.core import codec
from game.core.bounds import Bounds, check_array, require
from game.core.dice import Dice
from game.core.errors import BadInput, IllegalAction
from game.core.positions import shaped
from game.core.rules import Event, Events, Result, Rules, ranked
from game.core.setup import Seat, Setup
from game.core.words import all_of, armies_text, counted
from game.diplomacy import actions, first_release, legal, rounds, talks, trust
from game.diplomacy.actions import CANCEL, DRAW, NO_DRAW, READY, UNREADY
from game.diplomacy.orders import Order
from game.diplomacy.position import SetPosition, opening
from game.diplomacy.realm import NOBODY, RACES, Realm, realm_in
from game.diplomacy.rounds import Goal, Rounds
from game.diplomacy.state import (
    Act,
    Dealt,
    DiplomacyState,
    DiplomacyView,
    Left,
    Orders,
    Phase,
    Position,
    Resolved,
    Status,
    Voted,
)

LONG_GAME = 100
"""After this turn, a game with no limit offers machines the draw, so that theirs end too."""

Step = tuple[DiplomacyState, Events]


class Diplomacy(Rules[DiplomacyState, DiplomacyView]):
    """Slug Diplomacy's rules on one map, for five races."""

    version = 1
    view_type = DiplomacyView
    has_positions = True
    has_secrets = True
    has_tallies = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if len(setup.players) != len(RACES):
            raise BadInput(f"all {len(RACES)} races play, not {len(setup.players)}")
        self.realm = realm_in(setup)
        turns = setup.options["turns"]
        depots = depots_to_win(self.realm, setup.options["victory"])
        self.goal = Goal(depots, None if turns == "none" else int(turns))
        self.has_chat = setup.options["chat"] == "on"

    def start(self, dice: Dice) -> Step:
        return DiplomacyState(opening(self.realm), rounds.NO_ORDERS), ()

    def state_from(self, position: object) -> DiplomacyState:
        return shaped(position, SetPosition).state(self.realm, self.goal)

    def position_of(self, state: DiplomacyState) -> object:
        return codec.plain(SetPosition.of(self.realm, state.position, state.orders))

    def position_in(self, view: DiplomacyView, seat: Seat | None) -> object:
        """The round begins again, with no orders given."""
        return codec.plain(SetPosition.of(self.realm, replace(view.position, ready=())))

    def waiting(self, state: DiplomacyState) -> tuple[Seat, ...]:
        return rounds.waiting(self.realm, state.position)

    def view(self, state: DiplomacyState, seat: Seat | None) -> DiplomacyView:
        if seat is None:
            return DiplomacyView(state.position, None, (), ())
        return DiplomacyView(
            state.position,
            seat,
            state.orders[seat],
            tuple(deal for deal in state.deals if seat in deal.parties),
            tuple(deed for deed in state.deeds if seat in (deed.by, deed.to)),
            tuple(warning for warning in state.warnings if warning.visible_to(seat)),
        )

    def frame_for_first_release(
        self, view: DiplomacyView, events: Events
    ) -> tuple[DiplomacyView, Events]:
        told = first_release.events_of(events, self.setup.people)
        return first_release.view_of(view), tuple(told)

    def actions_for_first_release(self, action: str, events: Events) -> list[str]:
        return first_release.actions_of(self.realm, action, events)

    def options(self, view: DiplomacyView, seat: Seat) -> list[str]:
        """The orders for one army that has none. Proposals are not listed."""
        realm, position = self.realm, view.position
        if seat not in rounds.waiting(realm, position):
            return []
        ordered = {order.at for order in view.orders}
        left = [at for at in legal.commands(realm, position, seat) if at not in ordered]
        if position.phase is Phase.ADJUST:
            left = left if len(ordered) < abs(legal.adjustment(realm, position, seat)) else []
        else:
            left = left[:1]
        listed = [
            one.text(realm.keys) for at in left for one in legal.legal_orders(realm, position, at)
        ]
        return listed or [READY, *[DRAW] * self.may_tire(position, seat)]

    def may_tire(self, position: Position, seat: Seat) -> bool:
        """Whether a game has gone on so long that a machine should vote to end it."""
        endless = self.goal.last_turn is None and position.turn > LONG_GAME
        return endless and position.phase is Phase.ORDERS and seat not in position.votes

    def is_out_of_turn(self, action: str) -> bool:
        return action.casefold().split(maxsplit=1)[:1] in ([verb] for verb in actions.OUT_OF_TURN)

    def turn(self, view: DiplomacyView) -> Hashable:
        return view.position.turn, view.position.phase

    def when_late(self, view: DiplomacyView, seat: Seat) -> str:
        """The orders given so far stand."""
        owes = self.why_not_ready(view.position, seat, view.orders)
        return self.options(view, seat)[0] if owes else READY

    def why_no_chat(self, view: DiplomacyView) -> str | None:
        if not self.has_chat:
            return "this game is played without chat"
        return None if view.position.phase is Phase.ORDERS else "chat is for the Diplomacy round"

    def apply(self, state: DiplomacyState, seat: Seat, action: str, dice: Dice) -> Step:
        parts = actions.clauses(action)
        self._check_playing(state.position, seat)
        verb = parts[0][0]
        if verb == UNREADY:
            if seat not in state.position.ready:
                raise IllegalAction("you have not ended your turn")
            return self._go_on(state, ready=_without(state.position.ready, seat))
        if verb in (DRAW, NO_DRAW):
            return self._vote(state, seat, for_a_draw=verb == DRAW)
        if verb in actions.TALK:
            if why := self.why_no_chat(self.view(state, seat)):
                raise IllegalAction(why)
            return talks.talk(self.realm, state, seat, parts)
        return self._order(state, seat, parts)

    def resign(self, state: DiplomacyState, seat: Seat, dice: Dice) -> Step:
        """Civil disorder: the race's armies stay, and hold."""
        position = state.position
        self._check_playing(position, seat)
        state = replace(
            _with_orders(state, seat, ()),
            deals=tuple(deal for deal in state.deals if seat not in deal.parties),
        )
        left = Left(position.turn, seat, quit=True)
        return self._go_on(state, left, quit=(*position.quit, seat))

    def out(self, state: DiplomacyState) -> tuple[Seat, ...]:
        return state.position.lost + state.position.quit

    def result(self, state: DiplomacyState) -> Result | None:
        position = state.position
        if position.phase is not Phase.OVER:
            return None
        playing, turn = legal.survivors(position), position.turn
        gone = tuple((race,) for race in (*position.lost[::-1], *position.quit[::-1]))
        turns = counted(turn, "turn")
        if len(playing) > 1 and set(playing) <= set(position.votes):
            return Result(
                (tuple(playing), *gone), f"the survivors agreed a draw in turn {turn}", turn
            )
        there = self.goal.reached_by(self.realm, position)
        ranks = ranked({race: (race in there, *self.strength(position, race)) for race in playing})
        if not there:
            return Result(
                (*ranks, *gone), f"the most depots, then armies, after {turns}", turn, True
            )
        victors = all_of(f"the {RACES[race]}" for race in ranks[0])
        feat = "are the last race left" if len(playing) == 1 else f"have {self.aim}"
        if len(playing) > 1 and self.setup.options["victory"].isdecimal():
            feat = f"won the race to {self.aim}"
        return Result((*ranks, *gone), f"{victors} {feat}, after {turns}", turn)

    @property
    def aim(self) -> str:
        """What wins at once, as a noun."""
        shares = {"armies": "four fifths of the armies", "depots": "more than half of the depots"}
        return shares.get(self.setup.options["victory"], f"{self.goal.depots} depots")

    @cached_property
    def bounds(self) -> Bounds:
        return {"seat": self.setup.seats, "province": range(self.realm.size)}

    def check_frame(self, view: DiplomacyView, events: Events, waiting: tuple[Seat, ...]) -> None:
        realm, position = self.realm, view.position
        for races in (position.armies, position.holders):
            check_array(races, (realm.size,), np.int8, range(NOBODY, len(RACES)))
        require(waiting == rounds.waiting(realm, position), "it waits for the wrong races")
        told = (event.deal for event in events if isinstance(event, Dealt))
        require(all(deal.is_whole for deal in (*view.deals, *told)), "a deal lacks a part")

    def tallies(self, seat: Seat, view: DiplomacyView, events: Events) -> dict[str, int]:
        agreed = (
            one for one in events if isinstance(one, Dealt) and one.deal.status is Status.AGREED
        )
        turns = (one.outcomes for one in events if isinstance(one, Resolved))
        return {
            "deals": len(list(agreed)),
            "betrayals": sum(d.by == seat and d.act is Act.BETRAYED for d in view.deeds or ()),
            "helped": sum(one.race == seat for turn in turns for one, _ in trust.help_in(turn)),
        }

    def strength(self, position: Position, race: Seat) -> tuple[int, int]:
        """A race's depots, and its armies."""
        return len(legal.depots_of(self.realm, position, race)), len(position.armies_of(race))

    def why_not_ready(self, position: Position, race: Seat, orders: Orders) -> str | None:
        due = -legal.adjustment(self.realm, position, race) if position.phase is Phase.ADJUST else 0
        return f"you must disband exactly {armies_text(due)} first" if len(orders) < due else None

    def _check_playing(self, position: Position, seat: Seat) -> None:
        if seat not in legal.survivors(position):
            raise IllegalAction(f"the {RACES[seat]} are no longer playing")

    def _order(self, state: DiplomacyState, seat: Seat, parts: list[list[str]]) -> Step:
        realm, position = self.realm, state.position
        orders: dict[int, Order] = {order.at: order for order in state.orders[seat]}
        for words in parts:
            if words[0] == CANCEL:
                if not orders.pop(at := actions.read_province(realm, words[1]), None):
                    raise IllegalAction(f"you have no order for {realm.names[at]}")
            elif words[0] != READY:
                order = actions.read_order(realm, words)
                if fault := legal.fault(realm, position, seat, order):
                    raise IllegalAction(fault)
                orders[order.at] = order
        if position.phase is Phase.ADJUST:
            due = legal.adjustment(realm, position, seat)
            if len(orders) > abs(due):
                verb = "can build" if due > 0 else "must disband"
                raise IllegalAction(
                    f"you {verb} only {armies_text(abs(due))}: clear another order first"
                )
        state = _with_orders(state, seat, tuple(orders.values()))
        if parts[-1] != [READY]:
            return state, ()
        if fault := self.why_not_ready(position, seat, state.orders[seat]):
            raise IllegalAction(fault)
        return self._go_on(state, ready=tuple(sorted((*position.ready, seat))))

    def _vote(self, state: DiplomacyState, seat: Seat, *, for_a_draw: bool) -> Step:
        votes = state.position.votes
        if state.position.phase is not Phase.ORDERS:
            raise IllegalAction("a draw is voted on in the Diplomacy round")
        if (seat in votes) == for_a_draw:
            raise IllegalAction(f"you have {'already' if for_a_draw else 'not'} voted for a draw")
        votes = (*votes, seat) if for_a_draw else _without(votes, seat)
        return self._go_on(state, Voted(seat, for_a_draw), votes=votes)

    def _go_on(self, state: DiplomacyState, *events: Event, **changes: tuple[Seat, ...]) -> Step:
        state = replace(state, position=replace(state.position, **changes))
        return Rounds(self.realm, self.goal, state, *events).go_on()


def depots_to_win(realm: Realm, victory: str) -> int | None:
    """By the option `victory`. A number must be one that a race can reach, and has not yet."""
    if not victory.isdecimal():
        return len(realm.depots) // 2 + 1 if victory == "depots" else None
    least, most = max(map(len, realm.homes)) + 1, len(realm.depots)
    if not least <= int(victory) <= most:
        raise BadInput(f"victory on this map takes from {least} to {most} depots, not {victory}")
    return int(victory)


def _with_orders(state: DiplomacyState, seat: Seat, orders: Orders) -> DiplomacyState:
    return replace(state, orders=(*state.orders[:seat], orders, *state.orders[seat + 1 :]))


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
