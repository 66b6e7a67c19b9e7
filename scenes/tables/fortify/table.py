"""The Fortify board, with its die and stock beside it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from pygame import FRect, Vector2

from game.boards.grids import square_name
from game.core.frame_source import Frame
from game.core.words import counted
from game.fortify.field import (
    EMPTY,
    KINDS,
    LAST_TURN,
    Attempt,
    Fate,
    holdings,
    kind_for,
    letter,
    stock,
)
from game.fortify.outlook import open_squares, outlooks
from game.fortify.rules import PASS, ROLL, Fortify, FortifyState, Rolled, Tried
from scenes.tables.colours import styles_in
from scenes.tables.fortify.animations import Landing, Rolling, Seeking, tray_for
from scenes.tables.fortify.painter import Painter, Square
from scenes.tables.fortify.signs import REGION_COLOURS, Signs, what_would_take_it, who_and_why
from scenes.tables.fortify.supply import Supply
from scenes.tables.table import Animation, Sketch, Table, snapped, square_at
from scenes.tables.woodwork import grid_art, on_a_slab, source_of
from scenes.ui import device
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import ARROWS, Input, Key, Motion, Release
from scenes.ui.tray import Throw, Tray
from scenes.ui.widget import Refused, Widget

_REST = 0.25
_NEWS_SECONDS = 1.5
"""The rest after a region has changed hands, so that no piece lands under the lettering."""
_PASS_SECONDS = 0.9
"""For reading why there is nothing to choose, before the turn passes by itself."""
_GOAL = "Win more regions. Each goes to whoever has more guns in it"
_USES = {
    "I": "Nobody can land beside infantry: it guards a region that you hold",
    "A": "Artillery is a gun: put it where it takes a region, or keeps one",
    "C": "Cavalry only uses up a square. It is the guns that win",
}


def outcome_text(attempt: Attempt) -> str:
    kind, square = KINDS[attempt.kind].capitalize(), square_name(attempt.y, attempt.x)
    if attempt.fate is Fate.PLACED:
        return f"{kind} on {square}"
    return f"{kind}{'' if attempt.fate is Fate.NO_STOCK else f' on {square}'}: {attempt.fate}"


class FortifyTable(Table[Fortify, FortifyState, Animation]):
    """Fortify's table: the board, the die and the stock."""

    rest = _REST

    def __init__(self, rules: Fortify, frame: Frame[FortifyState]) -> None:
        super().__init__(rules, frame)
        self._styles = styles_in(rules.setup)
        self.cursor = (0, 0)
        """A row and a column."""
        self._next = replace(frame)
        """The frame that the animations lead to, or last led to."""
        self._roll = Button("Roll", lambda: self.submit(ROLL), "Space", primary=True)
        self._pass = Button("Pass", lambda: self.submit(PASS), "Space", primary=True)
        self._place = Button("Place it", self._choose, primary=True)
        self._is_tapped = False
        """Whether a finger has put the cursor where it is, since the frame on show arrived."""
        self._skip = Button("Skip to end", self._start_skipping, "K")
        self._finish = Button("Finish for me", self._offer_to_skip, "F")
        self._skipped_to: int | None = None
        """The step that a skip to the end has reached, while one is under way."""
        self._has_played_on = False
        """Whether play led to the frame on show. After an undo, nothing happens by itself."""
        self._has_offered_to_skip = False
        self._waited = 0.0
        self._holders: list[int | None] = []

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        was_tapped = self._is_tapped
        plain = tuple(tuple(REGION_COLOURS[n] for n in row) for row in self.rules.regions.tolist())
        self._supply = Supply(self.aside) if self.aside else None
        self.signs = Signs(self.rules.regions, rect, self._styles)
        room, self._scale = tuple(canvas.pixels(self.signs.board)), canvas.scale
        self._art = grid_art(source_of(self.rules.setup), plain, room, 0.04, lettered=True)
        self._painter = Painter(self._art, self.rules.regions, self._styles)
        box = canvas.pixels(rect)
        self._slab = on_a_slab(self._art, tuple(box)), box.topleft
        self.arrived()
        self._is_tapped = was_tapped

    def centre(self, name: str) -> Vector2:
        """Where a square is, in layout units."""
        return self._painter.pixel(self.rules.squares[name]) / self._scale

    def locate(self, place: str) -> FRect | None:
        return square_at(self.centre(place), self._art.cell / self._scale)

    def offered(self) -> dict[str, bool]:
        if not self._is_placing:
            return {}
        empty = (
            divmod(n, len(self.frame.view.board[0]))
            for n in np.flatnonzero(self.frame.view.board == EMPTY).tolist()
        )
        return {
            square_name(*at[::-1]): self._is_tapped and at == self.cursor
            for at in self._open or empty
        }

    def make_ready(self) -> Iterator[object]:
        return self._painter.tokens()

    def arrived(self) -> None:
        board, self._is_tapped = self.frame.view.board, False
        self._has_played_on, self._waited = self._next is self.frame, 0.0
        self.outlooks = outlooks(self.frame.view, self.rules.regions)
        self._open = open_squares(board)
        if self._skipped_to is not None:  # an undo puts an end to it
            self._skipped_to = self.frame.step if self.frame.step >= self._skipped_to else None
        was, self._holders = self._holders, [one.holding.holder for one in self.outlooks]
        is_news = self._has_played_on and was != self._holders
        self.rest = 0 if self.plays_by_itself else _NEWS_SECONDS if is_news else _REST
        self._strokes = [self._slab, *self._painter.position(board, self.outlooks)]

    @property
    def is_decided(self) -> bool:
        """Whether no region can change hands any more."""
        return all(one.is_safe for one in self.outlooks)

    @property
    def _is_winding_down(self) -> bool:
        """Once the guns are gone, a region hardly ever changes hands."""
        return self.is_decided or not stock(self.frame.view.board)["A"]

    @property
    def plays_by_itself(self) -> bool:
        return self._skipped_to is not None

    def update(self, seconds: float) -> bool:
        """A skip plays only the turns that this table is given, so never another screen's."""
        if self.animations:
            return super().update(seconds)
        before, self._waited = self._waited, self._waited + seconds
        if self.seat not in self.frame.waiting:
            return self.plays_by_itself and before <= _PASS_SECONDS < self._waited
        if self._has_played_on and not self._has_offered_to_skip and self._is_winding_down:
            self._offer_to_skip()
            return True
        if not (self.plays_by_itself or (self._passes_by_itself and self._waited > _PASS_SECONDS)):
            return False
        try:
            self.submit(self._plain_move())
        except Refused:
            self._skipped_to, self._has_played_on = None, False
        return True

    def animate(self, frame: Frame[FortifyState]) -> Iterator[Animation]:
        self._next = frame
        for event in () if self.plays_by_itself else frame.events:
            if isinstance(event, Tried):
                if not self.rules.has_choices:
                    yield Rolling()
                if not self.rules.has_choices and event.attempt.fate is not Fate.NO_STOCK:
                    yield Seeking(event.attempt, frame.view.board.shape)
                yield Landing(event.attempt)
            elif isinstance(event, Rolled):
                yield Rolling()

    def prompt(self) -> str:
        view = self.frame.view
        if self.is_decided:
            return "no region can change hands now"
        if view.die is None:
            return "roll"
        kind = KINDS[kind_for(view.die)]
        if self.rules.must_pass(view):
            return f"no {kind} can be placed, so you pass"
        if self._is_pointing and self._is_cursor_on_empty:
            if self.cursor not in self._open:
                return "there it would be thrown back"
            if change := self._change_at_cursor(kind_for(view.die)):
                return change
        return f"place {kind} on a lit square" if self._open else f"place {kind} anywhere"

    def commentary(self) -> str:
        playing = next(iter(self.animations), None)
        if self.plays_by_itself and self.frame.waiting:
            setup, turn = self.rules.setup, self.frame.view.turn
            is_remote = turn in setup.people and turn not in setup.here
            is_late = is_remote and self._waited > _PASS_SECONDS
            return f"Waiting for {setup.name(turn)} to play or skip" if is_late else "Skipping…"
        if isinstance(playing, Landing):
            return outcome_text(playing.attempt)
        if playing:
            return "Rolling…" if isinstance(playing, Rolling) else "Finding a square…"
        tried = [event for event in self.frame.events if isinstance(event, Tried)]
        if not (tried and self.seat is None and self.frame.waiting):
            return ""
        name, last = self.rules.setup.name(self.frame.waiting[0]), outcome_text(tried[0].attempt)
        return f"{name} to move, after {last[0].lower()}{last[1:]}"

    def advice(self) -> str:
        kind = self._kind_to_place
        if self._is_tapped and not (self.signs.places or self.animations):
            region, name = int(self.rules.regions[self.cursor]), self.rules.setup.name
            signs = (
                tell(self.outlooks[region], name) for tell in (who_and_why, what_would_take_it)
            )
            return f"Region {region + 1}. {'. '.join(signs)}"
        if self.seat is None or kind is None or self.animations or self.is_decided:
            return ""
        return _USES[kind] if self.frame.view.turns >= len(self.rules.setup.players) else _GOAL

    def controls(self) -> list[Widget]:
        if self.seat is None or self.plays_by_itself:
            return []
        self._skip.primary = self.is_decided
        self._pass.primary = self._roll.primary = not self.is_decided
        move = None if self._passes_by_itself else self._only_move
        onward = self._skip if self.is_decided else self._finish
        if device.now.is_touched and self._is_placing:
            is_aimed = self._is_tapped and self._is_cursor_on_empty
            move, self._place.refusal = (
                self._place,
                None if is_aimed else "tap an empty square first",
            )
        return [*[onward] * self._is_winding_down, *filter(None, [move])]

    def suggest(self, sketch: Sketch) -> None:
        super().suggest(sketch)
        self.cursor = self._named(sketch) or self.cursor

    def handle(self, event: Input) -> bool:
        rows, across = self.rules.regions.shape
        match event:
            case Key(key) if key in ARROWS and self.rules.has_choices:
                dy, dx = ARROWS[key]
                self.cursor = (self.cursor[0] + dx) % rows, (self.cursor[1] + dy) % across
            case Key("N") if self._open and self.rules.has_choices:
                self.cursor = next((at for at in self._open if at > self.cursor), self._open[0])
            case Key("Enter") if self._only_move:  # which is a gamepad's A
                self._only_move.activate()
            case Key("Enter" | "Space") if not self._only_move:
                self._choose()
            case Release(at) if device.now.is_touched and self.rect.collidepoint(at):
                self._tap(at)
            case _ if device.now.is_touched:
                return False
            case Motion(at) | Release(at) if (
                square := self._art.square_at(at * self._scale)
            ) is not None:
                self.cursor = divmod(square, across)
                if isinstance(event, Release):
                    self._choose()
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        playing, view, painter = next(iter(self.animations), None), self.frame.view, self._painter
        canvas.blits(self._strokes)
        still = self.signs, view.board.tobytes(), view.turns, view.die
        canvas.part(still, partial(self.signs.draw, canvas, self.outlooks, self.rules.setup.name))
        self._draw_supply(canvas, playing)
        if self.seat is not None and not self.rules.must_pass(view) and not self.plays_by_itself:
            canvas.part((painter, still), partial(painter.lamps, canvas, self._open))
        if isinstance(playing, Seeking):
            painter.crosshair(canvas, playing.place, playing.attempt.player - 1)
        elif isinstance(playing, Landing):
            painter.landing(canvas, view.board, playing, self._pile(playing.attempt.kind))
        elif playing and self.rules.has_choices:
            self._draw_last_piece(canvas)
        elif self.seat is not None and (kind := self._kind_to_place) and self._is_pointing:
            painter.crosshair(canvas, Vector2(self.cursor[::-1]), self.seat)
            if self._is_cursor_on_empty:
                painter.culprits(canvas, view.board, self.cursor)
                painter.piece(canvas, kind, self.seat, self.cursor, 0.7)
        if self.sketch and view.die and not playing and (square := self._named(self.sketch)):
            painter.halo(canvas, square, self.sketch.colour)
            painter.piece(canvas, kind_for(view.die), view.turn, square, 0.8)

    def _named(self, sketch: Sketch) -> Square | None:
        return self.rules.squares.get(sketch.action.lower().split()[-1])

    def _pile(self, kind: str) -> Vector2:
        """The pixel that a piece is thrown back to."""
        supply = self._supply
        return supply.piles[kind] * self._scale if supply else Vector2(self._art.rect.midright)

    @property
    def _kind_to_place(self) -> str | None:
        """The piece that the die has picked, if a square is to be chosen for it."""
        view = self.frame.view
        return kind_for(view.die) if view.die and not self.rules.must_pass(view) else None

    @property
    def _is_pointing(self) -> bool:
        return self._is_tapped if device.now.is_touched else self.hovered or self.ringed

    @property
    def _is_placing(self) -> bool:
        return self.seat is not None and bool(self._kind_to_place) and not self.plays_by_itself

    @property
    def _is_cursor_on_empty(self) -> bool:
        return bool(self.frame.view.board[self.cursor] == EMPTY)

    @property
    def _only_move(self) -> Button | None:
        """The button for a turn in which there is no square to choose."""
        if self.seat is None:
            return None
        if self.rules.must_pass(self.frame.view):
            return self._pass
        return None if self.rules.has_choices else self._roll

    @property
    def _passes_by_itself(self) -> bool:
        return self._has_played_on and self.rules.must_pass(self.frame.view)

    def _offer_to_skip(self) -> None:
        self._has_offered_to_skip = True
        left = counted(LAST_TURN - self.frame.view.turns, "turn")
        if self.is_decided:
            text = f"No region can change hands any more, whatever is played in the last {left}."
            self.confirm("The game is decided", text, ("Skip to end", self._start_skipping))
        else:
            text = (
                "Now a region can be taken only by filling over half of it with troops, which is "
                f"rare. Your part in the last {left} can be played for you."
            )
            self.confirm("The guns are all placed", text, ("Finish for me", self._start_skipping))

    def _plain_move(self) -> str:
        """A lit square if there is one, and in a region that is still open if it can be."""
        view, regions = self.frame.view, self.rules.regions
        if self._kind_to_place and self._open:
            row, column = min(self._open, key=lambda at: self.outlooks[regions[at]].is_safe)
            return f"place {square_name(column, row)}"
        return self.rules.options(view, view.turn)[0]

    def _start_skipping(self) -> None:
        self._skipped_to, self._has_offered_to_skip = self.frame.step, True

    def _change_at_cursor(self, kind: str) -> str:
        """What a piece there would do to its region, if anything."""
        view, region = self.frame.view, int(self.rules.regions[self.cursor])
        board = view.board.copy()
        board[self.cursor] = letter(kind, view.turn + 1)
        holder = holdings(board, self.rules.regions)[region].holder
        if holder == self.outlooks[region].holding.holder:
            return ""
        return f"that takes region {region + 1}" if holder else f"that ties region {region + 1}"

    def _tap(self, at: Vector2) -> None:
        """It snaps to a lit square and aims there, for Place it. At other times it only asks."""
        lit = {one: self._painter.pixel(one) for one in self._open if self._is_placing}
        near = snapped(at * self._scale, lit, 0.9 * self._art.cell)
        if near is None and (square := self._art.square_at(at * self._scale)) is not None:
            near = divmod(square, self.rules.regions.shape[1])
        if near is not None:
            self.cursor, self._is_tapped = near, True
            self.play_sound("pick")

    def _choose(self) -> None:
        if self.seat is None:
            raise Refused(self.why_idle if self.rules.setup.people else "the machines are playing")
        if not self.rules.has_choices:
            raise Refused("chance picks the square in this game: press Roll")
        place = partial(self.submit, f"place {square_name(*self.cursor[::-1])}")
        if self._open and self.cursor not in self._open and self._is_cursor_on_empty:
            text = "From there it is thrown back, and your turn ends. It stays on a lit square."
            self.confirm("Waste this piece?", text, ("Place it anyway", place))
        else:
            place()

    def busy_place(self) -> Vector2 | None:
        tried = next((one.attempt for one in self._next.events if isinstance(one, Tried)), None)
        return self._art.pixel(tried.y, tried.x) / self._scale if tried else None

    def _draw_last_piece(self, canvas: Canvas) -> None:
        """While the next player's die rolls, the piece that has just landed must stay."""
        for event in self._next.events:
            if isinstance(event, Tried) and event.attempt.fate is Fate.PLACED:
                player, _, x, y, _ = event.attempt
                self._painter.piece(canvas, event.attempt.kind, player - 1, (x, y))

    def _draw_supply(self, canvas: Canvas, playing: Animation | None) -> None:
        if self._supply:
            rolled = playing.progress if isinstance(playing, Rolling) else 1
            is_new = isinstance(playing, Rolling) or (playing and not self.rules.has_choices)
            tray = self._last_roll(self._next if is_new else self.frame)
            self._supply.draw(canvas, tray, rolled, stock(self.frame.view.board))

    def _last_roll(self, frame: Frame[FortifyState]) -> Tray:
        for event in reversed(frame.events):
            if isinstance(event, Rolled):
                return tray_for(frame.step, self._styles[event.seat].colour, event.die)
            if isinstance(event, Tried):
                style = self._styles[event.attempt.player - 1]
                return tray_for(frame.step, style.colour, event.attempt.die)
        return Tray(Throw([], ""))
