"""The arcade's board as an observer: a window on a game that a referee is running."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from game.core.match import AnyMatch
from game.core.observer import Observer
from scenes.app import App
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.study.replay import ReplayScene


class BoardObserver(Observer):
    """An observer that shows the game in a window.

    It animates each action in turn, however fast they come, and shows a spectator's view.
    """

    def __init__(self) -> None:
        self.arrivals: SimpleQueue[AnyMatch] = SimpleQueue()

    def state(self, match: AnyMatch) -> None:
        self.arrivals.put(match)

    def show(self, play: Callable[[], object]) -> None:
        """Call `play` on a thread, and keep a window open on its game until that is closed."""
        Thread(target=play, daemon=True).start()
        with App(windowed=True) as app:
            app.arcade.replace(0, LiveScene(app.services, app.arcade, self))
            app.run()


class LiveScene(ReplayScene):
    """A replay that grows."""

    def __init__(self, services: Services, nav: Navigator, observer: BoardObserver) -> None:
        self._match = observer.arrivals.get()
        super().__init__(services, nav, self._match, 0, playing=True, viewer=None)
        self._arrivals = observer.arrivals

    def back(self) -> None:
        self.nav.quit()

    def update(self, seconds: float) -> bool:
        while not self._arrivals.empty():
            self.playing |= self.tabletop.step == self.match.step
            for entry in self._arrivals.get().record().entries[self.match.step :]:
                self._match.repeat(entry)
        return super().update(seconds)
