"""Real hosts and guests, each in a process of its own."""

import json
import random
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.catalog import GAMES
from game.core import chat
from game.core.setup import REMOTE
from game.documents import open_document
from game.net.host_settings import host_settings_beside
from game.net.seating import holder_of
from game.storage import folders
from tests.lan import CODE, SHORT_GAMES, ends_cleanly, match_in, new_match, until
from tests.support import ROOT, SAMPLES, actions, same


def replays():
    return [open_document(path).match for path in folders.finished().iterdir()]


@pytest.mark.parametrize("name", GAMES)
def test_two_guests_play_a_game_to_its_end_and_each_keeps_a_replay(lan, tmp_path, name):
    level, *arguments = SHORT_GAMES[name]
    server = lan.serve(name, *arguments, "--save", tmp_path / "kept")
    assert ends_cleanly(lan.bot(level, "--name", "Zoë"), lan.bot(level), server)
    [file] = (tmp_path / "kept").iterdir()
    hosted = open_document(file).match
    assert "Zoë" in [player.name for player in hosted.setup.players]
    assert [replay.result for replay in replays()] == [hosted.result] * 2
    assert all(same(replay.view(None), hosted.view(None)) for replay in replays())


def test_the_example_bot_plays_without_parlour(lan):
    example = ROOT / "docs" / "example_bot.py"
    server = lan.serve(
        "diplomacy", "--seats", "remote,remote,random,random,random", "--set", "turns=2"
    )
    bots = [lan.process([sys.executable, "-I", example, str(lan.address), CODE]) for _ in "ab"]
    assert ends_cleanly(*bots, server)
    [hosted] = replays()
    assert [bot.stdout.read().strip() for bot in bots] == [hosted.result.reason] * 2
    assert [player.name for player in hosted.setup.players[:2]] == ["Example", "Example 2"]


def play_diplomacy(line, seat, turns_to_talk):
    """Order at random, and in each Diplomacy round first whisper and propose to the next race."""
    dice, partner, talked = random.Random(seat), (seat + 1) % 5, {}
    while (message := line.next())["type"] != "over":
        if message["type"] == "frame":
            position = message["view"]["position"]
        elif message["type"] == "turn" and message["options"]:
            race = GAMES["diplomacy"].seat_names[partner]
            talk = [chat.say([partner], f"secret-of-{seat}"), f"offer {race} peace"]
            is_time = position["phase"] == "orders" and position["turn"] <= turns_to_talk
            left = talked.setdefault(position["turn"], talk) if is_time else []
            action = left.pop() if left else dice.choice(message["options"])
            line.send(type="act", number=message["number"], action=action)
    return line.heard


def test_five_guests_and_a_spectator_are_sent_nobody_elses_secrets(lan):
    server = lan.serve(
        "diplomacy", "--seats", ",".join([REMOTE] * 5), "--set", "turns=4", "--seed", 987654321
    )
    watcher = lan.raw(watch=True)
    watcher.expect("welcome")
    lines = [lan.raw(seat=seat) for seat in range(5)]
    with ThreadPoolExecutor(5) as pool:
        heard = dict(enumerate(pool.map(play_diplomacy, lines, range(5), [3] * 5)))
    watcher.expect("over")
    heard[None] = watcher.heard
    assert ends_cleanly(server)
    [hosted] = replays()
    assert sum(map(chat.is_chat, actions(hosted))) == 15
    tokens = {seat: messages[0]["token"] for seat, messages in heard.items()}
    for seat, messages in heard.items():
        text, frames = json.dumps(messages), [one for one in messages if one["type"] == "frame"]
        confidants = [] if seat is None else [seat, (seat - 1) % 5]
        assert {n for n in range(5) if f"secret-of-{n}" in text} == set(confidants)
        assert [other for other, token in tokens.items() if token in text] == [seat]
        assert "987654321" not in text
        assert all(one["seat"] == seat for one in messages if one["type"] in ("frame", "turn"))
        for before, frame in zip([None, *frames], frames, strict=False):
            view, armies = frame["view"], frame["view"]["position"]["armies"][1]
            told = [event["deal"] for event in frame["events"] if event["type"] == "Dealt"]
            assert all(seat in (d["proposer"], d["partner"]) for d in [*view["deals"], *told])
            if view["position"]["phase"] == "orders":
                assert all(armies[order["at"]] == seat for order in view["orders"])
            assert frame["events"] or not before or before["view"] != view, "an empty frame"
        replay = match_in(messages[-1]["record"])
        offers = [one.seat for one in replay.record().entries if one.action.startswith("offer")]
        assert set(offers) == set(confidants)
        assert same(replay.view(None), hosted.view(None))


def test_a_hundred_cuts_and_a_killed_host_lose_nothing_and_repeat_nothing(lan, tmp_path):
    arguments = ("halma", "--seats", "remote,remote", "--save", tmp_path / "kept")
    server, dice = lan.serve(*arguments), random.Random(4)
    relays = [lan.relay(), lan.relay(), lan.relay()]
    guests = [lan.guest("Ann", relays[0].address), lan.guest("Bo", relays[1].address)]
    everyone = [*guests, lan.guest(address=relays[2].address, watch=True)]
    sent = {0: [], 1: []}

    def is_calm():
        steps = {guest.mirror and guest.mirror.step for guest in everyone}
        settled = all(guest.is_settled(seat) for seat, guest in enumerate(guests))
        return settled and steps == {len(sent[0]) + len(sent[1])} and not everyone[2].lost_since

    def pass_time(most):
        moment = time.monotonic() + dice.uniform(0, most)
        until(lambda: time.monotonic() > moment, *everyone)

    cuts, kills = 0, [30, 70]
    while cuts < 100:
        until(is_calm, *everyone)
        mirror, relay = everyone[2].mirror, dice.choice(relays)
        [seat], relay.loses = mirror.waiting, dice.choice([None, "up", "down"])
        sent[seat].append(dice.choice(mirror.rules.options(mirror.frame(-1, None).view, seat)))
        guests[seat].act(seat, sent[seat][-1])
        pass_time(0.003)
        if kills and cuts >= kills[0]:
            kills.pop(0)
            server.kill()
            server.wait()
            address, server = lan.address, lan.serve(*arguments)
            assert lan.address == address
        cuts += relay.cut()
        if dice.random() < 0.3:  # perhaps in the middle of rejoining
            pass_time(0.08)
            cuts += relay.cut()
    until(is_calm, *everyone)
    sent[0].append("resign")
    guests[0].act(0, "resign")
    until(lambda: all(guest.finished for guest in everyone), *everyone)
    assert server.wait(60) == 0
    [file] = (tmp_path / "kept").iterdir()
    hosted = open_document(file).match
    entries = hosted.record().entries
    assert {seat: [one.action for one in entries if one.seat == seat] for seat in sent} == sent
    assert len(entries) > 50
    for guest in everyone:
        assert (guest.finished.record().entries, list(guest.news)) == (entries, [])
        assert same(guest.mirror.frame(guest.mirror.step, None), hosted.frame(hosted.step, None))


def test_the_terms_of_every_released_format_are_read():
    for beside in SAMPLES.glob("*/*.host"):
        settings = host_settings_beside(beside.with_suffix(".parlour"))
        assert (settings.code, settings.port, settings.timer) == (CODE, 7413, 60)
        assert (settings.holders, settings.stand_ins) == ({1: holder_of("token")}, {1: "easy"})
    assert host_settings_beside(SAMPLES / "format-1" / "star.parlour") is None


def test_a_killed_bot_that_is_started_again_gets_its_seat_back(lan):
    lan.host(new_match("halma", REMOTE, REMOTE))
    guest, bot = lan.guest(), lan.bot("greedy")
    until(lambda: len(list((folders.home() / "seats").glob("*.token"))) == 2, guest)
    bot.kill()
    until(lambda: guest.lobby.seats[1].status == "away", guest)
    bot = lan.bot("greedy")
    until(lambda: guest.lobby.seats[1].status == "here", guest)
    guest.act(0, "resign")
    assert ends_cleanly(bot)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl C cannot be sent to one process")
def test_a_host_that_is_stopped_says_so_and_its_game_can_be_hosted_again(lan):
    server = lan.serve("halma", "--seats", "remote,remote")
    guests = [lan.guest("Ann"), lan.guest("Bo")]
    guests[0].act(0, "say 2 hello")
    until(lambda: guests[0].is_settled(0), *guests)
    server.send_signal(signal.SIGINT)
    assert until(lambda: guests[1].farewell, *guests) == "the host has left"
    assert (server.wait(30), server.stderr.read()) == (130, "")
    [file] = folders.autosaves().iterdir()
    assert host_settings_beside(file) is None
    server = lan.serve(file, "--seats", "remote,greedy")
    assert ends_cleanly(lan.bot("greedy"), server)
    assert {actions(replay)[0] for replay in replays()} == {"say 2 hello"}
    assert not list(folders.autosaves().iterdir())


def test_a_guest_that_holds_a_seat_goes_back_to_it_without_the_code(lan, parlour):
    lan.host(new_match("halma", REMOTE, "greedy"))
    rejoin = ("join", lan.address, "--bot", "greedy")
    assert "give the join code" in parlour(*rejoin)[2]
    guest = lan.guest()
    until(lambda: guest.mirror, guest)
    guest.close()
    until(lambda: not lan.hosting.ask(lambda room: room.present))
    assert parlour(*rejoin)[0] == 0
    assert not list((folders.home() / "seats").iterdir())
