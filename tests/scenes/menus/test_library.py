"""The library, and games as GIFs."""

import os
import shutil
import time

import numpy as np
import pytest
from PIL import Image, ImageSequence

from game.catalog import GAMES
from game.documents import open_document
from game.storage import folders, library
from game.storage.autosave import Autosave
from scenes.files.export import ExportScene
from scenes.menus.library import LibraryScene
from scenes.play.local import LocalBoard
from scenes.study.replay import ReplayScene
from tests.support import DATA, SAMPLES, actions, played


def keep(match):
    (autosave := Autosave(match)).save_now()
    return autosave.path


def visit(user):
    user.press("L")
    records = user.scene.records
    user.until(lambda: all(one.outcome for one in records.summaries))
    return records


def test_every_kind_of_record_is_listed_with_its_picture_players_and_result(user):
    folders.saves().mkdir(parents=True)
    for name in GAMES:
        shutil.copy(DATA / name / "golden.parlour", folders.saves() / f"My {name}.parlour")
    (folders.saves() / "torn.parlour").write_text('{"format":')
    keep(played("c3-d4"))
    by_title = {one.title: one for one in visit(user).summaries}
    assert by_title.pop("torn").is_broken
    assert (by_title["Halma"].players, by_title["Halma"].outcome) == (
        "Red, Blue",
        "In progress  ·  move 1",
    )
    assert (by_title["My fortify"].outcome, by_title["My fortify"].is_finished) == (
        "Blue wins!",
        True,
    )
    assert [bool(one.picture) for one in by_title.values()] == [True] * 6
    user.click_choice("tsuro")
    assert [one.title for one in user.scene.records.summaries] == ["My tsuro"]


def test_an_empty_library_says_why_its_buttons_do_nothing(user):
    visit(user)
    user.click_button("Watch")
    assert user.notice == "There is no game here yet."


def test_a_game_is_watched_and_then_resumed_in_its_own_file(user):
    path = keep(played("c3-d4"))
    visit(user)
    user.press("W")
    assert isinstance(user.scene, ReplayScene)
    user.press("Esc", "Enter")
    assert isinstance(user.scene, LocalBoard)
    user.click_squares("n14", "m13")
    user.arcade.show_title()
    assert (library.records(), actions(open_document(path).match)) == ([path], ["c3-d4", "n14-m13"])


def test_a_name_is_checked_and_stays_when_the_game_ends_beside_its_namesake(user):
    keep(played("c3-d4"))
    visit(user)
    user.press("F2")
    user.type("../up")
    user.press("Enter")
    assert "cannot start with a dot" in user.notice
    user.press(*["Backspace"] * 5)
    user.type("Zoë’s revenge")
    user.press("Enter")
    assert user.scene.records.summary.title == "Zoë’s revenge"
    folders.finished().mkdir()
    (namesake := folders.finished() / "Zoë’s revenge.parlour").write_text("older")
    user.press("R")
    user.scene.submit(1, "resign")
    user.arcade.show_title()
    assert sorted(path.stem for path in library.records()) == ["Zoë’s revenge", "Zoë’s revenge 2"]
    assert namesake.read_text() == "older"


def test_renaming_never_replaces_another_game():
    one, other = keep(played("c3-d4")), keep(played())
    library.rename(one, "Final")
    with pytest.raises(library.BadInput, match="another game is called “Final”"):
        library.rename(other, "Final")
    assert len(library.records()) == 2


def test_deletions_are_undone_in_turn_with_a_hosts_terms(user):
    paths = [keep(played("c3-d4")), keep(played())]
    paths[0].with_suffix(".host").write_text("{}")
    before = {path: path.read_bytes() for path in folders.autosaves().iterdir()}
    visit(user)
    user.press("Delete", "Delete")
    assert (user.scene.records.count, list(folders.autosaves().iterdir())) == (0, [])
    user.press("Ctrl Z", "Ctrl Z")
    assert {path: path.read_bytes() for path in folders.autosaves().iterdir()} == before
    assert (user.scene.records.count, list(folders.deleted().iterdir())) == (2, [])


def test_the_bin_keeps_a_game_for_thirty_days():
    old, recent = (library.delete(keep(played())).path for _ in "ab")
    for path, days in ((old, 31), (recent, 29)):
        os.utime(path.parent, (time.time() - days * 86400,) * 2)
    library.delete(keep(played()))
    assert (old.exists(), recent.exists()) == (False, True)


def test_a_record_that_has_gone_meanwhile_is_refused_with_the_cause(user):
    path = keep(played())
    visit(user)
    path.unlink()
    user.press("R")
    assert (type(user.scene), user.notice) == (LibraryScene, "There is no such file.")


def test_a_gif_is_exported_with_a_progress_bar_or_cancelled(user):
    keep(played("c3-d4", "n14-m13"))
    visit(user)
    user.press("G")
    user.type("film")
    user.scene.form.widgets[-1].activate()
    assert isinstance(user.scene, ExportScene)
    user.scene.back()
    assert not (folders.saves() / "film.gif").exists()
    user.press("Enter")
    user.until_scene(LibraryScene)
    with Image.open(folders.saves() / "film.gif") as gif:
        assert (gif.size, gif.n_frames > 4) == ((960, 600), True)


@pytest.mark.parametrize("name", ["star", "mill", "hosted-diplomacy", "tsuro-classic", "fortify"])
def test_a_rendered_gif_loops_and_ends_on_the_last_position(parlour, tmp_path, name):
    record = SAMPLES / "format-1" / f"{name}.parlour"
    for out in ("a.gif", "a.png"):
        assert parlour("render", record, "--out", tmp_path / out, "--size", "480x300")[:2] == (
            0,
            "",
        )
    with Image.open(tmp_path / "a.gif") as gif, Image.open(tmp_path / "a.png") as png:
        frames = [np.asarray(one.convert("RGB"), int) for one in ImageSequence.Iterator(gif)]
        last = np.asarray(png.convert("RGB"), int)
        assert (gif.info["loop"], len(frames) > 2) == (0, True)
    assert np.abs(frames[-1] - last).mean() < 6
    assert (frames[-1] != frames[0]).any()


def test_a_long_game_makes_a_gif_of_bounded_length(parlour, tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.files.gif_maker._MOST_FRAMES", 10)
    parlour(
        "render",
        DATA / "conquest" / "golden.parlour",
        "--out",
        tmp_path / "a.gif",
        "--size",
        "320x200",
    )
    with Image.open(tmp_path / "a.gif") as gif:
        assert 8 <= gif.n_frames <= 12
