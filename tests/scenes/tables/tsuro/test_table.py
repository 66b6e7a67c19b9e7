"""Tsuro through real input."""

from random import Random

import pygame
import pytest

from game.tsuro.board import Placement
from game.tsuro.entry import TSURO
from game.tsuro.players import Dumb, StrategyPlayer
from game.tsuro.referee import Referee
from game.tsuro.rules import read
from scenes.play.hotseat import CurtainScene
from scenes.play.victory import VictoryScene
from scenes.tables.tsuro.animations import Laying
from scenes.tables.tsuro.narrator import TsuroNarrator
from scenes.tables.tsuro.tileart import STYLES
from tests.proof import Proof
from tests.support import actions
from tests.tsuro import facing_off, holding, tsuro


def test_a_first_tile_is_previewed_on_the_rim_and_laid_by_a_click(user):
    board = user.sit_at(holding(tsuro("human", "easy", "easy"), 34, 2, 7))
    user.click(board.table.hand[1].rect.center)
    user.click(board.table.centre(4, 4))
    assert "goes on the rim" in user.notice
    user.point(board.table.centre(5.3, 0))
    assert board.table.choice() == Placement(2, 0, 5, 0, "E")
    user.click(board.table.centre(5.3, 0))
    assert actions(board.match) == ["lay 2 0 5 0 E"]
    assert isinstance(board.table.animations[0], Laying)


def test_a_tile_is_told_by_what_it_does_and_a_shout_is_beside_where_that_ended(user):
    match = holding(tsuro(), 34)
    narrator = TsuroNarrator(match.rules)
    assert narrator.describe(match.view(0), "lay 34 0 5 0 E") == "a tile at column 6, row 1"
    match = holding(facing_off(), 3)
    assert narrator.describe(match.view(0), "lay 3 0 1 0") == "a glide of 1 tile, heading down"
    match.submit(0, "lay 3 0 1 0")
    told = [narrator.captions(match.frame(step, None))[0].text for step in (1, 4)]
    assert told == ["1 tile, heading right", "moves Black"]
    table = user.sit_at(match).table
    assert table.locate("White").collidepoint(table.busy_place())


def test_the_hand_says_what_its_crosses_mean(user):
    def words():
        user.scene.paint(proof := Proof((1024, 640)), keyboard=False)
        return [text for text, _ in proof.lines]

    table = user.sit_at(holding(facing_off(), 3)).table
    seen = set()
    for _ in range(4):
        seen.add(("Would put you out" in words(), table.hand[0].is_fatal))
        user.press("E")
    assert seen == {(True, True), (False, False)}


def test_a_tile_turns_by_wheel_key_button_and_click(user):
    table = user.sit_at(holding(facing_off(), 3, 7)).table
    start = table.choice().rotation
    turns = []
    for turn in (
        lambda: (user.point(table.rect.center), user.post(pygame.MOUSEWHEEL, y=-1)),
        lambda: user.press("E"),
        lambda: user.click_button("Turn", "Turn", "Turn"),
        lambda: user.click(table.hand[0].rect.center),
    ):
        turn()
        turns.append((table.choice().rotation - start) % 360)
    assert turns == [90, 180, 90, 180]


def test_a_placement_that_would_lead_out_is_warned_of_and_cannot_be_laid(user):
    board = user.sit_at(holding(facing_off(), 2, 0))
    assert board.table.choice().tile == 0
    user.press("1")
    assert "leads out" in board.status()
    user.click(board.table.centre(1, 0))
    assert "a way to stay in" in user.notice
    assert board.match.step == 3


def test_a_tile_is_dragged_from_the_hand_and_a_forced_collision_ends_the_game(user):
    board = user.sit_at(holding(facing_off(), 2))
    assert "every way leads out" in board.status()
    user.drag(board.table.hand[0].rect.center, board.table.centre(1, 0))
    assert user.until_scene(VictoryScene).result.winner == 2


def test_people_who_share_the_large_board_see_their_fresh_hands_with_no_curtain(user):
    board = user.sit_at(tsuro())
    for seat in (0, 1, 2, 0):
        user.until(lambda seat=seat: board.table.seat == seat)
        assert (user.scene, board.table.frame.view.hand) == (board, board.match.state.hands[seat])
        user.press("Enter")


def test_in_the_classic_game_a_curtain_hides_each_kept_hand(user):
    board = user.sit_at(tsuro("human", "human", board="classic"))
    user.press("Right", "Right", "Enter")
    user.until(lambda: board.table.seat == 1)
    user.click(board.table.centre(5.5, 3.2))
    for seat in (0, 1):
        assert user.until_scene(CurtainScene).seat == seat
        assert [held.tile for held in board.table.hand] == [None] * 3
        user.press("Enter")
        assert tuple(held.tile for held in board.table.hand) == board.match.state.hands[seat]
        user.press("Enter")
        assert board.table.frame.view.hand == ()
    assert actions(board.match)[1] == "start 5 3 D"


def about_to_go_out():
    """Three people with kept hands. The one in turn can only leave the board."""
    match = tsuro(board="classic")
    for mark in ("0 0 A", "5 5 E", "0 5 F"):
        match.submit(match.waiting[0], f"start {mark}")
    seat, board = match.waiting[0], match.state.position.board
    for tile in range(35):
        view = holding(match, tile).frame(match.step, seat).view
        if not any(board.survives(seat, read(way)) for way in match.rules.options(view, seat)):
            return match
    raise AssertionError


def lift_the_first_curtain(user, match):
    user.arcade.play(match)
    board = user.arcade.stack.scenes[0]
    user.until_scene(CurtainScene)
    user.press("Enter")
    return board


@pytest.mark.parametrize("hurries", [False, True])
def test_everybody_sees_a_knockout_for_a_while_before_the_curtain(user, hurries):
    board = lift_the_first_curtain(user, about_to_go_out())
    user.press(*["Enter"] * (1 + 2 * hurries))
    user.until(lambda: not board.table.animations)
    user.wait(1.5)
    assert user.scene is board
    assert (board.tabletop.warning, board.status()) == ("White is out", "Black, you are next")
    assert [held.tile for held in board.table.hand] == [None] * 3
    user.press("Enter") if hurries else user.wait(0.6)
    assert isinstance(user.scene, CurtainScene)


def test_the_curtain_leaves_no_sign_of_how_the_last_hand_was_held(user):
    board = lift_the_first_curtain(user, holding(about_to_go_out(), 3, 7, 20))
    user.press("3", "E")
    while user.button("Lay").refusal:
        user.press("E")
    user.press("Enter")
    user.until_scene(CurtainScene)
    assert {(held.tile, held.rotation, held.chosen) for held in board.table.hand} == {
        (None, 0, False)
    }


@pytest.mark.parametrize("board", ["course", "classic"])
def test_the_chart_ends_with_every_winner_above_every_loser(board):
    for seed in range(12):
        match, random = tsuro(board=board, seed=seed), Random(seed)
        while match.waiting:
            seat = match.waiting[0]
            options = match.rules.options(match.frame(match.step, seat).view, seat)
            match.submit(seat, "resign" if random.random() < 0.03 else random.choice(options))
        frames = [match.frame(step, None) for step in range(match.step + 1)]
        [chart] = TsuroNarrator(match.rules).charts(frames)
        above_nothing = {seat for seat in range(3) if chart.lines[STYLES[seat]][-1][1] > 0}
        assert above_nothing == set(match.result.ranks[0])


def test_a_player_is_captioned_as_ejected_or_as_having_resigned_as_the_case_is():
    players = [StrategyPlayer(name, Dumb()) for name in ("Ann", "Bo", "Cy")]
    referee = Referee(players)
    referee.match.submit(2, "resign")
    players[0].initial_placement = lambda *_: "nonsense"
    referee.run()
    match = TSURO.resume(referee.match.record())
    narrator, frame = TsuroNarrator(match.rules), match.frame(match.step, None)
    assert [narrator.standing(frame, seat).score for seat in (0, 2)] == ["ejected", "resigned"]
    assert [caption.text for caption in narrator.captions(frame)] == ["ejected"]


def test_open_hands_are_all_on_show_and_need_no_curtain(user):
    board = user.sit_at(tsuro(board="classic", hands="open"))
    for seat in (0, 1, 2, 0, 1):
        user.until(lambda seat=seat: board.table.seat == seat or user.scene is not board)
        assert user.scene is board
        assert tuple(held.tile for held in board.table.hand) == board.match.state.hands[seat]
        assert [len(row.pictures) for row in board.tabletop.ledger.prizes] == [3, 3, 3]
        user.press(*["N"] * 9 * seat * (board.match.step < 3), "Enter")


def test_a_watcher_sees_the_open_hand_of_the_player_in_turn(user):
    user.arcade.replay(match := tsuro("easy", "easy", "easy", hands="open"), 0)
    assert tuple(held.tile for held in user.scene.table.hand) == match.state.hands[0]


def test_a_turn_opens_on_a_way_that_survives_though_the_hand_was_seen_before_it(user):
    for seed in range(8):
        board = user.sit_at(tsuro("easy", "human", board="classic", seed=seed))
        user.until(lambda board=board: board.table.seat is not None)
        user.click_button("Start")
        user.until(lambda board=board: board.table.seat is not None)
        assert "try another way" not in board.status()


def test_lay_stays_in_one_place_from_turn_to_turn(user):
    board = user.sit_at(tsuro("human", "easy", "easy", board="classic"))
    user.until(lambda: board.table.seat is not None)
    user.click_button("Start")
    places = set()
    for _ in range(3):
        user.until(lambda: board.table.seat is not None)
        places.add(tuple(user.button("Lay").rect))
        user.click_button("Lay")
    assert len(places) == 1
