"""What a guest's browser waits for and costs. It needs `chromium` and Linux.

A phone's figures are from Chromium at 390 × 844 and two pixels to a CSS pixel, touched at random
among what the game offers. A crowd's pages are stand-ins that draw nothing, as real ones are on
other devices, and their moves are made for them at the host, at a brisk person's pace.
"""

import asyncio
import json
import math
import multiprocessing
import os
import re
import signal
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright
from websockets.asyncio.client import connect
from websockets.typing import Origin

from game.catalog import GAMES
from game.core.match import AnyMatch
from game.core.setup import REMOTE
from game.machines.worker_client import WorkerClient
from game.net.addresses import LOOPBACK, Address
from game.net.browsers.messages import LENGTH
from game.net.host_settings import HostSettings
from game.net.hosting import Hosting
from game.net.room import Room
from tools.chromium import launch
from tools.shaped_link import ShapedLink

LINKS = {"loopback": (0.0, math.inf), "30 ms, 10 Mbit/s": (0.03, 10e6)}
"""Each one's round trip, and its bits a second."""
STILL_BYTES = 40
"""A second: one ping and its framing come to about half of it."""
CROWDS = {"tsuro": 8, "diplomacy": 5, "conquest": 6}

_PLAY_SECONDS, _STILL_SECONDS, _TOUCH_SECONDS = 20, 4, 0.5
_OUTAGE_SECONDS = 6
_SEATED = "() => document.querySelector('#table:not([hidden])') && trouble.hidden"
_NOT_PLAY = {
    "Leave",
    "Just watch",
    "Menu",
    "Hint",
    "Chat",
    "Players",
    "Log",
    "Undo",
    "Moves",
    "Sandbox",
}
_TIMING = """
window.waits = [];
addEventListener("pointerup", (event) => (window.touchedAt = event.timeStamp), true);
new MutationObserver(() => {
  if (!window.touchedAt || document.querySelector("#table").ariaBusy !== "false") return;
  waits.push(performance.now() - touchedAt);
  touchedAt = 0;
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""
_OFFERED = """() => [...document.querySelectorAll("#elements > [role=button][aria-disabled=false]")]
  .map((one) => [one.ariaLabel, one.getBoundingClientRect()])
  .map(([label, box]) => [label, box.x + box.width / 2, box.y + box.height / 2])"""


class PhoneFigures(NamedTuple):
    """One phone's visit to one game."""

    first_picture: float
    """Seconds from opening the link, with the form filled in at once."""
    waits: list[float]
    """Seconds from each touch to the picture that answers it."""
    playing: float
    still: float
    """Both are bytes a second, to the phone."""
    returns: dict[str, float]
    """Seconds until it is back in its seat, after each kind of break."""


def table_for(name: str, guests: int, machines: int = 0) -> AnyMatch:
    game = GAMES[name]
    board = game.open_map("classic") if name == "tsuro" else None
    players = game.players([REMOTE] * guests + ["easy"] * machines)
    options = {"placement": "choose"} if name == "fortify" else {}
    return game.start(game.setup(players, board, options), 1)


@contextmanager
def _phone() -> Iterator[Page]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(
            viewport={"width": 390, "height": 844},
            device_scale_factor=2,
            has_touch=True,
            is_mobile=True,
        )
        page.add_init_script(_TIMING)
        yield page


def visit_by_phone(name: str, round_trip: float, bits_a_second: float) -> PhoneFigures:
    match, random = table_for(name, 1, GAMES[name].usual_seats - 1), Random(1)
    with closing(WorkerClient()) as worker, _phone() as page:
        hosting = Hosting(match, HostSettings("BENCH", 0), worker, host=LOOPBACK)
        link = ShapedLink(hosting.own_address, round_trip, bits_a_second)
        with closing(hosting), closing(link):
            began = time.perf_counter()
            page.goto(link.address.link(hosting.code))
            page.get_by_label("Your name").fill("Ann")
            page.get_by_role("button", name="Take a seat").tap()
            page.wait_for_function(_SEATED, polling=10)
            first_picture = time.perf_counter() - began
            hosting.ask(Room.start)
            page.wait_for_timeout(300)
            page.evaluate("waits = []")  # as the touch on the form waited for the first picture
            before, began = link.bytes_down, time.perf_counter()
            while (spent := time.perf_counter() - began) < _PLAY_SECONDS:
                page.wait_for_timeout(1000 * _TOUCH_SECONDS)
                offered = [at for label, *at in page.evaluate(_OFFERED) if label not in _NOT_PLAY]
                if offered:
                    page.touchscreen.tap(*random.choice(offered))
            playing = (link.bytes_down - before) / spent
            waits = [ms / 1000 for ms in page.evaluate("waits")]
            still = _least_traffic(page, link)
            return PhoneFigures(first_picture, waits, playing, still, dict(_returns(page, link)))


def _returns(page: Page, link: ShapedLink) -> Iterator[tuple[str, float]]:
    """A phone that has slept for long finds its process ended, as in the last of these."""

    def since(began: float) -> float:
        page.wait_for_function(_SEATED, polling=10)
        return time.perf_counter() - began

    began = time.perf_counter()
    page.reload()
    yield "a reload", since(began)
    link.is_lost = True
    page.wait_for_timeout(1000 * _OUTAGE_SECONDS)
    assert not page.evaluate(_SEATED)
    link.is_lost = False
    yield "lost Wi-Fi", since(time.perf_counter())
    for folder in _guests():
        os.kill(int(folder.name), signal.SIGTERM)
    began = time.perf_counter()
    page.reload()
    yield "its process has ended", since(began)


def _least_traffic(page: Page, link: ShapedLink) -> float:
    """Machines finish their turns, and remarks and notices go, before a table is still."""
    rates: list[float] = []
    while len(rates) < 12 and min(rates, default=math.inf) > STILL_BYTES:
        before = link.bytes_down
        page.wait_for_timeout(1000 * _STILL_SECONDS)
        rates.append((link.bytes_down - before) / _STILL_SECONDS)
    return min(rates)


async def _stand_in(address: Address, code: str) -> None:
    viewport = {"width": 780, "height": 1688, "density": 2, "isTouched": True, "isHidden": False}
    hello = {"type": "hello", "code": code, "tab": "", "viewport": viewport}
    origin = Origin(f"http://{address}")
    async with connect(f"ws://{address}/browser", origin=origin, proxy=None, max_size=None) as line:
        await line.send(json.dumps(hello | {"newcomer": {"name": "", "face": "", "watch": False}}))
        while data := await line.recv(decode=False):
            if data.startswith(b'{"type":"picture"', LENGTH.size):
                await line.send('{"type":"seen"}')


def _stand_in_for(count: int, address: Address, code: str) -> None:
    async def everybody() -> None:
        await asyncio.gather(*(_stand_in(address, code) for _ in range(count)))

    asyncio.run(everybody())


@contextmanager
def crowd_at(hosting: Hosting, count: int) -> Iterator[None]:
    arguments = (count, hosting.own_address, hosting.code)
    pages = multiprocessing.get_context("spawn").Process(target=_stand_in_for, args=arguments)
    pages.start()
    try:
        yield
    finally:
        pages.kill()


def move_for_a_guest(room: Room, random: Random) -> None:
    """Any move, but for ending a turn of many orders as often as not."""
    if room.hosted and (match := room.hosted.match).waiting:
        seat = match.waiting[0]
        options = match.rules.options(match.view(seat), seat)
        endings = [one for one in options if one in ("auto", "ready")]
        room.act(seat, match.actions_by(seat), random.choice([random.choice(options), *endings]))


def _guests() -> list[Path]:
    """The folders in /proc of the browsers' processes that this one has started."""
    lists = Path("/proc/self").glob("task/*/children")
    folders = (Path(f"/proc/{pid}") for file in lists for pid in file.read_text().split())
    return [one for one in folders if b"scenes.browser" in (one / "cmdline").read_bytes()]


def host_and_guests() -> tuple[float, float]:
    """The processor seconds and the MiB of this process and its browsers'.

    Memory that several share, such as a library's code, is counted once.
    """
    folders = [Path("/proc/self"), *_guests()]
    stats = [(one / "stat").read_text().rpartition(")")[2].split() for one in folders]
    seconds = sum(int(one[11]) + int(one[12]) for one in stats) / os.sysconf("SC_CLK_TCK")
    shares = (re.search(r"Pss: +(\d+)", (one / "smaps_rollup").read_text()) for one in folders)
    return seconds, sum(int(share[1]) for share in shares if share) / 1024
