"""A player's own map looks the same to its author, to guests and in records, in every game."""

import shutil
import threading
from threading import Event

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace as replaced
from PIL import Image

from game.catalog import GAMES
from game.conquest import maps
from game.documents import open_document
from scenes.menus.setup import SetupScene
from scenes.menus.title import TitleScene
from scenes.shell.waiting import WaitingScene
from scenes.tables.catalog import LOOKS
from scenes.tables.conquest import painter
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from tests.artwork import LEGEND, PAPER, SIZE, conquest_set, domination_set, repainted
from tests.lan import until
from tests.support import SAMPLES
from tools.grid_map import grid_map

OWN_MAPS = {
    "halma": ("halma", lambda folder: repainted(folder, "square", "square-tiles")),
    "star": ("halma", lambda folder: repainted(folder, "star", "star-tiles")),
    "tsuro": ("tsuro", lambda folder: repainted(folder, "classic", "lacquer-tiles")),
    "fortify": ("fortify", lambda folder: repainted(folder, "quarters", "quarters-tiles")),
    "domination": ("conquest", domination_set),
    "conquest": ("conquest", conquest_set),
}


def match_on(name, board, kind="human"):
    game = GAMES[name]
    return game.start(game.setup(game.players([kind] * 2), game.open_map(str(board))), 1)


def drawn(source):
    canvas, look = Canvas(shapes.opaque((800, 500))), LOOKS[source.setup.game]
    table = look.table(source.rules, source.frame(0, None))
    table.place(canvas, look.fitted(canvas.area))
    table.draw(canvas)
    return table, canvas.surface


def pixels(source):
    return pygame.image.tobytes(drawn(source)[1], "RGB")


def without_artwork(match):
    record = match.record()
    bare = type(record)(replaced(record.header, artwork=None), record.entries)
    return GAMES[match.setup.game].resume(bare)


@pytest.mark.parametrize("kind", OWN_MAPS)
def test_a_guest_and_a_record_show_a_map_that_has_gone_as_its_host_did(lan, tmp_path, kind):
    name, make = OWN_MAPS[kind]
    match = match_on(name, make(tmp_path / "own"), "remote")
    hosts = pixels(match)
    shutil.rmtree(tmp_path / "own")
    (tmp_path / "game.parlour").write_bytes(match.record().encode())
    assert pixels(open_document(tmp_path / "game.parlour").match) == hosts
    assert pixels(without_artwork(match)) != hosts
    guest, other = lan.seated(match)
    until(lambda: guest.mirror, guest, other)
    assert pixels(guest.mirror) == hosts


@pytest.mark.parametrize("kind", ["halma", "star", "tsuro", "fortify"])
def test_tiles_from_a_record_are_those_of_the_file_flips_and_all(home, kind):
    name, make = OWN_MAPS[kind]
    path = make(home / "maps")
    path = path.rename(path.with_stem("own"))
    path.write_text(path.read_text().replace(",1,", f",{0xA0000001},"))
    match = match_on(name, path)
    assert match.setup.artwork
    assert pixels(match) == pixels(without_artwork(match))


@pytest.mark.parametrize("name", GAMES)
def test_a_shipped_map_adds_no_pictures_to_a_record(name):
    assert not any(GAMES[name].open_map(one).artwork for one in GAMES[name].maps)


@pytest.mark.parametrize("make", [domination_set, conquest_set])
def test_the_artwork_shows_with_each_territory_in_its_owners_colour(tmp_path, make):
    match = match_on("conquest", make(tmp_path))
    table, surface = drawn(match)

    def colour_at(x, y):
        scale = table.geography.atlas.width / SIZE[0]
        return surface.get_at(
            table.map.camera.pixel((x * scale, y * scale)) + table.map.frame.topleft
        )[:3]

    assert colour_at(5, 5) + colour_at(190, 110) == pytest.approx(PAPER + LEGEND, abs=3)
    for land, place in enumerate([(60, 48), (95, 30), (40, 85), (185, 40)]):
        tint = painter.land_colour(painter.owners_styles(match.setup)[match.state.owners[land]])
        assert colour_at(*place) == pytest.approx([0.95 * one for one in tint], abs=12)


def test_the_window_goes_on_while_a_map_is_read_and_while_it_is_shaped(user, tmp_path, monkeypatch):
    def held_up(work, until):
        return lambda *arguments: until.wait(60) and work(*arguments)

    read, shaped = Event(), Event()
    monkeypatch.setattr("scenes.shell.waiting.PATIENCE_SECONDS", 0)
    monkeypatch.setattr(maps, "read_map_file", held_up(maps.read_map_file, read))
    monkeypatch.setattr(maps, "grow", held_up(maps.grow, shaped))
    (tmp_path / "fields.map").write_text(grid_map(7, 3))
    user.post(pygame.DROPFILE, file=str(tmp_path / "fields.map"))
    assert isinstance(user.scene, TitleScene)
    user.until_scene(WaitingScene)
    user.press("Esc")
    assert isinstance(user.scene, TitleScene)
    user.post(pygame.DROPFILE, file=str(tmp_path / "fields.map"))
    read.set()
    user.until_scene(SetupScene)
    user.click_button("Play")
    user.until(lambda: not user.scene.overlay)
    table = user.scene.tabletop.table
    user.click(table.rect.center)
    user.press("Right", "+")
    assert (table.map.settled, shaped.is_set()) == (False, False)
    shaped.set()
    user.until(lambda: table.map.settled)
    assert [table.map.land_at(table.map.spot(land)) for land in range(21)] == list(range(21))


def test_a_map_that_lacks_its_picture_says_so_when_opened_and_in_the_options(user, tmp_path):
    path = conquest_set(tmp_path)
    (tmp_path / "valley.bmp").unlink()
    user.post(pygame.DROPFILE, file=str(path))
    assert "the picture “Valley.BMP” is not used" in user.notice
    user.press("O")
    assert "The picture “Valley.BMP” is not used" in user.scene.about_the_map


@settings(max_examples=20)
@given(
    points=st.lists(st.tuples(st.integers(0, 60), st.integers(0, 15)), min_size=3, max_size=12),
    size=st.sampled_from([None, (61, 16), (900, 16), (61, 700)]),
    colours=st.integers(1, 256),
)
def test_any_points_on_any_backdrop_give_every_territory_a_place(tmp_path, points, size, colours):
    count = len(points)
    rows = (
        f"T{n},{x},{y},All,T{(n + 1) % count},T{(n - 1) % count}" for n, (x, y) in enumerate(points)
    )
    head = "[Map]\nimage=noise.png\n" * bool(size) + "[Continents]\nAll=1\n[Territories]\n"
    (tmp_path / "any.map").write_text(head + "\n".join(rows))
    if size:
        noise = np.random.default_rng(0).integers(0, colours, size[::-1], np.uint8)
        Image.fromarray(noise).save(tmp_path / "noise.png")
    table, _ = drawn(match_on("conquest", tmp_path / "any.map"))
    table.geography.atlas.check(count)
    assert [table.map.land_at(table.map.spot(land)) for land in range(count)] == list(range(count))


def test_a_stored_record_has_its_artwork_and_its_cards():
    match = open_document(SAMPLES / "format-1" / "valley.parlour").match
    assert drawn(match)[0].geography.tracing
    assert len(match.rules.world.plan.cards) == 5


def test_a_file_that_was_cancelled_does_not_open_later(user, tmp_path, monkeypatch):
    read, threads = Event(), set(threading.enumerate())
    monkeypatch.setattr("scenes.shell.waiting.PATIENCE_SECONDS", 0)
    monkeypatch.setattr(
        "scenes.arcade.open_document", lambda it: read.wait(60) and open_document(it)
    )
    user.post(pygame.DROPFILE, file=str(SAMPLES / "format-1" / "valley.parlour"))
    [reader] = [one for one in set(threading.enumerate()) - threads if one.name == "waited for"]
    user.until_scene(WaitingScene)
    user.click_button("Cancel")
    read.set()
    reader.join()
    user.wait(0.5)
    assert isinstance(user.scene, TitleScene)
