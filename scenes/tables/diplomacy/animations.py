"""What moves in Slug Diplomacy."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import partial
from math import ceil

from game.core.setup import Seat
from game.diplomacy.adjudicator import Outcome
from game.diplomacy.orders import Verb
from game.diplomacy.realm import NOBODY, Province, Realm
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Position, Regrouped
from scenes.tables.atlas.curves import along_bow
from scenes.tables.diplomacy.figures import STYLES
from scenes.tables.diplomacy.marks import Fate, Mark, marks_of
from scenes.tables.diplomacy.painter import ASIDE, LAND_COLOURS, Painter
from scenes.tables.diplomacy.plates import (
    Caption,
    Sheet,
    draw_caption,
    draw_sheet,
    room_for,
    sheet_for,
)
from scenes.tables.diplomacy.story import Fight, explanations, fights_in, headline
from scenes.tables.diplomacy.turns import Turn
from scenes.tables.table import Animation
from scenes.ui import theme
from scenes.ui.banner import draw_banner
from scenes.ui.motion import arc, clamp, ease_in_out

_SHOWN, _CLASH, _MARCHED, _FLOODED = 0.6, 1.0, 1.5, 2.0
"""When each act of a resolution is over."""
_READING, _ALL_READING = 1.2, 4.0
"""The seconds for which one fight's words stay afterwards, and those of a whole turn's."""
_DIMMED = 0.03
"""A fight's words come just after its spotlight, as both at once would make a slow frame."""
_AT_ONCE = 3
_SPOTLIGHT = 150


def standing(position: Position) -> dict[Province, Seat]:
    return {at: race for at, race in enumerate(position.armies.tolist()) if race != NOBODY}


class DiplomacyAnimation(Animation):
    """The base class of Slug Diplomacy's animations."""

    commentary = "The armies regroup"
    """For the status line."""
    scene: Sequence[Province] = ()
    """Where it happens."""

    def __init__(
        self, position: Position, duration: float, sounds: Iterable[tuple[float, str]]
    ) -> None:
        super().__init__(duration, sounds)
        self.position = position

    @abstractmethod
    def draw(self, painter: Painter) -> None: ...


class Resolution(DiplomacyAnimation):
    """The armies bound for some provinces march or bounce, and the land changes colour.

    `settled` are the provinces whose fate has been shown already.
    """

    commentary = "The orders are carried out"

    def __init__(
        self, turn: Turn, places: Set[Province], settled: Set[Province], duration: float
    ) -> None:
        self.turn, self._places, self._settled = turn, places, settled
        self._moves = [o for o in turn.outcomes if _is_move(o) and o.order.to in places]
        self._origins = frozenset(one.order.at for one in turn.outcomes)
        self._marks = [one for one in marks_of(turn.outcomes) if self._shows(one)]
        self._unknown = [
            one._replace(fate=Fate.STANDS) if self._hides(one) else one for one in self._marks
        ]
        self.scene = [at for one in self._moves for at in one.order.places()]
        sounds = [(_SHOWN, "march")]
        sounds += [(_CLASH, "step")] * any(one.failure for one in self._moves)
        sounds += [(_CLASH, "conquer")] * any(o.rout and o.end in places for o in turn.outcomes)
        super().__init__(turn.before, duration, sounds)

    def draw(self, painter: Painter) -> None:
        self._draw_land(painter)
        painter.labels(dimmed=True)
        self._draw_armies(painter, self._origins)
        self._draw_orders(painter)

    def _shows(self, mark: Mark) -> bool:
        is_for_later = mark.fate is Fate.CUT and mark.order.at not in self._places
        return mark.order.to in self._places and not is_for_later

    def _hides(self, mark: Mark) -> bool:
        """Whether an order's fate is kept back until the armies meet."""
        return mark.fate is Fate.STOPPED or (
            mark.fate is Fate.CUT and mark.order.at in self._places
        )

    def _draw_orders(self, painter: Painter) -> None:
        """Sprites are made as they are first drawn, so the orders come a few at a time."""
        marks = self._marks if self.time > _CLASH else self._unknown
        painter.orders(marks[: ceil(len(marks) * clamp(self.time / _SHOWN))])

    def _draw_land(self, painter: Painter) -> None:
        """One province after another, with so many changing at a time."""
        holders, after = self.position.holders.tolist(), self.turn.after.holders.tolist()
        gains = [o for o in self._moves if not o.failure and holders[o.end] != o.race]
        wave = (self.time - _MARCHED) / (_FLOODED - _MARCHED) * (len(gains) - 1 + _AT_ONCE)
        shares = [(one, (wave - index) / _AT_ONCE) for index, one in enumerate(gains)]
        for at in (*self._settled, *(one.end for one, share in shares if share >= 1)):
            holders[at] = after[at]
        painter.land(holders)
        for one, share in shares:
            if 0 < share < 1:
                colour, source = LAND_COLOURS[one.race], painter.map.spot(one.order.at)
                painter.map.draw_flood(painter.canvas, one.end, colour, source, share)

    def _draw_armies(self, painter: Painter, origins: frozenset[Province]) -> None:
        marching = clamp((self.time - _SHOWN) / (_MARCHED - _SHOWN))
        key = self, painter.map, painter.map.camera, origins, marching
        painter.canvas.part(key, partial(self._draw_march, painter, origins, marching))

    def _draw_march(self, painter: Painter, origins: Set[Province], marching: float) -> None:
        view = painter.map
        for one in (one for one in self.turn.outcomes if one.order.at in origins):
            at, to = one.order.at, one.order.to
            if one.rout and at in self._settled:
                painter.routed(one)
            elif one.rout and at in self._places and marching > 0.75:
                painter.routed(one, ease_in_out(clamp(4 * marching - 3)))
            elif _is_move(one) and to in self._places:
                share = 0.42 * arc(clamp(marching / 0.75)) if one.failure else ease_in_out(marching)
                stride = view.radius(at) * 0.16 * arc(4 * marching % 1)
                painter.army(one.race, at, along_bow(view.way(at, to), share) - (0, stride))
            else:
                painter.army(one.race, one.end if to in self._settled else at)


class Battle(Resolution):
    """One fight, in a spotlight and with its words."""

    def __init__(
        self, turn: Turn, fight: Fight, settled: Set[Province], duration: float, caption: Caption
    ) -> None:
        self._fight, self.caption = fight, caption
        super().__init__(turn, fight.wake.union(fight.places), settled, duration)

    def draw(self, painter: Painter) -> None:
        view, canvas, places = painter.map, painter.canvas, self._fight.places
        named = frozenset((*places, *(mark.order.at for mark in self._marks)))
        self._draw_land(painter)
        painter.labels()
        self._draw_armies(painter, self._origins - named)
        painter.veil(_SPOTLIGHT, self)
        for place in places:
            painter.light(place, theme.GOLD)
        view.draw_names(canvas, named)
        self._draw_armies(painter, named)
        self._draw_orders(painter)
        is_high = view.spot(places[0]).y < view.frame.h / 2
        if self.time > _DIMMED:
            draw_caption(canvas, painter.rect, self.caption, at_foot=is_high)

    def _shows(self, mark: Mark) -> bool:
        return mark.order.at in self._fight.places or mark.order.to in self._places


class Reckoning(DiplomacyAnimation):
    """The end of a turn's story: who gained, who lost and who broke their word."""

    commentary = "Gains and losses"

    def __init__(self, turn: Turn, sheet: Sheet) -> None:
        super().__init__(turn.after, 1.4 + 0.5 * len(sheet.entries), ())
        self._turn, self.sheet = turn, sheet

    def draw(self, painter: Painter) -> None:
        painter.resolved(self.position.holders.tolist(), self._turn.outcomes)
        with theme.on_paper():
            draw_sheet(painter.canvas, room_for(self.sheet, painter.rect), self.sheet)


def all_at_once(turn: Turn, realm: Realm) -> Resolution:
    return Resolution(turn, set(range(realm.size)), set(), _FLOODED + 0.9)


def story_of(turn: Turn, rules: Diplomacy) -> Iterator[DiplomacyAnimation]:
    """The moves that nobody opposed, then each fight, and then the reckoning."""
    setup, realm, fights = rules.setup, rules.realm, fights_in(turn.outcomes)
    settled = set(range(realm.size)).difference(*((*one.places, *one.wake) for one in fights))
    if any(_is_move(one) and one.order.to in settled for one in turn.outcomes):
        yield Resolution(turn, settled, set(), _FLOODED + 0.2)
    for number, fight in enumerate(fights, 1):
        whys = explanations(fight, turn.outcomes, realm.names)
        caption = Caption(headline(fight, setup, realm.names), tuple(whys))
        seconds = _FLOODED + min(_READING, _ALL_READING / len(fights))
        battle = Battle(turn, fight, settled, seconds, caption)
        battle.commentary = f"Fight {number} of {len(fights)}"
        yield battle
        settled = settled.union(fight.places, fight.wake)
    if (sheet := sheet_for(turn, rules)).entries:
        yield Reckoning(turn, sheet)


def _is_move(outcome: Outcome) -> bool:
    return outcome.order.verb is Verb.MOVE


class Regrouping(DiplomacyAnimation):
    """Armies retreat, dwindle away, or spring up."""

    def __init__(self, before: Position, regrouped: Regrouped) -> None:
        super().__init__(before, 1.1, [(0, "march")])
        self._changes = regrouped.changes
        self.scene = [order.at for _, order, _ in self._changes]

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
        self.commentary = title

    def draw(self, painter: Painter) -> None:
        painter.land(self.position.holders.tolist())
        painter.labels()
        painter.armies(standing(self.position))
        draw_banner(painter.canvas, painter.rect, self._style, *self.words, self.time)
