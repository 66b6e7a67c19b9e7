"""The stack of scenes, and the fade from one to the next."""

import pygame

from scenes.scene import Scene
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import Input, Key, Press
from scenes.ui.motion import ease_in_out

_FADE_SECONDS = 0.2
_DIMMED = 0.4


class SceneStack:
    """Holds the scenes and draws the top one. Parlour ends when it is empty."""

    def __init__(self, canvas: Canvas) -> None:
        self.scenes: list[Scene] = []
        self.keyboard = False
        """Whether the keyboard was used last, and so whether the focus shows."""
        self._fade = 0.0
        self._drawn = False
        self.resize(canvas)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def resize(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._fade, self._drawn = 0.0, False
        # Blending is several times faster from a surface that has an alpha channel.
        self._before = pygame.Surface(canvas.size, pygame.SRCALPHA)
        self._beneath = shapes.opaque(canvas.size)
        self._beneath_is_stale = True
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
        self._beneath_is_stale = True
        if self._drawn:
            self._before.blit(self.canvas.surface)
            self._fade, self._drawn = _FADE_SECONDS, False
        if self.scenes:
            self._lay_out(self.top)
            self.top.shown()

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press):
            self.keyboard, self._fade = isinstance(event, Key), 0.0
            top = self.top
            top.skip()
            if not self.scenes or self.top is not top:
                return
        self.top.handle(event)

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        fading = self._fade > 0
        self._fade = max(0.0, self._fade - seconds)
        return self.top.update(seconds) or fading or not self._drawn

    def draw(self) -> None:
        canvas = self.canvas
        if self.top.overlay:
            if self._beneath_is_stale:
                self._paint_beneath()
            canvas.surface.blit(self._beneath)
        self.top.paint(canvas, keyboard=self.keyboard)
        if self._fade:
            self._before.set_alpha(round(255 * ease_in_out(self._fade / _FADE_SECONDS)))
            canvas.surface.blit(self._before)
        self._drawn = True

    def _paint_beneath(self) -> None:
        """Overlays do not pile up: only the whole screen under them shows through."""
        canvas = Canvas(self._beneath)
        if scene := next((scene for scene in reversed(self.scenes) if not scene.overlay), None):
            self._lay_out(scene)
            scene.paint(canvas, keyboard=False)
        shapes.dim(self._beneath, _DIMMED)
        self._beneath_is_stale = False

    def _lay_out(self, scene: Scene) -> None:
        if getattr(scene, "canvas", None) is not self.canvas:
            scene.canvas = self.canvas
            scene.layout()
