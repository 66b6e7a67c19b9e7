"""The Tsuro board as a person uses it: choose a tile, turn it, see where it leads, and lay it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.boards.grids import square_name
from game.core.frame_source import Frame
from game.core.rules import Event
from game.core.words import all_of, possessive
from game.tsuro.board import Placement, Spot
from game.tsuro.dealing import KEPT_HAND
from game.tsuro.position import spot_name, spot_named, square_named
from game.tsuro.rules import Tsuro, read, write
from game.tsuro.state import Ejected, Entered, Laid, TsuroView, glides
from game.tsuro.tiles import PORTS, ROTATIONS
from scenes.tables.table import Sketch, Table, square_at
from scenes.tables.tsuro.animations import Coming, Laying, TsuroAnimation
from scenes.tables.tsuro.hand import HandTile, draw_legend
from scenes.tables.tsuro.painter import Painter, laid_tiles, line_of, place_of
from scenes.tables.tsuro.tileart import STYLES, every_tile
from scenes.tables.woodwork import grid_art, source_of
from scenes.ui import device, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, columns, rows
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, Key, Motion, Pointer, Press, Release, Wheel
from scenes.ui.widget import Refused, Widget

LACQUER = (40, 62, 74)
_IDLE_MARK = (112, 120, 142)
_KNOCKOUT_SECONDS = 2.0
_LABELS = {False: ("Lay", "Start"), True: ("Lay it", "Start here")}
"""For a mouse, and for a finger."""
_ONWARD = {"Right": 1, "Down": 1, "N": 1, "Left": -1, "Up": -1, "Shift N": -1}


class TsuroTable(Table[Tsuro, TsuroView, TsuroAnimation]):
    """Tsuro's table: the board and the hand."""

    usual_buttons = 2
    takes_up_hints = True

    def __init__(self, rules: Tsuro, frame: Frame[TsuroView]) -> None:
        super().__init__(rules, frame)
        self.hand = [HandTile(number, self._point_at_hand) for number in range(KEPT_HAND)]
        self._chosen = 0
        self._aim = Vector2(1.2, 0.4)
        """Where on the board a first placement is wanted."""
        self._notches, self._turns_on_release = 0.0, False
        self._dealt: object = None
        self._turn = Button("Turn", partial(self._rotate, 1), "E")
        self._lay = Button("Lay", self._lay_it, "Enter", primary=True)
        self._start = Button("Start", self._lay_it, "Enter", primary=True)

    @property
    def _is_first(self) -> bool:
        return self.frame.view.position.round == 1

    @property
    def _picks_a_mark(self) -> bool:
        return self._is_first and self.rules.plan.classic

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        plan, self._scale = self.rules.plan, canvas.scale
        plain, room = ((LACQUER,) * plan.width,) * plan.height, tuple(canvas.pixels(rect))
        self._art = grid_art(source_of(self.rules.setup), plain, room, 0.04, lettered=False)
        self._lay.label, self._start.label = _LABELS[device.now.is_touched]
        if self.aside and device.now.is_phone:
            side = min(self.aside.h, self.aside.w / KEPT_HAND)
            for out, tile in enumerate(self.hand, -1):
                tile.rect = square_at(Vector2(out * side, 0) + self.aside.center, side - 1)
        elif self.aside:
            inner = self.aside.inflate(-20, -20)
            side = (min(inner.w, inner.h - 42) - 6) / 2
            inner = inner.inflate(2 * side + 6 - inner.w, 0)
            bands = rows(FRect(inner.x, inner.bottom - 2 * side - 6, inner.w, side), 2, 6)
            *places, corner = (cell for band in bands for cell in columns(band, 2, 6))
            for tile, cell in zip(self.hand, places, strict=True):
                tile.rect = cell
            first = corner.inflate(-6, 0).move_to(h=56).move_to(bottom=corner.centery - 5)
            self._turn.rect, self._lay.rect = rows(first, 2, 10)
        self.arrived()

    def centre(self, x: float, y: float) -> Vector2:
        """Where a place on the board is, in layout units."""
        return self._art.pixel(x, y) / self._scale

    def locate(self, place: str) -> FRect | None:
        """A place is a player, for their stone; a square, "c4"; or one of its ports, "c4 H"."""
        board, cell = self.frame.view.position.board, self._art.cell / self._scale
        if place in (names := [one.name for one in self.rules.setup.players]):
            spot = board.spot(names.index(place))
            return spot and square_at(self.centre(*place_of(spot)), 0.62 * cell)
        if spot := spot_named(board, place):
            return square_at(self.centre(*place_of(spot)), 0.5 * cell)
        return square_at(self.centre(*square_named(board, place)), cell)

    def busy_place(self) -> Vector2 | None:
        """Where a stone left the board or, if none did, where the mover's own has stopped."""
        for laid in (one for one in self.frame.events if isinstance(one, Laid)):
            if laid.glides:
                glide = max(laid.glides, key=lambda one: (one.leaves, one.seat == laid.seat))
                return self.centre(*line_of(glide)[-1].tolist())
        return None

    def offered(self) -> dict[str, bool]:
        """The ways onto the board. Later there is only one square, and the tiles are the choice."""
        choice = self.choice()
        ways = self._ways_in() if self.seat is not None and self._is_first else []
        if self._picks_a_mark:
            return {spot_name(way): way == choice for way in ways if isinstance(way, Spot)}
        return {
            square_name(w.x, w.y): choice is not None and _square(w) == _square(choice)
            for w in ways
        }

    def make_ready(self) -> Iterator[object]:
        return every_tile(self._art.cell)

    def arrived(self) -> None:
        view = self.frame.view
        self._tiles = laid_tiles(self._art, view.position.board)
        self.reading_time = _KNOCKOUT_SECONDS * any(map(_puts_out, self.frame.events))
        turn = view.position.turn
        hand = view.hand or (view.hands[turn] if view.hands and turn is not None else ())
        if self._dealt != (dealt := (hand, view.hand, view.position.round, turn, self.viewer)):
            self._dealt, self._chosen = dealt, 0
            for held, tile in zip(self.hand, (*hand, *[None] * KEPT_HAND), strict=False):
                held.tile, held.rotation = tile, 0
            self._start_on_a_legal_choice()

    def animate(self, frame: Frame[TsuroView]) -> Iterator[TsuroAnimation]:
        for event in frame.events:
            if isinstance(event, Laid):
                yield Laying(self.frame.view.position.board, event)
            elif isinstance(event, Entered | Ejected):
                yield Coming(self.frame.view.position.board, event)

    def suggest(self, sketch: Sketch) -> None:
        """The tile is taken up and turned, so that it has only to be laid."""
        super().suggest(sketch)
        self._aim = _aimed_at(choice := read(sketch.action))
        if isinstance(choice, Placement):
            self._chosen = self.frame.view.hand.index(choice.tile)
            self.hand[self._chosen].rotation = choice.rotation

    def choice(self) -> Placement | Spot | None:
        """What would be played now."""
        if self.seat is None:
            return None
        if self._is_first:
            return min(
                self._ways_in(), key=lambda way: _aimed_at(way).distance_to(self._aim), default=None
            )
        held, spot = self.hand[self._chosen], self.frame.view.position.board.spot(self.seat)
        return (
            Placement(held.tile, held.rotation, *spot[:2])
            if spot and held.tile is not None
            else None
        )

    def prompt(self) -> str:
        choice, view = self.choice(), self.frame.view
        if self._is_first:
            return "choose a starting mark" if self._picks_a_mark else "lay a tile on the rim"
        assert self.seat is not None
        assert isinstance(choice, Placement)
        if not view.position.board.survives(self.seat, choice):
            return "that leads out, so try another way" if self._fault() else "every way leads out"
        ousted = [one.seat for one in glides(view.position.board, self.seat, choice) if one.leaves]
        return (
            f"that puts {all_of(map(self.rules.setup.name, ousted))} out"
            if ousted
            else "turn a tile, and lay it"
        )

    def advice(self) -> str:
        if not device.now.is_touched or self.seat is None:
            return ""
        if self._picks_a_mark:
            return "Tap a mark round the edge"
        if self._is_first:
            return "Tap where it goes, and the tile again to turn it"
        return "Tap a tile again to turn it"

    def controls(self) -> list[Widget]:
        self._start.refusal = self._lay.refusal = self._fault()
        if self.seat is None:
            return []
        return [self._start] if self._picks_a_mark else [self._lay] * device.now.is_phone

    @property
    def has_public_aside(self) -> bool:
        return self.rules.has_open_hands

    def fittings(self) -> list[Widget]:
        view = self.frame.view
        if not self.aside or view.position.turn is None:
            return []
        count = len(view.hand) or view.hand_sizes[view.position.turn]
        self._lay.refusal = self._fault()
        is_laying = self.seat is not None and not (self._picks_a_mark or device.now.is_phone)
        return [*self.hand[:count], *[self._turn, self._lay] * is_laying]

    def handle(self, event: Input) -> bool:
        match event:
            case Key(key):
                return self.seat is not None and self._key(key)
            case Wheel(_, notches):
                self._wheel(notches)
            case Press(secondary=True):
                self._rotate(1)
            case Motion(at) if self.rect.collidepoint(at) or not device.now.is_touched:
                self._aim = self._art.place(at * self._scale)
            case Release(at) if self.rect.collidepoint(at) and device.now.is_touched:
                self._tap(self._art.place(at * self._scale))
            case Release(at) if self.rect.collidepoint(at):
                self._click(self._art.place(at * self._scale))
        return True

    def draw(self, canvas: Canvas) -> None:
        painter, position = Painter(canvas, self._art, self._tiles), self.frame.view.position
        board, choice = position.board, self.choice()
        self._draw_tray(canvas)
        if self.animations:
            self.animations[0].draw(painter)
            return
        painter.board()
        if self._picks_a_mark and position.turn is not None:
            painter.marks(board.free_marks(), theme.WHITE if choice else _IDLE_MARK, 0.3)
        elif self._is_first and self.seat is not None:
            painter.wash(
                (at for at in board.rim() if not board.why_not_on(*at)), (255, 255, 255, 34)
            )
        previews = {choice: theme.DANGER if self._fault() else theme.GOLD} if choice else {}
        if self.sketch:
            advised = read(self.sketch.action)
            # A later tile has only one square to go on, and the one in hand has the right to it.
            if self._is_first or choice in (None, advised):
                previews[advised] = self.sketch.colour
        if not previews and position.turn is not None and (spot := board.spot(position.turn)):
            colour = theme.mix(STYLES[position.turn].colour, theme.WHITE, 0.2)
            painter.outline(spot.x, spot.y, colour)
        for previewed, colour in previews.items():
            painter.preview(board, position.turn or 0, previewed, colour)
        painter.stones(board)

    def _draw_tray(self, canvas: Canvas) -> None:
        if not self.aside:
            return
        for held in self.hand:
            in_use = self.seat is not None and not self._picks_a_mark
            held.chosen = in_use and held.number == self._chosen
            held.is_fatal = in_use and not self._is_first and self._is_fatal(held)
        if device.now.is_phone:  # where the tiles lie on the felt
            return
        view, name = self.frame.view, self.rules.setup.name
        owner = self.viewer if view.hand else view.position.turn
        canvas.panel(self.aside)
        title = "Hand" if owner is None else f"{possessive(name(owner))} hand"
        line = self.aside.inflate(-40, 0).move_to(h=52)
        if any(held.chosen for held in self.hand):
            draw_legend(canvas, line, self.hand)
        else:
            canvas.text(title, line.midleft, 21, weight=Weight.SEMIBOLD, room=line.w)

    def _is_fatal(self, held: HandTile) -> bool:
        board = self.frame.view.position.board
        if self.seat is None or held.tile is None or not (spot := board.spot(self.seat)):
            return False
        return not board.survives(self.seat, Placement(held.tile, held.rotation, spot.x, spot.y))

    def _start_on_a_legal_choice(self) -> None:
        view = self.frame.view
        if self.viewer is not None and self.viewer == view.position.turn and not self._is_first:
            first = view.position.board.later_placements(self.viewer, view.hand)[0]
            self._chosen = view.hand.index(first.tile)
            self.hand[self._chosen].rotation = first.rotation

    def _ways_in(self) -> list[Placement | Spot]:
        board, held = self.frame.view.position.board, self.hand[self._chosen]
        if self._picks_a_mark or held.tile is None:
            return [*board.free_marks()]
        squares = (square for square in board.rim() if not board.why_not_on(*square))
        return [
            way for square in squares for way in board.ways_in(held.tile, held.rotation, *square)
        ]

    def _fault(self) -> str | None:
        if self.seat is None:
            return self.why_idle
        if (choice := self.choice()) is None:
            return "no path of this tile leads in from the edge: choose another"
        return self.rules.fault(self.frame.view, self.seat, choice)

    def _key(self, key: str) -> bool:
        if key in ("1", "2", "3") and int(key) <= len(self.frame.view.hand):
            self._take(int(key) - 1)
        elif key in _ONWARD and self._is_first and (choice := self.choice()):
            ways = self._ways_in()
            self._aim = _aimed_at(ways[(ways.index(choice) + _ONWARD[key]) % len(ways)])
        elif key in ("Left", "Right", "Q"):
            self._rotate(_ONWARD.get(key, -1))
        elif key in _ONWARD:
            self._take((self._chosen + _ONWARD[key]) % len(self.frame.view.hand))
        else:
            return key == "Space" and self._lay.activate()
        return True

    def _take(self, number: int) -> None:
        self._chosen = number
        self.play_sound("pick")

    def _rotate(self, quarters: int) -> None:
        if self.seat is not None and quarters:
            held = self.hand[self._chosen]
            held.rotation = ROTATIONS[(held.rotation // 90 + quarters) % 4]
            self.play_sound("click")

    def _wheel(self, notches: float) -> None:
        self._notches -= notches  # a touchpad sends fractions
        self._rotate(int(self._notches))
        self._notches -= int(self._notches)

    def _point_at_hand(self, held: HandTile, event: Pointer) -> None:
        """A click takes up a tile and another turns it. It can also be dragged to the board."""
        match event:
            case Press() if self.seat is None:
                raise Refused(self.why_idle)
            case Press(secondary=secondary):
                self._turns_on_release = held.number == self._chosen
                self._take(held.number)
                self._rotate(int(secondary))
            case Wheel(_, notches) if self.seat is not None:
                self._chosen = held.number
                self._wheel(notches)
            case Release(at) if held.rect.collidepoint(at):
                self._rotate(int(self._turns_on_release))
            case Motion(at) | Release(at) if self.rect.collidepoint(at):
                self.handle(event)

    def _tap(self, place: Vector2) -> None:
        """A finger only aims a first tile, or turns a later one. It takes the button to lay it."""
        if self.seat is None:
            raise Refused(self.why_idle)
        self._aim, choice = place, self.choice()
        if self._is_first:
            self.play_sound("pick")
        elif choice and place.distance_to(_square(choice)) < 1:
            self._rotate(1)

    def _click(self, place: Vector2) -> None:
        self._aim, board = place, self.frame.view.position.board
        choice, (x, y) = self.choice(), (round(place.x), round(place.y))
        if isinstance(choice, Placement) and (choice.x, choice.y) != (x, y):
            no_way = "no path of this tile leads in from there: rotate it"
            elsewhere = "your tile goes on the lit square, which your stone faces"
            raise Refused(board.why_not_on(x, y) or no_way if self._is_first else elsewhere)
        if isinstance(choice, Spot) and place_of(choice).distance_to(place) > 0.6:
            raise Refused("choose one of the marks round the edge")
        self._lay_it()

    def _lay_it(self) -> None:
        if fault := self._fault():
            raise Refused(fault)
        choice = self.choice()
        assert choice
        self.submit(write(choice))


def _square(choice: Placement | Spot) -> tuple[int, int]:
    return choice.x, choice.y


def _puts_out(event: Event) -> bool:
    if isinstance(event, Laid):
        return any(glide.leaves for glide in event.glides)
    return isinstance(event, Ejected)


def _aimed_at(choice: Placement | Spot) -> Vector2:
    """The place that stands for a way onto the board: toward its inner end, within its square."""
    if isinstance(choice, Spot):
        return place_of(choice)
    inner = place_of(Spot(choice.x, choice.y, PORTS.index(choice.port or "A")))
    return inner.lerp((choice.x, choice.y), 0.8)
