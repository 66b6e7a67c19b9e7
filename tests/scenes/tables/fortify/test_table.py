"""Fortify through real input."""

import numpy as np
import pytest
from pygame import FRect, Surface

from game.boards.grids import square_name
from game.fortify.entry import FORTIFY
from game.fortify.field import KINDS, LAST_TURN, Fate, kind_for, quarters, stock
from game.fortify.outlook import open_squares, outlooks
from game.fortify.rules import PASS, ROLL, FortifyState
from scenes.play.board import BoardScene
from scenes.play.victory import VictoryScene
from scenes.tables.fortify.animations import Landing, Rolling, Seeking
from scenes.tables.fortify.signs import Signs, what_would_take_it, who_and_why
from scenes.ui.notices import Tone
from scenes.ui.theme import SEATS
from tests.fortify import board_of, until_decided
from tests.support import actions


def fortify(*kinds, **options):
    return FORTIFY.start(FORTIFY.setup(FORTIFY.players(kinds), options=options), seed=2)


def test_in_the_simulation_two_random_machines_play_and_the_watcher_can_skip_to_the_tally(user):
    user.click_button("Fortify", "Simulation", "Play")
    board = user.until_scene(BoardScene)
    assert [player.kind for player in board.match.setup.players] == ["random", "random"]
    user.click_button("Skip to end")
    user.until_scene(VictoryScene)
    user.click_button("Charts")
    [tally] = user.scene._charts
    assert tally.columns == ("total", "infantry", "artillery", "cavalry")
    assert (
        sum(row.figures[0] for row in tally.rows if row.figures)
        == (board.match.state.board != "E").sum()
    )
    assert all("rule" in row.note for row in tally.rows[::3])


def test_a_turn_is_a_roll_a_crosshair_and_a_landing_that_gives_its_reason(user):
    board = user.sit_at(fortify("human", "human"))
    while True:
        user.click_button("Roll")
        assert [type(one) for one in board.table.animations] == [Rolling, Seeking, Landing]
        if (attempt := board.table.animations[-1].attempt).fate is not Fate.PLACED:
            break
        user.until(lambda: not board.table.animations)
    user.until(lambda: len(board.table.animations) == 1)
    assert board.status().endswith(attempt.fate)


def test_each_person_is_told_the_goal_and_then_what_the_piece_in_hand_is_for(user):
    board = user.sit_at(fortify("human", "human", placement="choose"))
    for square in ("a1", "j10"):
        user.until(lambda: not board.table.animations)
        assert board.table.advice().startswith("Win more regions")
        board.table.submit(f"place {square}")
    user.until(lambda: not board.table.animations)
    kind = KINDS[kind_for(board.table.frame.view.die)]
    advice = board.table.advice().lower()
    assert [one for one in KINDS.values() if one in advice] == [kind]


def test_a_person_chooses_squares_by_mouse_and_by_keyboard(user):
    board = user.sit_at(fortify("human", "human", placement="choose"))
    user.click(board.table.centre("c4"))
    user.click(board.table.centre("c4"))
    assert "occupied" in user.notice
    user.press("Down", "Down", "Right", "Enter")
    assert actions(board.match) == ["place c4", "place d6"]


def test_enter_rolls_and_passes_as_well_as_space_does(user):
    board = user.sit_at(fortify("human", "human"))
    user.press("Enter")
    assert actions(board.match) == [ROLL]

    match = fortify("human", "human", placement="choose")
    while not match.rules.must_pass(match.state):
        seat = match.waiting[0]
        match.submit(seat, FORTIFY.machine("easy", match.rules, seat, 1).choose(match.state, None))
    user.sit_at(match)
    before = match.step
    user.press("Enter")
    assert actions(match)[before:] == [PASS]


@pytest.mark.parametrize(
    ("rows", "turns", "sign"),
    [
        ([], 0, "Nobody holds it: no guns here / The next gun here takes it"),
        (["A.a"], 2, "Nobody holds it: 1 gun each / The next gun here takes it"),
        (["A.A.a"], 3, "Red holds it: 2 guns to 1 / Blue needs 2 more guns to take it"),
        (["a....AAAAA", ".....AAA"], 9, "Blue holds it: 1 gun to 0 / Red needs 1 more gun to tie"),
        (
            ["aCCCCAAAAA", "CCCCCAAAA"],
            9,
            "Blue holds it: 1 gun to 0 / Red needs 4 more troops to take it",
        ),
        (
            ["CCCCC", "CCCCC", "CCC"],
            30,
            "Red holds it: troops on over half / Safe: it cannot be taken now",
        ),
        (
            ["AAAAA", "aaaa", "a"],
            78,
            "Red holds it: five guns in a row / Safe: it cannot be taken now",
        ),
        ([".....AAAAA"] * 2, 78, "Nobody holds it: no guns here / Nobody can take it now"),
    ],
)
def test_a_sign_says_who_holds_its_region_and_why_and_what_would_take_it(rows, turns, sign):
    first, *_ = outlooks(FortifyState(board_of(*rows), 0, turns), quarters((10, 10)))
    name = ["Red", "Blue"].__getitem__
    assert f"{who_and_why(first, name)} / {what_would_take_it(first, name)}" == sign


def test_each_sign_lies_by_its_own_region_and_over_no_square():
    signs = Signs(quarters((10, 10)), table := FRect(0, 0, 800, 800), SEATS)
    sides = {n: (at.centery > 400, at.centerx > 400) for n, at in signs.places.items()}
    assert sides == {0: (0, 0), 1: (0, 1), 2: (1, 0), 3: (1, 1)}
    assert all(
        table.contains(at) and not at.colliderect(signs.board) for at in signs.places.values()
    )


@pytest.mark.parametrize("rival", ["human", "easy"])
@pytest.mark.parametrize("placement", ["choose", "random"])
def test_a_decided_game_is_skipped_to_its_end_by_legal_actions(user, rival, placement):
    match = until_decided(fortify("human", rival, placement=placement))
    table = user.sit_at(match).table
    holders = [one.holding.holder for one in table.outlooks]
    user.until(lambda: table.seat is not None)
    user.wait(1)
    user.click_button("Skip to end")
    user.until_scene(VictoryScene)
    assert [one.holding.holder for one in table.outlooks] == holders
    assert (FORTIFY.resume(match.record()).state.turns, match.practice) == (LAST_TURN, False)


def test_there_is_no_skipping_while_a_region_can_change_hands(user):
    match = until_decided(fortify("human", "human", placement="choose"))
    match.undo([0, 1])
    user.sit_at(match)
    step = match.step
    user.press("K")
    user.wait(1)
    assert match.step == step


def test_an_undo_puts_an_end_to_a_skip(user):
    board = user.sit_at(until_decided(fortify("human", "human", placement="choose")))
    user.press("K", "Ctrl Z")
    if user.scene is not board:
        user.click_button("Allow")
    user.wait(5)
    assert user.scene is board
    assert board.match.waiting


def test_a_refusal_does_not_outlast_its_scene(user):
    user.sit_at(fortify("random", "random"))
    user.click_button("Skip to end")
    user.services.notices.show("it is not your turn", Tone.REFUSAL)
    user.services.notices.showing[0].seconds = 1e6
    user.until_scene(VictoryScene)
    assert not user.notice


def test_a_square_that_would_throw_the_piece_back_is_played_only_when_confirmed(user):
    match = fortify("human", "human", placement="choose")
    while not (lost := set(np.ndindex(10, 10)) - fit_or_taken(match.state)):
        row, column = open_squares(match.state.board)[0]
        match.submit(match.waiting[0], f"place {square_name(column, row)}")
    board, before, square = user.sit_at(match), actions(match), square_name(*min(lost)[::-1])
    user.click(board.table.centre(square))
    assert actions(board.match) == before
    user.click_button("Place it anyway")
    assert actions(board.match) == [*before, f"place {square}"]


def fit_or_taken(state):
    return {*open_squares(state.board), *map(tuple, np.argwhere(state.board != "E").tolist())}


def test_a_press_meant_for_the_last_move_starts_no_rematch(user):
    user.sit_at(fortify("random", "random"))
    user.click_button("Skip to end")
    user.until(lambda: isinstance(user.scene, VictoryScene), notices=False)
    victory = user.scene
    user.press("Enter")
    assert user.scene is victory
    user.wait(1)
    user.press("Enter")
    assert user.scene is not victory


def one_turn_before(is_reached):
    """Between two people, with the action that leads there."""
    match = fortify("human", "human", placement="choose")
    while not is_reached(match):
        seat = match.waiting[0]
        match.submit(seat, FORTIFY.machine("easy", match.rules, seat, 1).choose(match.state, None))
    match.undo([0, 1])
    return match


def test_a_turn_with_nothing_to_choose_passes_by_itself_but_not_after_an_undo(user):
    board = user.sit_at(match := one_turn_before(lambda one: one.rules.must_pass(one.state)))
    board.table._has_offered_to_skip = True
    match.redo()
    step = match.step
    user.until(lambda: "so you pass" in board.status())
    assert "Pass" not in [one.label for one in board.table.controls()]
    user.until(lambda: match.step > step)
    assert actions(match)[step] == PASS
    match.undo([0, 1])
    board._jumped()
    user.wait(3)
    assert (match.step, user.button("Pass").primary) == (step, True)


def test_the_end_is_offered_as_soon_as_the_game_is_decided(user):
    match = until_decided(fortify("human", "human", placement="choose"))
    match.undo([0, 1])
    user.sit_at(match)
    match.redo()
    user.until(lambda: user.scene.overlay)
    assert "No region can change hands" in user.scene.text
    user.click_button("Skip to end")
    user.until_scene(VictoryScene)


def test_once_the_guns_are_gone_the_rest_can_be_played_for_you_and_no_piece_is_wasted(user):
    board = user.sit_at(match := one_turn_before(lambda one: not stock(one.state.board)["A"]))
    match.redo()
    step = match.step
    user.until(lambda: user.scene.overlay)
    assert not board.table.is_decided
    user.click_button("Cancel", "Finish for me", "Finish for me")
    user.until_scene(VictoryScene)
    frames = (match.frame(n + 1, None) for n in range(step, match.step))
    assert {one.events[0].attempt.fate for one in frames} <= {Fate.PLACED, Fate.NO_STOCK}


def test_no_words_lie_over_a_landing_piece(user):
    table = user.sit_at(fortify("human", "human")).table
    words, cell = Surface((300, 24)), table._art.cell
    for centre in table._art.centres:
        box = words.get_rect(topleft=table._painter._clear_of(words, centre))
        assert not box.colliderect(FRect(0, 0, 2.9 * cell, 2.9 * cell).move_to(center=centre))
