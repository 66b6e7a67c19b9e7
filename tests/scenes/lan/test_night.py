"""A games night at the big screen, and in a guest's hand."""

import os
import shutil
from contextlib import suppress

import pytest

from game.catalog import GAMES
from game.core.errors import IllegalAction, Inaccessible
from game.core.setup import HUMAN
from game.net.host_settings import HostSettings
from game.net.night.evening import Evening, Member, Played
from game.net.night.room import NightRoom
from game.net.protocol import Stage
from game.net.seating import holder_of
from game.storage import folders
from scenes.lan.board import LanBoard
from scenes.lan.night.between import BetweenGames
from scenes.lan.night.champion import ChampionScene
from scenes.lan.night.victory import NightVictory
from scenes.study.replay import ReplayScene
from scenes.ui import theme
from tests.evening import host_evening, resign, scores
from tests.lan import CODE, unused_port
from tests.proof import proofreader
from tests.support import SAMPLES
from tools.monkey import Monkey


def at_the_big_screen(user, lan):
    hosted = user.arcade.router.connection
    lan.hosting, lan.address = hosted.hosting, hosted.hosting.addresses[0]
    return hosted


def test_an_evening_with_no_phones_outlives_its_host_and_crowns_a_champion(user, lan):
    user.click_button("Games night", "Play at this screen", "Player 1")
    user.pick("fox")
    hosted = at_the_big_screen(user, lan)
    user.until(lambda: len(user.scene.evening.standings) == 2)
    user.click_button("Fortify", "Play")
    user.until_scene(LanBoard)
    hosted.abandon()
    user.arcade.show_title()

    assert user.button("Continue").about == "Games night"
    user.click_button("Continue")
    at_the_big_screen(user, lan)
    user.until_scene(LanBoard)
    resign(lan, "Player 1")
    user.until_scene(NightVictory)
    user.click_button("Your pick")
    assert user.scene.status() == "Player 1 picks next  ·  Fox won Fortify  ·  Fox 2, Player 1 0"
    user.click_button("Leave", "Leave", "Games night", "Go on with it")
    user.click_button("End the evening", "End it")
    champion = user.until_scene(ChampionScene)
    assert champion.status().startswith("Fox is champion!")
    assert (champion.reel.title, bool(champion.reel.player)) == ("Game 1: Fortify", True)
    user.click_button("Good night", "Games night")
    assert user.scene.evening.standings == ()


def test_the_big_screen_goes_on_by_itself_and_can_pick_for_somebody(user, lan, monkeypatch):
    faults = proofreader(user, monkeypatch)
    user.press("G")
    hosted = at_the_big_screen(user, lan)
    _, bo = lan.guest("Ann"), lan.guest("Bo")
    user.until(lambda: len(user.scene.evening.standings) == 2)
    faults()
    user.click_button("Fortify", "Play")
    user.until_scene(LanBoard)
    resign(lan, "Bo")
    user.until_scene(NightVictory)
    user.until(lambda: isinstance(user.scene, BetweenGames), seconds=2)
    bo.close()
    for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal"):
        hosted.ask_evening(lambda room, name=name: room.add_person(name, ""))
    user.until(lambda: len(user.scene.evening.standings) == 8)
    for size in (1.5, 1.0):
        user.services.settings.text_size = size
        theme.use(user.services.settings)
        user.arcade.lay_out_again()
        faults()
    user.click_button("Remove Hal", "Remove", "Halma")
    assert user.scene.title == "Pick Halma for Bo?"
    user.click_button("Play")
    user.until_scene(LanBoard)
    user.click_button("Menu", "Scores")
    assert user.scene.status().startswith("Ann 2, Bo 0")
    assert not faults()
    user.click_button("Back to the game", "Menu", "Call the game off", "Call it off")
    assert len(user.until_scene(BetweenGames).evening.standings) == 7


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_the_last_placed_picks_on_their_phone(user, lan, monkeypatch, size):
    pick = host_evening(lan)
    lan.guest("Ann")
    user.hold_phone(size)
    user.arcade.join(me := lan.guest("Bo"))
    assert user.scene.status() == "You are in, Bo  ·  Pick the first game on the big screen"
    pick("fortify")
    resign(lan, "Bo")
    user.until_scene(NightVictory)
    user.press("Enter")
    faults = proofreader(user, monkeypatch)
    others = [lan.guest(name) for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
    user.until(lambda: len(user.scene.evening.standings) == 2 + len(others))
    for tab in ("Scores", "Games"):
        user.click_choice(tab)
        assert not faults()
    user.click_button("Fortify")
    assert "Playing: Bo and Cy." in user.scene.text
    user.click_button("Play")
    user.until(lambda: me.lobby.evening.stage is Stage.PLAYING)
    resign(lan, "Cy")
    user.until(lambda: me.finished)
    lan.hosting.ask(lambda room: room.end())
    champion = user.until_scene(ChampionScene)
    assert [one.who.name for one in champion.champions] == ["Ann", "Bo"]
    faults = proofreader(user, monkeypatch)
    faults()
    user.click_choice("Highlights")
    user.until(lambda: champion.reel.caption.startswith("Won by Bo"))
    assert not faults()
    lan.hosting.close()
    user.until(lambda: me.farewell)
    assert user.scene is champion


def test_a_lost_game_or_an_unreadable_evening_is_told_of_and_the_night_goes_on(user, home):
    shutil.copytree(SAMPLES / "evening-1", home, dirs_exist_ok=True)
    shutil.rmtree(folders.autosaves())
    text = folders.evening().read_text("utf-8")
    with unused_port() as port:  # which is then in use, so that the host takes another
        folders.evening().write_text(text.replace("7413", str(port)), "utf-8")
        user.arcade.hold_evening(asks=False)
    assert "goes on without the game" in user.notice
    assert scores(user.arcade.router.connection.guest)["Zoë"] == 2
    user.arcade.quit()
    folders.evening().write_text(text[:50], "utf-8")
    user.arcade.show_title()
    user.press("G")
    assert "kept as evening.unreadable.json" in user.scene.text
    user.press("Enter")
    assert user.scene.evening.standings == ()


def test_an_evening_that_the_system_will_not_open_is_kept(user, home, monkeypatch):
    def denied(path):
        raise Inaccessible("it cannot be read: access is denied", file=path)

    shutil.copytree(SAMPLES / "evening-1", home, dirs_exist_ok=True)
    before = folders.evening().read_bytes()
    monkeypatch.setattr("game.net.night.evening.read_text", denied)
    user.arcade.hold_evening(asks=False)
    assert ("access is denied" in user.scene.text, user.arcade.router) == (True, None)
    assert folders.evening().read_bytes() == before


@pytest.mark.parametrize("is_host", [True, False], ids=["big screen", "phone"])
def test_a_monkey_at_each_stage_of_an_evening(user, lan, monkeypatch, is_host):
    if is_host:
        user.press("G")
        at_the_big_screen(user, lan)
    else:
        host_evening(lan)
        user.hold_phone()
        monkeypatch.setattr(user.app.window, "resize", lambda _: None)
        user.arcade.join(lan.guest("Bo"))
    _ = lan.guest("Ann"), lan.guest("Cy")
    for way_out in ("show_title", "play_on", "edit"):
        monkeypatch.setattr(user.arcade, way_out, lambda *_: None)
    monkey, host = Monkey(user.app, GAMES["fortify"], 1), holder_of(lan.hosting.token)

    def play(room):
        room.pick(host, "fortify")

    def finish(room):
        room.resign(0)

    for change in (play, finish, play, NightRoom.call_off, NightRoom.end):
        with suppress(IllegalAction):  # the monkey may have got there first
            lan.hosting.ask(change)
        for _ in range(int(os.environ.get("FUZZ_ROUNDS", "15"))):
            monkey.poke()
    assert user.arcade.is_online
    assert len(monkey.scenes) > 2


def a_duel_on_the_big_screen(user, lan):
    user.press("G")
    at_the_big_screen(user, lan)
    _ = lan.guest("Ann"), lan.guest("Bo")
    user.until(lambda: len(user.scene.evening.standings) == 2)
    user.click_button("Fortify", "Play")
    user.until_scene(LanBoard)
    resign(lan, "Bo")
    return user.until_scene(NightVictory)


def test_the_big_screen_counts_down_and_a_late_press_does_not_count(user, lan, monkeypatch):
    podium = a_duel_on_the_big_screen(user, lan)
    podium.update(3.5)
    assert "Scores in 9" in podium.status()
    assert not proofreader(user, monkeypatch)()
    user.until(lambda: user.scene is not podium, seconds=2, notices=False)
    board = user.scene
    user.click(user.button("Play at this screen").rect.center)
    assert user.scene is board
    user.wait(1.6)
    user.click(user.button("Replay").rect.center)
    assert (type(user.scene), user.scene.game) == (ReplayScene, "fortify")
    user.press("Esc")
    assert user.scene is board


def test_a_hand_on_the_mouse_stops_the_countdown(user, lan):
    podium = a_duel_on_the_big_screen(user, lan)
    user.point(user.button("Replay").rect.center)
    podium.update(60)
    assert (user.scene, "Scores in" in podium.status()) == (podium, False)


def test_a_phones_podium_waits_until_the_next_game(user, lan):
    pick = host_evening(lan)
    lan.guest("Ann")
    user.hold_phone()
    user.arcade.join(lan.guest("Bo"))
    pick("fortify")
    resign(lan, "Bo")
    podium = user.until_scene(NightVictory)
    podium.update(60)
    assert user.scene is podium
    pick("tsuro")
    assert user.until_scene(LanBoard).game == "tsuro"


@pytest.mark.parametrize(
    ("is_spare", "order", "record"),
    [
        (True, ["Ann", "Fox"], "2 points and 1 win in 2 games"),
        (False, ["Fox", "Ann"], "5 points and 1 win in 1 game"),
    ],
)
def test_only_an_invited_machine_can_be_champion(user, lan, is_spare, order, record):
    members = [Member("Ann", HUMAN), Member("Fox", "fox", is_spare=is_spare)]
    played = [
        Played("fortify", "", {"Ann": 2}, ["Ann"]),
        Played("diplomacy", "", {"Ann": 0, "Fox": 5}, ["Fox"]),
    ]
    host_evening(lan, Evening(host=HostSettings(CODE, 0), members=members, played=played))
    user.arcade.join(lan.guest(watch=True))
    lan.hosting.ask(NightRoom.end)
    scene = user.until_scene(ChampionScene)
    assert [one.who.name for one in scene.evening.standings] == order
    assert ([one.who.name for one in scene.champions], scene.record) == (order[:1], record)
