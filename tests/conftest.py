"""Every test gets a home folder of its own, and no test needs a display or a sound card."""

import os

os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    PYGAME_HIDE_SUPPORT_PROMPT="1",
    PARLOUR_INTERFACE="127.0.0.1",
)

from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from game.catalog import GAMES
from game.machines.worker_client import WorkerClient
from main import main
from scenes.app import App
from scenes.ui import device
from tests import chance, hasty_worker
from tests.driver import Driver
from tests.lan import Lan

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _hasty_masters(monkeypatch):
    """In this process, that is. How well they play is for benchmarks to measure."""
    monkeypatch.setattr("game.core.budget.USUAL_SECONDS", 0.01)


@pytest.fixture(autouse=True)
def _seeded_chance(monkeypatch):
    for module in chance.UNSEEDED:
        monkeypatch.setattr(f"{module}.Random", chance.numbered())


@pytest.fixture(autouse=True)
def _patient_window(monkeypatch):
    """A file is open by the next line of a test, however busy the computer is."""
    monkeypatch.setattr("scenes.shell.waiting.PATIENCE_SECONDS", None)


@pytest.fixture(autouse=True)
def _own_device(monkeypatch):
    monkeypatch.setattr(device, "now", device.Device())


@pytest.fixture
def parlour(capsys):
    """Run a command line in this process, for its exit status, output and messages."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def _hasty_worker(monkeypatch):
    """The machines' process starts only when it is asked something, and answers in haste."""
    monkeypatch.setattr(WorkerClient, "warm_up", lambda _: None)
    monkeypatch.setattr("game.machines.worker_client.worker", hasty_worker)


@pytest.fixture
def lan(_hasty_worker):
    with Lan() as lan:
        yield lan


@pytest.fixture
def _seeded_whims(monkeypatch):
    """A blink or a remark that came at random would now and then spoil a test of a still screen."""
    for module in ("cast.moods", "tabletop.company", "play.victory", "ui.tray"):
        monkeypatch.setattr(f"scenes.{module}.Random", partial(Random, 1))


@pytest.fixture
def user(_hasty_worker, _seeded_whims):
    """Somebody in front of a window at its smallest supported size, on the title screen."""
    with App((1024, 640)) as app:
        app.services.settings.introduced += GAMES
        app.arcade.show_title()
        yield Driver(app)
