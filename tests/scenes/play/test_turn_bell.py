"""The chime and the flash for somebody whose turn it is."""

import pygame
import pytest

from game.core.chat import say
from scenes.lan.board import LanBoard
from tests.conquest import staged
from tests.lan import new_match, until
from tests.support import halma

CALL = ["flash", "turn"]


@pytest.fixture
def calls(user, monkeypatch):
    calls = []
    monkeypatch.setattr(user.app.window, "flash", lambda: calls.append("flash"))
    monkeypatch.setattr(
        user.services.audio, "play", lambda sound: sound == "turn" and calls.append(sound)
    )
    user.post(pygame.WINDOWFOCUSGAINED)
    return calls


def until_ready(user, board):
    user.until(lambda: board.table.seat is not None)
    user.wait(3)


@pytest.mark.parametrize(
    ("game", "machines"), [("halma", 1), ("conquest", 2), ("diplomacy", 3), ("tsuro", 2)]
)
def test_a_minimised_game_calls_once_when_it_comes_to_a_person(user, calls, game, machines):
    user.post(pygame.WINDOWMINIMIZED)
    board = user.sit_at(new_match(game, *["random"] * machines, "human"))
    until_ready(user, board)
    user.post(pygame.WINDOWRESTORED)
    user.wait(1)
    user.post(pygame.WINDOWMINIMIZED)
    assert calls == CALL


@pytest.mark.parametrize(
    ("event", "expected"), [(pygame.WINDOWMINIMIZED, CALL), (pygame.WINDOWFOCUSLOST, [])]
)
def test_a_local_game_calls_each_turn_but_only_if_it_is_minimised(user, calls, event, expected):
    board = user.sit_at(halma("human", "random"))
    for move in ("c3-d4", "d4-e5"):
        calls.clear()
        board.submit(0, move)
        user.post(event)
        until_ready(user, board)
        assert calls == expected


def test_minimising_in_the_middle_of_ones_own_turn_calls_nobody(user, calls):
    board = user.sit_at(staged("0: brazil 12; 1: peru 1", "human", "random", "random"))
    board.submit(0, board.match.rules.options(board.match.state, 0)[0])
    user.post(pygame.WINDOWMINIMIZED)
    user.wait(5)
    assert calls == []


@pytest.mark.parametrize(
    ("event", "keys", "expected"),
    [
        (pygame.WINDOWFOCUSGAINED, [], ["turn"]),
        (pygame.WINDOWFOCUSLOST, [], CALL),
        (pygame.WINDOWMINIMIZED, [], CALL),
        (pygame.WINDOWFOCUSLOST, ["F1"], CALL),
    ],
)
def test_a_network_game_chimes_once_a_turn_and_flashes_for_somebody_away(
    user, lan, calls, event, keys, expected
):
    lan.host(halma("remote", "remote"))
    other = lan.guest("Ann")
    user.arcade.join(lan.guest("Bo"))
    user.until(lambda: isinstance(user.scene, LanBoard))
    until(lambda: other.is_settled(0), other)
    board = user.scene
    calls.clear()
    user.press(*keys)
    user.post(event)
    other.act(0, "c3-d4")
    user.until(lambda: calls)
    user.press(*["Esc"] * len(keys))
    user.post(pygame.WINDOWRESTORED)
    user.post(pygame.WINDOWFOCUSGAINED)
    until_ready(user, board)
    until(lambda: other.is_settled(0), other)
    other.act(0, say([1], "Your move"))
    user.until(lambda: board.table.frame.step == 2)
    user.wait(1)
    assert calls == expected


def test_a_table_does_not_repeat_the_call_while_its_picture_catches_up(user, calls):
    board = user.sit_at(staged("0: brazil 1; 1: peru 1", "random", "human", "random"))
    user.post(pygame.WINDOWMINIMIZED)
    calls.clear()
    user.until(lambda: calls, seconds=0.001)  # however slow the machine, the picture stays behind
    user.post(pygame.WINDOWRESTORED)
    board.table.play_sound("turn")  # as a banner does, which a network game shows late
    until_ready(user, board)
    assert calls == CALL
