"""The Halma board as a person uses it: by clicks, drags or taps, or with a keyboard cursor."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Rect, Vector2

from game.core.frame_source import Frame
from game.core.setup import Seat
from game.halma.board import Square
from game.halma.moves import (
    PASS,
    Path,
    checked_path,
    jump_count,
    legal_moves,
    move_text,
    parse_move,
)
from game.halma.rules import Halma, moved
from game.halma.state import EMPTY, HalmaState, Left, Moved
from scenes.tables.halma.animations import Departure, Flight, HalmaAnimation
from scenes.tables.halma.boardart import art_for
from scenes.tables.halma.painter import Painter
from scenes.tables.halma.selection import Selection
from scenes.tables.halma.turning import angle_for, turned
from scenes.tables.lens import Lens, Peephole, lens_on
from scenes.tables.moment import BIG_RUN
from scenes.tables.table import Table, snapped, square_at
from scenes.ui import device, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import ARROWS, Input, Key, Motion, Pinch, Press, Release
from scenes.ui.widget import FINGER, Refused, Widget

_DRAG_STARTS = 0.35
"""How far, in squares, the pointer must move before a click becomes a drag."""
_REACH = 1.6
"""From how many squares away a tap snaps to something that can be chosen."""


class HalmaTable(Table[Halma, HalmaState, HalmaAnimation]):
    """Halma's table: the board and its pieces."""

    can_turn = is_pinched = True

    def __init__(self, rules: Halma, frame: Frame[HalmaState]) -> None:
        super().__init__(rules, frame)
        self.selection: Selection | None = None
        self.cursor: Square | None = None
        """The square under the pointer, or where the arrow keys have gone."""
        self.wanted: Square | None = None
        """The piece that a lesson is about."""
        self._board = rules.board
        self._angle = 0
        self._room: Rect | None = None
        self._pressed_at: Vector2 | None = None
        self._dragged_to: Vector2 | None = None
        self._click_on_release = False
        self._already_flown = 0
        self._lens = self._resting_lens = Lens()
        """What is in view, and what will be again once the piece in hand is put down."""
        self._aimed: Square | None = None
        """Where a finger has said that the piece should go."""
        self._put_down = Button("Cancel", self.cancel)
        self._hop = Button("Jump on", partial(self._go_where_aimed, stops=False))
        self._move = Button("Move", partial(self._go_where_aimed, stops=True), primary=True)
        self._stop = Button("Stop here", self._stop_here, "S", primary=True)
        self._pass = Button("Pass", lambda: self.submit(PASS), "Enter", primary=True)

    @property
    def is_mid_move(self) -> bool:
        return self._aimed is not None or bool(self.selection and self.selection.has_hopped)

    @property
    def is_panned(self) -> bool:
        return self._lens.zoom > 1

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._scale, self._room = canvas.scale, canvas.pixels(rect)
        self._turn_to(self._angle)

    def face(self, seat: Seat | None) -> None:
        self._turn_to(0 if seat is None else angle_for(self._board, seat))

    def flip(self) -> None:
        self._lens = self._resting_lens = Lens()
        self._turn_to((self._angle + 180) % 360)

    def centre(self, square: Square) -> Vector2:
        """Where a square is, in layout units."""
        return (self._art.centres[square] + self._shift) / self._scale

    def locate(self, place: str) -> FRect | None:
        return square_at(self.centre(self._board.squares[place]), self._art.cell / self._scale)

    def offered(self) -> dict[str, bool]:
        chosen = (self._aimed, self.selection and self.selection.square)
        squares = [*dict.fromkeys(path[0] for path in self._moves())]
        squares += self.selection.destinations if self.selection else []
        return {self._board.names[square]: square in chosen for square in squares}

    def animate(self, frame: Frame[HalmaState]) -> Iterator[HalmaAnimation]:
        state, flown, self._already_flown = self.frame.view, self._already_flown, 0
        for event in frame.events:
            if isinstance(event, Moved):
                if flown < len(event.path) - 1:
                    yield Flight(state.cells, event.path, event.jumps, flown)
                state = moved(state, event.path)
            elif isinstance(event, Left):
                yield Departure(state.cells, event.seat)

    def prompt(self) -> str:
        if self.selection is None:
            return "you have no move, so pass" if self._must_pass() else "pick a piece"
        if self._aimed is not None:
            return "move there?"
        if not self.selection.has_hopped:
            return "choose a lit square"
        may_stop = self.selection.may_stop(self.selection.square)
        return device.worded("jump on, or click again to stop") if may_stop else "jump on"

    def advice(self) -> str:
        if self._aimed is not None:
            return "Tap it again, or press Move"
        is_fiddly = device.now.is_phone and self._art.cell / self._scale < 0.6 * FINGER
        is_picking = self.seat is not None and not self.selection and not self._must_pass()
        return "Tap near one, or pinch to zoom" * (is_fiddly and is_picking)

    def point_out(self, action: str) -> None:
        self.wanted = self.cursor = parse_move(self._board, action)[0]

    def controls(self) -> list[Widget]:
        if self.selection:
            may_stop = self.selection.has_hopped and self.selection.may_stop(self.selection.square)
            way_out: list[Widget] = [self._put_down] * device.now.is_touched
            if self._aimed is None:
                return [*way_out, *[self._stop] * may_stop]
            return [*way_out, *[self._hop] * self.selection.is_waypoint(self._aimed), self._move]
        return [self._pass] if self._must_pass() else []

    def cancel(self) -> bool:
        selection, self.selection = self.selection, None
        self._pressed_at = self._dragged_to = self._aimed = None
        self._look_through(self._resting_lens)
        return selection is not None

    def handle(self, event: Input) -> bool:
        match event:
            case Key(key):
                return self._key(key)
            case Pinch(at, 1, by) if not self.is_panned:
                self._drag(at, at + by)
            case Pinch(at, factor, by):
                self._pinch((at - self.rect.topleft) / self.rect.w, factor, by / self.rect.w)
            case Release(at) if device.now.is_touched and self.rect.collidepoint(at):
                self._tap(at)
            case _ if device.now.is_touched:
                pass
            case Press(secondary=True):
                self.cancel()
            case Press(at):
                self._press(at)
            case Motion(at):
                self._point(at)
            case Release(at):
                self._release(at)
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._lens.zoom > 1 and self._room:
            canvas = Peephole(canvas, self._room, self._shift)
        painter = Painter(canvas, self._art)
        painter.board()
        if self.animations:
            self.animations[0].draw(painter)
        else:
            if not self.sketch:
                self._draw_last_move(painter)
            if self.selection:
                self._draw_selection(painter, self.selection)
            else:
                painter.pieces(self.frame.view.cells)
                if self.wanted is not None and self._is_own(self.wanted):
                    painter.ring(self.wanted, theme.GOLD)
                if self.cursor is not None and self.hovered and self._is_own(self.cursor):
                    painter.ring(self.cursor, theme.WHITE)
            if self.sketch and (path := self._sketched()):
                seat, jumps = self._owner(path[0]), jump_count(self._board, path)
                painter.sketch(seat, path, jumps, self.sketch.colour)
        if self.ringed and self.seat is not None:
            painter.cursor(self._keyboard_cursor())

    def _turn_to(self, angle: int) -> None:
        self._angle = angle
        if self._room is not None:
            room = Rect(self._room.topleft, Vector2(self._room.size) * self._lens.zoom)
            self._art = art_for(self._board, self.rules.setup, room, angle)
            self._shift = self._lens.shift(self._room)

    def _look_through(self, lens: Lens) -> None:
        if lens != self._lens:
            self._lens = lens
            self._turn_to(self._angle)

    def _pinch(self, at: Vector2, factor: float, by: Vector2) -> None:
        self._look_through(self._lens.pinched(at, factor, by))
        self._resting_lens = self._resting_lens if self.selection else self._lens

    def _close_in_on(self, selection: Selection) -> None:
        """On a piece and everywhere that it can go, unless they are large and in view already."""
        art, squares = self._art, [*selection.chain, *selection.destinations]
        size = art.cell / self._scale
        if size >= 0.8 * FINGER and all(map(self.is_in_view, map(self.centre, squares))):
            return
        places = ((art.centres[one] - art.rect.topleft) / art.rect.w for one in squares)
        first, *rest = (square_at(place, 1.3 * art.cell / art.rect.w) for place in places)
        self._look_through(lens_on(first.unionall(rest), self._lens.zoom * 0.8 * FINGER / size))

    def _tap(self, at: Vector2) -> None:
        """It snaps to what can be chosen, and only aims. A second tap, or Move, plays."""
        selection, under = self.selection, self._art.square_at(at * self._scale - self._shift)
        if self.seat is None:
            raise Refused(self.why_idle)
        targets = {square: self.centre(square) for square in self._choices()}
        square = snapped(at, targets, _REACH * self._art.cell / self._scale)
        if square is None or (selection and under is not None and self._is_own(under)):
            square = under
        if square is None:
            self.cancel()
        elif square == self._aimed:
            self._go_where_aimed(stops=True)
        elif selection and square in selection.destinations:
            self._aimed = self.cursor = square
            self.play_sound("click")
        else:
            self._choose(square)
            self._aimed = self.cursor = None
            if self.selection:
                self._close_in_on(self.selection)

    def _drag(self, start: Vector2, end: Vector2) -> None:
        """On the whole board, a finger's drag is a tap on a piece and one on where it should go."""
        first, place = (self._art.square_at(at * self._scale) for at in (start, end))
        if not (self.selection and self.selection.square == first):
            self._tap(start)
        if self.selection and place is not None and place not in (first, self.selection.square):
            lit = {square: self.centre(square) for square in self.selection.destinations}
            reach = _REACH * self._art.cell / self._scale
            self._aimed = self.cursor = snapped(self.centre(place), lit, reach)

    def _go_where_aimed(self, *, stops: bool) -> None:
        square, self._aimed = self._aimed, None
        if square is None or not self.selection:
            return
        if stops:
            self._play(self.selection.move_to(square), len(self.selection.chain) - 1)
        else:
            self._choose(square)

    def _key(self, key: str) -> bool:
        if key in ARROWS:
            self.cursor = self._next_square(self._keyboard_cursor(), *ARROWS[key])
        elif key in ("N", "Shift N") and self.seat is not None:
            self._cycle(1 if key == "N" else -1)
        elif key in ("Enter", "Space") and not self._must_pass():
            self._choose(self._keyboard_cursor())
        elif key == "Backspace" and self.selection:
            self._take_back(self.selection, len(self.selection.chain) - 1)
        else:
            return False
        return True

    def _point(self, at: Vector2) -> None:
        pixel = at * self._scale
        self.cursor = self._art.square_at(pixel)
        if self._pressed_at is None:
            return
        if self._dragged_to or pixel.distance_to(self._pressed_at) > _DRAG_STARTS * self._art.cell:
            self._dragged_to = pixel

    def _press(self, at: Vector2) -> None:
        """A press on the piece in hand may begin a drag, so it is a click only on release."""
        self._point(at)
        if self.cursor is None:
            return
        self._click_on_release = bool(self.selection and self.selection.square == self.cursor)
        if not self._click_on_release:
            self._choose(self.cursor)
        if self.selection and self.selection.square == self.cursor:
            self._pressed_at = at * self._scale

    def _release(self, at: Vector2) -> None:
        self._point(at)
        pressed, dragged = self._pressed_at, self._dragged_to
        self._pressed_at = self._dragged_to = None
        if not self.selection or pressed is None or self.cursor is None:
            return
        if self.cursor != self.selection.square and dragged:
            path = self.selection.move_to(self.cursor)
            # A dragged step has been seen all the way; a chain is shown hop by hop.
            self._play(path, len(self.selection.chain) - 1 if jump_count(self._board, path) else 1)
        elif self._click_on_release and not dragged:
            self._choose(self.cursor)

    def _choose(self, square: Square) -> None:
        """A click on a square, or Enter."""
        selection, cells = self.selection, self.frame.view.cells
        if self.seat is None:
            raise Refused(self.why_idle)
        if selection and square == selection.square and selection.has_hopped:
            self._stop_here()
        elif selection and square in selection.chain:
            self._take_back(selection, selection.chain.index(square) + selection.has_hopped)
        elif self._is_own(square):
            self.selection = Selection(self._board, self.frame.view, self.seat, square)
            self.play_sound("pick")
        elif selection is None:
            whose = f"{self.rules.setup.name(self.seat)}’s pieces"
            mistake = "that square is empty" if cells[square] == EMPTY else "that is not your piece"
            raise Refused(f"{mistake}: pick one of {whose}")
        elif selection.is_waypoint(square) and not self._wins(selection.routes[square]):
            selection.hop_to(selection.routes[square])
            if self._sketched()[: len(selection.chain)] != selection.chain:
                self.sketch = None
            hops = len(selection.chain) - 1
            self.animations.append(Flight(cells, selection.chain, hops, hops - 1))
        else:
            self._play(selection.move_to(square), len(selection.chain) - 1)

    def _wins(self, path: Path) -> bool:
        return self.rules.has_won(moved(self.frame.view, path), self.frame.view.turn)

    def _sketched(self) -> Path:
        """Every square of the move that is sketched, if one is."""
        if not self.sketch or self.sketch.action == PASS:
            return ()
        view, named = self.frame.view, parse_move(self._board, self.sketch.action)
        return checked_path(self._board, view.cells, self._owner(named[0]), named)

    def _owner(self, square: Square) -> Seat:
        """Of the piece on a square. A puzzle sketches a rival's move out of its turn."""
        return int(self.frame.view.cells[square]) - 1

    def _take_back(self, selection: Selection, kept: int) -> None:
        """Keep only the first squares of the chain. With none, the piece is put down."""
        if kept:
            selection.hop_to(selection.chain[:kept])
            self.cursor = selection.square
        else:
            self.cancel()

    def _stop_here(self) -> None:
        if selection := self.selection:
            self._play(selection.move_to(selection.square), len(selection.chain) - 1)

    def _play(self, path: Path, flown: int) -> None:
        self._already_flown = flown
        if flown == len(path) - 1:
            self.play_sound("step")
        self.cancel()
        self.submit(move_text(self._board, path))

    def _is_own(self, square: Square) -> bool:
        return self.seat is not None and self.frame.view.cells[square] == self.seat + 1

    def _moves(self) -> Iterator[Path]:
        if self.seat is not None:
            yield from legal_moves(self._board, self.frame.view.cells, self.seat)

    def _must_pass(self) -> bool:
        return self.seat is not None and not any(self._moves())

    def _choices(self) -> list[Square]:
        """The lit squares, or else the pieces that can move: nearest to the target first."""
        squares = self.selection.destinations if self.selection else {p[0] for p in self._moves()}
        corner = self._art.centres[self._board.far_corners[self.seat or 0]]
        return sorted(
            squares, key=lambda square: (self._art.centres[square].distance_to(corner), square)
        )

    def _keyboard_cursor(self) -> Square:
        if self.cursor is None:
            self.cursor = next(iter(self._choices()), 0)
        return self.cursor

    def _cycle(self, onward: int) -> None:
        if choices := self._choices():
            known = self.cursor in choices
            index = choices.index(self._keyboard_cursor()) + onward if known else 0
            self.cursor = choices[index % len(choices)]

    def _next_square(self, square: Square, dx: int, dy: int) -> Square:
        """The nearest square that way. On the star, up and down zigzag so as to keep a line."""
        places = turned(self._board, self._angle).tolist()
        x, y = places[square]
        lean = 0.1 if y % 2 else -0.1
        ahead = {
            (abs(to_y - y), abs(to_x - x - lean)): other
            for other, (to_x, to_y) in enumerate(places)
            if (to_x - x) * dx + (to_y - y) * dy > 0 and (dy or to_y == y)
        }
        return ahead[min(ahead)] if ahead else square

    def _draw_last_move(self, painter: Painter) -> None:
        for event in self.frame.events:
            if isinstance(event, Moved):
                painter.highlight(event.path[0], 150)
                painter.highlight(event.path[-1], 150)
                for square in event.path[1:-1]:
                    painter.footprint(square)
                if event.jumps >= BIG_RUN and not self.selection:
                    painter.streak(event.seat, event.path)
                    painter.landings(event.path[1:-1])

    def _draw_selection(self, painter: Painter, selection: Selection) -> None:
        seat = self.frame.view.turn
        path = selection.chain
        if self.cursor in selection.destinations:
            path = selection.routes[self.cursor]
        for square in selection.routes.keys() - path:
            if square in selection.destinations or selection.is_waypoint(square):
                painter.destination(square, may_stop=square in selection.destinations)
        painter.pieces(self.frame.view.cells, without=selection.chain[:1])
        if len(path) > 1:
            painter.trail(path, len(path), jumping=jump_count(self._board, path) > 0)
            painter.landings(path[1:-1])
            painter.ghost(seat, path[-1])
        if selection.has_hopped:
            painter.ghost(seat, path[0])
        painter.ring(selection.square, theme.GOLD)
        if self._dragged_to:
            painter.piece(seat, self._dragged_to - painter.lifted(Vector2(), 0.5), height=0.5)
        else:
            painter.piece(seat, self._art.centres[selection.square], height=0.08)
