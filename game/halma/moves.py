"""How pieces move, in plain Python. The compiled generator is tested against this one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.errors import IllegalAction, MalformedAction
from game.core.setup import Seat
from game.core.words import quoted
from game.halma.board import SQUARE_NAME, Board, Square
from game.halma.state import EMPTY, Cells

Path = tuple[Square, ...]
Move = tuple[Square, Square]
"""A path's two ends."""
PASS = "pass"


def chains(board: Board, cells: Sequence[int], so_far: Path) -> dict[Square, Path]:
    """The shortest way to each square that a piece can jump on to, never landing twice on one."""
    paths = {so_far[-1]: so_far}
    reached = [so_far[-1]]
    for square in reached:
        for over, behind in board.jumps[square]:
            if cells[over] and not cells[behind] and behind not in paths and behind not in so_far:
                paths[behind] = (*paths[square], behind)
                reached.append(behind)
    del paths[so_far[-1]]
    return paths


def reach(board: Board, cells: Sequence[int], start: Square) -> dict[Square, Path]:
    """The way to each square that a piece can step or jump to, whether it may stop there or not."""
    steps: dict[Square, Path] = {end: (start, end) for end in board.steps[start] if not cells[end]}
    return steps | chains(board, cells, (start,))


def may_stop(board: Board, seat: Seat, start: Square, end: Square) -> bool:
    """A piece that starts in its target must end in it."""
    return bool(board.targets[seat, end] or not board.targets[seat, start])


def legal_moves(board: Board, cells: Cells, seat: Seat) -> Iterator[Path]:
    """Every move of a seat, each by its shortest path."""
    plain, target = cells.tolist(), board.targets[seat].tolist()
    for start, cell in enumerate(plain):
        if cell == seat + 1:
            for end, path in reach(board, plain, start).items():
                if target[end] or not target[start]:
                    yield path


def jump_count(board: Board, path: Path) -> int:
    return 0 if path[1] in board.steps[path[0]] else len(path) - 1


def move_text(board: Board, squares: Sequence[Square]) -> str:
    """A move as it is submitted and saved, such as "c3-e5"."""
    return "-".join(board.names[square] for square in squares)


def parse_move(board: Board, text: str) -> Path:
    """The squares that a move names: its two ends, or its start and every landing."""
    names = text.strip().lower().split("-")
    if len(names) < 2 or not all(SQUARE_NAME.fullmatch(name) for name in names):
        raise MalformedAction(f"{quoted(text)} is not a move such as c3-e5")
    for name in names:
        if name not in board.squares:
            raise MalformedAction(f"square {name} is off the board")
    return tuple(board.squares[name] for name in names)


def checked_path(board: Board, cells: Cells, seat: Seat, named: Path) -> Path:
    """The whole path of a legal move, or `IllegalAction` with the reason."""
    start, end, names = named[0], named[-1], board.names
    plain = cells.tolist()
    if plain[start] == EMPTY:
        raise IllegalAction(f"there is no piece on {names[start]}")
    if plain[start] != seat + 1:
        raise IllegalAction(f"the piece on {names[start]} belongs to another player")
    if start == end:
        raise IllegalAction("a move must end on another square than it began on")
    plain[start] = EMPTY
    if taken := [square for square in named if plain[square]]:
        raise IllegalAction(f"square {names[taken[0]]} is taken")
    if len(named) > 2:
        for here, there in pairwise(named):
            if not any(plain[over] and behind == there for over, behind in board.jumps[here]):
                raise IllegalAction(f"there is no jump from {names[here]} to {names[there]}")
    path = named if len(named) > 2 else reach(board, plain, start).get(end)
    if path is None:
        raise IllegalAction(f"no step or chain of jumps leads from {names[start]} to {names[end]}")
    if not may_stop(board, seat, start, end):
        raise IllegalAction("a piece that has reached its target must stay in it")
    return path
