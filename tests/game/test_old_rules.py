"""A record keeps the version of the rules that it was started under, wherever it goes."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from game.catalog import GAMES
from game.commands.bot import Bot
from game.core.errors import IllegalAction
from game.core.setup import REMOTE
from game.documents import open_document
from game.machines.worker_client import WorkerClient
from game.storage.autosave import Autosave
from tests.lan import until
from tests.nim import NIM, Heap, Nim
from tests.support import actions


@pytest.fixture(autouse=True)
def _in_the_catalog(monkeypatch, tmp_path):
    """Of this process, and of any worker that it starts."""
    monkeypatch.setitem(GAMES, NIM.name, NIM)
    lines = ["from game.catalog import GAMES", "from tests.nim import NIM", "GAMES['nim'] = NIM"]
    (tmp_path / "sitecustomize.py").write_text("\n".join(lines))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.fixture
def old_game(tmp_path):
    """Opens a file that a release with version 1 saved, after Ann had taken one of seven."""

    def opened(*kinds):
        seats = [{"name": n, "kind": k} for n, k in zip(NIM.seat_names, kinds, strict=True)]
        header = {"format": 1, "game": "nim", "rules": 1, "seats": seats, "options": {}}
        lines = [header | {"map": "heap", "board": {}}, {"seat": 1, "action": "1"}]
        (tmp_path / "old.parlour").write_text("\n".join(map(json.dumps, lines)))
        return open_document(tmp_path / "old.parlour").match

    return opened


def test_an_old_record_is_played_on_by_its_own_rules(old_game):
    match = old_game("human", "human")
    assert match.state == Heap(6, 1)
    with pytest.raises(IllegalAction):
        match.submit(1, "3")


def test_a_new_game_and_a_rematch_have_the_newest_rules(old_game):
    new = NIM.start(NIM.setup(NIM.players(["human"] * 2)))
    for match in (new, NIM.rematch(old_game("human", "human"))):
        assert (match.state, match.header().rules) == (Heap(20), 2)


def test_an_old_game_is_saved_as_old_even_with_other_players_or_from_an_earlier_step(old_game):
    match = NIM.reseat(old_game("human", "human").branch(0), NIM.players(["human", "easy"]))
    match.submit(0, "2")
    with closing(Autosave(match)) as autosave:
        autosave.save()
    saved = open_document(autosave.path).match
    assert (saved.header().rules, saved.state) == (1, Heap(5, 1))


def test_the_worker_plays_each_game_by_its_own_rules(old_game):
    old = old_game("human", "easy")
    new = NIM.start(replace(old.setup, version=2))
    with closing(WorkerClient()) as worker:
        assert [worker.ask(match, 1).result(60) for match in (old, new)] == ["2", "3"]


def test_a_guest_plays_an_old_game_by_its_rules_and_keeps_it_as_old(lan, old_game):
    lan.host(old_game("easy", REMOTE))
    guest = lan.guest()
    Bot(guest, "easy").play()
    assert (guest.mirror.setup.version, guest.finished.header().rules) == (1, 1)
    assert actions(guest.finished) == ["1", "2", "2", "2"]


def test_a_guest_that_has_only_the_old_rules_is_told_that_the_game_is_newer(lan, monkeypatch):
    lan.host(NIM.start(NIM.setup(NIM.players([REMOTE] * 2))))
    first = lan.guest()
    monkeypatch.setattr(Nim, "version", 1)
    lan.raw()
    assert "version 2 of the Nim rules is newer" in until(lambda: first.farewell, first)
