"""The base of every scene that is built round a tabletop."""

from abc import ABC, abstractmethod

from scenes.shell.scene import Scene
from scenes.tabletop.tabletop import Tabletop
from scenes.ui.free_place import Obstacle


class TabletopScene(Scene, ABC):
    """A scene that shows a game. Notices keep off its tabletop, and its animations can be cut."""

    tabletop: Tabletop

    def obstacles(self) -> list[Obstacle]:
        return [*super().obstacles(), *self.tabletop.obstacles()]

    def skip(self) -> None:
        self.tabletop.table.finish()
        self._refresh()

    @abstractmethod
    def _refresh(self) -> None:
        """Make the widgets fit what the table shows."""
