"""The figures of Tsuro's styles, taken after each tile that a seat lays and survives."""

from collections.abc import Iterator

from game.core.match import AnyMatch
from game.tsuro.machines.likings import gap_to_edge, gap_to_rivals
from game.tsuro.state import Laid
from tools.styles import Reading, happenings


def readings(match: AnyMatch) -> Iterator[Reading]:
    for before, event, after in happenings(match):
        if isinstance(event, Laid) and (spot := after.position.board.spot(event.seat)):
            board, seat = after.position.board, event.seat
            yield Reading(seat, "to edge", gap_to_edge(board, spot))
            if (gap := gap_to_rivals(board, seat, spot)) is not None:
                yield Reading(seat, "to rival", gap)
            if start := before.position.board.spot(seat):
                yield Reading(seat, "ride", len(board.route(start)) - 1)
