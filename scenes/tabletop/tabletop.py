"""What live play, replays and pictures share: a table with its players, moves and status line."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.catalog import GAMES
from game.core.faces import face_of
from game.core.frame_source import AnyFrame, AnyFrameSource
from game.core.regulars import REGULARS
from game.core.rules import Result
from game.core.setup import Seat, Setup
from game.core.words import all_of
from scenes.cast.bubble import Bubble, place_bubble
from scenes.cast.chatter import Speech
from scenes.tables.catalog import LOOKS
from scenes.tables.layouts import GAP, Layout, Rows, Wanted
from scenes.tables.look import Look
from scenes.tabletop import strips
from scenes.tabletop.cards import clock_place, places_in
from scenes.tabletop.chat.panel import ChatPanel
from scenes.tabletop.chat.tabs import CardSpot
from scenes.tabletop.chat.threads import Message
from scenes.tabletop.company import Company
from scenes.tabletop.panels import History, Ledger, Log, MoveList
from scenes.tabletop.phone.handset import Handset
from scenes.tabletop.phone.header import heading_for
from scenes.tabletop.phone.layout import ROW, Phone
from scenes.tabletop.phone.pages import Page
from scenes.tabletop.phone.prompt import Words
from scenes.tabletop.players import Players
from scenes.ui import device
from scenes.ui.canvas import Canvas
from scenes.ui.choosers import Segments
from scenes.ui.free_place import NEVER, Obstacle
from scenes.ui.widget import Widget, pressable

_HIDING_A_CARD = 0.3


def headline(setup: Setup, result: Result) -> str:
    """The result in a few words."""
    if len(result.winners) > 1:
        return f"{all_of(map(setup.name, result.winners))} win!"
    if result.winner is None:
        return "It is a tie" if result.ranks else "Game over"
    if len(setup.players) == 1:
        return "Time is up" if result.capped else f"{setup.name(0)} made it!"
    name = setup.name(result.winner)
    return f"{name} {'win' if name in LOOKS[setup.game].narrator.plural_names else 'wins'}!"


class Tabletop:
    """A table and its panels, showing a match at one step.

    The panels speak of the table's frame, never of later ones.
    """

    def __init__(
        self,
        match: AnyFrameSource,
        step: int,
        go_to: Callable[[int], None],
        viewer: Seat | None = None,
        look: Look | None = None,
    ) -> None:
        self._look = look = look or LOOKS[match.setup.game]
        self.match = match
        self.table = look.table(match.rules, self._frame(step, viewer))
        self.table.viewer = viewer
        self.table.recall = lambda step: match.frame(step, self.table.viewer)
        self.table.face(match.setup.alone)
        self.narrator = look.narrator(match.rules)
        self.company = Company(match, self.narrator, step)
        talks = look.layout.has_chat
        history = Log if look.layout.has_log else MoveList
        self.moves: History = history(match, self.narrator, go_to)
        self.chat = ChatPanel(match, self.narrator, self.table.talk) if talks else None
        self.players = Players(
            match, self.table, self.narrator, self.company, has_bars=look.layout.has_bars
        )
        self.players.chat = self.chat
        self.handset = Handset(self.table, self.company, self.chat)
        self.reason = ""
        """Why a hint or a warning is given, which a phone shows in place of the table's advice."""
        self._spots = [CardSpot(partial(self._talk_to, seat)) for seat in match.setup.seats]
        self.ledger = Ledger(self.narrator)
        pages: dict[Widget, str] = {self.ledger: self.narrator.ledger_title, self.moves: "Moves"}
        self.tabs = Segments(
            pages, self.ledger if pages[self.ledger] else self.moves, lambda _: None
        )
        self.lists_future = False
        """Whether the move list runs on past the step on show."""
        self.has_history = True
        """If not, its place is left free for the scene."""
        self.always_has_log = talks
        self.pinned_height = 0.0
        """The room that the scene wants for a note of its own, in `layout.pinned`."""
        self._heard: list[Message] = []
        self._told: AnyFrame | None = None
        self.warning: str | None = None
        self.urgent: str | None = None
        """What the scene has to say that matters more than the game's own warning."""
        self._said: tuple[Speech, Bubble] | None = None

    @property
    def step(self) -> int:
        return self.table.frame.step

    @property
    def is_on_a_phone(self) -> bool:
        return isinstance(self.layout, Phone)

    @property
    def panels(self) -> list[Widget]:
        """The widgets beside the table, or on a phone, those of a page that is open over it."""
        self.catch_up()
        history: list[Widget] = [self.moves]
        if self.narrator.ledger_title:
            history = [self.tabs, self.tabs.value]
        if self.is_on_a_phone:
            return history if self.handset.page is Page.LOG else self.handset.chat_widgets()
        is_listed = self.has_history and bool(self.layout.history)
        return [*history * is_listed, *self._chat_widgets()]

    def on_show(self, widgets: Iterable[Widget]) -> Iterable[Widget]:
        """What a scene's form is to have, of the widgets that it wants."""
        if not self.is_on_a_phone:
            return widgets
        return self.handset.on_show(widgets, self.panels)

    def place(
        self,
        canvas: Canvas,
        main: Rows = (),
        extras: Rows = (),
        *,
        deck: bool = False,
        moves: bool = True,
    ) -> Layout:
        """Without `moves`, their room goes to the faces, unless the game cannot do without them."""
        is_for_a_room = self.players.is_for_a_room
        room = is_for_a_room, self.table.has_public_aside or not is_for_a_room
        wanted = Wanted(
            len(self.match.setup.players), main, extras, deck, moves, self.pinned_height, *room
        )
        if device.now.is_phone:
            self.layout: Layout = self.handset.place(canvas, wanted, self._look.layout)
        else:
            self.layout = self._look.layout(canvas, wanted)
        layout = self.players.layout = self.layout
        self.table.aside, self.table.track = layout.aside, layout.track
        self.table.place(canvas, layout.board)
        self._canvas = canvas
        inner = layout.history.inflate(-20, -20)
        self.tabs.rect = inner.move_to(h=pressable(44))
        head = (self.tabs.rect.h + 8) * bool(self.narrator.ledger_title or not self.is_on_a_phone)
        self.ledger.rect = FRect(inner.x, inner.y + head, inner.w, inner.h - head)
        self.moves.place(canvas, self.ledger.rect)
        self._buttons = [one.rect for row in (*main, *extras) for one in row]
        self._told = self._said = None
        return layout

    @property
    def control_strip(self) -> FRect:
        """The row at whose end the widgets for the decision in hand go."""
        status = self.layout.status
        if self.is_on_a_phone:
            return status.move_to(h=ROW).move_to(bottom=status.bottom)
        return status.inflate(0, min(0, 60 - status.h))

    def obstacles(self) -> list[Obstacle]:
        """What messages keep off, besides the widgets."""
        if self.is_on_a_phone:
            return [Obstacle(self.layout.aside, 3)] if self.layout.aside else []
        cards = (Obstacle(card, _HIDING_A_CARD) for card in self.layout.cards)
        aside = [Obstacle(self.layout.aside, 1)] if self.layout.aside else []
        return [Obstacle(self.layout.status, NEVER), *aside, *cards]

    def show_to_a_room(self) -> None:
        """From now on, leave out what only a player could use."""
        self.players.show_to_a_room()
        self.chat = self._told = None

    def look_as(self, viewer: Seat | None) -> None:
        if viewer != self.table.viewer:
            self.table.viewer = viewer
            self._show(min(self.step, self.match.step))

    def seek(self, step: int) -> None:
        self.company.leap_to(step)
        self._show(step)

    def update(self, seconds: float) -> bool:
        """Let time pass for the table and the faces alike. True if anything has changed."""
        return self.table.update(seconds) | self.liven(seconds)

    def liven(self, seconds: float) -> bool:
        """Let time pass for the faces alone."""
        alone = self.match.setup.alone  # only somebody alone at a screen may hear of their secrets
        viewer = alone if alone == self.table.viewer else None
        return self.company.update(seconds, min(self.step, self.match.step), viewer)

    def advance(self) -> None:
        """Animate the next step."""
        self.table.finish()
        if self.match.is_aside(self.step + 1):  # which must not disturb a half-made move
            self.table.frame = replace(self.table.frame, step=self.step + 1)
        else:
            self.table.play(self.match.frame(self.step + 1, self.table.viewer))

    def catch_up(self) -> bool:
        """Bring the panels up to the table's frame. True if it had changed."""
        frame = self.table.frame
        if frame is self._told:
            return False
        self._told = frame
        self.players.catch_up()
        self.warning = self.narrator.warning(frame)
        self.ledger.show(self.narrator.ledger(frame))
        last = self.match.step if self.lists_future else frame.step
        self.moves.follow(frame, self.table.viewer, last)
        if self.chat:
            self.chat.catch_up(frame, self.table.viewer, last)
            self._sound_news(self.chat)
        return True

    def is_out(self, seat: Seat) -> bool:
        self.catch_up()
        return self.players.standings[seat].out or self.has_finished(seat)

    def has_finished(self, seat: Seat) -> bool:
        return self.players.standings[seat].has_finished

    def whose_turn(self) -> str:
        """The status for somebody who only watches."""
        setup, result, waiting = self.match.setup, self.match.result, self.table.frame.waiting
        if not waiting and result:
            return headline(setup, result)
        return self.table.commentary() or f"{' and '.join(map(setup.name, waiting))} to move"

    def to_light(self) -> dict[Seat, str]:
        """The cards that stand out for somebody who only watches, each with its words."""
        return dict.fromkeys(self.table.frame.waiting * self.table.shows_a_mover, "To move")

    def draw(
        self,
        canvas: Canvas,
        status: str,
        activities: Mapping[Seat, str] | None = None,
        controls: float = 0,
    ) -> None:
        """Draw all but the widgets.

        `activities` are the seats whose turn it is, each with what it is doing, and `controls` is
        the room taken out of the status line.
        """
        if activities is None:
            activities = self.to_light()
        self.catch_up()
        setup, layout, narrator = self.match.setup, self.layout, self.narrator
        canvas.felt()
        if self.is_on_a_phone:
            self._draw_phone(canvas, status, activities, controls)
            return
        self.table.pointed_out = self.ledger.pointed if self.tabs.value is self.ledger else None
        styles = tuple(narrator.styles[seat] for seat in activities)
        canvas.keep(strips.draw_light, layout.board, styles)
        practice = "practice" * self.match.practice
        parts = narrator.mode(), practice, narrator.progress_text(self.table.frame)
        canvas.keep(strips.draw_heading, layout.heading, GAMES[setup.game].title, parts)
        self.players.draw(canvas, activities)
        if self.chat:
            if not self.table.animations:  # during which it changes only as `panels` is asked for
                self._arrange_chat()
            self.chat.draw(canvas)
        if layout.history:
            title = "Log" if layout.has_log else "Moves"
            is_titled = self.has_history and not narrator.ledger_title
            canvas.keep(strips.draw_panel, layout.history, title * is_titled)
        if layout.stages and (stages := self.table.stages()):
            canvas.keep(strips.draw_stages, layout.stages, stages)
        line = layout.status.move_to(w=layout.status.w - controls)
        canvas.keep(strips.draw_status, line, status, self.table.advice(), styles)

    def draw_alone(self, canvas: Canvas) -> None:
        """Draw everything, for a picture that has no scene around it."""
        panels = self.panels
        self.draw(canvas, self.whose_turn())
        for widget in self.on_show((self.table, *self.table.fittings(), *panels)):
            widget.draw(canvas)
        self.draw_above(canvas)

    def draw_thinking(self, canvas: Canvas, seconds: float, controls: float) -> None:
        status = self.layout.status
        if self.is_on_a_phone:
            strips.draw_thinking(canvas, self.layout.heading.move(0, 11), seconds)
        else:
            strips.draw_thinking(canvas, status.move_to(w=status.w - controls), seconds)

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what lies over the table: a warning, a celebration and a remark."""
        layout, company = self.layout, self.company
        if self.is_on_a_phone:
            self.handset.draw_above(canvas)
            return
        if warning := self._warning():
            ceiling = layout.stages.bottom + 2 if layout.stages else 0
            strips.draw_warning(canvas, layout.board, ceiling, warning)
        if company.celebration:
            company.celebration.draw(canvas, layout.board, self.table.busy_place())
        if company.speech and company.speech.seat in self.players.places():
            if not self._said or self._said[0] is not company.speech:
                self._said = company.speech, self.bubble(canvas, company.speech)
            self._said[1].draw(canvas)

    def clear_way(self, pointer: Vector2) -> None:
        """A remark gives way to the pointer, which is after whatever lies under it."""
        if self._said and self._said[1].rect.collidepoint(pointer):
            self.company.hush(self._said[0])
        elif self.company.speech and self.handset.slip.collidepoint(pointer):
            self.company.hush(self.company.speech)

    def bubble(self, canvas: Canvas, speech: Speech) -> Bubble:
        """Where there is no free room, it lies on its speaker's own card, or else on the board.

        On the card it may hide the name, and so begins with it.
        """
        layout, places = self.layout, self.players.places()
        cards = {seat: places_in(one) for seat, one in places.items()}
        face, plate = cards.pop(speech.seat)
        kept = [*layout.fixtures(), *self._buttons, *(one for two in cards.values() for one in two)]
        kept += [clock_place(one) for seat, one in places.items() if seat in self.players.clocks]
        kept += [self.chat.rect] if self.chat else []
        obstacles = [Obstacle(one, NEVER) for one in kept]
        obstacles += [Obstacle(plate, 1), Obstacle(layout.board, 4), Obstacle(layout.history, 4)]
        obstacles += [Obstacle(one, 60) for one in self.table.figures()]
        banner = layout.board.scale_by(0.4, 1).move_to(h=40)
        obstacles += [Obstacle(banner, 40)] * bool(self.warning)
        area = canvas.area.inflate(-16, -16)
        around = [face, face.union(plate)], area, obstacles
        if not (bubble := place_bubble(canvas, speech.text, *around)).rect.colliderect(plate):
            return bubble
        return place_bubble(canvas, f"{self.match.setup.name(speech.seat)}: {speech.text}", *around)

    def _show(self, step: int) -> None:
        self.table.show(self._frame(step, self.table.viewer))
        self.catch_up()

    def _frame(self, step: int, viewer: Seat | None) -> AnyFrame:
        """After chat, the table still shows the move before it."""
        return replace(self.match.frame(self.match.last_move(step), viewer), step=step)

    def _sound_news(self, chat: ChatPanel) -> None:
        """A regular who has just written to the viewer is heard, once."""
        setup, newest = self.match.setup, chat.threads.messages[-1:]
        for message in newest if newest != self._heard and chat.is_live else ():
            if message.step == self.step and setup.players[message.seat].kind in REGULARS:
                self.company.play_sound(f"voice-{face_of(setup, message.seat).animal}")
        self._heard = newest

    def _arrange_chat(self) -> None:
        assert self.chat
        assert self.layout.chat
        rect, cards = self.layout.chat, self.players.places().values()
        top = max((card.bottom + GAP for card in cards), default=self.layout.cards[0].y)
        self.chat.arrange(self._canvas, FRect(rect.x, top, rect.w, rect.bottom - top))

    def _chat_widgets(self) -> list[Widget]:
        if not self.chat:
            return []
        self._arrange_chat()
        rivals = {
            seat: rect for seat, rect in self.players.places().items() if seat != self.table.viewer
        }
        for seat, rect in rivals.items():
            self._spots[seat].rect = rect
        return [*(self._spots[seat] for seat in rivals if self.chat.is_live), *self.chat.widgets()]

    def _talk_to(self, seat: Seat) -> None:
        assert self.chat
        self.chat.write_in(self.chat.talk.everybody & {seat, self.table.viewer})

    def _warning(self) -> str | None:
        return self.urgent or self.warning or self.players.hurry()

    def _draw_phone(
        self, canvas: Canvas, status: str, activities: Mapping[Seat, str], controls: float
    ) -> None:
        table, handset = self.table, self.handset
        cards = {
            n: self.players.card(n, activities.get(n), has_clock=False)
            for n in self.players.places()
        }
        progress = self.narrator.progress_text(table.frame)
        heading = heading_for(
            table, progress, cards, self.players.clocks, is_practice=self.match.practice
        )
        if table.seat is not None:
            status = strips.unaddressed(cards[table.seat].name, status)
        advice = self.reason or table.advice() * (not self.layout.deck)
        words = Words(status, advice, "" if self.reason else self._warning() or "")
        handset.draw(canvas, heading, words, cards, controls)
        if handset.page is Page.PLAYERS:
            self.players.draw(canvas, activities)
