import json
import shutil

import pytest

from game.boards.atlas import contacts
from game.boards.reach import steps_from
from game.commands.simulate import play_out
from game.conquest.entry import CONQUEST
from game.conquest.maps import atlas_of
from game.core.errors import BadInput, IllegalAction
from game.documents import open_document
from game.draft import Draft
from game.storage.profiles import Profiles
from tests.conquest import CONQUEST_MAP, DOMINATION, conquest
from tests.support import ROOT
from tools.grid_map import grid_map

OUTSIDE = ROOT.parent / "shared" / "outside" / "maps"


@pytest.fixture
def opened(tmp_path):
    def write_and_open(text, encoding="utf-8"):
        (tmp_path / "own.map").write_bytes(text.encode(encoding))
        return CONQUEST.open_map(str(tmp_path / "own.map"))

    return write_and_open


def world_of(board):
    return conquest("human", "human", board=board).rules.world


def check_that_the_picture_shows_the_borders(world):
    atlas = atlas_of(world)
    atlas.check(world.size)
    drawn = {*contacts(atlas.grid), *((lane.start, lane.end) for lane in atlas.lanes)}
    assert set(map(frozenset, drawn)) == set(map(frozenset, world.ways.T.tolist()))


def test_the_world_has_the_classic_borders_and_continents():
    classic = json.loads((ROOT / "tools" / "data" / "world_borders.json").read_text())
    world = world_of(CONQUEST.open_map("world"))
    names = [name.replace(" US", " United States") for name in world.names]
    borders = {frozenset((names[one], names[other])) for one, other in world.ways.T}
    assert borders == set(map(frozenset, classic["borders"]))
    assert {one.name: {names[n] for n in one.territories} for one in world.continents} == {
        name: set(told["territories"]) for name, told in classic["continents"].items()
    }


@pytest.mark.parametrize("text", [DOMINATION, CONQUEST_MAP], ids=["domination", "conquest"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_both_formats_read_as_people_save_them(opened, text, encoding):
    board = opened(text.replace("\n", " \r\n").replace("[T", "[t"), encoding)
    assert board.facts == {"territories": 4, "continents": 2, "borders": 4}
    world = world_of(board)
    assert (world.names[:2], world.continents[0][:2]) == (["Old Mill", "Café"], ("North Side", 2))
    check_that_the_picture_shows_the_borders(world)


def test_an_accent_matches_however_it_is_encoded(opened):
    board = opened(CONQUEST_MAP.replace("Café,Ford", "Cafe\u0301,Ford"))
    assert board.facts["borders"] == 4


def test_a_one_way_border_is_drawn_so_and_cannot_be_crossed_backward(opened):
    match = conquest("human", "human", board=opened(DOMINATION))
    [lane] = [lane for lane in atlas_of(match.rules.world).lanes if lane.one_way]
    assert (lane.start, lane.end) == (1, 3)
    state = type(match.state)(
        match.state.owners * 0, match.state.armies + 5, (0, 1), 0, "attack", ()
    )
    match.rules.check_fortify(state, 1, 3)
    with pytest.raises(IllegalAction, match="one-way, from Café to Ford"):
        match.rules.check_fortify(state, 3, 1)


def test_a_map_without_coordinates_is_laid_out_from_its_borders(opened):
    lines = [
        " ".join(line.split()[:3]) if "Field" in line else line
        for line in grid_map(5, 4).split("\n")
    ]
    check_that_the_picture_shows_the_borders(world_of(opened("\n".join(lines))))


def test_a_map_of_255_territories_is_grown_and_played(opened):
    match = conquest("sweeper", "sweeper", "sweeper", board=opened(grid_map(17, 15)))
    check_that_the_picture_shows_the_borders(match.rules.world)
    play_out(CONQUEST, match)
    assert not match.result.capped


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cause"),
    [
        (DOMINATION, "3 1 4", "3 1 9", 18, "unknown neighbour: no territory has the id 9"),
        (DOMINATION, "2 1 4\n3 1 4", "2 1\n3 1", 13, "“Ford” cannot be reached"),
        (DOMINATION, "4 3\n", "4\n", 13, "no way from “Ford”"),
        (DOMINATION, "3 Ford 2", "3 Ford 7", 12, "continent 7, which is unknown"),
        (DOMINATION, "4 Ford", "3 Ford", 13, "two territories have the id 3"),
        (DOMINATION, "South 0", "South many", 7, "a bonus must be a whole number"),
        (DOMINATION, "[countries]", "[countries]\n[other]", 9, "no territories"),
        (CONQUEST_MAP, "Café,Ford", "Café,Fjord", 9, "the neighbour “Fjord”, which is unknown"),
        (CONQUEST_MAP, "60,60,South", "60,60,West", 13, "the continent “West”"),
        (CONQUEST_MAP, "Ford,10,60", "Ford,ten,60", 12, "a coordinate"),
        (CONQUEST_MAP, "[Territories]", "[Territories]\n[End]", 8, "no territories"),
    ],
)
def test_a_broken_map_is_refused_with_its_line_and_cause(opened, text, old, new, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        opened(text.replace(old, new))
    assert (refusal.value.line, refusal.value.file.name) == (line, "own.map")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name="territories"', 'name="land"', "needs a tile layer named “territories”"),
        ('name="Sunmark"', 'name="Moonmark"', "in the continent “Sunmark”"),
        ('name="lanes"', 'name="notes"', "cannot be reached"),
        ('value="conquest"', 'value="halma"', "for another game"),
    ],
)
def test_a_broken_tiled_map_is_refused_with_its_cause(tmp_path, old, new, cause):
    for file in (ROOT / "maps").glob("isles*"):
        shutil.copy(file, tmp_path)
    path = tmp_path / "isles.tmx"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadInput, match=cause):
        CONQUEST.open_map(str(path))


def test_a_record_outlives_its_map(opened, tmp_path):
    board = opened(DOMINATION)
    (tmp_path / "game.parlour").write_bytes(conquest(board=board).record().encode())
    board.file.unlink()
    assert open_document(tmp_path / "game.parlour").match.rules.world.names[1] == "Café"


def test_setup_remembers_a_map_from_anywhere_even_under_a_shipped_maps_name(tmp_path):
    (tmp_path / "world.map").write_text(DOMINATION, "utf-8")
    first = Draft(CONQUEST, None, Profiles(), CONQUEST.open_map(str(tmp_path / "world.map")))
    again = Draft(CONQUEST, first.remembered(), Profiles())
    assert (again.map.facts["territories"], again.maps["world"].facts["territories"]) == (4, 42)
    (tmp_path / "world.map").unlink()
    assert Draft(CONQUEST, first.remembered(), Profiles()).map.title == "World"


@pytest.mark.skipif(not OUTSIDE.is_dir(), reason="other people’s maps are not part of the project")
def test_other_peoples_maps_load_with_their_counts_and_play_to_the_end():
    for told in map(json.loads, (OUTSIDE / "index.jsonl").read_text().splitlines()):
        board = open_document(OUTSIDE / told["file"]).game_map
        assert board.facts.items() <= told.items()
        match = conquest("sweeper", "sweeper", "sweeper", board=board)
        check_that_the_picture_shows_the_borders(match.rules.world)
        play_out(CONQUEST, match)
        assert match.result.winner is not None


@pytest.mark.parametrize(
    ("name", "territories"), [("europe", 54), ("iceland", 18), ("silk-road", 78)]
)
def test_a_map_on_real_coasts_has_whole_continents_and_no_border_too_slight_to_see(
    name, territories
):
    world = world_of(CONQUEST.open_map(name))
    assert world.size == territories
    assert min(contacts(world.plan.atlas.grid).values()) >= 4
    for continent in world.continents:
        within = [set(others) & set(continent.territories) for others in world.borders]
        assert sorted(steps_from(continent.territories[:1], within)) == continent.territories


def test_a_players_own_map_keeps_its_name_when_one_of_that_name_is_shipped(parlour, home):
    def size_of(name):
        arguments = ("--seats", "random,random", "--set", "rounds=1", "--games", 1, "--jobs", 1)
        parlour("simulate", "conquest", "--map", name, *arguments, "--save", home / name)
        return open_document(max((home / name).iterdir())).match.rules.world.size

    assert size_of("europe") == 54
    (home / "maps").mkdir()
    for name in ("Europe", "world"):
        (home / "maps" / f"{name}.map").write_text(DOMINATION, "utf-8")
    assert (size_of("europe"), size_of("world")) == (4, 42)
    assert Draft(CONQUEST, None, Profiles()).maps["europe"].facts["territories"] == 54


def test_a_preset_is_played_on_the_map_that_has_been_chosen(opened):
    draft = Draft(CONQUEST, None, Profiles(), board := opened(DOMINATION))
    for preset in CONQUEST.presets:
        draft.use(preset)
        assert draft.setup().board == board.board
