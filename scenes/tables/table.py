"""What a game's board on screen must do. Live play, replays and pictures all go through it."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from game.core.frame_source import Frame
from game.core.machine import R
from game.core.rules import Event, View
from game.core.setup import Seat
from scenes.tables.talk import Talk
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.theme import Colour
from scenes.ui.widget import Part, Widget


class Animation:
    """Something that takes time to show. It changes nothing, so it can be dropped at any moment."""

    is_read = False
    """Whether it shows words, and so is hurried less than the rest of a long turn."""

    def __init__(self, duration: float, sounds: Iterable[tuple[float, str]] = ()) -> None:
        self.duration = duration
        self.elapsed = 0.0
        self.sounds = deque(sorted(sounds))
        """The effects still to come, each with its time."""

    @property
    def time(self) -> float:
        """The moment to draw. With reduced motion that is the last, for as long as it lasts."""
        return 0.999 * self.duration if theme.now.is_still else self.elapsed

    @property
    def progress(self) -> float:
        return min(1.0, self.time / self.duration)


class Stages(NamedTuple):
    """The steps of a turn, and which it is at."""

    names: tuple[str, ...]
    current: int | None


class Sketch(NamedTuple):
    """An action to draw on the board without playing it."""

    action: str
    colour: Colour


def square_at(centre: Vector2, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


A = TypeVar("A", bound=Animation)
T = TypeVar("T")


def snapped(at: Vector2, targets: Mapping[T, Vector2], reach: float) -> T | None:
    """The target that a finger meant: the nearest, if any is within reach."""
    near = (one for one, centre in targets.items() if at.distance_to(centre) <= reach)
    return min(near, key=lambda one: at.distance_to(targets[one]), default=None)


class Table(Widget, Generic[R, View, A]):
    """A game's board on screen, showing one frame.

    The frame changes only when the animations that lead to the next are over, so totals and results
    never appear before the piece lands.
    """

    keeps_focus = True
    sound = None
    hiding_cost = 2
    rest = 0.3
    """How long to pause before a machine's next action: enough to see what the last one did."""
    reading_time = 0.0
    """How long everybody needs to take in the frame on show, before a curtain or a machine."""
    has_long_turns = False
    """Whether a machine's turn has many actions, which are then shown at a pace that suits it."""
    usual_buttons = 1
    """The most that a usual decision shows. The rest of a board's five are for Hint and so on."""
    takes_up_hints = False
    """Whether `suggest` sets its own controls to the hint, so that no other button is needed."""
    can_turn = False
    """Whether seats have sides of the board, so that `face` and `flip` do something."""
    landmark: type[Event] | None = None
    """Where a turn has many small steps, the event by which a replay goes turn by turn."""
    has_formalities = False
    """Whether `formality` ever gives one."""

    def __init__(self, rules: R, frame: Frame[View]) -> None:
        super().__init__()
        self.rules = rules
        self.frame = frame
        self.seat: Seat | None = None
        """The person whose input the table takes now, if any."""
        self._viewer: Seat | None = None
        self.aside: FRect | None = None
        """Room for a panel of its own, if the layout has any."""
        self.track: FRect | None = None
        """Room for a strip that shows who leads, likewise."""
        self.floor: float | None = None
        """The height below which a phone's prompt may lie over it."""
        self.tells_stories = False
        """Whether somebody is following so closely that a turn may be shown a part at a time."""
        self.recall: Callable[[int], Frame[View]] | None = None
        """Gives an earlier step's frame, as the viewer saw it."""
        self.why_idle = "it is not your turn"
        """What to tell somebody who tries while there is no `seat`."""
        self.pointed_out: int | None = None
        """The row of the narrator's ledger that the pointer is on."""
        self.sketch: Sketch | None = None
        """An action of the seat whose decision is on show, which every table must draw."""
        self.submit: Callable[[str], None] = lambda _: None
        self.confirm: Callable[[str, str, tuple[str, Callable[[], object]]], None] = lambda *_: None
        """Ask before doing something: a title, a text, and a button's label with its action."""
        self.play_sound: Callable[[str], None] = lambda _: None
        self.talk = Talk(rules.setup)
        """A game in which more can be said than free text has its own."""
        self.animations: deque[A] = deque()
        self._coming: Frame[View] | None = None

    @property
    def viewer(self) -> Seat | None:
        """The person whose view is on show, who may also act out of turn."""
        return self._viewer

    @viewer.setter
    def viewer(self, seat: Seat | None) -> None:
        if self._viewer not in (None, seat):
            self.cover_tracks()
        self._viewer = seat

    @property
    def plays_by_itself(self) -> bool:
        """Whether it has been told to take its people's remaining turns for them."""
        return False

    @property
    def has_a_choice(self) -> bool:
        """If not, a hint would cost its seat a rating for nothing."""
        return True

    @property
    def is_mid_move(self) -> bool:
        """Whether a move is half made, so that the prompt matters more than a hint's words."""
        return False

    @property
    def shows_a_mover(self) -> bool:
        """Whether what is on show belongs to the seats that the frame waits for."""
        return True

    def cover_tracks(self) -> None:
        """The viewer is leaving the screen, so drop whatever shows where they were working."""

    def place(self, canvas: Canvas, rect: FRect) -> None:
        """Take a place on screen. This is the time to bake pictures."""
        self.rect = rect

    def make_ready(self) -> Iterator[object]:
        """Make the sprites that its animations will need, each in a step of its own."""
        return iter(())

    def face(self, seat: Seat | None) -> None:
        """Turn the board so that a seat's side is at the bottom. With None, it lies as drawn."""

    def flip(self) -> None:
        """Turn the board half round from how it lies now."""

    @abstractmethod
    def animate(self, frame: Frame[View]) -> Iterable[A]:
        """How to get from the frame on show to the next, going by that one's events."""

    @abstractmethod
    def prompt(self) -> str:
        """What the person in `seat` can do next, as a clause: "pick a piece"."""

    def commentary(self) -> str:
        """What is happening, if that is better said than whose turn it is."""
        return ""

    @property
    def has_public_aside(self) -> bool:
        """Whether its own panel shows a spectator anything."""
        return True

    def advice(self) -> str:
        """A second line, for a layout that has room for one."""
        return ""

    def stages(self) -> Stages | None:
        return None

    def controls(self) -> list[Widget]:
        """Widgets for the decision in hand, which go beside the prompt. There may be no `seat`."""
        return []

    def handy_controls(self) -> list[Widget]:
        """Widgets that go beside the others if there is room, and else in the board's menu."""
        return []

    def formality(self) -> str | None:
        """The action that ends the turn of the person in `seat`, if they have nothing to decide."""
        return None

    def rare_controls(self) -> list[Widget]:
        """Widgets for the decision in hand that few people want, which go in the board's menu."""
        return []

    def fittings(self) -> list[Widget]:
        """Widgets that lie on the table, and that it has placed itself."""
        return []

    def busy_place(self) -> Vector2 | None:
        """Where the last action ended, which the lettering of a big moment keeps clear of."""
        return None

    def figures(self) -> list[FRect]:
        """The small parts of the board that a remark should hide last."""
        return []

    def locate(self, place: str) -> FRect | None:
        """Where the square, stone or territory with this name is, if it is in view."""
        return None

    def place_at(self, at: Vector2, among: Iterable[str]) -> str | None:
        """Which of some places the pointer is on, or nearly on."""
        boxes = ((box, place) for place in among if (box := self.locate(place)))
        near = {one: at.distance_to(box.center) / box.w for box, one in boxes}
        return min((one for one in near if near[one] < 0.75), key=near.__getitem__, default=None)

    def offered(self) -> Mapping[str, bool]:
        """The places that can be chosen now, by name, each with whether it has been."""
        return {}

    def parts(self) -> list[Part]:
        offered = {} if self.animations else self.offered()
        boxes = ((name, self.locate(name)) for name in offered)
        return [
            Part(name, box.clip(self.rect), is_on=offered[name])
            for name, box in boxes
            if box and self.is_in_view(Vector2(box.center))
        ]

    def is_in_view(self, at: Vector2) -> bool:
        return self.rect.collidepoint(at) and (self.floor is None or at.y < self.floor)

    def viewing_aids(self) -> list[Widget]:
        """Those of its fittings that only change what is in view."""
        return []

    def close_in(self, place: str) -> None:
        """Zoom in on the place with this name, if the table is a map."""

    def point_out(self, action: str) -> None:
        """Light the piece with which a lesson's answer begins, if the table has pieces to pick."""

    def suggest(self, sketch: Sketch) -> None:
        """Put down whatever is in hand, and show an action."""
        self.cancel()
        self.sketch = sketch

    def follow(self, action: str) -> None:
        """Play a hint."""
        self.submit(action)

    def cancel(self) -> bool:
        """Drop a half-made decision. False if there is none."""
        return False

    def interrupted(self) -> None:
        """The game has moved on, perhaps in the middle of a decision."""
        self.cancel()

    def arrived(self) -> None:
        """Another frame is on show."""

    def show(self, frame: Frame[View]) -> None:
        """Go to any frame at once."""
        self.animations.clear()
        self.frame, self._coming = frame, None
        self.interrupted()
        self.arrived()

    def play(self, frame: Frame[View]) -> None:
        """Go on to the next frame, by way of its animations."""
        self.finish()
        self.animations.extend(self.animate(frame))
        self._coming = frame
        self.interrupted()
        if not self.animations:
            self.finish()

    def finish(self) -> None:
        """Skip to the end of every animation."""
        self.animations.clear()
        if self._coming:
            self.show(self._coming)

    def update(self, seconds: float) -> bool:
        """True if anything moved."""
        if not self.animations:
            return False
        animation = self.animations[0]
        animation.elapsed += seconds
        while animation.sounds and animation.sounds[0][0] <= animation.elapsed:
            self.play_sound(animation.sounds.popleft()[1])
        if animation.elapsed >= animation.duration:
            self.animations.popleft()
            if self.animations and (over := animation.elapsed - animation.duration):
                return self.update(over)
        if not self.animations:
            self.finish()
        return True

    def draw_ring(self, canvas: Canvas) -> None:
        """A table shows the keyboard by a cursor of its own."""


AnyTable = Table[Any, Any, Any]
