"""A window's connection to a network game, as its guest or its host."""

from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

from game.core.errors import IllegalAction
from game.core.match import AnyMatch
from game.net.addresses import USUAL_PORT, PortInUse
from game.net.guards import new_code
from game.net.guest import Guest
from game.net.hosting import Hosting
from game.net.protocol import Lobby
from game.net.room import Room
from game.net.tickets import HostSettings, host_settings_beside
from scenes.shell.services import Services
from scenes.ui.widget import Refused

T = TypeVar("T")


class Connection:
    """This window's guest and, if it is the host, the server that the guest has joined."""

    def __init__(self, guest: Guest, hosting: Hosting | None = None) -> None:
        self.guest, self.hosting = guest, hosting

    @classmethod
    def hosting_of(cls, services: Services, match: AnyMatch, opened_from: Path | None) -> Self:
        """Start a host, with the settings of one that was killed if there are any."""
        settings = (opened_from and host_settings_beside(opened_from)) or HostSettings(
            new_code(), USUAL_PORT
        )
        try:
            hosting = Hosting(match, settings, services.worker, opened_from=opened_from)
        except PortInUse:
            taken, settings.port = settings.port, 0
            hosting = Hosting(match, settings, services.worker, opened_from=opened_from)
            services.notices.show(
                f"Port {taken} is in use, so this game is on port {settings.port}"
            )
        guest = Guest(hosting.own_address, hosting.code, watch=True, token=hosting.token)
        try:
            guest.wait_for_welcome()
        except BaseException:
            hosting.close()
            raise
        return cls(guest, hosting)

    @property
    def lobby(self) -> Lobby:
        assert self.guest.lobby
        return self.guest.lobby

    @property
    def took_part(self) -> bool:
        return bool(self.hosting or self.guest.seats)

    def ask(self, request: Callable[[Room], T]) -> T:
        """Do something that only the host may."""
        assert self.hosting
        try:
            return self.hosting.ask(request)
        except IllegalAction as error:
            raise Refused(error.cause) from None

    def close(self, *, waiting: bool) -> None:
        """Leave. A host that is `waiting` stays until its guests have been told."""
        if self.hosting:
            self.hosting.close()
            if waiting:
                self.hosting.wait()
        self.guest.close()
