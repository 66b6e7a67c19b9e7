import pytest

from game.core.chat import say
from scenes.play.board import BoardScene
from scenes.ui.choosers import Slider
from tests.diplomacy import ELVES, HOBBITS, ORCS, diplomacy
from tests.support import actions, finished, played

MOVES = ["c3-d4", "n14-m13", "a1-c3-e5", "m13-l12", "e5-f6", "l12-k11"]


@pytest.fixture
def replay(user):
    user.sit_at(played(*MOVES))
    user.click_button("Menu", "Replay")
    return user.scene


def test_a_replay_plays_pauses_and_stops_at_the_end(user, replay):
    user.until(lambda: replay.tabletop.step == 2)
    user.click_button("pause")
    user.wait(3)
    assert replay.tabletop.step == 2
    user.press("Space")
    user.until(lambda: not replay.playing)
    assert replay.tabletop.step == 6


def test_a_replay_steps_both_ways_and_says_why_not_past_its_ends(user, replay):
    user.click_button("last", "back", "back", "next")
    user.wait(1)
    assert replay.tabletop.step == 5
    user.press("Home", "Left")
    assert (replay.tabletop.step, "start of the game" in user.notice) == (0, True)


def test_stepping_scrubbing_and_the_count_pass_over_hints(user):
    user.arcade.replay(played("hint", MOVES[0], "hint", "hint", MOVES[1], "hint"), 0)
    replay, seen = user.scene, []
    for key in ("Right", "Right", "Right", "Left", "Left"):
        user.press(key)
        user.until(lambda: not replay.table.animations)
        seen.append(replay.tabletop.step)
    assert seen == [2, 5, 5, 2, 0]
    [bar] = [one for one in replay.form.widgets if isinstance(one, Slider)]
    user.click(bar.rect.center)
    assert (bar.value, bar.most, replay.tabletop.step) == (1, 2, 2)


def test_hints_add_nothing_to_the_time_that_a_replay_takes(user):
    def frames_to_play(match):
        user.arcade.replay(match, 0, playing=True)
        return next(n for n in range(999) if (user.tick(0.05), user.scene.playing)[1] is False)

    hinted = played(MOVES[0], "hint", "hint", MOVES[1], "hint")
    assert frames_to_play(hinted) == frames_to_play(played(*MOVES[:2]))


def test_a_replay_stops_only_for_chat_that_the_viewer_can_read(user):
    match = diplomacy("human", *["dumbbot"] * 4)
    match.submit(ELVES, say([ORCS], "A secret"))
    match.submit(ELVES, say([HOBBITS], "Hello"))
    match.submit(HOBBITS, "hint")
    user.arcade.replay(match, 0)
    user.press("Right")
    assert user.scene.tabletop.chat.transcript.lines[-1].text == "Hello"
    user.press("Right")
    assert "last move" in user.notice


def test_a_higher_speed_shows_more_moves_in_the_same_time(user, replay):
    user.wait(2)
    slow = replay.tabletop.step
    user.press("Home", "+", "+", "Space")
    user.wait(2)
    assert replay.tabletop.step > 2 * slow > 0


def test_the_scrub_bar_follows_a_drag(user, replay):
    [bar] = [one.rect for one in replay.form.widgets if isinstance(one, Slider)]
    user.drag(bar.inflate(-8, 0).midleft, bar.center)
    assert (replay.tabletop.step, replay.playing) == (3, False)


def test_a_click_on_the_move_list_goes_to_that_move_even_from_the_board(user):
    board = user.sit_at(played(*MOVES))
    user.click_button("Moves")
    user.click(board.tabletop.moves.row_rect(1).center)
    assert user.scene.tabletop.step == 2
    user.click(user.scene.tabletop.moves.row_rect(4).center)
    assert user.scene.tabletop.step == 5
    user.press("Esc")
    assert (user.scene, actions(board.match)) == (board, MOVES)


def test_play_on_from_here_begins_a_practice_game_at_that_move(user, replay):
    user.press("Home", "Right", "Right", "P")
    assert isinstance(user.scene, BoardScene)
    assert (actions(user.scene.match), user.scene.match.practice) == (MOVES[:2], True)
    assert actions(replay.match) == MOVES


def test_playing_on_in_a_machines_game_gives_the_person_the_move(user):
    user.arcade.replay(finished(), 11)
    user.click_button("Play on from here")
    assert (user.scene.match.setup.people, user.scene.table.seat) == ((1,), 1)
