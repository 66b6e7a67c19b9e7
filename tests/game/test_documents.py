"""Records as files: damaged, re-saved, from older releases, and from newer ones."""

import json
import shutil

import pytest

from game.boards.finding import shipped_folder
from game.core import record
from game.core.errors import ParlourError
from game.core.limits import FILE_BYTES
from game.core.setup import Player
from game.documents import open_document
from game.halma.entry import HALMA
from tests.support import SAMPLES, actions, halma, played, same

MOVES = ["c3-d4", "n14-m13", "b2-c3"]
MATCH = HALMA.reseat(played(*MOVES), [Player("Zoë"), Player("Blue", "easy")])
TEXT = MATCH.record().encode().decode()


@pytest.fixture
def opened(tmp_path):
    def write_and_open(content, name="game.parlour"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return open_document(tmp_path / name)

    return write_and_open


def with_header(**changes):
    header, rest = TEXT.split("\n", 1)
    return json.dumps(json.loads(header) | changes) + "\n" + rest


def test_a_record_is_a_header_and_then_one_line_an_action():
    header, *lines = map(json.loads, TEXT.splitlines())
    assert (header["format"], header["game"], header["rules"]) == (1, "halma", 1)
    assert lines == [{"seat": 1 + n % 2, "action": move} for n, move in enumerate(MOVES)]


@pytest.mark.parametrize(
    "content",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        *(TEXT.replace("\n", ending) for ending in ("\r\n", "\r", "  \n\n")),
        TEXT.rstrip(),
        TEXT.upper().replace("ZOË", "Zoë").replace("TRUE", "true"),
    ],
    ids=range(10),
)
def test_a_record_reads_the_same_however_it_was_saved(opened, content):
    document = opened(content)
    assert same(document.match.state, MATCH.state)
    assert (document.match.setup.name(0), document.warning) == ("Zoë", None)


def test_a_record_is_known_by_its_contents_whatever_its_name(opened):
    assert opened(TEXT, "game.txt").kind == "record"


@pytest.mark.parametrize("suffix", [".parlour", ".tmx", ".map", ".txt", ".csv", ""])
@pytest.mark.parametrize("name", ["steps.txt", "star.parlour", "tiny.tmx", "mill.map"])
def test_any_file_is_known_by_its_contents_whatever_its_name(parlour, tmp_path, name, suffix):
    sample = SAMPLES / "format-1" / name
    copy = shutil.copy(sample, tmp_path / f"copy{suffix}")
    status, out, err = parlour("check", copy, "--json")
    assert (status, out, err.replace(str(copy), str(sample))) == parlour("check", sample, "--json")
    if name in ("steps.txt", "star.parlour"):
        assert parlour("halma", "perft", 0, copy) == (0, "1\n", "")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tmx", "hello", "not a Tiled map: it is not XML"),
        ("a.map", "hello", "the map has no territories"),
        ("a.txt", "hello", "“hello” is not a setting"),
        ("a.tmj", '{\n"tiledversion": "1.10"}', "Tiled’s JSON format: save the map as a .tmx"),
    ],
)
def test_a_file_of_no_known_kind_is_refused_as_what_it_claims_to_be(opened, name, content, message):
    with pytest.raises(ParlourError, match=message):
        opened(content, name)


def test_a_last_line_torn_anywhere_is_dropped_with_a_warning(opened):
    for cut in range(2, len(TEXT.splitlines()[-1]) + 1):
        document = opened(TEXT[:-cut])
        assert actions(document.match) == MOVES[:-1]
        assert "line 4 was cut off" in document.warning


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("hello", "line 1: this is not valid JSON"),
        ("[1]", "line 1: this is not a Parlour record"),
        (b"\x89PNG\0\0\0x", "not a text file"),
        ('{"a":' + "[" * 100_000, "line 1: "),
        ('{"format": 2, "all": "new"}', "line 1: record format 2 is newer"),
        (with_header(rules=2), "line 1: version 2 of the Halma rules is newer"),
        (with_header(game="chess"), "line 1: there is no game “chess”"),
        (with_header(seats=[]), "line 1: .*seats, not 0"),
        (with_header(seats=[{"name": "x" * 25}, {"name": "y"}]), "more than 24 characters"),
        (with_header(options={"blocking": "maybe"}), "option blocking is fair or off"),
        (with_header(board={}), "line 1: the board is not as expected"),
        (with_header(dice=[3, 3]), "line 1: too few dice"),
        (TEXT.replace('"n14-m13"}', '"n14'), "line 3: this is not valid JSON"),
        (TEXT.replace("n14-m13", "n14-h8"), "line 3: no step or chain"),
        (TEXT.replace('"seat":2', '"seat":1'), "line 3: it is not Zoë’s turn"),
        (TEXT.replace('"seat":2', '"seat":9'), "line 3: there is no seat 9"),
        (TEXT + '{"seat": 2}\n', "line 5: .*action"),
        (TEXT.replace('"b2-c3"}', '"b2-c3",}'), "line 4: this is not valid JSON"),
        (with_header(seats=[{"name": "a\x1b"}, {"name": "b"}]), "holds a control character"),
    ],
    ids=range(20),
)
def test_a_bad_record_is_refused_with_its_file_line_and_cause(opened, content, message):
    with pytest.raises(ParlourError, match=f"game.parlour.*{message}"):
        opened(content)


def test_a_file_past_the_size_limit_is_refused(opened):
    with pytest.raises(ParlourError, match="limit of 32 MiB"):
        opened(b" " * (FILE_BYTES + 1))


def test_a_record_past_the_action_limit_is_refused(opened, monkeypatch):
    monkeypatch.setattr(record, "RECORD_ACTIONS", 2)
    with pytest.raises(ParlourError, match="line 4: a record holds at most 2 actions"):
        opened(TEXT)


def test_a_record_outlives_its_map_and_names_no_path(opened, tmp_path):
    shutil.copytree(shipped_folder(), tmp_path / "maps")
    own = (tmp_path / "maps" / "star.tmx").rename(tmp_path / "maps" / "mine.tmx")
    match = halma(board=str(own))
    match.submit(0, "j4-k5")
    shutil.rmtree(tmp_path / "maps")
    data = match.record().encode()
    assert b"tmx" not in data
    assert same(opened(data).match.state, match.state)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/*.expected.json")), ids=lambda p: p.name)
def test_files_from_every_released_format_open_whole(parlour, path):
    sample = path.with_name(path.name.removesuffix(".expected.json"))
    status, output, _ = parlour("check", sample, "--json")
    assert status == 0
    assert json.loads(path.read_text()).items() <= json.loads(output).items()
