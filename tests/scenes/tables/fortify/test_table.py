"""Fortify through real input."""

from game.fortify.entry import FORTIFY
from game.fortify.field import Fate
from game.fortify.rules import PASS, ROLL
from scenes.play.board import BoardScene
from scenes.play.victory import VictoryScene
from scenes.tables.fortify.animations import Landing, Rolling, Seeking
from scenes.ui.notices import Tone
from tests.support import actions


def fortify(*kinds, **options):
    return FORTIFY.start(FORTIFY.setup(FORTIFY.players(kinds), options=options), seed=2)


def test_by_default_two_random_machines_play_and_the_watcher_can_skip_to_the_tally(user):
    user.click_button("Fortify", "Start")
    board = user.until_scene(BoardScene)
    assert [player.kind for player in board.match.setup.players] == ["random", "random"]
    user.click_button("Skip to end")
    victory = user.until_scene(VictoryScene)
    [tally] = victory._charts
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


def test_a_refusal_does_not_outlast_its_scene(user):
    user.sit_at(fortify("random", "random"))
    user.click_button("Skip to end")
    user.services.notices.show("it is not your turn", Tone.REFUSAL)
    user.services.notices.showing[0].seconds = 1e6
    user.until_scene(VictoryScene)
    assert not user.notice
