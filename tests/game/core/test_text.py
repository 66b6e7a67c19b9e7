"""Text in every encoding, from files, pipes and standard input."""

import io
import json
import os
import subprocess
import sys
import threading

import pytest

from game.boards.finding import shipped_folder
from game.core import text
from game.core.errors import BadInput
from game.core.setup import Player
from game.documents import open_document
from game.halma.entry import HALMA
from tests.support import ROOT, SAMPLES, actions, played, run_process

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
needs_pipes = pytest.mark.skipif(os.name != "posix", reason="Windows has no such pipes")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "written", ["c3–d4\n", "# Zoë\nc3-d4", "turn:\xa02\n", '["ÅÄÖ","bo","cy"]', "map: café", "pass"]
)
def test_a_short_text_reads_the_same_in_every_encoding(written, encoding):
    assert text.decode(written.encode(encoding)) == written


def test_a_byte_that_windows_1252_lacks_spoils_only_itself():
    assert text.decode(b"; M\x81ller\nCaf\xe9=2\n") == "; M\ufffdller\nCafé=2\n"


@pytest.mark.parametrize(
    ("encoding", "after"), [("utf-8", b""), ("utf-8", b"\n"), ("utf-8", bytes(9)), ("utf-16", b"")]
)
def test_a_record_torn_inside_a_character_keeps_its_other_lines(tmp_path, encoding, after):
    match = HALMA.reseat(played("c3-d4"), [Player("Zoë"), Player("李雷")])
    match.submit(0, "say 2 🙂")
    whole = match.record().encode().decode().removesuffix('"}\n').encode(encoding)
    for cut in (1, 2, 3):
        (tmp_path / "torn.parlour").write_bytes(whole[:-cut] + after)
        document = open_document(tmp_path / "torn.parlour")
        assert [player.name for player in document.match.setup.players] == ["Zoë", "李雷"]
        assert actions(document.match) == ["c3-d4"]
        assert "cut off" in document.warning


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_stream_may_show_its_encoding_only_after_many_lines(encoding):
    lines = ['{"name": "Ann"}'] * 999 + ['{"name": "Zoë"}']
    stream = io.BufferedReader(io.BytesIO("\r\n".join(lines).encode(encoding)))
    assert list(text.stream_lines(stream)) == list(enumerate(lines, 1))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_line_of_a_stream_is_given_before_the_next_is_sent(encoding):
    reading, writing = os.pipe()
    with open(reading, "rb") as source, open(writing, "w", encoding=encoding) as sink:
        lines = text.stream_lines(source)
        for number, line in enumerate(['{"name": "Zoë"}', "[1]"], 1):
            print(line, file=sink, flush=True)
            assert next(lines) == (number, line)


def test_what_parlour_wrote_is_read_without_the_library_that_guesses(home):
    home.mkdir()
    (home / "settings.json").write_text('{"name": "Zoë"}', "utf-8")
    program = (
        "import sys; from game.storage.settings import load_settings; "
        "from game.halma.maps import open_map; open_map('star'); "
        "print(load_settings()[1], 'charset_normalizer' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.split() == ["None", "False"]


@pytest.mark.parametrize("line", ["halma perft 1", "halma best", "diplomacy judge", "tsuro xref"])
def test_a_closed_standard_input_is_refused_in_one_line(parlour, monkeypatch, line):
    monkeypatch.setattr(sys, "stdin", None)
    assert parlour(*line.split()) == (2, "", "parlour: standard input: it is closed\n")


@needs_pipes
@pytest.mark.parametrize("line", ["halma perft 1", "tsuro xref"])
def test_a_standard_input_that_cannot_be_read_is_refused_in_one_line(parlour, monkeypatch, line):
    with open(os.open(os.devnull, os.O_WRONLY)) as backward:
        monkeypatch.setattr(sys, "stdin", backward)
        status, _, message = parlour(*line.split())
    assert (status, message.count("\n")) == (2, 1)
    assert "standard input: it cannot be read" in message


@needs_pipes
@pytest.mark.parametrize("name", ["mill.map", "straits.tmx", "steps.txt", "star.parlour"])
def test_a_file_from_a_named_pipe_reads_the_same(parlour, tmp_path, name):
    sample, pipe = SAMPLES / "format-1" / name, tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_bytes, args=[sample.read_bytes()], daemon=True).start()
    status, report, warnings = parlour("check", sample, "--json")
    expected = status, report, warnings.replace(str(sample), str(pipe))
    assert parlour("check", pipe, "--json") == expected


@needs_pipes
def test_a_pipe_that_nobody_writes_to_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "WRITER_SECONDS", 0.01)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadInput, match="nothing was written to this pipe"):
        open_document(tmp_path / "pipe")


@needs_pipes
def test_a_map_from_a_shells_pipe_finds_its_tileset_in_the_current_folder(tmp_path):
    isles = (shipped_folder() / "isles.tmx").read_bytes()
    found = run_process("check", "/dev/stdin", "--json", input=isles, cwd=shipped_folder())
    assert json.loads(found.stdout)["territories"] == 15
    lost = run_process("check", "/dev/stdin", input=isles, cwd=tmp_path)
    assert lost.stderr.decode().endswith("“isles-tiles.tsx” is missing from the current folder\n")
