"""The main loop: input, time and drawing."""

import gc
import math
import time
from pathlib import Path
from typing import Self

import pygame

from scenes.arcade import Arcade
from scenes.foresight import Foresight
from scenes.opening import FRAME_SECONDS, Opening
from scenes.shell.crash_log import write_log
from scenes.shell.services import Services
from scenes.ui.audio import Audio
from scenes.ui.field import Field
from scenes.ui.gamepad import GUIDE, Gamepads
from scenes.ui.inputs import Input, Key, Translator
from scenes.ui.notices import Tone
from scenes.ui.screen import Screen

LONGEST_STEP = 0.05
"""After a stall, animations go on from where they were, rather than leap."""
_HIDDEN_SECONDS = LONGEST_STEP
"""With nothing to draw, the loop turns as seldom as it can without slowing a game."""
_DOZE_AFTER, _DOZE = 0.35, 2.5 * FRAME_SECONDS
"""Once the picture has been still for longer than a rest between moves, steps are so far apart."""
_BUSY_SECONDS = FRAME_SECONDS / 4
"""A turn that has spent this long on opening a scene leaves its drawing to the next."""


class App:
    """A window with the arcade in it. Use it in a `with`, which closes everything."""

    def __init__(
        self,
        size: tuple[int, int] | None = None,
        *,
        windowed: bool = False,
        opening: Opening | None = None,
    ) -> None:
        """It opens a window as `Opening` does, unless that has been done."""
        self._opening = opening = opening or Opening(size, windowed=windowed)
        self.window, settings, problem = opening.window, opening.settings, opening.problem
        self.services = Services(settings, self.window, Audio(settings))
        self.arcade = Arcade(Screen(self.window.surface), self.services)
        if problem:
            self.services.notices.show(problem, Tone.PROBLEM)
        self._translator = Translator()
        self._gamepads = Gamepads()
        self._foresight = Foresight(self.arcade)
        self._started = False
        self._turned = time.perf_counter()
        self._still_for = self._unspent = 0.0
        """Seconds since there was anything to draw or make ready, and since the last step."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        placement, settings = self.window.placement, self.services.settings
        self.arcade.shut_down(crashed=isinstance(error, Exception))
        if self._opening.remembers_place and placement != self._opening.placement:
            settings.window, settings.position, settings.maximised = placement
            self.services.save_settings()
        self._gamepads.close()
        self.window.close()

    @property
    def running(self) -> bool:
        return self.arcade.is_open

    def fade_in_the_title(self) -> None:
        """Over the opening, which stays up while the title's pictures are made."""

        def prepare() -> None:
            self.arcade.show_title()
            self.arcade.stack.prepare_to_fade_in()

        self._opening.wait_for(prepare)
        self._start_the_rest()

    def run(self) -> None:
        gc.freeze()  # or each full collection, in some frame, would go through all that is imported
        while self.running:
            self.turn()

    def turn(self) -> float | None:
        """One turn of the loop, at its real pace. If it drew a frame, the time that this took."""
        began, cost = time.perf_counter(), None
        seconds, self._turned = min(began - self._turned, LONGEST_STEP), began
        try:
            if self.attend(seconds, began + _BUSY_SECONDS):
                cost = time.perf_counter() - began
            self.use_spare_time(began)
        except Exception as error:
            self._leave_host_or_raise(error)
        # Not `event.wait`, which polls every millisecond and so costs more than this.
        period = _HIDDEN_SECONDS if self.window.hidden else FRAME_SECONDS
        time.sleep(max(0.0, period - (time.perf_counter() - began)))
        return cost

    def attend(self, seconds: float, busy_after: float = math.inf) -> bool:
        """Take a step, unless a picture that has long been still can wait. Input never waits."""
        self._unspent, self._still_for = self._unspent + seconds, self._still_for + seconds
        if self._still_for > _DOZE_AFTER and self._unspent < _DOZE and not pygame.event.peek():
            return False
        seconds, self._unspent = self._unspent, 0.0
        if drew := self.step(seconds, busy_after):
            self._still_for = 0.0
        return drew

    def use_spare_time(self, began: float) -> None:
        """Make ready what may be needed soon, if the turn of the loop that `began` was short."""
        is_early = time.perf_counter() < began + _BUSY_SECONDS / 2
        if is_early and not self._unspent and self.running and not self.window.hidden:
            self._still_for = 0.0 if self._foresight.go_on() else self._still_for

    def _leave_host_or_raise(self, error: Exception) -> None:
        """A host's game can pass every check and yet be impossible. That ends only the visit."""
        if not self.arcade.is_guest:
            raise error
        self.arcade.show_title()
        text = "Parlour could not show what the host sent. Your seat is kept if you join again."
        self.arcade.show_dialog("You have left the game", f"{text}\n\n{write_log(error)}")

    def step(self, seconds: float, busy_after: float = math.inf) -> bool:
        """Take input, let time pass and draw what has changed. True if it drew a frame.

        A fade begins with the old picture. So if opening a scene has lasted until `busy_after`,
        that picture stays up for this frame, and drawing the scene has the next to itself.
        With such a deadline, what changes by itself beside the action may also wait its turn.
        """
        stack, notices = self.arcade.stack, self.services.notices
        events = pygame.event.get()
        changed = self._follow_size() or bool(events)
        for event in events:
            self.window.follow(event)
        self.window.update(seconds)
        for event in events:
            if self.running:
                self._receive(event)
        if self.running and (repeated := self._gamepads.update(seconds)):
            self._handle(repeated)
            changed = True
        if not self.running:
            return False
        may_lag = busy_after < math.inf and not changed
        changed |= self.arcade.update(seconds) or bool(stack.canvas.backlog)
        hidden = self.window.hidden
        if not self.running:
            return False
        self.window.keep_screen_on(not hidden and (stack.top.is_playing or self._gamepads.in_use))
        if draws := changed and not hidden:
            self._follow_size()
            self._follow_focus()
            if not (stack.is_about_to_fade and time.perf_counter() > busy_after):
                stack.canvas.backlog.is_allowed = may_lag and stack.is_drawn
                stack.draw(notices)
            self.window.flip()
        self._start_the_rest()
        return draws

    def _start_the_rest(self) -> None:
        """What the first picture need not wait for, and a fade should not."""
        if not self._started:
            self._started = True
            self.window.take_place()
            self.services.audio.start()
            self.services.audio.update(0, self.arcade.stack.game)
            self.services.worker.warm_up()
            self._gamepads.start()

    @property
    def _points_a_unit(self) -> float:
        canvas = self.arcade.stack.canvas
        return canvas.scale * self.window.size[0] / canvas.size[0]

    def _follow_size(self) -> bool:
        surface, stack = self.window.surface, self.arcade.stack
        if surface is stack.canvas.surface and surface.get_size() == stack.canvas.size:
            return False
        stack.resize(Screen(surface))
        return True

    def _follow_focus(self) -> None:
        focus = self.arcade.stack.top.form.focus
        if isinstance(focus, Field):
            self.window.set_typing(pygame.Rect([side * self._points_a_unit for side in focus.rect]))
        else:
            self.window.set_typing(None)

    def _receive(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.arcade.quit()
        elif event.type == pygame.DROPFILE:
            self.arcade.open_file(Path(event.file))
        elif translated := self._translator.translate(event, self._points_a_unit):
            self._handle(translated)
        else:
            self._receive_from_gamepad(event)

    def _receive_from_gamepad(self, event: pygame.Event) -> None:
        before = self._gamepads.count
        if key := self._gamepads.translate(event):
            self._handle(key)
        elif self._gamepads.count > before:
            self.services.notices.show(f"A gamepad is ready. {GUIDE}")
        elif self._gamepads.count < before:
            self.services.notices.show("A gamepad has been unplugged")

    def _handle(self, event: Input) -> None:
        match event:
            case Key("F11" | "Alt Enter"):
                self.services.set_fullscreen(not self.window.fullscreen)
            case Key("Ctrl Q"):
                self.arcade.quit()
            case _:
                self.arcade.handle(event)
        if self.running:
            self._follow_size()
            self._follow_focus()
