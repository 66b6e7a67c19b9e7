import errno
import os
import shutil
import sys
from contextlib import closing

import pytest

from game.catalog import GAMES
from game.core.errors import StorageError
from game.documents import open_document
from game.draft import Draft
from game.storage import folders
from game.storage.autosave import Autosave, latest_autosave
from game.storage.profiles import Person, Profiles
from game.storage.settings import Settings, load_settings, save_settings
from game.storage.writing import write_file
from tests.support import SAMPLES, actions, halma, nearly_won, played


def save(autosave):
    """Save, and wait for the writing thread to get that far."""
    autosave.save()
    autosave._writer.submit(int).result()


def kept(path=None):
    return actions(open_document(path or latest_autosave()).match)


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_each_action_is_appended_to_the_same_file():
    match = halma()
    save(autosave := Autosave(match))
    inode = latest_autosave().stat().st_ino
    match.submit(0, "c3-d4")
    save(autosave)
    assert (kept(), latest_autosave().stat().st_ino) == (["c3-d4"], inode)


def test_an_undo_and_another_move_rewrite_the_file():
    match = played("c3-d4", "n14-m13")
    save(autosave := Autosave(match))
    match.undo([1])
    match.submit(1, "o12-n11")
    save(autosave)
    assert kept() == ["c3-d4", "o12-n11"]


def test_a_new_game_does_not_replace_the_one_before():
    save(Autosave(played("c3-d4")))
    save(Autosave(played("c2-e4")))
    assert sorted(map(kept, folders.autosaves().iterdir())) == [["c2-e4"], ["c3-d4"]]


def test_a_finished_game_is_kept_but_is_not_one_to_continue():
    match = nearly_won()
    save(autosave := Autosave(match))
    match.submit(0, "k15-l15")
    save(autosave)
    assert latest_autosave() is None
    assert list(map(kept, folders.finished().iterdir())) == [["k15-l15"]]


def test_a_resumed_autosave_goes_on_in_its_file_and_loses_its_torn_line():
    save(Autosave(played("c3-d4")))
    path = latest_autosave()
    path.write_bytes(path.read_bytes() + b'{"seat":2,"ac')
    match = open_document(path).match
    match.submit(1, "n14-m13")
    save(Autosave(match, path))
    assert (list(folders.autosaves().iterdir()), kept()) == ([path], ["c3-d4", "n14-m13"])


def test_playing_on_never_changes_a_file_that_the_player_saved(tmp_path):
    write_file(path := tmp_path / "mine.parlour", halma().record().encode())
    save(Autosave(played("c3-d4"), path))
    assert (kept(path), kept()) == ([], ["c3-d4"])


def test_two_copies_that_continue_one_game_each_keep_a_whole_record():
    save(Autosave(halma()))
    matches = halma(), halma()
    autosaves = [Autosave(match, latest_autosave()) for match in matches]
    for match, autosave, move in zip(matches, autosaves, ("c2-e4", "c3-d4"), strict=True):
        match.submit(0, move)
        save(autosave)
    assert sorted(map(kept, folders.autosaves().iterdir())) == [["c2-e4"], ["c3-d4"]]


def test_a_full_disk_is_reported_once_and_saving_catches_up_when_there_is_room(monkeypatch):
    match = halma()
    save(autosave := Autosave(match))
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        for seat, move in enumerate(("c3-d4", "n14-m13")):
            match.submit(seat, move)
            save(autosave)
    assert "no space left" in str(autosave.problem())
    assert autosave.problem() is None
    save(autosave)
    assert list(map(kept, folders.autosaves().iterdir())) == [["c3-d4", "n14-m13"]]


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    write_file(path := tmp_path / "saves" / "a.txt", b"old")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(StorageError, match=r"a\.txt: it cannot be written: no space"):
        write_file(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always text")
@pytest.mark.parametrize(("game", "sample"), [("halma", "tiny.tmx"), ("conquest", "mill.map")])
def test_a_game_on_a_map_with_a_latin_1_name_is_saved_and_remembered(game, sample):
    shutil.copytree(SAMPLES / "format-1", folders.maps(), ignore=shutil.ignore_patterns("home"))
    old = folders.maps() / sample
    file = old.rename(old.with_stem(os.fsdecode(b"Caf\xe9")))
    profiles = Profiles(people=[Person("Ann")])
    draft = Draft(GAMES[game], None, profiles, GAMES[game].open_map(str(file)))
    with closing(Autosave(GAMES[game].start(draft.setup()))) as autosave:
        autosave.save()
    assert (autosave.problem(), open_document(autosave.path).match.setup.map) == (None, "café")
    assert save_settings(Settings(setups={game: draft.remembered()})) is None
    assert Draft(GAMES[game], load_settings()[0].setups[game], profiles).map.file == file


def test_a_save_that_fails_in_an_unforeseen_way_is_reported_too(monkeypatch):
    monkeypatch.setattr("game.core.record.Record.encode", lambda _: "\udce9".encode())
    with closing(Autosave(played())) as autosave:
        autosave.save()
    assert "cannot be written" in autosave.problem().cause
