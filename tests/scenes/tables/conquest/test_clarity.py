"""What the table must tell a player: a sweep's odds, their losses, and why a click did nothing."""

from random import Random

import pytest
from pygame import Vector2

from game.conquest.odds import losses, sweep_chance
from game.conquest.state import Phase
from scenes.play.hotseat import CurtainScene
from scenes.tables.conquest.continents import sign_boxes
from scenes.tables.conquest.words import percent
from tests.conquest import at, play, staged
from tests.scenes.tables.conquest.test_shortcuts import FIVE, STACK, swept
from tests.scenes.tables.conquest.test_table import FRONT, click
from tests.scenes.tables.conquest.test_variants import ALONE, SHARED, texts
from tests.support import actions


def gets_through(random, stack, defenders, must_outnumber):
    for left in defenders:
        if must_outnumber and stack <= left:
            return False
        while left and stack > 1:
            red, white = (random.choices(range(6), k=n) for n in (min(3, stack - 1), min(2, left)))
            lost, won = losses(red, white)
            stack, left = stack - lost, left - won
        if left:
            return False
        stack -= 1
    return True


@pytest.mark.parametrize("must_outnumber", [False, True])
@pytest.mark.parametrize(
    ("stack", "defenders"), [(14, (1, 2, 3, 1, 5)), (7, (2, 4)), (3, (1, 1, 1))]
)
def test_a_sweeps_chance_is_what_dice_give(stack, defenders, must_outnumber):
    random = Random(1)
    wins = sum(gets_through(random, stack, defenders, must_outnumber) for _ in range(3000))
    found = sweep_chance(stack - 1, defenders, must_outnumber=must_outnumber)
    assert found == pytest.approx(wins / 3000, abs=0.025)


def test_a_sweep_shows_the_chance_of_the_whole_way(user):
    board = user.sit_at(staged("0: brazil 8; 1: iceland 1", *ALONE))
    click(user, *FIVE)
    odds = percent(sweep_chance(7, (1,) * 5, must_outnumber=True))
    assert board.table.advice() == f"{odds} to get all the way, through 5 armies"


def test_a_button_stops_a_sweep(user):
    board = user.sit_at(staged(STACK, *ALONE))
    click(user, *FIVE)
    user.click_button("Sweep 5 lands")
    user.until(lambda: actions(board.match))
    user.click_button("Stop the sweep")
    swept(user)
    assert sum(one.startswith("blitz") for one in actions(board.match)) == 1


def test_a_partners_land_is_refused_as_such_however_far(user):
    user.sit_at(staged("0: brazil 9; 2: ukraine 1; 1: china 1", *ALONE, "easy", rest=3, teams="2"))
    click(user, "brazil", "ukraine")
    assert "Ukraine is your partner’s" in user.notice


def behind_the_curtain(user, match):
    user.arcade.play(match)
    user.until_scene(CurtainScene)
    user.click_button("Show my view")
    user.until(lambda: user.scene.table.seat is not None)
    return user.scene


@pytest.mark.parametrize("auto", [False, True])
def test_opening_armies_are_all_placed_before_the_curtain_falls(user, auto):
    match = staged(
        "0: brazil 1, peru 1; 1: china 1", *SHARED, phase=Phase.DEPLOY, reserve=3, fog="on"
    )
    board = behind_the_curtain(user, match)
    click(user, "brazil", "peru")
    user.press("Esc")
    click(user, "brazil")
    assert (board.status().endswith("place 1 army"), actions(match)) == (True, [])
    user.click_button("Auto") if auto else click(user, "peru")
    assert (len(actions(match)), at(match, "brazil")[1] + at(match, "peru")[1]) == (1, 5)
    assert at(match, "brazil")[1] >= 3


def test_behind_the_curtain_a_player_is_told_their_losses_and_has_their_moves(user):
    match = staged("0: brazil 60; 1: peru 1, china 1", *SHARED, fog="on")
    play(match, "blitz brazil peru 1", "occupy 3", "end")
    board = behind_the_curtain(user, match)
    assert board.table.advice() == f"While you were away, {match.setup.name(0)} took Peru"
    assert board.tabletop.moves.count > 0
    click(user, "china")
    assert "While" not in board.table.advice()


def test_a_click_on_a_continents_name_shows_the_continents(user):
    table = user.sit_at(staged(FRONT, *ALONE)).table
    view = table.map
    at_sea = [box for box in sign_boxes(view).values() if view.land_at(Vector2(box.center)) is None]
    user.click(Vector2(at_sea[0].move(view.frame.topleft).center) / view.unit)
    assert table.by_continent


def test_somebody_who_is_out_is_told_so_for_as_long_as_the_others_play(user):
    board = user.sit_at(staged(FRONT, *ALONE))
    assert board.banner() is None
    board.submit(0, "resign")
    user.until(board.banner)
    assert any("you are out" in one for one in texts(user))


def test_the_button_goes_with_the_sweep(user):
    user.sit_at(staged(STACK, *ALONE))
    click(user, *FIVE[:2])
    user.click_button("Sweep 2 lands")
    swept(user)
    assert user.scene.table.panel.move in user.scene.form.widgets


def test_a_machines_defence_brings_no_curtain_down(user):
    match = staged("0: brazil 60; 1: china 1; 2: peru 3", "human", "human", "easy", fog="on")
    board = behind_the_curtain(user, match)
    board.submit(0, "blitz brazil peru 1")
    assert match.waiting == (2,)
    user.until(lambda: board.table.seat == 0 or user.scene is not board)
    assert (user.scene, match.state.phase) == (board, Phase.OCCUPY)
