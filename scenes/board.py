"""The board scene: a match being played."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core.errors import IllegalAction, ParlourError
from game.core.match import AnyMatch
from game.core.setup import Seat
from game.machines.seats import MachineSeats
from game.storage.autosave import Autosave
from scenes import filing
from scenes.dialog import Dialog
from scenes.hotseat import CurtainScene, Hotseat
from scenes.pause import PauseScene, show_rules
from scenes.scene import Scene
from scenes.tables.layouts import line_up
from scenes.tabletop import Tabletop
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.choosers import Segments
from scenes.ui.field import Field
from scenes.ui.inputs import Input
from scenes.ui.notices import Tone
from scenes.ui.widget import Refused, Widget

if TYPE_CHECKING:
    from scenes.arcade import Arcade

_SPEEDS = {1.0: "1×", 3.0: "3×", 10.0: "10×"}
_VICTORY_PAUSE = 1.2
_RETRY_PAUSE = 8.0
_ALL = object()
"""In place of one turn to skip: every turn to the end of the game."""


class BoardScene(Scene):
    """The match changes first and is saved; the table then catches up, one frame at a time."""

    def __init__(self, arcade: Arcade, match: AnyMatch, opened_from: Path | None = None) -> None:
        super().__init__(arcade)
        self.match = match
        self.top = Tabletop(match, match.step, lambda step: arcade.replay(match, step))
        self.table = self.top.table
        self.hotseat = Hotseat(match, self.top.narrator)
        self.table.confirm = lambda *question: arcade.stack.push(Dialog(arcade, *question))
        if self.top.chat:
            self.top.chat.submit = self._submit_move
        self.table.submit, self.table.play_sound = self._submit_move, arcade.audio.play
        self._machines = MachineSeats(match, arcade.thinker)
        self._autosave = Autosave(match, opened_from)
        self._autosave.save()
        self._pause = self.table.rest
        self._begun = False
        """Until the dice scene has closed, the board behind it must not tell who starts."""
        self._skipped: Hashable = None
        """The machine's turn that is being played out unseen."""
        speed = min(_SPEEDS, key=lambda one: abs(one - arcade.settings.machine_speed))
        self._speed = Segments(_SPEEDS, speed, self._set_speed)
        self._skip = Button("Skip turn", self._skip_ahead, "K")
        self._pace: list[Widget] = [self._speed, self._skip]
        self._hand_over = Button(
            "Hand over", lambda: self._draw_curtain(self.hotseat.after_holder()), "P"
        )
        self._undo = Button("Undo", self._undo_move, "Ctrl Z")
        self._redo = Button("Redo", self._redo_move, "Ctrl Y")
        self._replay = Button("Replay", lambda: arcade.replay(match, 0, playing=True), "R")
        self._main = [
            [self._undo, self._redo],
            [
                Button("Save", lambda: filing.save_game(arcade, match), "Ctrl S"),
                Button("Load", lambda: filing.load_game(arcade), "Ctrl O"),
            ],
            [
                Button("Rules", lambda: show_rules(arcade, self.top.narrator), "F1"),
                Button("Menu", self.back, "Esc"),
            ],
        ]
        self._extras = [self._replay]
        if GAMES[match.setup.game].notation:
            self._extras += [
                Button("Save position", lambda: filing.save_position(arcade, match), "Ctrl E"),
                Button("Load position", lambda: filing.load_text(arcade, "position"), "Ctrl I"),
                Button("Load steps", lambda: filing.load_text(arcade, "steps"), "Ctrl L"),
            ]

    @property
    def actor(self) -> Seat | None:
        """The person at the screen, if it is clear which."""
        return self.table.viewer if self.table.seat is None else self.table.seat

    def layout(self) -> None:
        self.top.place(self.canvas, self._main, self._extras)
        self._refresh()

    def shown(self) -> None:
        self._begun = True
        self._refresh()

    def closed(self) -> None:
        self._machines.stop()
        self._autosave.close()
        self._report_saving()

    def skip(self) -> None:
        self.table.finish()
        while self.top.step < self.match.step:
            self.top.advance()
            self.table.finish()
        self._refresh()

    def back(self) -> None:
        if isinstance(self.form.focus, Field):
            self.form.move_focus(self.table)
        elif not self.table.cancel():
            self._open_menu()

    def handle(self, event: Input) -> None:
        try:
            super().handle(event)
        finally:
            self._refresh()

    def update(self, seconds: float) -> bool:
        self._report_saving()
        self._machines.think()
        seconds *= self._speed.value if self._watching else 1
        moving = bool(self.table.animations)
        changed = self.table.update(seconds)
        if moving:
            self._rest()
        elif self.top.step == self.match.step:
            self._pause -= seconds
            if self._pause <= 0:
                self._move_on()
        if self.top.step < self.match.step and not self.table.animations:
            self.top.advance()
            self._refresh()
            changed = True
        if self._skipped is not None:
            self._keep_skipping()
        if self.table.frame is not self._refreshed:
            self._refresh()
            changed = True
        caught_up = self.top.step == self.match.step and not self.table.animations
        if (
            caught_up
            and self.table.seat is None
            and (seat := self.hotseat.next_holder()) is not None
        ):
            self._draw_curtain(seat)
        return changed

    def draw(self, canvas: Canvas) -> None:
        waiting = self.table.frame.waiting if self._begun else ()
        waiting = waiting if self.table.seat is None else (self.table.seat,)
        self.top.draw(canvas, self.status(), {s: self._activity(s) for s in waiting}, self._taken)

    def draw_above(self, canvas: Canvas) -> None:
        self.top.draw_warning(canvas)

    def status(self) -> str:
        setup, waiting = self.match.setup, self.table.frame.waiting
        if not self._begun:
            return "Rolling for who starts"
        if commentary := self.table.commentary():
            return commentary
        if self.table.seat is not None:
            return f"{setup.name(self.table.seat)}, your turn: {self.table.prompt()}"
        if not waiting:
            return self.top.whose_turn()
        return f"{setup.name(waiting[0])} is {self._activity(waiting[0]).lower()}"

    def submit(self, seat: Seat, action: str) -> None:
        """Play a person's action."""
        self.skip()
        try:
            self.match.submit(seat, action)
        except IllegalAction as error:
            raise Refused(error.cause) from None
        self._autosave.save()
        self._rest()
        self.top.look_as(self.table.viewer if self.table.viewer == self.hotseat.viewer() else None)
        self.top.advance()
        self._refresh()

    def _submit_move(self, action: str) -> None:
        if (seat := self.actor) is not None:
            self.submit(seat, action)

    def _open_menu(self) -> None:
        self.arcade.stack.push(PauseScene(self.arcade, self))

    def _draw_curtain(self, seat: Seat) -> None:
        self.hotseat.give_to(None)
        self._refresh()
        reveal = partial(self.hotseat.give_to, seat)
        self.arcade.stack.push(CurtainScene(self.arcade, self.match, seat, reveal, self._open_menu))

    def _move_on(self) -> None:
        """The picture has caught up and rested: it is a machine's go, or the game is over."""
        if not self.match.waiting:
            self.arcade.celebrate(self.match)
            return
        try:
            if self._machines.act():
                self._rest()
                self._autosave.save()
                self._refresh()
        except ParlourError as error:
            self._pause = _RETRY_PAUSE
            message = f"The machine could not move, and will try again: {error.cause}"
            self.arcade.notices.show(message, Tone.PROBLEM)

    @property
    def _watching(self) -> bool:
        """Whether the frame on show waits for machines alone, and for long enough to hurry."""
        waiting, people = self.table.frame.waiting, self.match.setup.people
        is_long = self.table.has_long_turns or all(map(self.top.is_out, people))
        return is_long and bool(waiting) and set(waiting).isdisjoint(people)

    def _rest(self) -> None:
        self._pause = self.table.rest if self.match.waiting else _VICTORY_PAUSE

    def _set_speed(self, speed: float) -> None:
        self.arcade.settings.machine_speed = speed
        self.arcade.save_settings()

    def _skip_ahead(self) -> None:
        self._skipped = (
            self.top.narrator.turn(self.table.frame) if self.table.has_long_turns else _ALL
        )

    def _keep_skipping(self) -> None:
        self.table.finish()
        turn = self.top.narrator.turn(self.table.frame)
        if not self.match.waiting or self._skipped not in (turn, _ALL):
            self._skipped = None
        elif self._pause <= self.table.rest:
            self._pause = 0

    def _undo_move(self) -> None:
        self.match.undo(self._undoers())
        self._jumped()

    def _undoers(self) -> tuple[Seat, ...]:
        """Whoever holds the screen takes back only what they did themselves."""
        holder = self.hotseat.viewer() if self.hotseat.is_held else None
        return self.match.setup.people if holder is None else (holder,)

    def _redo_move(self) -> None:
        self.match.redo()
        self._jumped()

    def _jumped(self) -> None:
        self._autosave.save()
        self._pause, self._skipped = _VICTORY_PAUSE, None
        self.top.look_as(self.hotseat.viewer())
        self.top.seek(self.match.step)

    def _activity(self, seat: Seat) -> str:
        if self.top.step < self.match.step:
            return "Moving"
        return "Thinking…" if self.match.setup.players[seat].is_machine else "Your turn"

    def _refresh(self) -> None:
        """Make the table and the buttons fit the match as it stands."""
        match, people = self.match, self._undoers()
        if caught_up := self.top.step == match.step:
            self.top.look_as(self.hotseat.viewer())
        self._refreshed = self.table.frame
        self.table.seat = self.hotseat.actor() if self._begun and caught_up else None
        self._undo.refusal = None if match.can_undo(people) else "you have no move to undo"
        self._redo.refusal = None if match.can_redo else "there is no undone move to redo"
        self._replay.refusal = None if match.step else "there are no moves to replay yet"
        controls = self.table.controls()
        if self.hotseat.is_held and self.top.chat:
            controls = [self._hand_over, *controls]
        if self._begun and self._watching:
            self._skip.label = "Skip turn" if self.table.has_long_turns else "Skip to end"
            controls = self._pace
        status = self.top.layout.status
        self._taken = line_up(controls, self.canvas, status.inflate(0, min(0, 60 - status.h)))
        buttons = [one for line in self._main for one in line]
        widgets = [self.table, *controls, *self.table.fittings(), *buttons, *self.top.panels]
        self.form.fill([*widgets, *self._extras], self.table)

    def _report_saving(self) -> None:
        if problem := self._autosave.problem():
            message = f"This game is not being autosaved, but you can play on. {problem}"
            self.arcade.notices.show(message, Tone.PROBLEM)
