"""The players round a table: whose card is where, what it says, and their clocks."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from pygame import FRect, Surface

from game.catalog import GAMES
from game.core.faces import face_of
from game.core.frame_source import AnyFrameSource
from game.core.setup import Seat
from scenes.cast.mood import Mood
from scenes.cast.portraits import portrait
from scenes.tables.layouts import Layout
from scenes.tables.narrator import AnyNarrator, Standing
from scenes.tables.table import AnyTable
from scenes.tabletop.cards import Card, above_clock, clock_place, draw_card, kind_of, places_in
from scenes.tabletop.chat.about import mood_of
from scenes.tabletop.chat.panel import ChatPanel
from scenes.tabletop.clock_face import ClockFace, draw_clock
from scenes.tabletop.company import Company
from scenes.tabletop.phone.layout import Phone
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.teams import team_of

_LARGE_TEXT = 1.4


class Players:
    """Everybody's card, for the frame that a table shows."""

    layout: Layout

    def __init__(
        self,
        match: AnyFrameSource,
        table: AnyTable,
        narrator: AnyNarrator,
        company: Company,
        *,
        has_bars: bool,
    ) -> None:
        self._match, self._table, self._narrator, self._company = match, table, narrator, company
        self._draw_card = partial(draw_card, has_bar=has_bars)
        self.chat: ChatPanel | None = None
        self.is_for_a_room = False
        self.standings: list[Standing] = []
        self._cards: dict[tuple[Seat, Mood, str | None, bool], Card] = {}
        self._clocks: dict[Seat, ClockFace] | None = None

    def catch_up(self) -> None:
        """The table shows another frame."""
        frame, seats = self._table.frame, self._match.setup.seats
        self.standings = now = [self._narrator.shown_standing(frame, seat) for seat in seats]
        self._cards = {key: one for key, one in self._cards.items() if one.standing == now[key[0]]}

    def show_to_a_room(self) -> None:
        self.is_for_a_room, self.chat, self._cards = True, None, {}

    def set_clocks(self, left: Sequence[int], running: Collection[Seat]) -> bool:
        """Show the clocks of a live game, in place of the frame's. True if they look different."""
        before, self._clocks = self._clocks, self._faces(left, running)
        return self._clocks != before

    @property
    def clocks(self) -> dict[Seat, ClockFace]:
        """People's, in a game with a clock."""
        frame = self._table.frame
        return self._faces(frame.clocks, frame.waiting) if self._clocks is None else self._clocks

    def hurry(self) -> str | None:
        """A warning for eyes that are on the board, and not on a card."""
        clocks, waiting = self._clocks or {}, self._table.frame.waiting
        low = [self._match.setup.name(n) for n in waiting if n in clocks and clocks[n].is_low]
        return f"{low[0]} is nearly out of time" if low else None

    def places(self) -> dict[Seat, FRect]:
        """In the order of play. Beside a square board, a lone person comes last.

        Those who are not in the chat's open thread give their room to it, and to a lone partner.
        """
        order = list(self._narrator.order(self._table.frame) or self._match.setup.seats)
        if (alone := self._match.setup.alone) is not None and self.layout.ends_with_the_viewer:
            cut = order.index(alone) + 1
            order = order[cut:] + order[:cut]
        places = self.layout.cards
        if self._table.frame.clocks:
            places = list(map(above_clock, places))
        if self.chat and not isinstance(self.layout, Phone):
            in_sight = self.chat.in_sight
            order = [seat for seat in order if seat in in_sight]
            if len(order) == 1 and theme.now.text_size < _LARGE_TEXT:
                places = [places[0].union(places[1])]
        return dict(zip(order, places, strict=False))

    def card(self, seat: Seat, activity: str | None, *, has_clock: bool) -> Card:
        setup = self._match.setup
        player, mood = setup.players[seat], self._mood(seat, activity)
        if (key := (seat, mood, activity, has_clock)) not in self._cards:
            self._cards[key] = Card(
                player.name,
                kind_of(player, GAMES[setup.game]) * (player.is_machine or not self.is_for_a_room),
                face_of(setup, seat),
                mood,
                self._narrator.styles[seat],
                self.standings[seat],
                activity,
                team_of(self._match.rules.sides, seat),
                has_clock,
            )
        return self._cards[key]

    def draw(self, canvas: Canvas, activities: Mapping[Seat, str]) -> None:
        clocks = self.clocks
        for seat, rect in self.places().items():
            card = self.card(seat, activities.get(seat), has_clock=seat in clocks)
            canvas.keep(self._draw_card, rect, card)
            if clock := clocks.get(seat):
                canvas.keep(draw_clock, clock_place(rect), clock)

    def make_ready(self, canvas: Canvas) -> Iterator[object]:
        """Each card as it looks in its turn, and every expression of every face."""
        unseen, places = Canvas(Surface((1, 1)), canvas.scale), self.places()
        for seat, rect in places.items():
            yield self._draw_card(unseen, rect, self.card(seat, "", has_clock=seat in self.clocks))
        for mood, (seat, rect) in product(Mood, places.items()):
            yield portrait(face_of(self._match.setup, seat), mood, canvas.px(places_in(rect)[0].w))

    def _mood(self, seat: Seat, activity: str | None) -> Mood:
        is_machine = self._match.setup.players[seat].is_machine
        is_thinking = is_machine and bool(activity) and not self._table.animations
        mood = self._company.mood(seat, self.standings, is_thinking=is_thinking)
        if self.chat and mood in (Mood.CALM, Mood.THINKING) and self.chat.in_sight == {seat}:
            return mood_of(self.chat.talk.about(seat))
        return mood

    def _faces(self, left: Sequence[int], running: Collection[Seat]) -> dict[Seat, ClockFace]:
        people = self._match.setup.people if left else ()
        return {seat: ClockFace.of(left[seat], is_running=seat in running) for seat in people}
