"""What moves in Conquest. Each animation holds the position from which it starts."""

from abc import abstractmethod
from collections.abc import Iterable

from msgspec.structs import replace

from game.conquest.state import ConquestView, Fought, Marched, NamedCapital, Placings
from scenes.tables.atlas.curves import along_bow
from scenes.tables.conquest.fog import THICKEST
from scenes.tables.conquest.painter import Painter, bonus_text, land_colour
from scenes.tables.conquest.words import toll
from scenes.tables.table import Animation
from scenes.ui import theme
from scenes.ui.banner import draw_banner
from scenes.ui.die import SHORT_ROLL_SECONDS
from scenes.ui.motion import clamp, ease_in_out, ease_out
from scenes.ui.theme import SeatStyle
from scenes.ui.tray import Tray


class ConquestAnimation(Animation):
    """The base class of Conquest's animations.

    `after` is the position in which it ends, for the next to start from.
    """

    def __init__(
        self, state: ConquestView, duration: float, sounds: Iterable[tuple[float, str]]
    ) -> None:
        super().__init__(duration, sounds)
        self.state = state
        self.after = replace(state, owners=state.owners.copy(), armies=state.armies.copy())

    @abstractmethod
    def draw(self, painter: Painter) -> None: ...


class Muster(ConquestAnimation):
    """New armies arrive, and with them the colour of any land that was free."""

    def __init__(self, state: ConquestView, seat: int, placings: Placings) -> None:
        super().__init__(state, 0.5, [(0, "step")])
        self._placings = placings
        for land, count in placings:
            self.after.owners[land] = seat
            self.after.armies[land] += count

    def draw(self, painter: Painter) -> None:
        painter.land(self.after)
        for land, _ in self._placings[:4]:
            painter.light(land, theme.WHITE)
        painter.armies(self.after)
        for land, count in self._placings:
            painter.chip(land, bonus_text(count), rise=ease_out(self.progress) - 0.5)


class Fight(ConquestAnimation):
    """The dice tumble. In a blitz, the armies dwindle meanwhile, roll by roll."""

    def __init__(self, state: ConquestView, fought: Fought, tray: Tray, reading: float) -> None:
        self._rolling = SHORT_ROLL_SECONDS + min(0.5, 0.06 * (len(fought.rolls) - 1))
        sounds = [(self._rolling - SHORT_ROLL_SECONDS, "roll")]
        super().__init__(state, self._rolling + reading, sounds)
        self.fought, self._tray = fought, tray
        self.after.armies[[fought.source, fought.target]] -= toll(fought)

    def draw(self, painter: Painter) -> None:
        fought, rolled = self.fought, self.time / self._rolling
        sides, armies = (fought.source, fought.target), self.state.armies.tolist()
        lost = toll(fought, int(clamp(rolled) * len(fought.rolls)))
        painter.land(self.state)
        painter.light(fought.source, theme.GOLD)
        painter.light(fought.target, theme.WHITE)
        painter.arrow(*sides)
        for land, count in zip(sides, lost, strict=True):
            armies[land] -= count
        painter.armies(self.state, armies)
        for land, count in zip(sides, lost, strict=True):
            if count:
                painter.chip(land, bonus_text(-count), theme.ALERT)
        painter.tray(self._tray, rolled, sides)


class Flood(ConquestAnimation):
    """Conquered land takes its new colour."""

    def __init__(self, state: ConquestView, fought: Fought, tray: Tray) -> None:
        super().__init__(state, 0.4, [(0, "conquer")])
        self.fought, self._tray = fought, tray
        self.after.owners[fought.target] = fought.seat

    def draw(self, painter: Painter) -> None:
        source, target, view = self.fought.source, self.fought.target, painter.map
        painter.land(self.state)
        shore = view.spot(target) - view.way(source, target)
        colour = land_colour(painter.styles[self.fought.seat])
        view.draw_flood(painter.canvas, target, colour, shore, self.progress)
        painter.armies(self.state)
        painter.tray(self._tray, 1, (source, target))


class March(ConquestAnimation):
    """Armies move from one territory to another."""

    def __init__(self, state: ConquestView, marched: Marched) -> None:
        super().__init__(state, 0.7 if marched.fortifies else 0.45, [(0, "march")])
        self.marched = marched
        self.after.armies[[marched.source, marched.target]] += (-marched.count, marched.count)

    def draw(self, painter: Painter) -> None:
        source, target, view = self.marched.source, self.marched.target, painter.map
        armies = self.state.armies.tolist()
        armies[source] -= self.marched.count
        painter.land(self.state)
        painter.arrow(source, target, theme.WHITE)
        painter.armies(self.state, armies)
        way, share = view.way(source, target), ease_in_out(self.progress)
        start = view.spot(source) if share < 0.5 else view.spot(target) - way
        column = painter.badge(self.marched.seat, self.marched.count, source)
        view.draw_at(painter.canvas, column, start + along_bow(way, share))


class Crowning(ConquestAnimation):
    """A crown comes down on a new capital."""

    is_read = True

    def __init__(self, state: ConquestView, named: NamedCapital) -> None:
        super().__init__(state, 1.0, [(0.4, "conquer")])
        self.named = named
        self.after = replace(self.after, capitals=(*state.capitals, named.territory))

    def draw(self, painter: Painter) -> None:
        land, fallen = self.named.territory, ease_out(clamp(2 * self.progress))
        painter.land(self.state)
        painter.light(land, theme.GOLD)
        painter.armies(self.state)
        crown = painter.crown(land, int(self.state.armies[land]), 4 * (1 - fallen))
        painter.map.draw(painter.canvas, [crown])


class Lift(ConquestAnimation):
    """The fog thins away from a finished game."""

    def __init__(self, state: ConquestView, foggy: ConquestView) -> None:
        super().__init__(state, 2.2, [(0, "chime")])
        self._foggy = foggy

    def draw(self, painter: Painter) -> None:
        painter.land(self.state)
        if thickness := round(THICKEST * clamp(1 - 2 * self.progress)):
            painter.fog(self._foggy, thickness)
        painter.armies(self.state)


class Announcement(ConquestAnimation):
    """A banner crosses the map."""

    is_read = True

    def __init__(
        self, state: ConquestView, style: SeatStyle, words: tuple[str, str], *, grave: bool
    ) -> None:
        super().__init__(state, 2.0 if grave else 1.0, [(0, "leave" if grave else "turn")])
        self.words, self._style, self.grave = words, style, grave

    def draw(self, painter: Painter) -> None:
        painter.position(self.state)
        draw_banner(painter.canvas, painter.rect, self._style, *self.words, self.time)
