"""How much room Tsuro's stones have: for the cards' bars, and for the chart of a game."""

from collections.abc import Sequence

from game.core.setup import Seat
from game.tsuro.board import EMPTY, OUTWARD, Board
from game.tsuro.rules import Tsuro
from game.tsuro.state import Position, TsuroState
from scenes.tables.tsuro.tileart import STYLES
from scenes.ui.chart import Chart
from scenes.ui.shapes import Point

_REACH = 3


def room_chart(rules: Tsuro, positions: Sequence[Position]) -> Chart:
    """A loser's line falls to nothing, and a winner's never does, though it left the board."""
    result = rules.result(TsuroState(positions[-1], ()))
    winners = result.ranks[0] if result and result.ranks else ()
    lines = {}
    for seat in rules.setup.seats:
        rooms: dict[int, int] = {}
        for position in positions:
            laid = len(position.board.placements)
            if seat not in position.playing():
                rooms |= {} if seat in winners else {laid: 0}
                break
            if near := _room(position.board, seat):
                rooms[laid] = near
        line: list[Point] = [*rooms.items()]
        lines[STYLES[seat]] = line or [(0, 1)]  # who won before coming onto the board
    return Chart("Room to move: empty squares near each stone", "tiles laid", lines)


def room_share(board: Board, seat: Seat) -> float:
    """From 0 for a stone that is boxed in, to 1 for one with as much room as it starts with."""
    return min(1, _room(board, seat) / (_REACH + 1) ** 2) if board.starts[seat] else 1


def _room(board: Board, seat: Seat) -> int:
    """The empty squares within a few steps of the one that a stone faces, crossing no tile."""
    found = edge = {(spot.x, spot.y)} if (spot := board.spot(seat)) else set()
    for _ in range(_REACH):
        beside = {(x + dx, y + dy) for x, y in edge for dx, dy in OUTWARD} - found
        edge = {(x, y) for x, y in beside if board.contains(x, y) and board.tiles[y, x] == EMPTY}
        found = found | edge
    return len(found)
