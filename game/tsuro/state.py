"""A position, the hands that are secret, and the events that lead from one to the next."""

from typing import Annotated

import msgspec

from game.core.rules import Event
from game.core.setup import Seat
from game.tsuro.board import Board, Placement, Spot
from game.tsuro.tiles import Tile

Hand = tuple[Tile, ...]
_SeenHand = Annotated[Hand, msgspec.Meta(max_length=3)]


class Position(msgspec.Struct, frozen=True):
    """The part of the state that everybody knows."""

    board: Board
    turn: Seat | None
    """None once the game is over."""
    round: int = 1
    """In the first, avatars come onto the board."""
    left: tuple[tuple[Seat, int], ...] = ()
    """Those whose avatars have left, earliest first, each with the round."""
    last_to_leave: tuple[Seat, ...] = ()
    ejected: tuple[Seat, ...] = ()
    first_in_line: Seat | None = None
    """In the classic game, who is first to get a tile that comes back to an empty pile."""

    def playing(self) -> list[Seat]:
        gone = {*self.ejected, *(seat for seat, _ in self.left)}
        return [seat for seat in range(len(self.board.starts)) if seat not in gone]


class TsuroState(msgspec.Struct, frozen=True):
    """The position, with the secret hands and pile."""

    position: Position
    hands: tuple[Hand, ...]
    pile: Hand = ()
    """In order of index: a draw may pick any."""
    dealt: int = 0
    """How far an ordered deal has come."""
    by_referee: tuple[Seat, ...] = ()
    """Those of the position's `ejected` that did not go by choice."""


class TsuroView(msgspec.Struct, frozen=True, omit_defaults=True):
    """The position, with one seat's own hand."""

    position: Position
    hand: _SeenHand
    hand_sizes: tuple[Annotated[int, msgspec.Meta(ge=0, le=3)], ...]
    pile_size: int
    by_referee: tuple[Seat, ...] = ()
    hands: tuple[_SeenHand, ...] = ()
    """Every seat's, where hands are open."""


class Glide(msgspec.Struct, frozen=True):
    """An avatar's move: the spot by which it enters each tile, and then where it ends."""

    seat: Seat
    route: Annotated[tuple[Spot, ...], msgspec.Meta(min_length=2)]
    meets: Seat | None = None
    """The avatar that comes the other way along the same route."""
    leaves: bool = False


class Entered(Event, frozen=True):
    """An avatar is put on a mark at the edge."""

    seat: Seat
    mark: Spot


class Laid(Event, frozen=True):
    """A seat laid a tile, and avatars moved."""

    seat: Seat
    round: int
    placement: Placement
    glides: tuple[Glide, ...]


class Ejected(Event, frozen=True):
    """A seat resigned, or a referee put it out."""

    seat: Seat
    round: int


def glides(board: Board, seat: Seat, placement: Placement) -> tuple[Glide, ...]:
    """How the avatars would move for a placement."""
    after = board.laid(seat, placement)
    spots = {one: board.spot(one) for one in range(len(board.starts))}
    if placement.port is not None:
        spots[seat] = after.starts[seat]
    behind = {spot.across(): one for one, spot in spots.items() if spot}
    found = []
    for one, spot in spots.items():
        if spot and len(route := after.route(spot)) > 1:
            met = next((index for index, step in enumerate(route) if step in behind), None)
            if met is None:
                found.append(Glide(one, tuple(route), leaves=after.spot(one) is None))
            else:
                found.append(Glide(one, tuple(route[: met + 1]), behind[route[met]], leaves=True))
    return tuple(found)
