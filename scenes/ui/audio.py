"""Effects and music. With no audio device, all of it quietly does nothing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files

import pygame

from game.storage.settings import Settings
from scenes.ui.motion import clamp

HOP_NOTES = 10
"""There are this many effects named "hop1" and upward, each a note higher."""
_MENUS = "parlour"
_FADE_SECONDS = 0.6


@cache
def _names(ending: str) -> set[str]:
    names = (file.name for file in files("sounds").iterdir())
    return {name.removesuffix(ending) for name in names if name.endswith(ending)}


def tune_for(game: str | None) -> str:
    """The menus' music plays where there is no game, or it has none."""
    return game if game and game in _names(".ogg") else _MENUS


class Audio:
    """The player of the files in `sounds/`, at the volumes in the settings."""

    def __init__(self, settings: Settings) -> None:
        self.available = False
        self._settings = settings
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self.tune: str | None = None
        self._level = 0.0

    def start(self) -> None:
        """Open the device. This can be slow, so it follows the first frame."""
        with suppress(pygame.error, NotImplementedError, OSError):
            pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(16)
            self.available = True

    def update(self, seconds: float, game: str | None) -> None:
        """Fade over to a game's music."""
        wanted = tune_for(game)
        if not self.available or (wanted == self.tune and self._level == 1):
            return
        change = seconds / _FADE_SECONDS
        self._level = clamp(self._level + (change if wanted == self.tune else -change))
        self.apply_volumes()
        if wanted != self.tune and not self._level:
            self.tune = wanted
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(str(files("sounds") / f"{wanted}.ogg"))
                pygame.mixer.music.play(loops=-1)

    def apply_volumes(self) -> None:
        if self.available:
            pygame.mixer.music.set_volume(self._level * self._loudness(self._settings.music))
            if self._settings.muted:
                pygame.mixer.stop()

    def play(self, name: str) -> None:
        if not self.available or not (loudness := self._loudness(self._settings.effects)):
            return
        with suppress(pygame.error, OSError):
            effect = self._effect(name)
            effect.set_volume(loudness)
            effect.play()

    def load_effects(self) -> Iterator[object]:
        """One at a time, before a frame has to wait for them."""
        with suppress(pygame.error, OSError):
            if self.available:
                yield from map(self._effect, _names(".wav").difference(self._effects))

    def close(self) -> None:
        if self.available:
            # pygame deadlocks if a sound ends during `quit`, which holds the interpreter's lock.
            pygame.mixer.stop()
            self._effects.clear()
            pygame.mixer.quit()
            self.available = False

    def _effect(self, name: str) -> pygame.mixer.Sound:
        if name not in self._effects:
            self._effects[name] = pygame.mixer.Sound(str(files("sounds") / f"{name}.wav"))
        return self._effects[name]

    def _loudness(self, volume: float) -> float:
        """Ears hear ratios, so the lower half of a slider needs finer steps."""
        return 0.0 if self._settings.muted else float(volume**1.5)
