"""The board scene: a game being played, here or over the network."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial

from pygame import FRect, Vector2

from game.core.frame_source import AnyFrameSource
from game.core.match import is_aside
from game.core.setup import Seat
from game.core.words import all_of
from scenes.cast.mood import Mood
from scenes.play.activity import Activity
from scenes.play.board_buttons import BoardButtons
from scenes.play.coach import Coach
from scenes.play.hints import Hints
from scenes.play.hotseat import CurtainScene, Hotseat
from scenes.play.pacing import awaits_machines
from scenes.play.pause import PauseScene
from scenes.play.playback import Playback
from scenes.play.straight_on import StraightOn
from scenes.play.turn_bell import TurnBell
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.study.replay import sandbox_buttons
from scenes.study.tabletop_scene import TabletopScene
from scenes.tabletop.marks import draw_marks
from scenes.tabletop.owl_note import OwlNote
from scenes.tabletop.strips import addressed
from scenes.tabletop.tabletop import Tabletop
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.choosers import Segments
from scenes.ui.field import Field
from scenes.ui.free_place import NEVER, Obstacle
from scenes.ui.inputs import Input, Key, Motion, Press, Wheel
from scenes.ui.notices import Tone
from scenes.ui.widget import Refused, Widget

_SPEEDS = {1.0: "1×", 3.0: "3×", 10.0: "10×"}
_PROMPT = 0.4
"""A machine that answers within this is not shown to be thinking."""
_GLANCE = 0.5
"""Sooner than this, a click is left over from the move, and does not call for the curtain."""
_WATCHING_BUTTONS = 2
"""The speeds, and one that skips."""


class BoardScene(TabletopScene):
    """The base class of the scenes in which a game is played.

    The game changes first; the table then catches up, one frame at a time.

    A subclass says how actions get played, and adds its own buttons to the standing ones.
    """

    menu_title: str
    is_online = False

    def __init__(
        self, services: Services, nav: Navigator, match: AnyFrameSource, step: int
    ) -> None:
        super().__init__(services, nav)
        self.match, self.game = match, match.setup.game
        self.tabletop = Tabletop(
            match, step, lambda step: nav.replay(match, step), match.setup.alone
        )
        self.table = self.tabletop.table
        self.hotseat = Hotseat(match, self.tabletop.narrator)
        self.table.confirm = nav.show_dialog
        if self.tabletop.chat:
            self.tabletop.chat.submit = self._submit_move
        self.table.tells_stories = bool(match.setup.people)
        self._straight_on = StraightOn(services, self.tabletop)
        self._sandbox = sandbox_buttons(nav, self.table, match)
        self._bell = TurnBell(services, match, self.tabletop, online=self.is_online)
        self.table.submit, self.table.play_sound = self._submit_move, self._bell.play_for_table
        self._begun = False
        """Until the dice scene has closed, the board behind it must not tell who starts."""
        self._playback = Playback(self.tabletop, self._is_prompt, self._refresh, self._move_on)
        speed = min(_SPEEDS, key=lambda one: abs(one - services.settings.machine_speed))
        self._speed = Segments(_SPEEDS, speed, self._set_speed)
        self._hand_over = Button(
            "Hand over", lambda: self._draw_curtain(self.hotseat.after_holder()), "P"
        )
        self._replay = Button("Replay", lambda: nav.replay(match, 0, playing=True), "R")
        self._usual = [
            Button("How to play", lambda: nav.show_rules(match.rules), "F1"),
            self._replay,
            *[Button("Flip the board", self.table.flip, "F")] * self.table.can_turn,
        ]
        self._shortcuts = list(self._usual)
        """Buttons of the menu whose keys work at the board too."""
        self.files: list[Button] = []
        """The menu's buttons for saving and loading."""
        fail = partial(services.notices.show, tone=Tone.PROBLEM)
        self.hints = Hints(self.tabletop, services.worker, fail)
        self.coach = Coach(services, self.tabletop, self.submit)
        self._buttons = BoardButtons(self.tabletop, self.form, self._open_menu, self._toggle_moves)
        self._buttons.standing += [self.hints.request] * bool(match.setup.here)
        self.put_away: list[Widget] = []
        """What the board has no room for now, and its menu offers."""
        self.tabletop.company.play_sound = services.audio.play
        self._thought = 0.0
        """For how long a machine has kept the picture waiting."""
        self._looked = 0.0
        """For how long the picture has been waiting for a curtain."""

    @abstractmethod
    def own_menu(self) -> list[Button]:
        """What the menu offers besides the usual."""

    def menu_buttons(self) -> list[Button]:
        return [*self._usual, *self.coach.switch(self.why_no_coach), *self.own_menu()]

    @property
    def why_no_coach(self) -> str | None:
        return self.hints.why_forbidden

    @abstractmethod
    def _play(self, seat: Seat, action: str) -> None:
        """Get a person's action played, or raise `Refused`."""

    @abstractmethod
    def _move_on(self) -> None:
        """The picture has caught up and rested."""

    def _is_prompt(self) -> bool:
        """Whether the next step is to be shown at once, with no rest before it."""
        return not self._playback.pacer.applies

    @property
    def actor(self) -> Seat | None:
        """The person at the screen, if it is clear which."""
        return self.table.viewer if self.table.seat is None else self.table.seat

    @property
    def caught_up(self) -> bool:
        return self._playback.caught_up

    @property
    def is_playing(self) -> bool:
        return self._watching or (bool(self.match.waiting) and not self.match.setup.here)

    def keep_watch(self) -> None:
        if self._begun:
            self._bell.update()

    def layout(self) -> None:
        for_watching = _WATCHING_BUTTONS * self._has_long_waits
        needed = max(self.table.usual_buttons, for_watching)
        self._buttons.place(self.canvas, needed, shows_moves=self.services.settings.shows_moves)
        self._refresh()

    def shown(self) -> None:
        company = self.tabletop.company
        company.makes_remarks = self.services.settings.remarks
        if not self._begun:
            company.greet()
        self._begun = True
        self._refresh()

    def closed(self) -> None:
        self.hints.drop()
        self.coach.drop()

    def leave(self) -> None:
        self.nav.show_title()

    def skip(self) -> None:
        """The rest of a machine's turn has been played already, but is still to be seen."""
        if self._playback.pacer.applies:
            super().skip()
        else:
            self._playback.catch_up()

    def meaning_at(self, at: Vector2) -> Hashable:
        """The table and its controls mean something else in another turn, or to another offer."""
        match, narrator, widget = self.match, self.tabletop.narrator, self.form.widget_at(at)
        chat = self.tabletop.chat
        if self._buttons.is_fixed(widget):
            return super().meaning_at(at)
        frame = match.frame(match.last_move(match.step), self.table.viewer)
        return super().meaning_at(at), narrator.turn(frame), chat and chat.meaning, self.actor

    def back(self) -> None:
        chat = self.tabletop.chat
        if isinstance(self.form.focus, Field):
            self.form.move_focus(self.table)
        elif not (self.coach.drop() or self.table.cancel() or (chat and chat.fold())):
            self._open_menu()

    def handle(self, event: Input) -> None:
        self.tabletop.company.moods.stir()
        if isinstance(event, Motion):
            self.tabletop.clear_way(event.at)
        if self._is_for_the_table(event):
            self.hints.set_aside()
        try:
            if event == Key("K") and self._awaits_machines and self.form.focus is self.table:
                self._playback.skipper.start()  # even if the wait is too short for a button
            elif self._looked > _GLANCE and self._wants_to_go_on(event):
                self._looked = self.table.reading_time
            elif not self.form.handle(event) and isinstance(event, Key):
                self._shortcut(event.name)
        finally:
            self._refresh()

    def update(self, seconds: float) -> bool:
        pace = self.services.settings.animation_speed * (self._speed.value if self._watching else 1)
        changed = self.tabletop.liven(seconds)  # first, so that faces react in a frame of their own
        changed |= self._playback.update(seconds * pace)
        has_owl_spoken = self.hints.update() | self.coach.update(seconds)
        if has_owl_spoken or self.table.frame is not self._refreshed:
            self._refresh()
            changed = True
        if action := self._straight_on.take():
            with suppress(Refused):  # the host has moved on meanwhile
                self._submit_move(action)
            changed = True
        is_idle = self.caught_up and not self.table.animations and self.table.seat is None
        holder = self.hotseat.next_holder() if is_idle else None
        self._looked = 0 if holder is None else self._looked + seconds
        if holder is not None and self._looked >= self.table.reading_time:
            self._draw_curtain(holder)
        waiting, people = self.table.frame.waiting, self.match.setup.people
        thinks = self.hints.is_pending or (is_idle and not set(waiting) <= set(people))
        was_thinking, self._thought = self._thought > _PROMPT, (self._thought + seconds) * thinks
        return changed or was_thinking

    def draw(self, canvas: Canvas) -> None:
        waiting = self.table.frame.waiting if self._begun and self.table.shows_a_mover else ()
        waiting = (self.table.seat,) if waiting and self.table.seat is not None else waiting
        reason = self.coach.reason or self.hints.reason
        self.tabletop.urgent, self.tabletop.reason = self.banner(), reason.text if reason else ""
        self.tabletop.draw(
            canvas,
            self.status(),
            {s: self._activity(s).label for s in waiting},
            self._buttons.width_taken,
        )
        if self._thought > _PROMPT:
            self.tabletop.draw_thinking(canvas, self._thought - _PROMPT, self._buttons.width_taken)

    def draw_above(self, canvas: Canvas) -> None:
        self.tabletop.draw_above(canvas)
        self.draw_advice(canvas)

    def draw_advice(self, canvas: Canvas) -> None:
        """The reason for a warning or a hint, on the board and in Owl's words."""
        if (reason := self.coach.reason or self.hints.reason) and self.table in self.form.widgets:
            draw_marks(canvas, self.table, reason.marks)
        if note := self._note():
            note.draw_down_from(canvas, self.tabletop.layout.heading)

    def obstacles(self) -> list[Obstacle]:
        place = self.note_place
        return [*super().obstacles(), *[Obstacle(place, NEVER)] * bool(place)]

    @property
    def note_place(self) -> FRect:
        """What Owl's note covers, if there is one."""
        note = self._note()
        return note.place_down_from(self.canvas, self.tabletop.layout.heading) if note else FRect()

    def _note(self) -> OwlNote | None:
        if self.tabletop.is_on_a_phone or not (reason := self.coach.reason or self.hints.reason):
            return None
        title, mood = ("Careful!", Mood.SHOCKED) if self.coach.reason else ("Hint", Mood.CALM)
        return OwlNote(title, reason.caption, mood)

    def banner(self) -> str | None:
        """What matters more than the game's own warning."""
        alone = self.match.setup.alone
        if alone is not None and self.table.frame.waiting and self.tabletop.is_out(alone):
            fate = "have finished" if self.tabletop.has_finished(alone) else "are out"
            return f"{self.match.setup.name(alone)}, you {fate}. The others play on"
        return None

    def status(self) -> str:
        setup, waiting = self.match.setup, self.table.frame.waiting
        if not self._begun:
            return "Rolling for who starts"
        if commentary := self.coach.status() or self.hints.status() or self.table.commentary():
            return commentary
        if self.table.seat is not None:
            return addressed(setup.name(self.table.seat), self.table.prompt())
        if not waiting:
            return self.tabletop.whose_turn()
        return self._activity(waiting[0]).sentence.format(name=setup.name(waiting[0]))

    def submit(self, seat: Seat, action: str) -> None:
        """Play a person's action."""
        self._playback.catch_up()
        self._play(seat, action)
        self.hints.is_untouched &= is_aside(action)
        self._playback.rest()
        self.tabletop.look_as(
            self.table.viewer if self.table.viewer == self.hotseat.viewer() else None
        )
        if not self.caught_up:
            self.tabletop.advance()
        self._refresh()

    def _shortcut(self, key: str) -> None:
        if key == "Esc":
            self.back()
        elif not isinstance(self.form.focus, Field) or key.startswith(("Ctrl", "F1")):
            any(one.shortcut(key) for one in (*self.put_away, *self._shortcuts, *self.files))

    def _is_for_the_table(self, event: Input) -> bool:
        """Whether somebody is setting about a move of their own."""
        if isinstance(event, Press | Wheel):
            return self.form.widget_at(event.at) in (self.table, *self.table.fittings())
        is_key = isinstance(event, Key) and event.name not in ("H", "Tab", "Shift Tab")
        return is_key and self.form.focus is self.table

    def _toggle_moves(self) -> None:
        self.services.settings.shows_moves ^= True
        self.services.save_settings()
        self.layout()

    def _wants_to_go_on(self, event: Input) -> bool:
        if isinstance(event, Press):
            return self.form.widget_at(event.at) is self.table
        return event in (Key("Enter"), Key("Space")) and self.form.focus is self.table

    def _submit_move(self, action: str) -> None:
        """The coach need not look at a move for which Owl has been asked already."""
        if (seat := self.actor) is None:
            return
        if self.why_no_coach or self.hints.is_taken:
            self.submit(seat, action)
        else:
            self.coach.check(seat, action)

    def _open_menu(self) -> None:
        self.nav.push(PauseScene(self.services, self.nav, self))

    def _draw_curtain(self, seat: Seat) -> None:
        self.hotseat.give_to(None)
        self.form.move_focus(self.table)
        self._refresh()
        reveal = partial(self.hotseat.give_to, seat)
        self.nav.push(
            CurtainScene(self.services, self.nav, self.match, seat, reveal, self._open_menu)
        )

    @property
    def _awaits_machines(self) -> bool:
        return self._begun and awaits_machines(self.match, self.table.frame)

    @property
    def _watching(self) -> bool:
        """Whether the frame on show waits for machines alone, and for long enough to hurry."""
        return (
            self._has_long_waits or self._playback.skipper.people_are_out
        ) and self._awaits_machines

    @property
    def _has_long_waits(self) -> bool:
        setup = self.match.setup
        are_several = len(setup.seats) - len(setup.people) > 1 and not self.tabletop.chat
        return self.table.has_long_turns or are_several

    def _set_speed(self, speed: float) -> None:
        self.services.settings.machine_speed = speed
        self.services.save_settings()

    def _undoers(self) -> tuple[Seat, ...]:
        """Whoever holds the screen takes back only what they did themselves."""
        holder = self.hotseat.viewer() if self.hotseat.is_held else None
        return self.match.setup.here if holder is None else (holder,)

    def _with_consent(self, movers: Iterable[Seat], undo: Callable[[], object]) -> None:
        """Undo, but first ask anybody else at this screen whose move it would take back."""
        setup, actor = self.match.setup, self.actor
        others = [seat for seat in dict.fromkeys(movers) if seat in setup.here and seat != actor]
        if not others or actor is None:
            undo()
            return
        names = all_of(map(setup.name, others))
        text = f"{names}, may your last move be taken back?"
        self.nav.show_dialog("Undo?", text, ("Allow", undo), "Refuse")

    def _activity(self, seat: Seat) -> Activity:
        if not self.caught_up:
            return Activity.MOVING
        return Activity.CHOOSING if seat in self.match.setup.here else Activity.THINKING

    def _awaited(self) -> Seat | None:
        """The person whose input the table should take."""
        return self.hotseat.actor()

    def _controls(self) -> list[Widget]:
        """The widgets beside the status."""
        if self._watching:
            return [self._speed, *self._playback.skipper.buttons()]
        if self.coach.is_holding:
            return self.coach.controls()
        return self.hints.controls(self.table.controls())

    def _refresh(self) -> None:
        """Make the table and the buttons fit the game as it stands."""
        if self.caught_up:
            self.tabletop.look_as(self.hotseat.viewer())
        self._refreshed = self.table.frame
        is_open = self._begun and self._is_current() and not self.coach.is_holding
        self.table.seat = self._awaited() if is_open else None
        self.hints.refresh()
        self._straight_on.follow()
        self._replay.refusal = None if self.match.step else "there are no moves to replay yet"
        self._show_widgets()

    def _show_widgets(self) -> None:
        is_shared = self.hotseat.is_held and self.tabletop.chat is not None
        passing = [self._hand_over] * (is_shared and not self._watching)
        handy = [*self._straight_on.offer(), *self.table.handy_controls(), *self._sandbox]
        left_out = self._buttons.show(self.canvas, self._controls(), passing, handy)
        self.put_away = [*self.hints.covered, *self.table.rare_controls(), *left_out]
        self.put_away += self._straight_on.way_out()

    def _is_current(self) -> bool:
        """Whether the table shows the game as it stands, but for any chat."""
        return self.tabletop.step >= self.match.last_move(self.match.step)
