"""Today's Parlour with what a release has stored, and with that release's own hosts and guests."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.setup import Player
from game.documents import open_document
from game.net.addresses import Address
from game.net.tokens import Tokens
from game.storage import folders, library
from game.storage.autosave import latest_autosave
from game.storage.settings import LastSetup, load_settings
from tests.artwork import domination_set, repainted
from tests.lan import CODE, SHORT_GAMES, ends_cleanly, new_match, until
from tests.support import DATA, SAMPLES, actions, halma, same
from tools.release import RELEASE, unpack

QUICK_GAMES = SHORT_GAMES | {
    "conquest": ("random", "--seats", "remote,remote", "--set", "rounds=4"),
    "diplomacy": ("random", "--seats", "remote,remote,random,random,random", "--set", "turns=2"),
    "fortify": ("random", *SHORT_GAMES["fortify"][1:]),
}
"""With no machine that the release would first have to compile."""


@pytest.fixture
def old_home(home):
    shutil.copytree(SAMPLES / "format-1" / "home", home)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """The start of a command line for the released Parlour."""
    if not (main := unpack(RELEASE, tmp_path_factory.mktemp("release"))):
        pytest.skip(f"there is no git history with commit {RELEASE}")
    return [sys.executable, str(main)]


@pytest.mark.usefixtures("old_home")
def test_the_games_in_a_released_folder_are_all_in_the_library():
    games = {path.parent.name: open_document(path).match for path in library.records()}
    assert {folder: actions(match) for folder, match in games.items()} == {
        "autosaves": ["hint", "c3-d4", "n14-m13"],
        "finished": ["c3-d4", "resign"],
        "saves": ["c4-c5"],
    }
    assert (games["autosaves"].practice, games["finished"].result.winner) == (True, 0)
    assert open_document(latest_autosave()).match.setup.players[0] == Player("Zoë")
    [deleted] = folders.deleted().glob("*/*")
    assert actions(open_document(deleted).match) == ["d2-f2"]


@pytest.mark.usefixtures("old_home")
def test_every_setting_in_a_released_folder_is_kept():
    settings, problem = load_settings()
    expected = {
        "fullscreen": False,
        "window": (1400, 900),
        "theme": "fireside",
        "text_size": 1.25,
        "effects": 0.5,
        "music": 0.25,
        "muted": True,
        "introduced": ["halma", "tsuro"],
        "animation_speed": 2,
        "reduced_motion": True,
        "machine_speed": 3,
        "name": "Zoë",
        "address": "127.0.0.1:7413",
    }
    assert ({name: getattr(settings, name) for name in expected}, problem) == (expected, None)
    players = [Player("Zoë"), Player("Black", "master")]
    assert settings.setups == {"tsuro": LastSetup(players, "classic", {"deal": "shuffled"})}


@pytest.mark.usefixtures("old_home")
def test_a_seat_that_a_release_held_can_still_be_claimed():
    assert Tokens(Address("127.0.0.1", 7413), CODE).claims() == ("0123456789abcdef" * 2,)


def kept_alike(home, hosted):
    """Whether both guests have kept the game that the host did."""
    [match] = [open_document(path).match for path in hosted.iterdir()]
    replays = [open_document(path).match for path in (home / "finished").iterdir()]
    return [same(one.view(None), match.view(None)) for one in replays] == [bool(match.result)] * 2


@pytest.mark.parametrize("name", QUICK_GAMES)
@pytest.mark.parametrize("host", ["today's host", "a released host"])
def test_a_released_guest_and_todays_finish_a_game_together(lan, release, home, host, name):
    level, *arguments = QUICK_GAMES[name]
    program = release if "released" in host else None
    server = lan.serve(name, *arguments, "--save", home / "hosted", program=program)
    assert ends_cleanly(lan.bot(level, program=release), lan.bot(level), server)
    assert kept_alike(home, home / "hosted")


@pytest.mark.parametrize("name", QUICK_GAMES)
def test_a_game_with_no_new_option_names_the_options_that_the_release_does(lan, name):
    with (DATA / name / "golden.parlour").open() as golden:
        released = list(json.loads(golden.readline())["options"])
    match = new_match(name, *["remote"] * GAMES[name].usual_seats)
    lan.host(match)
    assert list(match.header().options) == list(lan.guest().lobby.options) == released


@pytest.mark.parametrize("commit", [RELEASE, "628ba23"])
def test_a_released_guest_finishes_a_game_of_diplomacy_whatever_is_said_to_it(
    lan, home, tmp_path, commit
):
    if not (main := unpack(commit, tmp_path / "release")):
        pytest.skip(f"there is no git history with commit {commit}")
    match = new_match("diplomacy", "remote", "remote", *["random"] * 3, turns="1")
    for seat, action in (
        (1, "offer hobbits peace"),
        (0, "decline elves ambition; offer elves empty bree"),
        (1, "accept hobbits"),
        (0, "warn elves orcs"),
        (1, "offer hobbits empty moria"),
        (0, "decline elves pointless; offer elves peace"),
    ):
        match.submit(seat, action)
    lan.host(match)
    guest, old = lan.guest(), lan.bot(program=[sys.executable, str(main)])
    until(lambda: guest.is_settled(0), guest)
    assert "empty" in [deal.terms for deal in guest.mirror.frame(guest.mirror.step, 0).view.deals]
    guest.act(0, "move hobbiton bree; ready")
    until(lambda: guest.mirror.frame(guest.mirror.step, 0).view.position.outcomes, guest)
    guest.act(0, "ready")
    assert ends_cleanly(old)
    kept = [actions(open_document(path).match)[:3] for path in (home / "finished").iterdir()]
    assert ["offer hobbits peace", "decline elves", "offer elves peace"] in kept


_FIRST_NEWS = """
import sys
sys.path.insert(0, sys.argv[1])
from game.net.addresses import Address
from game.net.guest import Guest
guest = Guest(Address("127.0.0.1", int(sys.argv[2])), sys.argv[3])
while not guest.lobby:
    guest.poll(0.1)
print(guest.news[0].text)
guest.close()
"""


@pytest.mark.parametrize(
    ("name", "option", "value"),
    [
        ("tsuro", "hands", "open"),
        ("conquest", "cards", "rising"),
        ("diplomacy", "victory", "9"),
        ("tsuro", "clock", "5+3"),
        ("halma", "teams", "2"),
    ],
)
def test_a_released_guest_is_told_in_the_lobby_that_a_new_variant_needs_a_newer_parlour(
    lan, release, name, option, value
):
    lan.host(new_match(name, *["remote"] * (4 if name == "halma" else 3), **{option: value}))
    arguments = map(str, (Path(release[1]).parent, lan.address.port, CODE))
    told = subprocess.check_output(
        [sys.executable, "-c", _FIRST_NEWS, *arguments], text=True, timeout=60
    )
    assert told.strip() == f"This game has {option}={value}, so you need a newer Parlour to play"
    assert not lan.guest().news


def test_a_released_guest_is_told_that_a_little_board_needs_a_newer_parlour(lan, release):
    lan.host(new_match("halma", "remote", "remote", board="mini"))
    arguments = map(str, (Path(release[1]).parent, lan.address.port, CODE))
    told = subprocess.check_output(
        [sys.executable, "-c", _FIRST_NEWS, *arguments], text=True, timeout=60
    )
    assert told.strip() == "This game has the mini board, so you need a newer Parlour to play"


def test_a_released_guest_leaves_a_little_board_whose_deadline_it_would_misjudge(lan, release):
    lan.host(new_match("halma", "remote", "random", board="mini"))
    old = lan.bot(program=release)
    assert old.wait(120) != 0
    assert "rules is newer than this Parlour" in old.stderr.read()


def test_a_release_reads_a_record_in_which_a_machine_played_for_a_person(release, tmp_path):
    match = halma()
    match.submit(0, "c3-d4", by_machine=True)
    (path := tmp_path / "stand-in.parlour").write_bytes(match.record().encode())
    assert b"by_machine" in path.read_bytes()
    assert json.loads(subprocess.check_output([*release, "check", path, "--json"]))["actions"] == 1


def test_todays_guests_finish_a_new_variant_that_a_released_one_leaves_with_the_reason(
    lan, release
):
    server = lan.serve(
        "tsuro", "--seats", "remote,random", "--map", "classic", "--set", "hands=open"
    )
    assert ends_cleanly(lan.bot(), server)
    lan.serve("tsuro", "--seats", "remote,random", "--map", "classic", "--set", "hands=open")
    old = lan.bot(program=release)
    assert old.wait(120) != 0
    assert "Tsuro has no option “hands”" in old.stderr.read()


@pytest.mark.parametrize("name", ["conquest", "fortify"])
def test_a_released_guest_plays_on_a_map_that_comes_with_artwork(lan, release, home, name):
    folder = home / "own"
    board = (
        domination_set(folder)
        if name == "conquest"
        else repainted(folder, "quarters", "quarters-tiles")
    )
    level, *arguments = QUICK_GAMES[name]
    server = lan.serve(name, *arguments, "--map", board, "--save", home / "hosted")
    assert ends_cleanly(lan.bot(level, program=release), lan.bot(level), server)
    assert kept_alike(home, home / "hosted")
    [record] = (home / "hosted").iterdir()
    assert open_document(record).match.setup.artwork
    assert subprocess.run([*release, "check", record], capture_output=True).returncode == 0
