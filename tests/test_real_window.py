"""The real program in a real window, under Xvfb and a window manager, used through xdotool."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pygame
import pytest

from game.documents import open_document
from game.net.host_settings import HostSettings, keep_host_settings
from game.storage import folders
from game.storage.autosave import latest_autosave
from game.storage.settings import Settings, load_settings, save_settings
from game.storage.writing import write_file
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from tests.lan import unused_port
from tests.support import actions, arranged, command

MISSING = [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(
    bool(MISSING) and not os.environ.get("PARLOUR_NEEDS_WINDOW"),
    reason=f"a real window needs {', '.join(MISSING)}",
)

SCREEN = (1440, 900)


def wait_for(what, found):
    deadline = time.monotonic() + 60
    while not (value := found()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return value


@contextmanager
def running(arguments, **options):
    with subprocess.Popen(arguments, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display):
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def xdotool(self, *arguments):
        words = ["xdotool", *map(str, arguments)]
        return subprocess.run(words, env=self.environment, capture_output=True, text=True).stdout

    def press_until(self, key, what, found):
        """A window that has only just appeared may not be listening yet."""

        def press():
            self.xdotool("key", key)
            time.sleep(1.5)
            return found()

        wait_for(what, press)

    def window_size(self):
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
        sides = dict(line.split("=") for line in lines)
        return (int(sides["WIDTH"]), int(sides["HEIGHT"])) if sides else None

    def click_square(self, match, name, seat=0):
        canvas = Canvas(shapes.opaque(self.window_size()))
        tabletop = Tabletop(match, 0, None)
        tabletop.table.face(seat)
        tabletop.place(canvas, moves=False)
        x, y = pygame.Vector2(tabletop.table.centre(match.rules.board.squares[name])) * canvas.scale
        window = self.xdotool("getactivewindow").strip()
        self.xdotool("mousemove", "--window", window, round(x), round(y), "click", 1)


@pytest.fixture
def desktop():
    screen = f"{SCREEN[0]}x{SCREEN[1]}x24"
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with ExitStack() as stack:
        server = stack.enter_context(running(xvfb, stdout=subprocess.PIPE, text=True))
        desktop = Desktop(f":{server.stdout.readline().strip()}")
        stack.enter_context(running(["openbox"], env=desktop.environment))
        wait_for("the window manager", lambda: desktop.xdotool("get_num_desktops"))
        yield desktop


def saved():
    return open_document(latest_autosave()).match if latest_autosave() else None


def is_a_step(match, move):
    start, end = map(match.rules.board.squares.get, move.split("-"))
    return end in match.rules.board.steps[start]


def test_a_game_is_started_played_killed_continued_and_finished(desktop, tmp_path):
    def play_one_move():
        match = wait_for(
            "the person's turn", lambda: saved() and saved().waiting == (0,) and saved()
        )
        move = next(m for m in match.rules.options(match.state, 0) if is_a_step(match, m))

        def landed():
            desktop.xdotool("key", "x", "x")  # past the dice, or any animation
            desktop.xdotool("click", 3)  # put down any piece that is in hand
            for name in move.split("-"):
                desktop.click_square(match, name)
            time.sleep(1)
            return saved().step > match.step

        wait_for("the move", landed)
        assert actions(saved())[match.step] == move

    with running(command(), env=desktop.environment, cwd=tmp_path) as game:
        wait_for("full screen", lambda: desktop.window_size() == SCREEN)
        desktop.press_until("Return", "a tutorial’s offer", lambda: load_settings()[0].introduced)
        desktop.xdotool("key", "Escape")
        desktop.press_until("Return", "the game to start", latest_autosave)
        play_one_move()
        desktop.xdotool("key", "F11")
        wait_for("a window", lambda: desktop.window_size() not in (SCREEN, None))
        # A frame later it takes its own size, which would undo a new one.
        desktop.press_until("ctrl+m", "a later frame", lambda: load_settings()[0].muted)
        desktop.xdotool("getactivewindow", "windowsize", 1024, 640)
        wait_for("the new size", lambda: desktop.window_size() == (1024, 640))
        play_one_move()
        assert desktop.window_size() == (1024, 640)
        game.kill()
    before = actions(saved())
    wait_for("the window to go", lambda: desktop.window_size() is None)

    with running(command(), env=desktop.environment, stderr=subprocess.PIPE) as game:
        assert wait_for("a window", desktop.window_size) != SCREEN
        desktop.press_until("alt+Return", "full screen", lambda: desktop.window_size() == SCREEN)
        desktop.xdotool("key", "c")
        play_one_move()
        desktop.xdotool("key", "Escape", *["Down"] * 3, "Return", "Return")
        wait_for("the resignation", lambda: latest_autosave() is None)
        desktop.xdotool("key", "ctrl+q")
        assert (game.wait(60), b"Traceback" in game.stderr.read()) == (0, False)
    [finished] = folders.finished().iterdir()
    assert actions(open_document(finished).match)[: len(before)] == before


def test_a_hosted_game_is_played_to_its_end_by_clicks_in_two_windows(desktop, tmp_path):
    def open_window(*arguments, home):
        environment = desktop.environment | {"PARLOUR_HOME": str(home)}
        arguments = command(*arguments, "--size", "1024x640")
        games.append(stack.enter_context(running(arguments, env=environment)))

    def press_at(seat, key):
        def in_front():
            return desktop.xdotool("getactivewindow", "getwindowpid").strip() == str(
                games[seat].pid
            )

        if not in_front():
            desktop.press_until("alt+Tab", "the other window", in_front)
        desktop.xdotool("key", key)

    def started():
        press_at(0, "Return")
        time.sleep(0.5)
        return saved().setup.name(1) == "Bo"

    def played():
        files = [*folders.files_in(folders.finished(), [".parlour"]), latest_autosave()]
        return actions(open_document(files[0]).match)

    def play(seat, move):
        def landed():
            press_at(seat, "z")
            desktop.xdotool("click", 3)
            for name in move.split("-"):
                desktop.click_square(match, name, seat)
            time.sleep(1)
            return move in played()

        wait_for(move, landed)

    match = arranged("l15>j15 e1>h1 e2>h3", "human", "remote", crossed=(1, 2))
    file, games = folders.autosaves() / "interrupted.parlour", []
    write_file(file, match.record().encode())
    with unused_port() as port:
        keep_host_settings(file, HostSettings("OPEN7", port))
    with ExitStack() as stack:
        open_window("open", file, home=folders.home())
        address = f"127.0.0.1:{port}"
        wait_for("the host", lambda: is_listening(port))
        open_window("join", address, "--code", "open7", "--name", "Bo", home=tmp_path / "guest")
        wait_for("the start", started)
        for seat, move in ((0, "j15-k15"), (1, "h1-g1"), (0, "k15-l15")):
            play(seat, move)
        [replay] = wait_for("the replay", lambda: list(tmp_path.glob("guest/finished/*.parlour")))
    assert actions(open_document(replay).match) == played()
    assert open_document(replay).match.result.winner == 0


def test_the_window_keeps_its_place_through_full_screen_and_a_restart(desktop):
    def place():
        return desktop.xdotool("getactivewindow", "getwindowgeometry").splitlines()[1:]

    save_settings(Settings(window=(900, 600), position=(120, 90)))
    places = []
    for starts_full in (True, False):
        with running(command(), env=desktop.environment) as game:
            wait_for("a window", desktop.window_size)
            if starts_full:
                desktop.press_until("F11", "a window", lambda: not load_settings()[0].fullscreen)
            desktop.press_until("ctrl+m", "a key", lambda: load_settings()[0].muted == starts_full)  # noqa: B023
            places.append(place())
            desktop.xdotool("key", "ctrl+q")
            assert game.wait(60) == 0
        assert (load_settings()[0].window, load_settings()[0].position) == ((900, 600), (120, 90))
    assert places[0] == places[1] != []


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
