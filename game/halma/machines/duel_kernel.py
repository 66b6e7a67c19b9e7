"""The compiled alpha-beta search behind `Duel`.

All that it knows is in one record, `SEARCH`, with a frame for each ply in place of recursion. So it
can stop after any number of positions, and go on later. Scores are for the side to move.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.jit import inlined, kernel
from game.halma.board import MOST_SQUARES
from game.halma.machines.jump_kernel import ROOM, Record, fields, reach, shift

Effects = NDArray[np.int32]
"""`[side, square]`: what a piece there adds to the worth of every square, for side 0 and then 1."""

MOST_PLIES = 40
MOST_MOVES = 1024
"""In one position. Any more are not tried."""
WIN = 1 << 24
ENDLESS = 1 << 26
_FIRST = 1 << 22
"""Puts a move ahead of all that are ordered by their gain."""
_EXACT, _AT_LEAST, _AT_MOST = 0, 1, 2
_REDUCED, _SCOUTED, _FULL = 0, 1, 2

_MOVE = np.dtype(
    [("piece", "u2"), ("start", "u2"), ("end", "u2"), ("gain", "i4"), ("order", "i4")], align=True
)
_NUMBERS = "depth alpha beta floor best best_move hint killer worth key count tried stage"
_FRAME = np.dtype([(name, "i8") for name in _NUMBERS.split()])
ENTRY = np.dtype([("key", "i8"), ("score", "i4"), ("move", "i4"), ("depth", "i4"), ("bound", "i4")])
SEARCH = np.dtype(
    [
        *fields(2),
        *[(name, "i8") for name in ("tempo", "ply", "root_width", "width", "widening")],
        *[(name, "i8") for name in ("full_moves", "late_moves", "killer_bonus")],
        ("blockers_from", "i8"),  # the ply from which any piece helps to fill a target
        ("deadlines", "i8", 2),  # by side, the ply by which it must have left its camp
        ("camped", "i8", 2),
        ("keys", "i8", (2, ROOM)),
        ("frames", _FRAME, MOST_PLIES + 1),
        ("moves", _MOVE, (MOST_PLIES + 1, MOST_MOVES)),
        ("worths", "i4", (MOST_PLIES + 1, 2 * MOST_SQUARES)),
        ("camps", "u1", (2, ROOM)),
    ],
    align=True,
)


@kernel
def _shift(search: Record, side: int, piece: int, end: int) -> None:
    start = search.squares[side, piece]
    search.camped[side] += np.int64(search.camps[side, end]) - np.int64(search.camps[side, start])
    shift(search, 2, side, piece, end)


@kernel
def list_moves(search: Record, effects: Effects, ply: int, enough: int) -> int:
    """Fill a ply's moves, and return the greatest gain. It stops at one that gains `enough`."""
    side, frame = ply & 1, search.frames[ply]
    half, count, most = np.uint64(side * search.size), 0, -ENDLESS
    for number in range(search.pieces):
        # The piece that last cut this ply short comes first.
        first = frame.killer >> 16
        piece = first if number == 0 else number - (number <= first)
        start = search.squares[side, piece]
        here, is_home = search.worths[ply, half + start], search.targets[side, start]
        for index in range(reach(search, side, start)):
            end = search.ends[index]
            if search.targets[side, end] >= is_home:
                gain = search.worths[ply, half + end] - here - effects[side, start, half + end]
                most = max(most, gain)
                move = search.moves[ply, count]
                move.piece, move.start, move.end = piece, start, end
                move.gain = move.order = gain
                count += count < MOST_MOVES - 1
        if most >= enough:
            break
    if count == 0:  # a pass is a piece that stays where it is
        move, most, count = search.moves[ply, 0], 0, 1
        move.piece = move.gain = move.order = 0
        move.start = move.end = search.squares[side, 0]
    frame.count = count
    return most


@inlined
def _outcome(search: Record, ply: int) -> int:
    """Whether the move that led to a ply has won or lost the game: its score if so, or else 0."""
    score, mover = 0, 1 - (ply & 1)
    if search.camped[mover] and ply > search.deadlines[mover]:
        score = WIN - ply
    for side in (1 - mover, mover):
        own, others = search.arrived[side, side], search.arrived[side, 1 - side]
        if own and own + others * (ply >= search.blockers_from) == search.pieces:
            score = ply - WIN if side == mover else WIN - ply
    return score


@inlined
def _slot(frame: Record, slots: int) -> int:
    """Deep results have slots of their own, where the many shallow ones cannot crowd them out."""
    slot: int = frame.key & (slots - 2) | (frame.depth > 2)
    return slot


@kernel
def _enter(search: Record, effects: Effects, table: NDArray[Any], ply: int) -> None:
    """Open a frame. If its score is known at once, that is its `best`, and it has no moves."""
    frame = search.frames[ply]
    frame.count, frame.tried, frame.floor, frame.hint = 0, 0, frame.alpha, -1
    frame.best, frame.best_move = _outcome(search, ply), -1
    if frame.best:
        return
    if frame.depth > 1:
        for slot in range(frame.key & (len(table) - 2), (frame.key & (len(table) - 2)) + 2):
            entry = table[slot]
            if entry.key == frame.key:
                frame.hint, frame.best = entry.move, entry.score
                too_good = entry.bound != _AT_MOST and entry.score >= frame.beta
                too_bad = entry.bound != _AT_LEAST and entry.score <= frame.alpha
                if entry.depth >= frame.depth and (too_good or too_bad or entry.bound == _EXACT):
                    return
    last, mover = search.moves[ply - 1, search.frames[ply - 1].tried], 1 - (ply & 1)
    for square in range(np.uint64(2 * search.size)):
        change = effects[mover, last.end, square] - effects[mover, last.start, square]
        search.worths[ply, square] = search.worths[ply - 1, square] + change
    if frame.depth > 1:
        list_moves(search, effects, ply, ENDLESS)
        frame.best = -ENDLESS
        for index in range(frame.count):
            move = search.moves[ply, index]
            name = move.piece << 16 | move.end
            move.order += _FIRST * (name == frame.hint) + search.killer_bonus * (
                name == frame.killer
            )
        return
    standing = frame.worth - search.tempo
    frame.best = standing + list_moves(search, effects, ply, frame.beta - standing)
    if frame.best >= frame.beta:
        frame.killer = search.moves[ply, frame.count - 1].piece << 16
    frame.count = 0


@inlined
def _draw(search: Record, ply: int) -> None:
    """Bring the most promising of the moves that are left to the front."""
    frame = search.frames[ply]
    best, most = frame.tried, -ENDLESS
    for index in range(frame.tried, frame.count):
        if search.moves[ply, index].order > most:
            best, most = index, search.moves[ply, index].order
    one, other = search.moves[ply, frame.tried], search.moves[ply, best]
    one.piece, other.piece = other.piece, one.piece
    one.start, other.start = other.start, one.start
    one.end, other.end = other.end, one.end
    one.gain, other.gain = other.gain, one.gain
    one.order, other.order = other.order, one.order


@inlined
def _descend(search: Record, ply: int) -> None:
    """Make the move in hand, and set up the next frame for the stage that it has come to."""
    frame, child, side = search.frames[ply], search.frames[ply + 1], ply & 1
    move = search.moves[ply, frame.tried]
    _shift(search, side, move.piece, move.end)
    child.key = ~frame.key ^ search.keys[side, move.start] ^ search.keys[side, move.end]
    child.worth = -frame.worth - move.gain
    child.alpha, child.beta = (
        -frame.beta if frame.stage == _FULL else -frame.alpha - 1,
        -frame.alpha,
    )
    child.depth = frame.depth - 1
    if frame.stage == _REDUCED:  # by whole rounds, so that the same side has the last word
        child.depth -= 4 if frame.tried >= search.late_moves and frame.depth > 5 else 2


@inlined
def _weigh(search: Record, ply: int, score: int) -> bool:
    """Take in the score of the move in hand. False if it must be searched more closely."""
    frame = search.frames[ply]
    if score > frame.alpha and (
        frame.stage == _REDUCED or (frame.stage == _SCOUTED and score < frame.beta)
    ):
        frame.stage += 1
        return False
    move = search.moves[ply, frame.tried]
    if score > frame.best:
        frame.best = score
    if score > frame.alpha:
        frame.alpha, frame.best_move = score, move.piece << 16 | move.end
        move.order = _FIRST + 64 * frame.depth + frame.tried  # for the root's next pass
    if score >= frame.beta:
        frame.killer = frame.best_move
    frame.tried += 1
    return True


@inlined
def _remember(frame: Record, table: NDArray[Any]) -> None:
    entry = table[_slot(frame, len(table))]
    entry.key, entry.score, entry.depth = frame.key, frame.best, frame.depth
    entry.move = frame.best_move if frame.best_move >= 0 else frame.hint
    entry.bound = _AT_MOST if frame.best <= frame.floor else _AT_LEAST * (frame.best >= frame.beta)


@kernel
def run(search: Record, effects: Effects, table: NDArray[Any], quota: int) -> int:
    """Search on for up to `quota` positions, and return how many. `ply` is −1 at the end."""
    ply, done, is_next = search.ply, 0, True
    while ply >= 0 and (done < quota or not is_next):
        frame = search.frames[ply]
        width = search.width + search.widening * frame.depth * frame.depth // 8
        width = width if ply else search.root_width
        if is_next and (frame.tried >= min(frame.count, width) or frame.alpha >= frame.beta):
            if frame.count:
                _remember(frame, table)
            ply -= 1
            if ply >= 0:
                move = search.moves[ply, search.frames[ply].tried]
                _shift(search, ply & 1, move.piece, move.start)
                is_next = _weigh(search, ply, -frame.best)
            continue
        if is_next:
            _draw(search, ply)
            is_late = frame.tried >= search.full_moves and frame.depth > 3
            frame.stage = _FULL if frame.tried == 0 else _REDUCED if is_late else _SCOUTED
        _descend(search, ply)
        ply, done, is_next = ply + 1, done + 1, True
        _enter(search, effects, table, ply)
    search.ply = ply
    return done
