"""A guest trusts nothing that its host sends. `FUZZ_ROUNDS` makes a longer run."""

import json
import os
from random import Random

import pytest

from game.catalog import GAMES
from game.commands.bot import Bot
from game.core.errors import ParlourError
from game.storage import folders
from tests.conversations import conversation, damage, first, mock_host, unplugged_guest
from tests.lan import CODE

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 25))
ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b31m\r\n"
STRAY_MOVE = {"type": "Moved", "seat": 0, "round": 1, "path": [0, 256], "jumps": 0}


@pytest.fixture
def visit(lan, parlour):
    """Join a host that sends these messages, for the exit status, the output and the errors."""
    return lambda messages: parlour(
        "join", mock_host(lan, messages), "--code", CODE, "--bot", "random"
    )


def with_header(messages, **changes):
    over = first(messages, "over")
    header, rest = over["record"].split("\n", 1)
    over["record"] = f"{json.dumps(json.loads(header) | changes)}\n{rest}"
    return messages


@pytest.mark.parametrize("name", GAMES)
def test_a_real_conversation_ends_with_the_result_and_a_replay(visit, name):
    messages = conversation(name)
    before = set(folders.finished().glob("*"))
    status, output, errors = visit(messages)
    assert (status, errors) == (0, "")
    assert output.endswith(f"{first(messages, 'over')['result']['reason']}\n")
    assert len(set(folders.finished().glob("*")) - before) == 1


@pytest.mark.parametrize("game", ["../../x", "{}/x", "..\\..\\x", "tsuro"])
def test_the_game_in_a_record_chooses_no_path(visit, tmp_path, game):
    messages = with_header(conversation("halma"), game=game.format(tmp_path))
    before = set(tmp_path.rglob("*.parlour"))
    status, _, errors = visit(messages)
    assert (status, errors.count("\n")) == (2, 1)
    assert set(tmp_path.rglob("*.parlour")) == before


def test_a_token_is_kept_but_names_no_file(monkeypatch, home):
    messages, (guest, hear) = conversation("halma"), unplugged_guest(monkeypatch)
    first(messages, "welcome")["token"] = "../../chosen"
    for message in messages[:-1]:
        hear(message)
    assert guest._tokens.claims() == ("../../chosen",)
    assert not list(home.parent.rglob("*chosen*"))


@pytest.mark.parametrize("kind", ["over", "bye"])
def test_a_hosts_text_reaches_the_terminal_as_plain_text(visit, kind):
    messages = conversation("halma")
    first(messages, "over")["result"]["reason"] = f"well{ESCAPES}played"
    messages[-1:-1] = [{"type": "bye", "reason": f"well{ESCAPES}played"}] * (kind == "bye")
    said = "".join(visit(messages)[1:])
    assert said.endswith("well]0;title[2J31mplayed\n")


def test_a_kept_record_puts_no_escape_on_the_terminal_later(visit, parlour):
    messages = with_header(conversation("halma"), map=ESCAPES)
    assert visit(messages)[0] == 0
    for file in folders.finished().iterdir():
        assert parlour("check", file)[1].rstrip("\n").isprintable()


def test_types_fields_and_events_of_a_later_release_are_ignored(visit):
    messages = conversation("halma")
    for message in messages:
        message["novelty"] = [1]
        if message["type"] == "frame":
            message["events"].insert(0, {"type": "Fireworks", "seat": 99})
            message["view"]["weather"] = "fine"
    messages.insert(4, {"type": "weather", "text": 5})
    assert visit(messages)[::2] == (0, "")


def set_to(kind, *path):
    def change(messages):
        holder = first(messages, kind)
        for key in path[:-2]:
            holder = holder[key]
        holder[path[-2]] = path[-1]

    return change


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (set_to("over", "result", "ranks", [[7], [0]]), "a seat that does not exist"),
        (set_to("over", "result", "ranks", [[], [0]]), "ranks make no sense"),
        (set_to("over", "result", "ranks", [[0], [1]]), "its record ends otherwise"),
        (set_to("frame", "view", "cells", ["int8", [0, 1]]), "board is of the wrong size"),
        (set_to("frame", "view", "cells", ["int8", [0] * 256]), "wrong number of pieces"),
        (set_to("frame", "waiting", [0, 1]), "waits for the wrong seat"),
        (set_to("frame", "view", "first", 9), "a seat that does not exist"),
        (set_to("frame", "events", [STRAY_MOVE]), "a square that does not exist"),
        (set_to("frame", "step", 5), "out of order"),
        (set_to("lobby", "yours", [2]), "a seat that does not exist"),
        (set_to("lobby", "game", "chess"), "has no game “chess”"),
        (set_to("turn", "seat", 1), "a seat that is not yours"),
        (set_to("game", "header", "options", {"wings": "2"}), "cannot play the host’s game"),
        (set_to("frame", "view", 3), "does not speak Parlour’s protocol"),
    ],
)
def test_messages_that_disagree_end_the_visit_in_one_line(visit, change, cause):
    change(messages := conversation("halma"))
    status, _, errors = visit(messages)
    assert (status, errors.count("\n"), cause in errors) == (2, 1, True), errors


def test_a_machine_that_trips_over_a_hosts_position_ends_the_visit_in_one_line(visit, monkeypatch):
    messages = conversation("halma")
    del messages[1 + max(n for n, one in enumerate(messages) if one.get("options")) :]
    monkeypatch.setattr("game.core.machine.RandomMachine.choose", lambda *_: [][0])
    status, _, errors = visit(messages)
    assert (status, "cannot play the host’s position" in errors) == (2, True)


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_plays_on_or_leaves_whatever_is_damaged_in_a_conversation(monkeypatch, name):
    """Its machine is asked about the damaged message, and without the bot's own safety net."""
    farewells = set()
    for number in range(ROUNDS):
        messages, (guest, hear) = conversation(name), unplugged_guest(monkeypatch)
        at, bot = damage(messages, Random(f"{name}/{number}")), Bot(guest, "easy")
        for index, message in enumerate(messages):
            hear(message)
            mirror = guest.mirror
            if at <= index <= at + 1 and mirror and 0 in set(mirror.waiting) & set(guest.seats):
                assert isinstance(bot._choose(mirror, 0), str)
        farewells.add(guest.farewell)
        assert not guest.farewell or str(ParlourError(guest.farewell)) == guest.farewell
    assert len(farewells) > 3
