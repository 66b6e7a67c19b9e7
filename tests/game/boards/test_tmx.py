"""Maps as Tiled can save them, and maps that must be refused."""

import base64
import gzip
import re
import shutil
import struct
import zlib

import pytest

from game.boards.finding import shipped_folder
from game.core.errors import BadInput
from game.halma.entry import HALMA
from tests.support import SAMPLES, finished

SAMPLE = SAMPLES / "format-1" / "tiny.tmx"
TINY = SAMPLE.read_text("utf-8")
BOARD = HALMA.open_map(str(SAMPLE)).board
TILESET = re.search(r"<tileset.*</tileset>", TINY, re.DOTALL)[0]


@pytest.fixture
def opened(tmp_path):
    def write_and_open(text, encoding="utf-8"):
        (tmp_path / "own.tmx").write_bytes(text.encode(encoding))
        return HALMA.open_map(str(tmp_path / "own.tmx"))

    return write_and_open


def packed(compression, squeeze):
    def layer(found):
        numbers = [int(number) for number in found[1].split(",")]
        data = base64.b64encode(squeeze(struct.pack(f"<{len(numbers)}I", *numbers))).decode()
        return f'<data encoding="base64" {compression}>{data}</data>'

    return re.sub(r'<data encoding="csv">(.*?)</data>', layer, TINY, flags=re.DOTALL)


def test_the_rules_come_from_the_map_alone():
    assert BOARD["rows"] == [".....", *["......"] * 4, " ....."]
    assert BOARD["camps"] == {"2": ["a1 b1 a2", "f5 e6 f6"]}


@pytest.mark.parametrize("level", HALMA.levels)
def test_machines_play_a_players_own_map_to_the_end(level):
    assert not finished(level, level, board=str(SAMPLE)).result.capped


@pytest.mark.parametrize(
    "text",
    [
        packed("", bytes),
        packed('compression="zlib"', zlib.compress),
        packed('compression="gzip"', gzip.compress),
        TINY.replace("\n1,1,1,1,1,0", f"\n{2**31 + 1},1,1,1,1,0"),
        TINY.replace("camps 2", "Camps 2").replace('"seat"', '"Seat"'),
        TINY.replace(' tilewidth="32" tileheight="32" infinite', " infinite"),
    ],
    ids=["base64", "zlib", "gzip", "a flipped tile", "capitals", "no tile size"],
)
def test_every_way_of_saving_layers_reads_the_same(opened, text):
    assert opened(text).board == BOARD


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_saved_by_a_text_editor_reads_the_same(opened, encoding):
    game_map = opened(TINY.replace("\n", "\r\n"), encoding)
    assert (game_map.board, game_map.title) == (BOARD, "Petit café")


def test_an_external_tileset_reads_the_same(opened, tmp_path):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / "own.tsx").write_text(TILESET.replace(' firstgid="1"', ""))
    text = TINY.replace(TILESET, '<tileset firstgid="1" source="sets/own.tsx"/>')
    assert opened(text).board == BOARD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TINY[:400], r"line \d+: the XML is broken"),
        ("<html/>", "not a Tiled map"),
        (TINY.replace("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map '), "line 2: XML entities"),
        (TINY.replace('width="6"', 'width="1025"'), "width must be from 1 to 1,024"),
        (TINY.replace('infinite="0"', 'infinite="1"'), "infinite maps"),
        (TINY.replace("1,1,1,1,1,0,\n", ""), "layer “board” has fewer tiles"),
        (packed('compression="zlib"', lambda _: zlib.compress(bytes(2**26))), "has more tiles"),
        (packed('compression="zstd"', bytes), "use zlib or gzip"),
        (TINY.replace(TILESET, '<tileset firstgid="1" source="no.tsx"/>'), "“no.tsx” is missing"),
        (TINY.replace(TILESET, '<tileset firstgid="1" source="a.key"/>'), "a local .tsx file"),
        (TINY.replace("</tileset>", '<image source="a.txt"/></tileset>'), "a local .png file"),
        (TINY.replace("halma", "tsuro"), "for another game"),
        (TINY.replace('"board"', '"floor"'), "layer named “board”"),
        (TINY.replace("camps 2", "camps 7"), "“camps 1” to “camps 6”"),
        (TINY.replace("orthogonal", "isometric"), "orthogonal, or hexagonal"),
        (TINY.replace("2,2,0,0,0,0", "2,2,2,0,0,0"), r"of one size, but have \[4, 3\]"),
        (TINY.replace("2,2,0,0,0,0", "2,0,0,0,0,2"), "where the board has no square"),
        (TINY.replace("2,2,0,0,0,0", "2,1,0,0,0,0"), "needs a seat from 1 to 2"),
        (TINY.replace("0,\n1,1,1,1,1,1,\n1,1,1,1,1,1", "0,\n1,1,1,1,1,1,\n0,0,0,0,0,0"), "reached"),
    ],
    ids=range(19),
)
def test_a_bad_map_is_refused_with_the_cause(opened, text, message):
    with pytest.raises(BadInput, match=f"own.tmx.*{message}"):
        opened(text)


def test_an_image_past_the_limit_is_refused_without_being_decoded(tmp_path):
    shutil.copytree(shipped_folder(), tmp_path / "maps")
    picture = tmp_path / "maps" / "square-tiles.png"
    picture.write_bytes(picture.read_bytes()[:16] + struct.pack(">II", 8193, 8))
    with pytest.raises(BadInput, match="at most 8,192 pixels"):
        HALMA.open_map(str(tmp_path / "maps" / "square.tmx"))
