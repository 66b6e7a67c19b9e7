"""Input past a limit is refused by a process that has little memory and little processor time."""

import base64
import json
import os
import shutil
import struct
import sys
import zlib

import pytest

from game.boards.finding import shipped_folder
from game.core import limits
from game.core.errors import ParlourError
from game.documents import open_document
from tests.support import SAMPLES, halma, run_process
from tools.grid_map import grid_map

MEMORY, PROCESSOR_SECONDS = 1024 * 2**20, 20
TINY = (SAMPLES / "format-1" / "tiny.tmx").read_text("utf-8")
HEADER = halma().record().encode().decode()
SAY = '{"seat":1,"action":"say 2 %s"}\n'


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def bomb():
    """A layer of a few megabytes that unpacks to two gigabytes."""
    packer = zlib.compressobj(1)
    first, more = (packer.compress(bytes(2**24)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "ab")
    data = base64.b64encode(first + more * 127).decode()
    start, end = TINY.index("<data"), TINY.index("</data>")
    return f'{TINY[:start]}<data encoding="base64" compression="zlib">{data}{TINY[end:]}'


def laughs():
    entities = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(10))
    return TINY.replace("<map ", f'<!DOCTYPE map [<!ENTITY a0 "ha">{entities}]><map a="&a10;" ')


def with_a_long_name():
    header = json.loads(HEADER)
    header["seats"][0]["name"] = "x" * (limits.NAME_CHARACTERS + 1)
    return json.dumps(header)


CASES = {
    "file.parlour": (lambda: " " * (limits.FILE_BYTES + 1), "limit of 32 MiB"),
    "actions.parlour": (
        lambda: HEADER + SAY % "a" * (limits.RECORD_ACTIONS + 1),
        "500,000 actions",
    ),
    "name.parlour": (with_a_long_name, "more than 24 characters"),
    "chat.parlour": (lambda: HEADER + SAY % ("a" * (limits.CHAT_CHARACTERS + 1)), "500 characters"),
    "nested.parlour": (lambda: '{"format":' + "[" * 10**6, "nested too deeply"),
    "steps.txt": (lambda: "c3-d4 n14-m13 d4-c3 m13-n14\n" * 10**6, "10,000 steps"),
    "line.txt": (lambda: "c3-d4 n14-m13 d4-c3 m13-n14 " * 10**6, "line 1"),
    "bomb.tmx": (bomb, "more tiles"),
    "entities.tmx": (laughs, "XML entities"),
    "wide.tmx": (lambda: TINY.replace('width="6"', 'width="1025"'), "from 1 to 1,024"),
    "image.tmx": (lambda: TINY.replace("</tileset>", '<image source="a.png"/></tileset>'), "8,192"),
    "territories.map": (lambda: grid_map(300, 300), "1,000 territories"),
}
needs_caps = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux’s")


@needs_caps
@pytest.mark.parametrize("name", CASES)
def test_a_file_past_a_limit_is_refused_in_one_line(tmp_path, name):
    content, cause = CASES[name]
    (tmp_path / name).write_text(content(), "utf-8")
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + struct.pack(">8xII", 60_000, 60_000))
    done = run_process("check", tmp_path / name, preexec_fn=capped, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@needs_caps
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("conquest odds 2001 999999999", "2000"),
        ("check /dev/zero", "32 MiB"),
        ("diplomacy judge", "32 MiB"),
        ("tsuro xrules", "32 MiB"),
    ],
)
def test_an_argument_or_an_endless_stream_past_a_limit_is_refused(command, cause):
    with open("/dev/zero", "rb") as endless:
        done = run_process(*command.split(), stdin=endless, preexec_fn=capped, text=True)
    assert done.returncode == 2
    assert cause in done.stderr


@pytest.fixture(scope="module")
def reads():
    """Every file that Python opens. An audit hook cannot be removed, so it is told to stop."""
    paths, listening = [], [True]
    sys.addaudithook(lambda event, args: event == "open" and listening and paths.append(args[0]))
    yield paths
    listening.clear()


@pytest.mark.parametrize(
    "addition",
    [
        '<tileset firstgid="90" source="{}"/>',
        '<tileset firstgid="90" source="link.tsx"/>',
        '<tileset firstgid="90" tilewidth="8" tileheight="8"><image source="{}"/></tileset>',
        '<tileset firstgid="90" tilewidth="8" tileheight="8"><image source="link.png"/></tileset>',
        '<tileset firstgid="90" tilewidth="8" tileheight="8"><tile id="0" source="{}"/></tileset>',
        '<imagelayer name="a"><image source="{}"/></imagelayer>',
        '<objectgroup name="a"><object id="1" template="{}" x="0" y="0"/></objectgroup>',
        '<properties><property name="a" type="file" value="{}"/></properties>',
        '<i:include xmlns:i="http://www.w3.org/2001/XInclude" href="{}" parse="text"/>',
    ],
)
def test_a_map_cannot_have_a_file_read_that_is_not_its_tileset_or_image(tmp_path, reads, addition):
    secret = tmp_path / "diary.txt"
    secret.write_text("private")
    shutil.copytree(shipped_folder(), tmp_path / "maps")
    for name in ("link.tsx", "link.png") if os.name == "posix" else ():
        (tmp_path / "maps" / name).symlink_to(secret)
    path = tmp_path / "maps" / "square.tmx"
    path.write_text(
        path.read_text("utf-8").replace("</map>", f"{addition.format(secret)}</map>"), "utf-8"
    )
    reads.clear()
    try:
        open_document(path)
    except ParlourError as error:
        assert "private" not in str(error)  # noqa: PT017 (it may as well be ignored as refused)
    opened = {os.path.realpath(one) for one in reads if not isinstance(one, int)}
    assert str(path.resolve()) in opened
    assert str(secret.resolve()) not in opened
