"""The base of every scene that is built round a tabletop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator

from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tabletop.celebration import make_sparks
from scenes.tabletop.tabletop import Tabletop
from scenes.ui.form import Form
from scenes.ui.free_place import Obstacle
from scenes.ui.inputs import Input
from scenes.ui.widget import Widget


class _PagedForm(Form):
    """A form that takes only what is on show, as a phone has one page open at a time."""

    def __init__(self, play_sound: Callable[[str], None], tabletop: Callable[[], Tabletop]) -> None:
        super().__init__(play_sound)
        self._tabletop = tabletop

    def fill(self, widgets: Iterable[Widget], home: Widget | None) -> None:
        super().fill(self._tabletop().on_show(widgets), home)


class TabletopScene(Scene, ABC):
    """A scene that shows a game. Notices keep off its tabletop, and its animations can be cut."""

    tabletop: Tabletop

    def __init__(self, services: Services, nav: Navigator) -> None:
        super().__init__(services, nav)
        self.form = _PagedForm(services.audio.play, lambda: self.tabletop)

    def back(self) -> None:
        if not self.tabletop.table.cancel():
            super().back()

    def handle(self, event: Input) -> None:
        try:
            super().handle(event)
        finally:
            self._refresh()

    def make_ready(self) -> Iterator[object]:
        yield from self.tabletop.players.make_ready(self.canvas)
        yield from self.tabletop.table.make_ready()
        yield from make_sparks(self.canvas)

    def obstacles(self) -> list[Obstacle]:
        return [*super().obstacles(), *self.tabletop.obstacles()]

    def skip(self) -> None:
        self.tabletop.table.finish()
        self._refresh()

    @abstractmethod
    def _refresh(self) -> None:
        """Make the widgets fit what the table shows."""
