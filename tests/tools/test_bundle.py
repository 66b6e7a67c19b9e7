"""The parts of the build that are quick. tests/test_built.py tries a whole one."""

import inspect
import sys
from importlib import import_module
from pathlib import Path

import pygame
import pytest

from game import VERSION
from game.core import processes
from game.machines import worker
from game.net.browsers.visit import PROCESS
from tests.support import ROOT
from tools.bundle import contents
from tools.bundle.licences import Unlicensed, write_licences


def test_what_is_found_by_name_is_in_the_build():
    modules = {"game.tsuro.machines", "game.halma.counts", "game.halma.puzzles", "maps", PROCESS}
    data = {"game/halma/challenges.toml", "game/net/browsers/page/main.js", "game/core/jit.py"}
    assert modules <= set(contents.modules())
    assert data <= {path.as_posix() for path in contents.data()}
    assert not [path for path in contents.data() if path.suffix == ".pyc"]


def test_a_build_tries_even_the_libraries_that_are_imported_late():
    libraries = contents.libraries()
    assert {"openskill.models", "charset_normalizer", "zeroconf", "tenacity"} <= set(libraries)
    assert all(map(import_module, libraries))


@pytest.mark.parametrize("module", [worker.__name__, PROCESS])
def test_a_build_can_be_its_own_child(module, monkeypatch):
    monkeypatch.setattr(import_module(module), "main", lambda: sys.exit(7))
    monkeypatch.setattr(sys, "argv", ["parlour", "check", module])
    processes.run_if_child()
    monkeypatch.setattr(sys, "argv", processes.command_for(module))
    with pytest.raises(SystemExit, match="7"):
        processes.run_if_child()


def test_each_file_brings_the_licence_of_what_it_came_from(tmp_path):
    bundled = [ROOT / "main.py", Path(pygame.__file__), Path(inspect.__file__)]
    write_licences(bundled, tmp_path / "texts")
    texts = {file.stem.lower(): file.read_text("utf-8") for file in (tmp_path / "texts").iterdir()}
    assert "SIL OPEN FONT LICENSE" in texts[f"parlour {VERSION}"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts[f"python {sys.version.split()[0]}"]
    for words in ("LESSER GENERAL PUBLIC", "Sam Lantinga"):
        assert words in texts[f"pygame-ce {pygame.version.ver}"]


def test_a_file_from_nowhere_stops_the_build(tmp_path):
    with pytest.raises(Unlicensed, match=r"stray\.dll"):
        write_licences([tmp_path / "stray.dll"], tmp_path / "texts")


def test_the_version_is_told(parlour, capsys):
    with pytest.raises(SystemExit):
        parlour("--version")
    assert capsys.readouterr().out == f"Parlour {VERSION}\n"
