"""Finding games on the LAN, by zeroconf. All that is slow happens on a thread.

Where multicast does not work, nothing is listed, and an address can still be typed.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from game.core.words import plain_text
from game.net.addresses import EVERYWHERE, Address, confinement, is_loopback, oddness
from game.net.protocol import PROTOCOL

if TYPE_CHECKING:
    from zeroconf import ServiceStateChange, Zeroconf

_SERVICE = "_parlour._tcp.local."
_MOST_FOUND, _MOST_ADDRESSES = 50, 8


class Found(NamedTuple):
    """A game that a host has advertised."""

    address: Address
    title: str
    people: str
    open_seats: int
    started: bool
    is_compatible: bool
    others: tuple[Address, ...] = ()
    """Its further addresses."""


class _Responder:
    """A zeroconf instance, with a thread on which to use it."""

    def __init__(self, interfaces: Sequence[str] | None) -> None:
        self._thread = ThreadPoolExecutor(1, "discovery")
        self._zeroconf = self._thread.submit(_open, interfaces)

    def _do(self, task: Callable[[Zeroconf], object]) -> None:
        self._thread.submit(lambda: task(self._zeroconf.result()))

    def close(self) -> None:
        self._do(lambda zeroconf: zeroconf.close())
        self._thread.shutdown(wait=False)


def _open(interfaces: Sequence[str] | None) -> Zeroconf:
    from zeroconf import InterfaceChoice, IPVersion, Zeroconf

    return Zeroconf(interfaces or InterfaceChoice.All, ip_version=IPVersion.V4Only)


class Advert(_Responder):
    """A host's advertisement of its game on the LAN. It never has the code."""

    def __init__(self, hosts: Sequence[str], port: int, title: str) -> None:
        super().__init__(hosts)
        self._hosts, self._port, self._title = hosts, port, title
        self._name = f"parlour-{secrets.token_hex(4)}"
        self._wanted: dict[str, str] = {}
        self._published: dict[str, str] = {}

    def update(self, people: Sequence[str], open_seats: int, *, started: bool) -> None:
        wanted = {
            "protocol": str(PROTOCOL),
            "title": self._title,
            "people": ", ".join(people)[:60],
            "first": self._hosts[0],
            "open": str(open_seats),
            "started": str(int(started)),
        }
        if wanted != self._wanted:
            self._wanted = wanted
            self._do(self._publish)

    def close(self) -> None:
        self._wanted = self._published
        super().close()

    def _publish(self, zeroconf: Zeroconf) -> None:
        from zeroconf import ServiceInfo

        if not (wanted := self._wanted) or wanted == self._published:
            return
        service = ServiceInfo(
            _SERVICE,
            f"{self._name}.{_SERVICE}",
            self._port,
            properties=wanted,
            server=f"{self._name}.local.",
            parsed_addresses=list(self._hosts),
        )
        was_published, self._published = bool(self._published), wanted
        if was_published:
            zeroconf.update_service(service)
        else:  # the name is random, so there is no need to ask whether it is free
            zeroconf.register_service(service, cooperating_responders=True)


class Finder(_Responder):
    """A search for hosted games, which keeps `games` up to date until it is closed."""

    def __init__(self) -> None:
        allowed = confinement()
        self._allowed = None if allowed == EVERYWHERE else allowed
        super().__init__([self._allowed] if self._allowed else None)
        self._found: dict[str, Found] = {}
        self._do(self._browse)

    @property
    def games(self) -> list[Found]:
        return sorted(self._found.copy().values())

    def _browse(self, zeroconf: Zeroconf) -> None:
        from zeroconf import ServiceBrowser

        browser = ServiceBrowser(zeroconf, _SERVICE, handlers=[self._heard])
        self._cancel = browser.cancel

    def close(self) -> None:
        self._do(lambda _: self._cancel())
        super().close()

    def _heard(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        from zeroconf import IPVersion, ServiceStateChange

        is_gone = state_change is ServiceStateChange.Removed
        service = None if is_gone else zeroconf.get_service_info(service_type, name, 1500)
        hosts = service.parsed_addresses(IPVersion.V4Only) if service else []
        if self._allowed and is_loopback(self._allowed):
            hosts = list(filter(is_loopback, hosts))
        if not (service and service.port and hosts):
            self._found.pop(name, None)
        elif name in self._found or len(self._found) < _MOST_FOUND:
            about = {
                key: plain_text(text or "") for key, text in service.decoded_properties.items()
            }
            open_seats = about.get("open", "")
            hosts.sort(key=lambda host: (host != about.get("first"), oddness(host)))
            address, *others = (Address(host, service.port) for host in hosts[:_MOST_ADDRESSES])
            self._found[name] = Found(
                address,
                about.get("title", "A game"),
                about.get("people", ""),
                int(open_seats) if open_seats.isdecimal() else 0,
                about.get("started") == "1",
                about.get("protocol") == str(PROTOCOL),
                tuple(others),
            )
