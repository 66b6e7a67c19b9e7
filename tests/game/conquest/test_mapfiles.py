"""Players' `.map` files, with the liberties that their authors take."""

import re

import pytest

from game.conquest.mapfiles import read_map_file
from game.core.errors import BadInput
from game.documents import open_document
from tests.support import DATA

CASES = DATA / "readers" / "maps"
DECIMAL, NO_POINTS, SINGULAR = (
    (CASES / f"{name}.map").read_text("utf-8")
    for name in ("decimal-points", "no-points", "singular-sections")
)


@pytest.mark.parametrize(
    ("name", "counts"),
    [("decimal-points", [4, 2, 4]), ("no-points", [5, 2, 5]), ("singular-sections", [4, 2, 4])],
)
def test_a_good_map_opens_with_its_territories_continents_and_borders(name, counts):
    assert list(open_document(CASES / f"{name}.map").game_map.facts.values()) == counts


@pytest.mark.parametrize(
    ("text", "at"),
    [
        (DECIMAL, (10, 20.5)),
        (DECIMAL.replace("10.0,20.5", "1e1,-.5"), (10, -0.5)),
        (SINGULAR.replace("1 40 40", "1 40.25 40."), (40.25, 40)),
        (
            SINGULAR.replace(" 40", " 40,5").replace(" 80", " 80,5").replace(" 90", " 90,5"),
            (40.5, 40.5),
        ),
        (DECIMAL.replace("10.0,20.5,", ""), None),
    ],
    ids=range(5),
)
def test_a_coordinate_may_have_a_fraction(text, at):
    assert read_map_file(text).world.plan.territories[0].at == at


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (SINGULAR.replace("[Borders]", "[ BORDER ] ; each both ways"), SINGULAR),
        (SINGULAR.replace("[Country]", "[Territory]"), SINGULAR),
        (SINGULAR.replace("Inner 2 red", "Inner=2").replace("Outer 1 ", "Outer 1.0 "), SINGULAR),
        (SINGULAR.replace("Keep", "Old Keep"), SINGULAR.replace("Keep", "Old_Keep")),
        (SINGULAR.replace("Inner", "In Side"), SINGULAR.replace("Inner", "In_Side")),
        (
            NO_POINTS.replace("[Territories]", "[Territory]").replace(
                "[Continents]", "[Continent]"
            ),
            NO_POINTS,
        ),
        (NO_POINTS.replace("[Territories]", "[Countries]"), NO_POINTS),
        (NO_POINTS.replace("\n", ",,\n"), NO_POINTS),
        (NO_POINTS, re.sub(r"(?m)^(\w+),", r"\1,,,", NO_POINTS)),
    ],
    ids=range(9),
)
def test_a_map_reads_the_same_however_its_parts_are_spelt(text, plain):
    assert read_map_file(text).world.plan == read_map_file(plain).world.plan


def test_names_that_are_numbers_are_not_taken_for_coordinates():
    head = "[Continents]\n1=2\n[Territories]\n"
    for rows in ("5,1,6,7\n6,1,5,7\n7,1,5,6", "5,1,1,1,6,7\n6,2,2,1,5,7\n7,3,3,1,5,6"):
        assert read_map_file(head + rows).world.borders == [[1, 2], [0, 2], [0, 1]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NO_POINTS.replace("Weir,Upstream", "Weir,Upsteam"), "line 7: .*continent “Upsteam”"),
        (DECIMAL.replace("10.0", "nan"), "line 6: a coordinate must be a number"),
        (DECIMAL.replace("10.0", "9e99"), "line 6: a coordinate must be a number"),
        (DECIMAL.replace("Hills=2", "Hills=2.5"), "line 2: a bonus must be a whole number"),
        (SINGULAR.replace("[Borders]", "[Boarders]"), r"none is listed under \[borders\]"),
        (SINGULAR.replace("[Continent]", "[Lands]"), r"none is listed under \[continents\]"),
    ],
    ids=range(6),
)
def test_a_slip_is_refused_with_its_true_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_map_file(text)


@pytest.mark.parametrize("name", ["keep.cards", "keep.map", "keep.txt"])
def test_a_file_of_cards_is_refused_as_one(tmp_path, name):
    (tmp_path / name).write_bytes((CASES / "keep.cards").read_bytes())
    with pytest.raises(BadInput, match=r"line 3: this is a file of cards.*open the \.map"):
        open_document(tmp_path / name)
