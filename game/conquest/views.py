"""What a seat may know of a state and of its events: its own cards and mission, and its sight."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.conquest.holdings import held_by
from game.conquest.sides import friends
from game.conquest.state import (
    HIDDEN,
    UNCLAIMED,
    UNCOUNTED,
    Claimed,
    ConquestState,
    ConquestView,
    Drew,
    Fought,
    Marched,
    Mask,
    Phase,
    Placed,
    Position,
    Traded,
    TurnBegan,
)
from game.conquest.variants import Variants
from game.conquest.world import World
from game.core import codec
from game.core.rules import Event, Events, Sides
from game.core.setup import Seat


class Views:
    """The maker of one game's views."""

    def __init__(self, world: World, variants: Variants, sides: Sides) -> None:
        self._world, self._variants, self._sides = world, variants, sides

    def of(self, state: ConquestState, seat: Seat | None, *, lifted: bool = False) -> ConquestView:
        """Once the game is over, or with `lifted`, there is no fog and every mission is shown."""
        lifted = lifted or state.phase is Phase.OVER
        is_foggy = self._variants.has_fog and not lifted
        seen = self._through_fog(state, seat) if is_foggy else state
        return ConquestView(
            **{name: getattr(seen, name) for name in Position.__struct_fields__},
            viewer=seat if self._variants.has_secrets else None,
            hand=() if seat is None else state.hand(seat),
            hand_sizes=tuple(len(state.hand(one)) for one in range(len(state.order))),
            mission=None if seat is None else state.mission_of(seat),
            missions=state.missions if lifted else (),
        )

    def witnessed(self, before: ConquestState, events: Events, seat: Seat | None) -> Events:
        """A step's events as a seat saw them, from where it stood before."""
        told = tuple(
            replace(one, card=None) if isinstance(one, Drew) and one.seat != seat else one
            for one in events
        )
        if not self._variants.has_fog:
            return told
        side, seen = self._side(before, seat), self.sight(before, seat)
        return tuple(part for event in told for part in _seen_of(event, side, seen))

    def sight(self, position: Position, seat: Seat | None) -> Mask:
        """Under fog, a side's land and all that has a border to or from it."""
        own = held_by(position.owners, self._side(position, seat))
        seen, (sources, targets) = own.copy(), self._world.ways
        seen[targets[own[sources]]] = seen[sources[own[targets]]] = True
        return seen

    def _side(self, position: Position, seat: Seat | None) -> tuple[Seat, ...]:
        return () if seat is None else friends(self._sides, position, seat)

    def _through_fog(self, state: ConquestState, seat: Seat | None) -> Position:
        """Players also see which territories are still free, as they must claim one."""
        side, seen, battle = self._side(state, seat), self.sight(state, seat), state.battle
        seen |= (state.owners == UNCLAIMED) & bool(side)
        battle = battle if battle and seen[battle.source] and seen[battle.target] else None
        is_unseen = not battle and state.phase in (Phase.DEFEND, Phase.OCCUPY)
        return Position(
            owners=codec.frozen(np.where(seen, state.owners, np.int8(HIDDEN))),
            armies=codec.frozen(np.where(seen, state.armies, np.int32(UNCOUNTED))),
            order=state.order,
            turn=state.turn,
            phase=Phase.ATTACK if is_unseen else state.phase,
            reserves=tuple(count * (one in side) for one, count in enumerate(state.reserves)),
            round=state.round,
            placed=tuple((land, count) for land, count in state.placed if seen[land]),
            battle=battle,
            always_most=tuple(one for one in state.always_most if one in side),
            out=state.out,
            trades=state.trades,
            capitals=state.capitals,
            has_conquered=state.has_conquered and state.turn in side,
            has_bonus=state.has_bonus and state.turn in side,
        )


def _seen_of(event: Event, side: tuple[Seat, ...], seen: Mask) -> Iterator[Event]:
    """As much of an event as is in sight. A battle or a march is seen whole, or not at all."""
    match event:
        case Fought(source=source, target=target) | Marched(source=source, target=target):
            if event.seat in side or (seen[source] and seen[target]):
                yield event
        case Placed():
            if placings := tuple((land, count) for land, count in event.placings if seen[land]):
                yield replace(event, placings=placings)
        case Claimed(territory=land):
            if event.seat in side or seen[land]:
                yield event
        case TurnBegan() if event.seat not in side:
            yield replace(event, income=None)
        case Traded(bonus=land) if land is not None and not seen[land]:
            yield replace(event, bonus=None)
        case _:
            yield event
