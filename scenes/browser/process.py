"""The program that the host starts for each browser."""

import os
import signal
import sys
import traceback
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.net.browsers.messages import Attach, Closed, Seat, Start, ToProcess, Viewport
from game.net.guest import Guest
from game.net.protocol import NetworkError, Stage
from game.storage.settings import load_settings
from scenes.arcade import Arcade
from scenes.browser.loop import Loop, screen_for
from scenes.browser.pipes import HostGone, Pipes
from scenes.browser.services import PageAudio, PageDisplay, PageTransfers
from scenes.browser.visitor import NoTransfers, VisitorArcade, VisitorServices, settings_from
from scenes.shell.services import Services
from scenes.ui.notices import Tone


def visitors_arcade(seat: Seat, pipes: Pipes, viewport: Viewport) -> VisitorArcade:
    settings, newcomer = settings_from(seat.preferences), seat.newcomer
    audio, display = PageAudio(settings, pipes), PageDisplay(pipes)
    services = VisitorServices(settings, display, audio, transfers=NoTransfers(), pipes=pipes)
    arcade = VisitorArcade(screen_for(viewport, has_phone_layouts=True), services)
    guest = Guest(
        seat.address, "", newcomer.name, watch=newcomer.watch, token=seat.token, face=newcomer.face
    )
    guest.wait_for_welcome()
    arcade.join(guest)
    return arcade


def _visit(seat: Seat, pipes: Pipes, viewport: Viewport, news: list[ToProcess]) -> Closed:
    try:
        arcade = visitors_arcade(seat, pipes, viewport)
    except NetworkError as error:
        return Closed("refused", error.cause)
    assert arcade.router
    guest = arcade.router.connection.guest
    with closing(arcade.services), closing(guest):
        loop = Loop(arcade, pipes, viewport)
        loop.take(news)
        while arcade.is_open and not arcade.has_left:
            loop.turn()
    if (evening := guest.lobby and guest.lobby.evening) and evening.stage is Stage.OVER:
        return Closed("finished")
    return Closed("ended", guest.farewell) if guest.farewell else Closed("left")


def _whole_arcade(pipes: Pipes, viewport: Viewport, news: list[ToProcess], folder: Path) -> Closed:
    (settings, problem), transfers = load_settings(), PageTransfers(pipes, folder)
    services = Services(
        settings, PageDisplay(pipes), PageAudio(settings, pipes), transfers=transfers
    )
    if problem:
        services.notices.show(problem, Tone.PROBLEM)
    arcade = Arcade(screen_for(viewport, has_phone_layouts=False), services)
    try:
        arcade.show_title()
        services.worker.warm_up()
        loop = Loop(arcade, pipes, viewport)
        loop.take(news)
        while arcade.is_open:
            loop.turn()
    finally:
        arcade.shut_down(crashed=sys.exception() is not None)
    return Closed("ended", "Parlour has been closed")


def _run(pipes: Pipes, folder: Path) -> None:
    """Nothing can be laid out until a page has told its size."""
    news: list[ToProcess] = []
    while not (attach := next((one for one in news[::-1] if isinstance(one, Attach)), None)):
        news += pipes.receive(None)
    start, pipes.attachment = news[0], attach.number
    assert isinstance(start, Start)
    if start.seat:
        os.environ["PARLOUR_HOME"] = str(folder)  # nothing of the host's is within reach
        pipes.send(_visit(start.seat, pipes, attach.viewport, news))
    else:
        pipes.send(_whole_arcade(pipes, attach.viewport, news, folder))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends when its host does
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    if sys.platform != "win32":
        os.nice(5)  # after the host's window, which everybody watches, and before its machines
    status = 1
    try:
        pipes = Pipes()
        pygame.display.init()
        scratch = TemporaryDirectory(prefix="parlour-", ignore_cleanup_errors=True)
        with suppress(HostGone), scratch as folder:
            _run(pipes, Path(folder))
        status = 0
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(status)  # without waiting for the thread that reads from the host


if __name__ == "__main__":
    main()
