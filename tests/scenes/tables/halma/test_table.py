"""Making moves on the Halma board, and what it tells the players."""

import pytest

from game.halma.board import USUAL_DEADLINE
from scenes.tables.halma.narrator import HalmaNarrator
from tests.support import actions, arranged, destinations, halma, nearly_won, played, stuck

LADDER = "a1>h8 b1>i8 p16>j9 o16>k11"
"""From h8 a piece can jump on to j8, j10 and l12."""


def lit(table):
    return {table.rules.board.names[square] for square in table.selection.destinations}


def warning(match):
    return HalmaNarrator(match.rules).warning(match.frame(match.step, None))


def test_selecting_a_piece_lights_every_destination(user):
    board = user.sit_at(arranged(LADDER))
    user.click_squares("h8")
    assert lit(board.table) == destinations(board.match, "h8") >= {"g7", "j8", "l12"}


def test_hovering_shows_the_path_and_leaving_takes_it_away(user):
    user.sit_at(arranged(LADDER))
    user.click_squares("h8")
    before = user.pixels()
    user.point(user.square("l12"))
    assert user.pixels() != before
    user.point((1, 1))
    assert user.pixels() == before


def test_clicking_a_far_destination_plays_the_whole_chain(user):
    board = user.sit_at(arranged(LADDER))
    user.click_squares("h8", "l12")
    assert actions(board.match) == ["h8-j8-j10-l12"]


@pytest.mark.parametrize(("end", "move"), [("h9", "h8-h9"), ("j8", "h8-j8")])
def test_dragging_plays_to_where_the_piece_is_dropped(user, end, move):
    board = user.sit_at(arranged(LADDER))
    user.drag(user.square("h8"), user.square("c12"), user.square(end))
    assert actions(board.match) == [move]


@pytest.mark.parametrize(
    "stop",
    [
        lambda u: u.click_squares("j10"),
        lambda u: u.click_button("Stop here"),
        lambda u: u.press("S"),
    ],
)
def test_a_chain_is_built_hop_by_hop_and_stopped_anywhere(user, stop):
    board = user.sit_at(arranged(LADDER))
    user.click_squares("h8", "j8", "j10")
    assert (actions(board.match), lit(board.table)) == ([], {"l12"})
    stop(user)
    assert actions(board.match) == ["h8-j8-j10"]


def test_hops_can_be_taken_back(user):
    board = user.sit_at(arranged(LADDER))
    user.click_squares("h8", "j8", "j10", "j8")
    user.press("Backspace")
    user.click_squares("g7")
    assert actions(board.match) == ["h8-g7"]


@pytest.mark.parametrize(
    "drop",
    [
        lambda u: u.click_squares("c3"),
        lambda u: u.press("Esc"),
        lambda u: u.click(u.square("h8"), 3),
    ],
)
def test_a_piece_can_be_put_down_again(user, drop):
    board = user.sit_at(halma())
    user.click_squares("c3")
    drop(user)
    assert (user.scene, board.table.selection) == (board, None)


def test_the_arrow_keys_and_enter_make_a_move(user):
    board = user.sit_at(halma())
    user.point(user.square("a1"))
    user.press("Left", "Right", "Right", "Down", "Down", "Enter", "Right", "Down", "Enter")
    assert actions(board.match) == ["c3-d4"]


def test_the_arrow_keys_reach_every_hole_of_the_star(user):
    table = user.sit_at(halma(board="star")).table
    user.point(user.square("m1"))
    seen = set()
    for _ in range(17):
        for key in ["Left"] * 12 + ["Right"] * 12 + ["Down"]:
            seen.add(table.cursor)
            user.press(key)
    assert len(seen) == 121


@pytest.mark.parametrize(
    ("match", "clicks", "reason"),
    [
        (halma, ["h8"], "is empty"),
        (halma, ["p16"], "not your piece"),
        (halma, ["a1"], "boxed in"),
        (halma, ["c3", "h8"], "choose a lit square"),
        (halma, ["c3", "p16"], "is taken"),
        (lambda: arranged(LADDER), ["h8", "j8", "j7"], "only jump on or stop"),
        (nearly_won, ["l16", "k16"], "must end its move at home"),
    ],
)
def test_a_wrong_click_says_why(user, match, clicks, reason):
    board = user.sit_at(match())
    user.click_squares(*clicks)
    assert reason in user.notice
    assert actions(board.match) == []


def test_a_chain_is_animated_hop_by_hop_with_rising_notes_before_the_panels_change(user):
    board = user.sit_at(arranged(LADDER))
    user.click_squares("h8", "l12")
    heard = []
    board.table.play_sound = heard.append
    user.wait(0.5)
    assert (board.table.frame.step, board.tabletop.moves.count, heard) == (0, 0, ["hop1"])
    user.wait(1)
    assert (board.table.frame.step, board.tabletop.moves.count) == (1, 1)
    assert heard == ["hop1", "hop2", "hop3"]


def test_any_key_finishes_an_animation_at_once(user):
    board = user.sit_at(arranged(LADDER))
    user.click_squares("h8", "l12")
    user.press("X")
    assert (board.table.frame.step, board.table.seat) == (1, 1)


def test_the_last_move_stays_marked(user):
    def colour():
        user.wait(1)
        return user.app.window.surface.get_at(
            user.square("c3") * user.scene.canvas.scale + (11, 11)
        )

    user.sit_at(played("c3-d4", "n14-m13"))
    unmarked = colour()
    user.sit_at(played("c3-d4"))
    assert colour().g > unmarked.g + 20


def test_a_person_with_no_move_is_offered_a_pass(user):
    board = user.sit_at(stuck())
    assert "no move" in board.status()
    user.click_button("Pass")
    assert actions(board.match) == ["pass"]


def test_the_status_names_the_mode_and_whose_turn_it_is(user):
    board = user.sit_at(played("c3-d4", kinds=["human"] * 4))
    assert (board.tabletop.narrator.mode(), board.status()) == (
        "Four players",
        "Blue, your turn: pick a piece",
    )


def test_a_warning_appears_when_someone_is_about_to_win():
    assert warning(halma()) is None
    assert warning(nearly_won()) == "Red can win with one more move!"
    two_away = arranged("l15>h8 l16>h10", "human", crossed=(1,))
    assert warning(two_away) == "Red is about to win: 2 pieces to go"


def test_a_countdown_shows_for_the_last_15_moves_in_camp():
    assert warning(arranged("", round=USUAL_DEADLINE - 15)) is None
    assert warning(arranged("", round=USUAL_DEADLINE - 14)).endswith("within 15 moves")
    assert warning(arranged("", round=USUAL_DEADLINE)).endswith("within 1 move")
    assert warning(arranged("", round=USUAL_DEADLINE, blocking="off")) is None


def test_a_landing_that_wins_ends_the_move_though_it_could_jump_on(user):
    board = user.sit_at(arranged("m14>m12 e1>m13 e2>h3", crossed=(1, 2)))
    user.click_squares("m12")
    assert board.table.selection.is_waypoint(board.match.rules.board.squares["m14"])
    user.click_squares("m14")
    assert board.match.result.winner == 0
