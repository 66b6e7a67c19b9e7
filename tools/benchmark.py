"""Measure Parlour against its speed targets: python -m tools.benchmark [SECTION ...]

Each figure is set beside a yardstick from the same run, so that it means the same on any machine.
The exit status is 1 if a target is missed. Run it on an otherwise idle machine.
"""

import gc
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pygame

from game.catalog import GAMES
from game.commands.simulate import Series, play_out
from game.conquest.actions import AUTO
from game.conquest.state import Phase
from game.core.match import AnyMatch
from game.documents import open_document
from game.storage import folders
from game.storage.writing import write_file
from scenes.app import App
from scenes.opening import FRAME_SECONDS
from scenes.play.victory import VictoryScene
from scenes.study.replay import ReplayScene
from scenes.ui import shapes
from tools import benchmark_network
from tools.benchmark_moves import moves_a_second
from tools.grid_map import grid_map

SIZE = (1920, 1080)
ROOT = Path(__file__).parent.parent

_UNTIL_FIRST_FRAME = """
import os, sys, main
from scenes.shell.window import Window
flip = Window.flip
Window.flip = lambda window: (flip(window), os._exit(0))
main.main(["--size", "1920x1080", *sys.argv[1:]])
"""


class Figure(NamedTuple):
    """One measurement, with its target."""

    name: str
    value: float
    unit: str
    target: float
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


Visit = tuple[float, Callable[[], object]]
"""How many seconds to stay in a scene, and how to enter it."""


def begun(name: str, *seats: str, **options: str) -> AnyMatch:
    game = GAMES[name]
    return game.start(game.setup(game.players(seats), None, options), seed=1)


def run(app: App, seconds: float, first: Callable[[], object] = lambda: None) -> list[float]:
    """Run the loop at its real pace, for the cost of each turn that drew a frame."""
    costs, deadline = [], time.perf_counter() + seconds
    gc.freeze()  # as the real loop does
    first()
    while time.perf_counter() < deadline:
        if cost := app.turn():
            costs.append(cost)
    return costs


def timed(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def python(code: str, *arguments: str) -> float:
    """How long a new Python takes to run some code."""
    command = [sys.executable, "-c", code, *arguments]
    return timed(lambda: subprocess.run(command, cwd=ROOT, check=True))


@contextmanager
def temporary_folder_as(variable: str) -> Iterator[None]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ[variable] = folder
        try:
            yield
        finally:
            del os.environ[variable]


def frame_costs(scenes: Callable[[App], dict[str, Visit]]) -> Iterator[Figure]:
    """The cost of updating and drawing an animated frame, in full-screen blits."""
    with App(SIZE) as app:
        blit = blit_time(app)
        for name, (seconds, enter) in scenes(app).items():
            yield from frame_figures(name, run(app, seconds, enter), blit)


def blit_time(app: App) -> float:
    picture = shapes.opaque(SIZE)
    picture.fill((1, 2, 3))
    one = partial(timed, lambda: app.window.surface.blit(picture))
    blit, rested = median(one() for _ in range(300)), []
    for _ in range(30):
        time.sleep(FRAME_SECONDS)
        rested.append(1000 * one())
    print(f"(a full-screen blit takes {1000 * blit:.2f} ms, or {median(rested):.2f} after a rest)")
    return blit


def frame_figures(name: str, drawn: list[float], blit: float) -> Iterator[Figure]:
    costs = [cost / blit for cost in drawn]
    print(f"({1000 * median(drawn):.1f} and {1000 * quantiles(drawn, n=100)[98]:.1f} ms)")
    yield Figure(f"{name}: median frame", median(costs), "blits", 6)
    yield Figure(f"{name}: 99th percentile", quantiles(costs, n=100)[98], "blits", 16)


def visits(app: App, name: str, seats: int, level: str) -> dict[str, Visit]:
    """A game among hard machines, and the victory and replay of one among machines of a level."""
    arcade, finished = app.arcade, begun(name, *[level] * seats)
    play_out(GAMES[name], finished)
    return {
        f"{seats} hard machines": (30, lambda: arcade.play(begun(name, *["hard"] * seats))),
        "victory": (7, lambda: arcade.celebrate(finished)),
        "replay": (15, lambda: arcade.replay(finished, finished.step // 3, playing=True)),
    }


def halma() -> Iterator[Figure]:
    yield from frame_costs(
        lambda app: {
            "title": (10, app.fade_in_the_title),
            "6 hard machines": (25, lambda: app.arcade.play(begun("halma", *["hard"] * 6))),
            **visits(app, "halma", 2, "greedy"),
        }
    )


def conquest() -> Iterator[Figure]:
    """The largest map is the file that LARGE_MAP names, or else a grid of 255 territories."""
    game, large = GAMES["conquest"], os.environ.get("LARGE_MAP") or folders.home() / "large.map"
    write_file(folders.home() / "large.map", grid_map(17, 15).encode())
    setup = game.setup(game.players(["hard"] * 6), game.open_map(str(large)))
    crowded = game.start(setup, seed=1)
    while crowded.state.phase is Phase.DEPLOY:
        crowded.submit(crowded.waiting[0], AUTO)
    yield from frame_costs(
        lambda app: {
            **visits(app, "conquest", 4, "medium"),
            "the largest map": (40, lambda: app.arcade.play(crowded)),
        }
    )
    series = Series(game.setup(game.players(["sweeper"] * 3)), games=300, seed=1)
    rate = series.games / timed(lambda: list(series.outcomes(jobs=1)))
    yield Figure("three sweepers", rate, "games a second", 7, at_least=True)


def diplomacy() -> Iterator[Figure]:
    yield from frame_costs(lambda app: visits(app, "diplomacy", 5, "dumbbot"))
    with temporary_folder_as("NUMBA_CACHE_DIR"), temporary_folder_as("PYTHONPYCACHEPREFIX"):
        seconds = python(_UNTIL_FIRST_FRAME, "play", "diplomacy")
    yield Figure("to the board, with nothing compiled", seconds, "seconds", 5)


def tsuro() -> Iterator[Figure]:
    yield from frame_costs(lambda app: visits(app, "tsuro", 5, "safe"))


def fortify() -> Iterator[Figure]:
    yield from frame_costs(lambda app: visits(app, "fortify", 2, "random"))


def cold() -> Iterator[Figure]:
    """First runs, in which numba compiles meanwhile."""
    for name in GAMES:
        with TemporaryDirectory() as home, temporary_folder_as("NUMBA_CACHE_DIR"):
            command = [sys.executable, "-m", "tools.benchmark_cold", name]
            printed = subprocess.check_output(command, env=os.environ | {"PARLOUR_HOME": home})
        run = json.loads(printed)
        assert run["moved"] > 0, "the machine never moved"
        print(f"(the title takes {run['title']:.2f} s; the gap is {run['gap_at']:.1f} s later)")
        yield Figure(f"{name}: longest gap between frames", 1000 * run["gap"], "ms", 33)
        yield Figure(f"{name}: until a medium machine moves", run["moved"], "seconds", 3)


def large() -> Iterator[Figure]:
    """A 4K screen, from the dice on."""
    for game in GAMES.values():
        with App((3840, 2160)) as app:
            app.arcade.play(begun(game.name, *["hard"] * game.usual_seats))
            app.step(0)
            costs = [1000 * cost for cost in run(app, 25)]
        print(f"(the median is {median(costs):.1f} ms)")
        yield Figure(f"{game.name} at 4K: 99th percentile", quantiles(costs, n=100)[98], "ms", 16.7)


def idle() -> Iterator[Figure]:
    """The window's share of a core, with music and blinks, while the board waits for a person."""
    with App(SIZE) as app:
        app.arcade.play(begun("halma", "human", "fox"))
        run(app, 10)
        began = time.process_time()
        run(app, 10)
        yield Figure("a waiting board", 100 * (time.process_time() - began) / 10, "% of a core", 2)


def start() -> Iterator[Figure]:
    """From starting Python to the first frame, against merely importing the libraries."""

    # The libraries come with their bytecode compiled, and so does Parlour after its first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pairs = [(python(_UNTIL_FIRST_FRAME), python("import pygame, numpy")) for _ in range(9)]
    ours, bare = map(median, zip(*pairs, strict=True))
    print(f"(the first frame takes {ours:.2f} s, and the imports {bare:.2f} s)")
    yield Figure("first frame", ours / bare, "× the imports", 2)


def length() -> Iterator[Figure]:
    """Records of about ten times the usual length: opening them, and leaping about in them."""
    for name, seats, options in (
        ("halma", 6, {"blocking": "off"}),
        ("conquest", 4, {}),
        ("diplomacy", 5, {"turns": "none"}),
    ):
        play_out(GAMES[name], match := begun(name, *["random"] * seats, **options))
        whole, tenth = opening_time(match), opening_time(match.branch(match.step // 10))
        print(f"({match.step} actions open in {1000 * whole:.0f} ms)")
        yield Figure(f"{name}: opening", whole / tenth, "× a tenth", 12)
        yield Figure(f"{name}: a leap, 95th percentile", 1000 * leap_time(match), "ms", 17)


def opening_time(match: AnyMatch) -> float:
    write_file(path := folders.home() / "long.parlour", match.record().encode())
    return median(timed(lambda: open_document(path)) for _ in range(7))


def leap_time(match: AnyMatch) -> float:
    """Going to any step of a replay and drawing it, as a drag of its slider does."""
    with App(SIZE) as app:
        app.arcade.replay(match, 0)
        replay = app.arcade.stack.top
        assert isinstance(replay, ReplayScene)

        def leap(step: int) -> None:
            pygame.event.post(pygame.Event(pygame.USEREVENT))  # so that a frame is drawn
            replay.seek(step)
            app.step(0)

        steps = Random(1).sample(range(match.step), 200)
        return quantiles([timed(partial(leap, step)) for step in steps], n=20)[18]


def rematches() -> Iterator[Figure]:
    """The window's memory over many games, each skipped to its victory."""
    short = {"conquest": {"rounds": "8"}, "diplomacy": {"turns": "12"}}
    for game in GAMES.values():
        sizes = []
        with App(SIZE) as app:
            seats = max(2, min(game.open_map(game.maps[0]).seatings))
            match = begun(game.name, *["random"] * seats, **short.get(game.name, {}))
            for _ in range(64):
                app.arcade.play(match)
                while not isinstance(app.arcade.stack.top, VictoryScene):
                    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_k, mod=0))
                    app.step(0.5)
                    time.sleep(0.001)
                gc.collect()
                sizes.append(benchmark_network.mebibytes(os.getpid()))
                match = game.rematch(match)
        early, late = median(sizes[5:14]), median(sizes[-9:])
        print(f"({early:.0f} MiB after 10 games, and {late:.0f} MiB after 60)")
        yield Figure(f"{game.name}: growth of memory", 100 * (late / early - 1), "%", 5)


def network() -> Iterator[Figure]:
    hosted, bare, actions, (early, late) = benchmark_network.measure(ROOT / "main.py")
    print(f"({actions} actions: {1000 * hosted:.2f} ms hosted, {1000 * bare:.2f} ms bare)")
    print(f"(the host has {early:.1f} MiB after warming up, and {late:.1f} MiB at the end)")
    yield Figure("an action to its last reader", hosted / bare, "× a broadcast", 5)
    yield Figure("growth of the host's memory", 100 * (late / early - 1), "%", 5)


def phones() -> Iterator[Figure]:
    from tools.benchmark_browsers import LINKS, STILL_BYTES, visit_by_phone

    for link, (round_trip, rate) in LINKS.items():
        for name in GAMES:
            first_picture, waits, playing, still, returns = visit_by_phone(name, round_trip, rate)
            late, what = [1000 * (wait - round_trip) for wait in waits], f"{name}, {link}"
            slowest = quantiles(late, n=20, method="inclusive")[18]
            print(f"({len(late)} touches, less the round trip)")
            yield Figure(f"{what}: first picture", first_picture, "seconds", 3)
            yield Figure(f"{what}: median touch", median(late), "ms", 50)
            yield Figure(f"{what}: 95th percentile", slowest, "ms", 150)
            yield Figure(f"{what}: traffic in play", playing / 1000, "KB/s", 200)
            yield Figure(f"{what}: traffic when still", still, "bytes a second", STILL_BYTES)
            for trouble, seconds in returns.items():
                yield Figure(f"{what}: back after {trouble}", seconds, "seconds", 3)


def crowds() -> Iterator[Figure]:
    """A window that hosts a table full of browsers."""
    from tools import benchmark_browsers as browsers

    os.environ["PARLOUR_INTERFACE"] = "127.0.0.1"
    for name, count in browsers.CROWDS.items():
        with App(SIZE) as app:
            blit, random = blit_time(app), Random(1)
            app.arcade.host(browsers.table_for(name, count))
            assert app.arcade.router
            hosting = app.arcade.router.connection.hosting
            assert hosting
            with browsers.crowd_at(hosting, count):
                while hosting.ask(lambda room: room.seating.open):
                    run(app, 1)
                run(app, 12, partial(hosting.ask, lambda room: room.start()))
                move = partial(hosting.ask, partial(browsers.move_for_a_guest, random=random))
                (before, _), began = browsers.host_and_guests(), time.perf_counter()
                drawn = [frame for _ in range(30) for frame in run(app, 1.5, move)]
                after, memory = browsers.host_and_guests()
                cores = (after - before) / (time.perf_counter() - began)
        yield Figure(f"{count} browsers at {name}: processor", cores, "cores", 1)
        yield Figure(f"{count} browsers at {name}: memory", memory, "MiB", 1430)
        yield from frame_figures(f"{count} browsers at {name}", drawn, blit)


def moves() -> Iterator[Figure]:
    plain, compiled = moves_a_second()
    print(f"(plain Python gives {plain / 1e6:.1f} M moves a second, numba {compiled / 1e6:.0f} M)")
    yield Figure("Halma move generation", compiled / plain, "× plain Python", 15, at_least=True)


SECTIONS = {
    section.__name__: section
    for section in (
        *(start, halma, conquest, diplomacy, tsuro, fortify),
        *(cold, large, idle, length, rematches, network, phones, crowds, moves),
    )
}


def measure(section: str) -> bool:
    """True if it meets every target."""
    print(f"\n{section}")
    missed = False
    with temporary_folder_as("PARLOUR_HOME"):
        for figure in SECTIONS[section]():
            bound = f"{'at least' if figure.at_least else 'at most'} {figure.target}"
            verdict = "ok" if figure.met else "MISSED"
            print(f"{figure.name:<64}{figure.value:7.2f} {figure.unit:<16}{bound:<13}{verdict}")
            missed |= not figure.met
    return not missed


def main(names: list[str]) -> int:
    """Each section has a process to itself, as one would count the memory of those before it."""
    if unknown := set(names) - set(SECTIONS):
        sys.exit(f"no section {', '.join(unknown)}: choose from {', '.join(SECTIONS)}")
    if len(names) == 1:
        return int(not measure(names[0]))
    command = [sys.executable, "-m", "tools.benchmark"]
    return max(subprocess.call([*command, name], cwd=ROOT) != 0 for name in names or SECTIONS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
