"""What moves in Slug Diplomacy."""

from abc import abstractmethod
from collections.abc import Iterable

from game.core.setup import Seat
from game.diplomacy.orders import Verb
from game.diplomacy.realm import NOBODY, Province
from game.diplomacy.state import Position, Regrouped, Resolved
from scenes.tables.atlas.curves import along_bow
from scenes.tables.diplomacy.figures import STYLES
from scenes.tables.diplomacy.painter import ASIDE, LAND_COLOURS, Painter
from scenes.tables.table import Animation
from scenes.ui.banner import draw_banner
from scenes.ui.motion import arc, clamp, ease_in_out

_SHOWN, _CUT, _MARCHED, _FLOODED = 1.1, 1.7, 2.9, 3.6
"""When each act of a resolution is over."""
_AT_ONCE = 3


def standing(position: Position) -> dict[Province, Seat]:
    return {at: race for at, race in enumerate(position.armies.tolist()) if race != NOBODY}


class DiplomacyAnimation(Animation):
    """The base class of Slug Diplomacy's animations."""

    def __init__(
        self, position: Position, duration: float, sounds: Iterable[tuple[float, str]]
    ) -> None:
        super().__init__(duration, sounds)
        self.position = position

    @abstractmethod
    def draw(self, painter: Painter) -> None: ...


class Resolution(DiplomacyAnimation):
    """The orders appear, supports are cut, the armies march or bounce, and land changes colour."""

    def __init__(self, before: Position, resolved: Resolved) -> None:
        self._outcomes = outcomes = resolved.outcomes
        sounds = [(0.0, "turn"), (_CUT, "march")]
        sounds += [(_SHOWN, "pick")] * any(
            one.failure and one.order.helped is not None for one in outcomes
        )
        sounds += [((_CUT + _MARCHED) / 2, "step")] * any(one.failure for one in outcomes)
        sounds += [(_MARCHED - 0.3, "conquer")] * any(one.rout for one in outcomes)
        super().__init__(before, _FLOODED, sounds)

    def draw(self, painter: Painter) -> None:
        view, holders, time = painter.map, self.position.holders.tolist(), self.time
        marching = clamp((time - _CUT) / (_MARCHED - _CUT))
        # One province after another, with so many changing at a time.
        gains = [one for one in self._outcomes if not one.rout and holders[one.end] != one.race]
        wave = (time - _MARCHED) / (_FLOODED - _MARCHED) * (len(gains) - 1 + _AT_ONCE)
        shares = [(one, (wave - index) / _AT_ONCE) for index, one in enumerate(gains)]
        for one, share in shares:
            holders[one.end] = one.race if share >= 1 else holders[one.end]
        painter.land(holders)
        for one, share in shares:
            if 0 < share < 1:
                colour, source = LAND_COLOURS[one.race], view.spot(one.order.at)
                view.draw_flood(painter.canvas, one.end, colour, source, share)
        for one in self._outcomes[: round(len(self._outcomes) * clamp(time / (_SHOWN - 0.2)))]:
            revealed = marching > 0.5 if one.order.verb is Verb.MOVE else time > _SHOWN
            painter.order(one.race, one.order, failed=bool(one.failure) and revealed)
        painter.labels()
        for one in self._outcomes:
            at = one.order.at
            if one.rout and marching > 0.75:
                painter.routed(one, ease_in_out(clamp(4 * marching - 3)))
            elif one.order.verb is Verb.MOVE:
                share = 0.42 * arc(clamp(marching / 0.75)) if one.failure else ease_in_out(marching)
                stride = view.radius(at) * 0.16 * arc(4 * marching % 1)
                painter.army(
                    one.race, at, along_bow(view.way(at, one.order.to), share) - (0, stride)
                )
            else:
                painter.army(one.race, at)


class Regrouping(DiplomacyAnimation):
    """Armies retreat, dwindle away, or spring up."""

    def __init__(self, before: Position, regrouped: Regrouped) -> None:
        super().__init__(before, 1.1, [(0, "march")])
        self._changes = regrouped.changes

    def draw(self, painter: Painter) -> None:
        armies, share, view = standing(self.position), ease_in_out(self.progress), painter.map
        painter.land(self.position.holders.tolist())
        painter.labels()
        gone = {order.at for race, order, _ in self._changes if armies.get(order.at) == race}
        painter.armies({at: race for at, race in armies.items() if at not in gone})
        for race, order, _ in self._changes:
            aside = (
                ASIDE
                * view.radius(order.at)
                * (order.at not in gone and order.verb is not Verb.BUILD)
            )
            if order.verb is Verb.RETREAT:
                painter.army(race, order.at, aside.lerp(view.way(order.at, order.to), share))
            else:
                size = share if order.verb is Verb.BUILD else 1 - share
                painter.army(race, order.at, aside, round(size * 6) / 6)


class Announcement(DiplomacyAnimation):
    """A banner crosses the map."""

    def __init__(self, position: Position, race: Seat, title: str, detail: str) -> None:
        super().__init__(position, 2.2, [(0, "leave")])
        self._style, self.words = STYLES[race], (title, detail)

    def draw(self, painter: Painter) -> None:
        painter.land(self.position.holders.tolist())
        painter.labels()
        painter.armies(standing(self.position))
        draw_banner(painter.canvas, painter.rect, self._style, *self.words, self.time)
