"""What is worth a reaction in Tsuro: long glides, close shaves, and stones that leave."""

from collections.abc import Iterator

from game.core.frame_source import Frame
from game.core.words import spelled
from game.tsuro.board import OUTWARD, Board, Spot
from game.tsuro.state import Glide, Laid, TsuroView
from scenes.tables.moment import BIG, KNOCKOUT, LEAST_RUN, OUT, Moment, run_size


def moments_between(frame: Frame[TsuroView]) -> list[Moment]:
    found: list[Moment] = []
    for laid in (event for event in frame.events if isinstance(event, Laid)):
        found += _exits(laid)
        for glide in (glide for glide in laid.glides if not glide.leaves):
            found += _journey(laid, glide)
            if frame.waiting and laid.round > 1:
                found += _arrival(frame.view.position.board, laid, glide)
    return found


def _exits(laid: Laid) -> Iterator[Moment]:
    """It is a knockout only for a player whose own stone stays."""
    gone = [glide for glide in laid.glides if glide.leaves]
    if any(glide.seat == laid.seat for glide in gone):
        for glide in gone:
            words = (
                ("Off the edge!", "Off the edge") if glide.meets is None else ("Crash!", "A crash")
            )
            yield Moment(OUT, glide.seat, BIG, *words, is_mishap=True)
        return
    several = f"{len(gone)} knockouts!", f"{spelled(len(gone))} knockouts with one tile"
    words = several if len(gone) > 1 else ("Knockout!", "A knockout")
    for glide in gone:
        yield Moment(KNOCKOUT, laid.seat, min(1.0, 0.5 + 0.2 * len(gone)), *words, glide.seat)


def _journey(laid: Laid, glide: Glide) -> Iterator[Moment]:
    tiles = len(glide.route) - 1
    if glide.seat != laid.seat:
        yield Moment("push", laid.seat, 0.12, "", "A rival sent on its way", glide.seat)
    elif tiles >= LEAST_RUN:
        words = f"{tiles} tiles!", f"{spelled(tiles)} tiles in one glide"
        yield Moment("glide", laid.seat, run_size(tiles), *words, count=tiles)


def _arrival(board: Board, laid: Laid, glide: Glide) -> Iterator[Moment]:
    seat, end = glide.seat, glide.route[-1]
    if _is_on_the_rim(board, end) and not _is_on_the_rim(board, glide.route[0]):
        yield Moment("near_edge", seat, 0.1, caption="Close to the edge", is_mishap=True)
    if all(not _is_free(board, end.x + dx, end.y + dy) for dx, dy in OUTWARD):
        yield Moment("boxed_in", seat, 0.14, caption="Boxed in", is_mishap=True)
    if seat == laid.seat:
        for rival in range(len(board.starts)):
            if rival != seat and (spot := board.spot(rival)) and spot[:2] == end[:2]:
                yield Moment("face_off", seat, 0.16, caption="Face to face", victim=rival)


def _is_on_the_rim(board: Board, spot: Spot) -> bool:
    return not all(board.contains(spot.x + dx, spot.y + dy) for dx, dy in OUTWARD)


def _is_free(board: Board, x: int, y: int) -> bool:
    return board.contains(x, y) and not board.tile_at(x, y)
