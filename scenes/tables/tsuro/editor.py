"""Tsuro's part in the position editor."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial, reduce
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.boards.grids import square_name
from game.core import codec
from game.core.positions import shaped
from game.core.setup import Seat
from game.core.words import possessive
from game.tsuro.board import Board, Placement, Spot
from game.tsuro.dealing import KEPT_HAND, fresh_hand
from game.tsuro.position import SetPosition, set_down, spot_name, spot_named, square_named, start_of
from game.tsuro.rules import Tsuro
from game.tsuro.state import Hand, Position, TsuroView
from game.tsuro.tiles import PORTS, TILES, exits
from scenes.tables.editor import Deed, Editor, Picture, Tool
from scenes.tables.tsuro.tileart import tile_sprite
from scenes.ui.marbles import marble
from scenes.ui.widget import Refused


class Laid(NamedTuple):
    """The board, and the hands that are not left to chance."""

    position: Position
    hands: Mapping[Seat, Hand | int]
    dealt: int = 0

    def hand(self, seat: Seat) -> Hand:
        return hand if isinstance(hand := self.hands.get(seat), tuple) else ()


class TsuroEditor(Editor[Tsuro, Laid]):
    """A tool's thing is a seat, for its stone, or else a tile with its rotation.

    A stone stays on its path, so it rides on over a tile that is put in front of it.
    """

    def opening(self) -> Laid:
        return self.read({})

    def read(self, position: object) -> Laid:
        state, given = self.rules.state_from(position), shaped(position, SetPosition)
        return Laid(state.position, {n - 1: hand for n, hand in given.hands.items()}, state.dealt)

    def write(self, layout: Laid) -> object:
        return codec.plain(SetPosition.of(*layout))

    def view(self, layout: Laid) -> TsuroView:
        return TsuroView(layout.position, (), (0,) * len(self.rules.setup.players), 0)

    def palette(self) -> list[list[Tool]]:
        return [[*map(self._stone, self.rules.setup.seats)], [*map(_tile, range(len(TILES)))]]

    def places(self, layout: Laid, tool: Tool | None) -> Collection[str]:
        board, plan = layout.position.board, self.rules.plan
        squares = list(product(range(plan.width), range(plan.height)))
        if tool and self.is_picky(tool):
            empty = (square for square in squares if not board.tile_at(*square))
            spots = (Spot(x, y, port) for x, y in empty for port in range(len(PORTS)))
            return [spot_name(spot) for spot in spots if start_of(board, spot)]
        stones = () if tool else filter(None, map(board.spot, self.rules.setup.seats))
        return [*map(spot_name, stones), *(square_name(x, y) for x, y in squares)]

    def tool_at(self, layout: Laid, place: str) -> Tool | None:
        board = layout.position.board
        if spot := spot_named(board, place):
            there = (seat for seat in self.rules.setup.seats if board.spot(seat) == spot)
            return next(map(self._stone, there), None)
        return _tile(*tile) if (tile := board.tile_at(*square_named(board, place))) else None

    def put(self, layout: Laid, tool: Tool, place: str) -> Laid:
        if self.is_picky(tool):
            board = self.remove(layout, place).position.board
            spot = spot_named(board, place)
            return _on(layout, board.with_start(tool.thing, spot and start_of(board, spot)))
        layout = self._without_tile(self.remove(layout, place), tool.thing[0])
        board, (tile, rotation) = layout.position.board, tool.thing
        return _on(layout, set_down(board, Placement(tile, rotation, *square_named(board, place))))

    def remove(self, layout: Laid, place: str) -> Laid:
        board, tool = layout.position.board, self.tool_at(layout, place)
        if tool is None:
            return layout
        if self.is_picky(tool):
            return _on(layout, board.with_start(tool.thing, None))
        square = square_named(board, place)
        return self._with_tiles(layout, (p for _, p in board.placements if (p.x, p.y) != square))

    def again(self, layout: Laid, tool: Tool, place: str) -> Laid:
        if self.is_picky(tool) or not (there := self.tool_at(layout, place)):
            return self.remove(layout, place)
        return self.put(layout, _tile(there.thing[0], (there.thing[1] + 90) % 360), place)

    def clear(self, layout: Laid) -> Laid:
        return self.opening()

    def tally(self, layout: Laid, seat: Seat) -> str:
        position = layout.position
        if seat not in position.playing():
            return "out of the game"
        return "tiles by chance" if position.board.spot(seat) else "no stone yet"

    def turn(self, layout: Laid) -> Seat | None:
        return layout.position.turn

    def with_turn(self, layout: Laid, seat: Seat) -> Laid:
        hands = layout.hands if self.rules.plan.classic else {}
        return layout._replace(position=replace(layout.position, turn=seat), hands=hands)

    def hand(self, layout: Laid, seat: Seat) -> list[Picture]:
        return [_tile(tile).picture for tile in layout.hand(seat)]

    def is_used(self, layout: Laid, tool: Tool) -> bool:
        if self.is_picky(tool) or not self.rules.plan.classic:
            return False
        laid = (one.tile for _, one in layout.position.board.placements)
        return tool.thing[0] in (*laid, *sum(map(layout.hand, layout.hands), ()))

    def is_picky(self, tool: Tool) -> bool:
        return isinstance(tool.thing, int)

    def deeds(self, layout: Laid, tool: Tool) -> list[Deed]:
        seat = layout.position.turn or 0
        name = self.rules.setup.name(seat)
        return [
            Deed(f"Give this tile to {name}", partial(self._give, layout, seat, tool)),
            Deed(f"Deal {possessive(name)} tiles", partial(self._deal, layout, seat)),
        ]

    def _give(self, layout: Laid, seat: Seat, tool: Tool) -> Laid:
        if not isinstance(tool.thing, tuple):
            raise Refused("choose one of the tiles first")
        most = KEPT_HAND if self.rules.plan.classic else fresh_hand(layout.position.round)
        if len(layout.hand(seat)) >= most:
            raise Refused(f"a hand holds {most} tiles: choose Deal to empty it")
        layout = self._without_tile(layout, tool.thing[0])
        return layout._replace(hands={**layout.hands, seat: (*layout.hand(seat), tool.thing[0])})

    def _deal(self, layout: Laid, seat: Seat) -> Laid:
        if not layout.hand(seat):
            raise Refused("those tiles are dealt by chance already")
        return layout._replace(hands={n: hand for n, hand in layout.hands.items() if n != seat})

    def _without_tile(self, layout: Laid, tile: int) -> Laid:
        """The classic game has one of each, which is taken from wherever it is."""
        if not self.rules.plan.classic:
            return layout
        hands = dict(layout.hands)
        for seat in (one for one in layout.hands if tile in layout.hand(one)):
            hands[seat] = tuple(other for other in layout.hand(seat) if other != tile)
            if not hands[seat]:
                del hands[seat]
        others = (one for _, one in layout.position.board.placements if one.tile != tile)
        return self._with_tiles(layout._replace(hands=hands), others)

    def _with_tiles(self, layout: Laid, tiles: Iterable[Placement]) -> Laid:
        plan, starts = self.rules.plan, layout.position.board.starts
        empty = replace(Board.empty(plan.width, plan.height, 0), starts=starts)
        return _on(layout, reduce(set_down, (one._replace(port=None) for one in tiles), empty))

    def _stone(self, seat: Seat) -> Tool:
        name = f"{possessive(self.rules.setup.name(seat))} stone"
        how = "Click a dot: at the edge, or where a path from the edge ends."
        return Tool(name, how, partial(marble, self.styles[seat]), seat)


def _on(layout: Laid, board: Board) -> Laid:
    """With another board. Its first stone ends the first round, and whoever has one is in."""
    position = layout.position
    position = replace(
        position,
        board=board,
        round=max(2, position.round) if any(board.starts) else 1,
        left=tuple(one for one in position.left if any(board.starts) and not board.spot(one[0])),
        ejected=tuple(seat for seat in position.ejected if not board.starts[seat]),
    )
    return layout._replace(position=position)


def _tile(tile: int, rotation: int = 0) -> Tool:
    how = "Click a square to lay this tile, and click it again to turn it."
    picture = partial(tile_sprite, exits(tile, rotation))
    return Tool(f"Tile {tile}", how, picture, (tile, rotation))
