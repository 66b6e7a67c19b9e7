import json
import re
import sys
from threading import Event

import pygame
import pytest

from game.tsuro.players import COLORS, Dumb, Placement, StrategyPlayer
from game.tsuro.referee import Observer, Referee
from scenes.live import BoardObserver, LiveScene
from scenes.render import PictureObserver
from tests.support import DATA, ROOT

GAMES = json.loads((DATA / "tsuro" / "dumb_games.json").read_text())


def dumb(count=3):
    return [StrategyPlayer(color, Dumb()) for color in COLORS[:count]]


class Diary(Observer):
    def __init__(self):
        self.heard = []

    def __getattribute__(self, name):
        if name in ("state", "hand", "request", "verdict", "result"):
            return lambda *arguments: self.heard.append((name, *arguments))
        return super().__getattribute__(name)


@pytest.mark.parametrize("count", GAMES)
def test_dumb_players_play_the_reference_games(count):
    referee = Referee(dumb(int(count)))
    outcome, expected = referee.run(), GAMES[count]["result"]
    assert (outcome.winners, outcome.losers) == (expected["winners"], sorted(expected["losers"]))
    assert GAMES[count]["placements"] == [
        [tile, turn, COLORS[seat], port, x, y] if port else [COLORS[seat], tile, turn, x, y]
        for seat, (tile, turn, x, y, port) in referee.match.state.position.board.placements
    ]


def test_players_hear_their_colours_then_the_others_and_are_then_asked_oldest_first():
    calls = []

    class Listener(StrategyPlayer):
        def __getattribute__(self, name):
            if name in ("playing_as", "other_players", "initial_placement", "take_turn"):
                calls.append((name, self.name))
            return super().__getattribute__(name)

    Referee([Listener(name, Dumb()) for name in "abc"]).run()
    questions = ("playing_as", "other_players", "initial_placement", "take_turn")
    assert calls[:12] == [(question, name) for question in questions for name in "abc"]


def scribble(board, hand):
    board.tiles[:] = 0
    return Placement(hand[0], 0, 9, 9)


@pytest.mark.parametrize(
    ("method", "misdeed", "fault"),
    [
        ("take_turn", lambda board, hand: Placement(34, 0, *board.spot(0)[:2]), "not in the hand"),
        ("take_turn", scribble, "that your stone faces"),
        ("take_turn", lambda *_: "lay 9 0 1 0", "not a Placement"),
        ("take_turn", lambda *_: Placement([], 0, 1, 0), "not a Placement"),
        ("initial_placement", lambda *_: 1 / 0, "raised ZeroDivisionError"),
        ("other_players", lambda *_: sys.exit(), "raised SystemExit"),
        ("playing_as", lambda *_: Event().wait(3), "took more than"),
    ],
)
def test_a_player_that_cheats_raises_or_hangs_is_ejected_and_the_game_goes_on(
    method, misdeed, fault
):
    players, diary = dumb(), Diary()
    setattr(players[0], method, misdeed)
    referee = Referee(players, [diary], seconds=1)
    assert "white" in referee.run().losers
    assert fault in next(call[2] for call in diary.heard if call[:2] == ("verdict", 0) and call[2])
    board = referee.match.state.position.board
    assert (board.tiles >= 0).sum() == len(board.placements) > 2


def test_an_observer_hears_everything_in_order():
    referee = Referee(dumb(), [diary := Diary()])
    referee.run()
    turn = ["hand", "request", "verdict", "state"]
    assert [call[0] for call in diary.heard] == ["state", *turn * referee.match.step, "result"]
    assert diary.heard[1:4] == [
        ("hand", 0, (0, 1, 2)),
        ("request", 0, Placement(2, 0, 0, 0, "C")),
        ("verdict", 0, None),
    ]


def test_an_observer_that_fails_meddles_or_stalls_does_not_disturb_the_game():
    class Meddler(Observer):
        def state(self, match):
            match.submit(1, "resign")
            raise RuntimeError

    class Sleeper(Observer):
        def hand(self, seat, tiles):
            alarm.wait()

    alarm = Event()
    assert Referee(dumb(), [Meddler(), Sleeper()]).run(patience=0) == Referee(dumb()).run()
    alarm.set()


def test_the_picture_observer_writes_a_png_for_each_turn(tmp_path):
    referee = Referee(dumb(5), [PictureObserver(tmp_path, (640, 400))])
    referee.run()
    files = sorted(tmp_path.glob("turn-*.png"))
    assert len({file.read_bytes() for file in files}) == referee.match.step + 1
    assert pygame.image.load(files[-1]).size == (640, 400)


def test_the_arcades_board_observes_a_game_to_its_end(user):
    referee = Referee(dumb(), [board := BoardObserver()])
    referee.run()
    user.arcade.stack.replace(0, scene := LiveScene(user.services, user.arcade, board))
    user.until(lambda: not scene.table.frame.waiting)
    assert scene.match.record() == referee.match.record()


@pytest.mark.parametrize("page", ["tsuro.md", "observer.md"])
def test_the_example_in_the_docs_runs(page, capsys, tmp_path, monkeypatch):
    text = (ROOT / "docs" / page).read_text("utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```\n(.*?)```", text, re.DOTALL).groups()
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out == printed
