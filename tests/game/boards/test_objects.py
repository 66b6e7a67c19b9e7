"""Maps that use Tiled's offsets, groups, rotations, templates and kinds of property."""

import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game.boards import objects
from game.boards.finding import shipped_folder
from game.boards.tmx import read_tmx
from game.core.errors import BadInput
from game.documents import open_document
from tests.support import DATA

CASES = DATA / "readers" / "tiled"
PLAIN, HEX = ((CASES / name).read_text("utf-8") for name in ("plain.tmx", "hex-plain.tmx"))
LANES = re.search(r'<objectgroup id="2".*?</objectgroup>', PLAIN, re.DOTALL)[0]
NORTH = re.search(r'<object id="20".*?</object>', PLAIN, re.DOTALL)[0]
GAME = '<property name="game"'
BONUS = '<properties><property name="bonus" type="int" value="{}"/></properties>'
LINE = '<polyline points="0,0 80,0"/>'


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CASES, tmp_path / "tiled")


@pytest.fixture
def board(folder):
    def write_and_open(text, template=None):
        (folder / "own.tmx").write_text(text, "utf-8")
        if template:
            (folder / "own.tx").write_text(f"<template>{template}</template>", "utf-8")
        return open_document(folder / "own.tmx").game_map.board

    return write_and_open


def lanes(inside, attributes=""):
    return f'<objectgroup name="lanes" {attributes}>{inside}</objectgroup>'


def with_layer(text, name, attributes, shift=(0, 0)):
    """A map with a tile layer's tiles rolled by rows and columns, and with more attributes."""
    found = re.search(rf'name="{name}" width="(\d+)"[^>]*>\s*<data[^>]*>([^<]*)', text)
    grid = np.roll(np.array(found[2].split(","), int).reshape(-1, int(found[1])), shift, (0, 1))
    text = text[: found.start(2)] + ",".join(map(str, grid.flat)) + text[found.end(2) :]
    return text.replace(f'name="{name}"', f'name="{name}" {attributes}')


@pytest.mark.parametrize(
    ("name", "borders"),
    [
        *((name, 10) for name in ("plain", "lanes-offset", "fractional-offset", "rotated-lane")),
        *((name, 10) for name in ("template-bonus", "class-property", "list-property")),
        ("two-lanes-layers", 11),
        ("two-territories-layers", 9),
    ],
)
def test_a_map_has_the_borders_and_bonuses_that_tiled_shows(name, borders):
    game_map = open_document(CASES / f"{name}.tmx").game_map
    assert game_map.facts == {"territories": 8, "continents": 2, "borders": borders}
    assert [one["bonus"] for one in game_map.board["continents"]] == [3, 2]
    assert (7 in game_map.board["territories"][6]["borders"]) == (borders > 9)


@pytest.mark.parametrize(
    ("new", "template"),
    [
        (
            '<group offsetx="10.5"><group offsety="60">'
            + lanes(f'<object x="7.5" y="50">{LINE}</object>', 'offsetx="2" offsety="-10"')
            + "</group></group>",
            None,
        ),
        (
            lanes('<object x="20" y="100" rotation="180"><polyline points="0,0 -80,0"/></object>'),
            None,
        ),
        (
            lanes('<object x="20" y="100" rotation="-90"><polyline points="0,0 0,80"/></object>'),
            None,
        ),
        (lanes('<object template="own.tx" x="20" y="100"/>'), f'<object x="9">{LINE}</object>'),
        (
            lanes('<object template="own.tx" x="20" y="100"/>'),
            '<object rotation="90"><polyline points="0,0 0,-80"/></object>',
        ),
        (
            lanes(f'<object template="own.tx" x="20" y="100" rotation="0">{LINE}</object>'),
            '<object rotation="90"><polyline points="0,0 8,8"/></object>',
        ),
        (LANES + '<objectgroup name="notes"><object template="gone.tx"/></objectgroup>', None),
        (
            LANES.replace(
                "<poly", '<properties><property name="points" value="3"/></properties><poly'
            ),
            None,
        ),
        (LANES + lanes(""), None),
    ],
    ids=range(9),
)
def test_a_lane_lies_where_tiled_draws_it(board, new, template):
    assert board(PLAIN.replace(LANES, new), template) == board(PLAIN)


@pytest.mark.parametrize(
    ("new", "template"),
    [
        (
            '<object template="own.tx" x="8" y="6"/>',
            f'<object name="North">{BONUS.format(3)}</object>',
        ),
        (
            f'<object template="own.tx" name="North" x="8" y="6">{BONUS.format(3)}</object>',
            f'<object name="West">{BONUS.format(9)}<point/></object>',
        ),
        (
            '<object template="own.tx" x="4" y="10"/>',
            f'<tileset firstgid="5" tilewidth="8" tileheight="8"><tile id="1">{BONUS.format(3)}'
            '</tile></tileset><object name="North" gid="6"/>',
        ),
        (NORTH.replace('type="int" value="3"', 'type="float" value="3.0"'), None),
        (
            '<object name="North" x="8" y="6"><properties><property name="about" type="class">'
            f"{BONUS.format(3)}</property></properties></object>",
            None,
        ),
        (
            f'<object width="16" height="12">{BONUS.format(3)}<text>North</text></object>',
            None,
        ),
    ],
    ids=range(6),
)
def test_a_continent_has_its_name_and_bonus_wherever_tiled_keeps_them(board, new, template):
    assert board(PLAIN.replace(NORTH, new), template) == board(PLAIN)


def test_a_continent_named_in_two_places_keeps_its_bonus(board):
    twice = PLAIN.replace(NORTH, NORTH + '<object name="North" x="70" y="6"/>')
    assert board(twice)["continents"] == board(PLAIN)["continents"]


@pytest.mark.parametrize(
    ("attributes", "alignment", "middle"),
    [
        ("", "", (7, 4)),
        ('rotation="90"', "", (6, 7)),
        ("", 'objectalignment="center"', (5, 5)),
        ('rotation="180"', 'objectalignment="topright"', (7, 4)),
    ],
)
def test_a_tile_object_turns_about_its_tilesets_origin(folder, attributes, alignment, middle):
    one = f'<object gid="{2**31 + 9}" x="40" y="40" width="32" height="16" {attributes}/>'
    text = PLAIN.replace(LANES, lanes(one)).replace("<tileset", f"<tileset {alignment}")
    (folder / "own.tmx").write_text(text, "utf-8")
    assert read_tmx(folder / "own.tmx").objects["lanes"][0].points == (middle,)


@pytest.mark.parametrize("after", [GAME, '<property name="continent"', '<property name="bonus"'])
def test_a_property_that_no_game_uses_may_be_of_any_kind(board, after):
    odd = (
        '<property name="a" type="class" propertytype="A"/><property name="b" type="new"/>'
        '<property name="c" type="list"><item type="list"><item value="1"/></item></property>'
    )
    assert board(PLAIN.replace(after, odd + after)) == board(PLAIN)


def test_a_tiles_collision_shapes_are_no_layer(board):
    shapes = '<objectgroup name="lanes"><object x="1" y="1"/></objectgroup></tile>'
    assert board(PLAIN.replace("</tile>", shapes, 1)) == board(PLAIN)


def test_objects_keep_their_place_on_a_moved_layer_of_territories(board):
    moved = 'offsetx="43.5" offsety="-40"'
    text = with_layer(PLAIN, "territories", moved).replace("<objectgroup", f"<objectgroup {moved}")
    assert board(text) == board(PLAIN)


@pytest.mark.parametrize(
    ("offset", "shift"),
    [
        ('offsetx="-16"', (0, 2)),
        ('offsetx="8.5" offsety="-1"', (0, -1)),
        ('offsetx="0.25"', (0, 0)),
    ],
)
def test_a_moved_layer_of_camps_marks_the_squares_that_it_covers(board, offset, shift):
    assert board(with_layer(HEX, "camps 2", offset, shift)) == board(HEX)


def test_a_hexagonal_layer_moved_by_one_row_follows_the_stagger(folder):
    text = HEX.replace("0,3,3,0,0,0,\n0,0,3", "0,0,0,0,0,0,\n0,0,0")
    (folder / "own.tmx").write_text(with_layer(text, "camps 2", 'offsetx="4" offsety="6"'), "utf-8")
    grid = read_tmx(folder / "own.tmx").layers["camps 2"].grid
    assert np.argwhere(grid).tolist() == [[1, 2], [2, 2], [2, 3]]


@pytest.mark.parametrize("flags", [0x1, 0x2, 0x3, 0xD, 0xF])
def test_a_turned_hexagon_is_the_same_tile(board, flags):
    assert board(HEX.replace("0,2,2,0", f"0,{(flags << 28) + 2},2,0")) == board(HEX)
    assert board((CASES / "hex-rotated-120.tmx").read_text("utf-8")) == board(HEX)


@pytest.mark.parametrize(
    ("text", "template", "cause"),
    [
        (
            with_layer(HEX, "camps 2", 'offsetx="4"'),
            None,
            "offset of the layer “camps 2” .*halfway",
        ),
        (with_layer(HEX, "camps 2", 'offsety="12"'), None, "offset .* off the map"),
        (PLAIN.replace(LANES, lanes("", 'offsetx="far"')), None, "offsetx of the layer “lanes”"),
        (PLAIN.replace(LANES, LANES + lanes("", 'visible="0"')), None, "same name.*one is hidden"),
        (PLAIN.replace('type="int" value="3"', 'type="list"'), None, "“bonus” must be a single"),
        (PLAIN.replace(NORTH, '<object name="North" type="Land"/>'), None, "its class “Land”"),
        (PLAIN.replace(NORTH, NORTH + NORTH.replace('"3"', '"4"')), None, "two values of “bonus”"),
        (PLAIN.replace('tilewidth="8"', 'tilewidth="0"', 1), None, "map’s tilewidth must be"),
        (PLAIN.replace("Damson", "Alder"), None, "“Alder” is given two values of “continent”"),
        (
            PLAIN.replace(
                "<poly", '<properties><property name="One way" value="up"/></properties><poly'
            ),
            None,
            "“oneway” must be true or false",
        ),
        *(
            (PLAIN.replace('id="20"', f'id="20" template="{name}"'), template, cause)
            for name, template, cause in [
                ("gone.tx", None, "the template “gone.tx” is missing"),
                ("plain.tmx", None, "must be a local .tx file"),
                ("//host/own.tx", None, "must be a local .tx file"),
                ("own.tx", "<object", "own.tx, line 1: the XML is broken"),
                ("own.tx", '<!ENTITY a "b">', "own.tx, line 1: XML entities"),
                ("own.tx", "<other/>", "holds no object"),
                ("own.tx", '<object template="own.tx"/>', "cannot name another template"),
                ("own.tx", '<tileset source="plain.tmx"/><object/>', "a local .tsx file"),
            ]
        ),
    ],
    ids=range(18),
)
def test_what_cannot_be_told_from_a_map_is_refused_with_the_cause(board, text, template, cause):
    with pytest.raises(BadInput, match=cause):
        board(text, template)


def test_a_template_cannot_be_repeated_past_the_limit(board, monkeypatch):
    monkeypatch.setattr(objects, "_MOST_PARTS", 100)
    many = lanes('<object template="own.tx" x="20" y="100"/>' * 50)
    with pytest.raises(BadInput, match="more than 100 points"):
        board(PLAIN.replace(LANES, many), f"<object>{LINE}</object>")


@pytest.mark.parametrize("name", ["isles", "world", "middle-earth"])
def test_the_manuals_steps_add_a_territory_to_a_shipped_map(tmp_path, name):
    for file in shipped_folder().glob(f"{name}*"):
        shutil.copy(file, tmp_path)
    path, tiles = tmp_path / f"{name}.tmx", tmp_path / f"{name}-tiles.tsx"
    before = open_document(path).game_map
    tileset, tiled = ElementTree.parse(tiles), ElementTree.parse(path)
    painted = {int(n) for data in tiled.iter("data") for n in data.text.split(",")}
    with Image.open(tmp_path / f"{name}-tiles.png") as picture:
        assert picture.width * picture.height // 8**2 == int(tileset.getroot().get("tilecount"))
    spare = sorted(set(range(1, int(tileset.getroot().get("tilecount")) + 1)) - painted)
    assert len(spare) >= 190

    tile = ElementTree.SubElement(tileset.getroot(), "tile", id=str(spare[-1] - 1))
    about = ElementTree.SubElement(tile, "properties")
    ElementTree.SubElement(about, "property", name="territory", value="Zembla")
    about.extend(tileset.findall("tile[@id='0']/properties/property[@name='continent']"))
    data = tiled.find("layer[@name='territories']/data")
    grid = np.array(data.text.split(","), int).reshape(-1, int(tiled.getroot().get("width")))
    y, x = np.argwhere(np.lib.stride_tricks.sliding_window_view(grid, (7, 7)).max((2, 3)) == 0)[0]
    grid[y + 1 : y + 6, x + 1 : x + 6] = spare[-1]
    data.text = ",".join(map(str, grid.flat))
    start, end = 8 * np.array([x + 3, y + 3]), 8 * np.argwhere(grid == 1)[0][::-1] + 4
    layer = tiled.find("objectgroup[@name='lanes']")
    lane = ElementTree.SubElement(layer, "object", x=str(start[0]), y=str(start[1]))
    ElementTree.SubElement(lane, "polyline", points="0,0 {},{}".format(*end - start))
    tileset.write(tiles)
    tiled.write(path)

    after = open_document(path).game_map
    noun = "provinces" if "provinces" in after.board else "territories"
    assert len(after.board[noun]) == len(before.board[noun]) + 1
    assert after.facts["borders"] == before.facts["borders"] + 1
    assert "Zembla" in [one["name"] for one in after.board[noun]]
