"""What every scene may use: settings, sound, notices, the worker and the window."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import ParlourError
from game.core.match import AnyMatch
from game.core.setup import Seat
from game.machines.worker_client import WorkerClient
from game.storage import folders, rankings
from game.storage.profiles import Profiles, load_profiles
from game.storage.settings import Settings, save_settings
from scenes.shell.window import Window
from scenes.ui.audio import Audio
from scenes.ui.notices import Notices, Tone


@dataclass
class Services:
    """The things that last as long as the window. What fails here is told in a notice."""

    settings: Settings
    window: Window
    audio: Audio
    notices: Notices = field(default_factory=Notices)
    worker: WorkerClient = field(default_factory=WorkerClient)
    last_browsed: tuple[str, Path] = field(default_factory=lambda: ("games", folders.saves()))
    """The place and the folder that the file browser showed last."""

    @cached_property
    def profiles(self) -> Profiles:
        seat_names = (name for game in GAMES.values() for name in game.seat_names)
        profiles, problem = load_profiles(self.settings, seat_names)
        if problem:
            self.notices.show(problem, Tone.PROBLEM)
        return profiles

    def save_profiles(self) -> None:
        try:
            self.profiles.save()
        except ParlourError as error:
            self.notices.show(f"The players’ profiles were not saved: {error}", Tone.PROBLEM)

    def save_settings(self) -> None:
        if problem := save_settings(self.settings):
            self.notices.show(problem, Tone.PROBLEM)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.window.set_fullscreen(fullscreen)
        self.settings.fullscreen = fullscreen
        self.save_settings()

    def set_muted(self, muted: bool) -> None:
        self.settings.muted = muted
        self.audio.apply_volumes()
        self.save_settings()

    def count(self, match: AnyMatch) -> dict[Seat, str]:
        """Enter a match in the rankings, if it belongs there."""
        try:
            return rankings.count(match)
        except ParlourError as error:
            self.notices.show(f"This game has not been counted: {error.cause}", Tone.PROBLEM)
            return {}

    def close(self) -> None:
        self.worker.close()
        self.audio.close()
