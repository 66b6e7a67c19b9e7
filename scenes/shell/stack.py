"""The stack of scenes, and the fade from one to the next."""

from collections.abc import Hashable

import pygame

from scenes.shell.scene import Scene
from scenes.ui import theme
from scenes.ui.canvas import Canvas, Stroke
from scenes.ui.inputs import Input, Key, Pointer, Press
from scenes.ui.motion import ease_in_out
from scenes.ui.notices import Notices
from scenes.ui.screen import Screen

_FADE_SECONDS = 0.2
_HASTY_CLICKS = (2, 3)
_STRAY_SECONDS = 0.8
"""A press this soon after a scene has come by itself was meant for the scene before."""
_AIMED = 100
"""Unless the pointer has gone this far since."""


class SceneStack:
    """The open scenes, of which the top one is drawn. Parlour ends when there are none."""

    def __init__(self, canvas: Screen) -> None:
        self.scenes: list[Scene] = []
        self.keyboard = False
        """Whether the keyboard was used last, and so whether the focus shows."""
        self._fade = 0.0
        self.is_drawn = False
        """Whether the scenes on show have been laid out and drawn."""
        self._clicked: Hashable = None
        self.surprise = 0.0
        """For how much longer the scene on top may not have been noticed."""
        self._pointer = self._pointer_before = pygame.Vector2()
        self.resize(canvas)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def ground(self) -> Scene | None:
        """The topmost whole screen. Overlays do not pile up: only this shows under the top one."""
        return next((scene for scene in reversed(self.scenes) if not scene.overlay), None)

    @property
    def game(self) -> str | None:
        return ground.game if (ground := self.ground) else None

    @property
    def is_about_to_fade(self) -> bool:
        return self._fade > 0 and not self.is_drawn

    def lay_out_again(self) -> None:
        """Every scene, as it is next shown."""
        self.resize(self.canvas.renewed())

    def resize(self, canvas: Screen) -> None:
        self.canvas = canvas
        self._fade, self.is_drawn = 0.0, False
        self._beneath: list[Stroke] = []
        if self.scenes:
            self._lay_out(self.top)

    def push(self, scene: Scene) -> None:
        self.replace(len(self.scenes), scene)

    def replace(self, kept: int, *scenes: Scene) -> None:
        """Close all but the lowest `kept` scenes, and put these on top."""
        if self.scenes:
            self.top.form.let_go()
        while len(self.scenes) > kept:
            self.scenes.pop().closed()
        self.scenes.extend(scenes)
        self._beneath, self.surprise = [], 0.0
        if self.is_drawn and self.canvas.fades and not theme.now.is_still:
            self.canvas.begin_fade()
            self._fade = _FADE_SECONDS
        self.is_drawn = False
        if self.scenes:
            self._lay_out(self.top)
            self.top.shown()

    def prepare_to_fade_in(self) -> None:
        """From whatever is in the window. That is not touched, so a thread may do this."""
        self.top.paint(self.canvas, keyboard=False)
        self.canvas.paint_ahead()
        for _ in self.canvas.make_room():
            pass
        self._fade = _FADE_SECONDS * (not theme.now.is_still)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._pointer = event.at
            for covered in self.scenes[:-1]:
                covered.form.follow_pointer(event.at)
        if self._is_stray(event):
            return
        if isinstance(event, Key | Press):
            self.keyboard, self._fade = isinstance(event, Key), 0.0
            top = self.top
            top.skip()
            if not self.scenes or self.top is not top:
                return
        if isinstance(event, Press):
            if self._is_stray(event):  # for finishing an animation may have passed the turn
                return
            if self.top.form.turns_away(event):
                return
            self._clicked = self._meaning_of(event)
        self.top.handle(event)

    def _is_stray(self, event: Input) -> bool:
        """Whether a press was meant for something that has gone.

        That is one just after a scene has come by itself, or the rest of a double click that would
        do something else than its first half did.
        """
        if not isinstance(event, Press):
            return self.surprise > 0 and event in (Key("Enter"), Key("Space"))
        if self.surprise > 0 and event.at.distance_to(self._pointer_before) < _AIMED:
            return True
        return event.clicks in _HASTY_CLICKS and self._meaning_of(event) != self._clicked

    def _meaning_of(self, press: Press) -> Hashable:
        return id(self.top), self.top.meaning_at(press.at)

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        for scene in self.scenes:
            scene.keep_watch()
        fading = self._fade > 0
        self._fade = max(0.0, self._fade - seconds)
        self.surprise = max(0.0, self.surprise - seconds)
        top = self.top
        top.form.wary_for = max(0.0, top.form.wary_for - seconds)
        changed = top.update(seconds)
        if self.scenes and self.top is not top:
            self.surprise, self._pointer_before = _STRAY_SECONDS, self._pointer
        return changed or fading or not self.is_drawn

    def draw(self, notices: Notices) -> None:
        canvas = self.canvas
        if self.top.overlay:
            self._beneath = self._beneath or canvas.dimmed(self._paint_beneath)
            canvas.blits(self._beneath)
        self.top.paint(canvas, keyboard=self.keyboard)
        obstacles = self.top.obstacles() if notices.showing or notices.pinned else []
        notices.draw(canvas, self.top.notice_floor, obstacles)
        canvas.show(ease_in_out(self._fade / _FADE_SECONDS))
        self.is_drawn = True

    def _paint_beneath(self, canvas: Canvas) -> None:
        if scene := self.ground:
            self._lay_out(scene)
            scene.paint(canvas, keyboard=False)

    def _lay_out(self, scene: Scene) -> None:
        if getattr(scene, "canvas", None) is not self.canvas:
            scene.canvas = self.canvas
            scene.layout()
