"""Effects and music. With no audio device, all of it quietly does nothing."""

from contextlib import suppress
from importlib.resources import files

import pygame

from game.storage.settings import Settings

HOP_NOTES = 10
"""There are this many effects named "hop1" and upward, each a note higher."""


class Audio:
    """Plays the files in `sounds/` at the volumes in the settings."""

    def __init__(self, settings: Settings) -> None:
        self.available = False
        self._settings = settings
        self._effects: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        """Open the device and begin the music. This can be slow, so it follows the first frame."""
        with suppress(pygame.error, NotImplementedError, OSError):
            pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(16)
            self.available = True
            pygame.mixer.music.load(str(files("sounds") / "music.ogg"))
            self.apply_volumes()
            pygame.mixer.music.play(loops=-1, fade_ms=1500)

    def apply_volumes(self) -> None:
        if self.available:
            pygame.mixer.music.set_volume(self._loudness(self._settings.music))
            if self._settings.muted:
                pygame.mixer.stop()

    def play(self, name: str) -> None:
        if not self.available or not (loudness := self._loudness(self._settings.effects)):
            return
        with suppress(pygame.error, OSError):
            if name not in self._effects:
                self._effects[name] = pygame.mixer.Sound(str(files("sounds") / f"{name}.wav"))
            self._effects[name].set_volume(loudness)
            self._effects[name].play()

    def close(self) -> None:
        if self.available:
            # pygame deadlocks if a sound ends during `quit`, which holds the interpreter's lock.
            pygame.mixer.stop()
            self._effects.clear()
            pygame.mixer.quit()
            self.available = False

    def _loudness(self, volume: float) -> float:
        """Ears hear ratios, so the lower half of a slider needs finer steps."""
        return 0.0 if self._settings.muted else float(volume**1.5)
