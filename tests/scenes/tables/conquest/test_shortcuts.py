"""Sweeping, finding a territory, the view by continent, and the size of a stack."""

import pytest

from game.conquest.state import Phase
from scenes.tables.conquest.badges import badge
from scenes.tables.conquest.continents import race_for
from scenes.ui.theme import SEATS, WHITE
from tests.conquest import at, staged
from tests.scenes.tables.conquest.test_table import FRONT, click, settle
from tests.scenes.tables.conquest.test_variants import ALONE, texts
from tests.support import actions

STACK = "0: brazil 30; 1: iceland 1"
FIVE = ["north-africa", "egypt", "middle-east", "india", "siam"]


def swept(user):
    table = user.scene.table
    user.until(lambda: table.seat == 0 and not table.animations and not table.panel._sweep)


def test_thirty_armies_are_placed_with_two_presses(user):
    match = user.sit_at(staged(FRONT, phase=Phase.REINFORCE, reserve=30)).match
    user.press("3")
    click(user, "brazil")
    assert actions(match) == ["place brazil 30"]


def test_five_weak_territories_fall_to_three_presses(user):
    board = user.sit_at(staged(STACK, *ALONE))
    click(user, "brazil", "siam")
    assert board.status() == "Brazil 30 sweeps to Siam"
    user.click_button("Sweep 5 lands")
    swept(user)
    blitzes = [one.split()[2] for one in actions(board.match) if one.startswith("blitz")]
    assert (len(blitzes), blitzes[-1], board.match.state.phase) == (5, "siam", Phase.OCCUPY)
    assert [at(board.match, key) for key in blitzes[:3]] == [(0, 1)] * 3


def test_a_route_is_chosen_land_by_land_and_taken_back(user):
    board = user.sit_at(staged(STACK, *ALONE))
    click(user, *FIVE)
    keys = board.match.rules.world.keys
    assert [keys[land] for land in board.table.orders.route] == ["brazil", *FIVE]
    user.press("Esc")
    click(user, "egypt")
    assert [keys[land] for land in board.table.orders.route] == ["brazil", *FIVE[:2]]
    user.click_button("Cancel")
    assert (len(board.table.orders.route), actions(board.match)) == (1, [])


def test_a_stack_too_small_for_the_way_is_told_that_there_is_no_border(user):
    user.sit_at(staged("0: brazil 2; 1: iceland 1"))
    click(user, "brazil", "egypt")
    assert "Brazil has no border with Egypt" in user.notice


@pytest.mark.parametrize("key", ["Esc", "Ctrl Z"])
def test_a_sweep_stops_for_esc_and_for_undo(user, key):
    board = user.sit_at(staged(STACK, *ALONE))
    click(user, "brazil", "siam")
    user.press("Space", key)
    swept(user)
    assert actions(board.match) == ["blitz brazil north-africa 1"] * (key == "Esc")


def test_a_sweep_waits_for_a_defender_and_ends_where_it_is_beaten(user):
    board = user.sit_at(staged("0: brazil 9; 1: egypt 60", outnumber="off"))
    click(user, "north-africa", "egypt", "middle-east")
    user.press("Space")
    user.until(lambda: board.table.seat == 1)
    user.click_button("2 dice")
    settle(user)
    swept(user)
    assert actions(board.match)[2:] == ["blitz north-africa egypt 1", "defend 2"]


@pytest.mark.parametrize(
    ("held", "why"),
    [
        ("0: brazil 1; 1: peru 1", "An attack needs two armies"),
        ("0: japan 3; 1: kamchatka 3, mongolia 4", "more armies than its target"),
    ],
)
def test_a_turn_with_no_attack_says_why(user, held, why):
    board = user.sit_at(staged(held))
    assert board.status().endswith("you have no attack left")
    assert why in board.table.advice()


def test_a_territory_is_found_by_typing_and_then_chosen_by_enter(user):
    board = user.sit_at(staged(FRONT))
    table = board.table
    user.press("+", "+", "+", "Ctrl F")
    user.type("atlantis")
    user.press("Enter")
    assert "No territory is called “atlantis”" in user.notice
    user.press("Ctrl A", "E")
    user.type(" AFRI")
    user.press("Down", "Up")
    assert table.advice().endswith("Africa. Down for 2 more")
    while table.rules.world.names[table.finder.found[0]] != "North Africa":
        user.press("Down")
    user.press("Enter")
    assert table.rect.collidepoint(table.centre(table.cursor))
    user.press("Enter")
    assert (board.status(), actions(board.match)) == ("Brazil 12 attacks North Africa 5", [])


def test_the_view_by_continent_shows_bonuses_and_who_is_close(user):
    third = user.sit_at(staged(FRONT)).match.setup.name(2)
    user.press("Esc")
    user.click_button("View by continent")
    assert {"South America +2", "Red holds it all", f"{third} needs 2 more"} <= set(texts(user))
    user.press("W")
    assert "Red holds it all" not in texts(user)


def test_under_fog_a_continent_tells_only_what_is_in_sight():
    match = staged(FRONT, fog="on")
    view, continents = match.frame(0, 0).view, match.rules.world.continents
    told = {one.name: race_for(match.rules, view, one).words for one in continents}
    assert (told["Asia"], told["Africa"]) == ("In the fog", "1 of 6 in sight")


@pytest.mark.parametrize("room", [12, 20, 40])
def test_a_stack_of_forty_is_far_bigger_than_one_of_four(room):
    small, big = (badge(SEATS[0], count, room, WHITE).get_bounding_rect() for count in (4, 40))
    assert big.w * big.h > 2 * small.w * small.h
