"""Conquest's rules."""

from collections import Counter

import pytest

from game.commands.simulate import play_out
from game.conquest.entry import CONQUEST
from game.conquest.holdings import income
from game.conquest.opening import allotment
from game.conquest.state import NEUTRAL, Fought, Left, Phase, TurnBegan
from game.core.errors import BadInput
from game.core.record import parse_record
from game.core.rolloff import OrderRoll
from game.core.setup import Player
from tests.conquest import at, conquest, events, play, refused, roll, staged
from tests.support import same

FRONT = "0: brazil 6, peru 1; 1: north-africa 3, egypt 1"


def deployed(match):
    while match.state.phase is Phase.DEPLOY:
        play(match, "auto")
    return match


def test_three_to_six_players_join_under_names_of_their_own():
    names = ["Ann", "Björn", "Чарли", "Dee", "絵美", "Flo"]
    for count in range(3, 7):
        setup = CONQUEST.setup([Player(name) for name in names[:count]])
        assert [setup.name(seat) for seat in setup.seats] == names[:count]
    with pytest.raises(BadInput, match="both called"):
        CONQUEST.setup([Player("Ann"), Player("ann"), Player("Dee")])


def test_the_order_is_random_is_shown_and_holds_for_the_whole_game():
    orders = Counter(conquest(seed=seed).state.order for seed in range(120))
    assert len(orders) == 6
    assert min(orders.values()) > 8
    match = conquest("random", "random", "random", rounds="5")
    [rolled] = [event for event in events(match) if isinstance(event, OrderRoll)]
    play_out(CONQUEST, match)
    happened = (event for step in range(match.step) for event in match.frame(step, None).events)
    assert [one.seat for one in happened if isinstance(one, TurnBegan)] == [*rolled.order] * 5


@pytest.mark.parametrize(("players", "armies"), [(2, 40), (3, 35), (4, 30), (5, 25), (6, 20)])
def test_each_player_is_allotted_armies_by_the_number_playing(players, armies):
    match = deployed(conquest(*["human"] * players))
    assert {match.rules.strength(match.state, seat)[1] for seat in range(players)} == {armies}


def test_the_allotment_covers_the_deal_on_a_map_of_any_size():
    for size in (3, 7, 15, 255, 1000):
        assert all(allotment(size, players) * players >= size for players in range(2, 7))


def test_territories_are_dealt_evenly_with_spares_to_the_last_seats():
    match = conquest(*["human"] * 4)
    assert [match.rules.strength(match.state, s)[0] for s in match.state.order] == [10, 10, 11, 11]


def test_in_a_draft_players_claim_territories_in_turn_and_then_place_the_rest_in_turn():
    match = conquest(setup="draft")
    first, second, _ = match.state.order
    play(match, "claim peru")
    assert (at(match, "peru"), match.waiting) == ((first, 1), (second,))
    refused(match, "claim peru", "Peru is taken")
    while match.state.phase is Phase.CLAIM:
        play(match, match.rules.options(match.view(None), match.waiting[0])[0])
    play(match, "place peru 2")
    assert (at(match, "peru"), match.waiting) == ((first, 3), (second,))


def test_two_players_share_the_world_with_a_neutral_that_only_defends():
    match = deployed(conquest("human", "human"))
    neutral = match.state.armies[match.state.owners == NEUTRAL]
    assert (len(neutral), neutral.sum(), neutral.max() - neutral.min()) == (14, 40, 1)
    match = staged("0: brazil 6; 1: china 1; 6: peru 3", "human", "human", rest=NEUTRAL)
    roll(match, "attack brazil peru 1", 1, 6, 6)
    assert len(events(match)[0].rolls[0].white) == 2
    assert play(match, "end", "auto", "end").waiting == (0,)


@pytest.mark.parametrize(("lands", "armies"), [(1, 3), (8, 3), (11, 3), (12, 4), (14, 4), (15, 5)])
def test_a_player_gets_an_army_for_three_territories_and_at_least_three(lands, armies):
    match = staged(FRONT)
    owners = match.state.owners * 0 + 1
    spare = [land for one in match.rules.world.continents for land in one.territories[1:]]
    owners[spare[:lands]] = 0
    assert income(match.rules.world, owners, 0).total == armies


def test_each_whole_continent_adds_its_bonus():
    match = staged("0: peru 1; 1: brazil 1")
    world = match.rules.world
    assert {one.name: one.bonus for one in world.continents} == {
        "Africa": 3,
        "Asia": 7,
        "Australia": 2,
        "Europe": 5,
        "North America": 5,
        "South America": 2,
    }
    due = income(world, match.state.owners, 2)
    assert (due.for_lands, len(due.bonuses), due.total) == (13, 5, 13 + 22)


def test_new_armies_go_where_the_player_chooses_but_only_on_their_own_land():
    match = staged(FRONT, phase=Phase.REINFORCE, reserve=5)
    refused(match, "place egypt 1", "Egypt is not yours")
    refused(match, "place peru 6", "from 1 to 5")
    refused(match, "place peru 2, brazil 0", "from 1 to 5")
    play(match, "place peru 2, brazil 1", "take peru 1")
    assert (at(match, "peru"), at(match, "brazil"), match.state.reserves[0]) == ((0, 2), (0, 7), 3)
    refused(match, "take brazil 2", "only 1")


def test_every_new_army_is_placed_before_the_turn_goes_on():
    match = play(staged(FRONT, phase=Phase.REINFORCE, reserve=3), "place peru 2")
    for action in ("attack brazil north-africa 3", "fortify brazil peru 1", "end"):
        refused(match, action, "place all your new armies first")
    assert play(match, "place peru 1", "end").waiting == (1,)


def test_armies_cannot_be_taken_back_once_dice_have_been_chosen():
    match = play(staged(FRONT, phase=Phase.REINFORCE, reserve=3), "place peru 3")
    roll(match, "attack peru argentina 1", 1, 6)
    refused(match, "take peru 1", "no new army")


def test_attacking_is_the_players_choice():
    match = staged(FRONT)
    assert {"end", "attack brazil north-africa 3"} <= set(match.rules.options(match.view(0), 0))
    assert at(play(match, "end"), "brazil") == (0, 6)


def test_the_attacker_chooses_a_source_of_their_own_and_a_bordering_enemy():
    match = staged(FRONT)
    refused(match, "attack brazil egypt 1", "Brazil has no border with Egypt")
    refused(match, "attack brazil peru 1", "Peru is yours already")
    refused(match, "attack north-africa brazil 1", "not yours")
    refused(match, "attack peru argentina 1", "only one army")
    assert play(match, "attack brazil north-africa 1").state.phase is Phase.DEFEND


def test_an_attack_starts_only_from_the_larger_stack_unless_that_rule_is_off():
    even = "0: brazil 3; 1: north-africa 3"
    refused(staged(even), "attack brazil north-africa 2", "more armies than the defender")
    assert play(staged(even, outnumber="off"), "attack brazil north-africa 2").waiting == (1,)


def test_the_attacker_rolls_up_to_three_dice_and_fewer_than_the_stack():
    refused(staged(FRONT), "attack brazil north-africa 4", "from 1 to 3 dice")
    refused(staged(FRONT), "attack brazil north-africa 0", "from 1 to 3 dice")
    refused(staged("0: brazil 3; 1: peru 2"), "attack brazil peru 3", "from 1 to 2 dice")


def test_the_defender_then_chooses_up_to_two_dice_and_no_more_than_the_stack():
    match = play(staged(FRONT), "attack brazil north-africa 3")
    assert match.waiting == (1,)
    refused(match, "defend 3", "from 1 to 2")
    assert len(events(play(match, "defend 1"))[0].rolls[0].white) == 1
    alone = play(staged("0: brazil 9; 1: peru 1"), "attack brazil peru 3")
    assert len(events(alone)[0].rolls[0].white) == 1


def test_a_defender_who_chose_always_the_most_is_not_asked_until_they_say_so():
    match = play(staged("0: brazil 30; 1: peru 20"), "attack brazil peru 3", "always")
    assert play(match, "attack brazil peru 3").waiting == (0,)
    assert play(match, "end", "ask").state.always_most == ()


def test_sorted_dice_are_compared_in_pairs_and_each_loser_costs_an_army():
    match = roll(play(staged(FRONT), "attack brazil north-africa 3"), "defend 2", 2, 6, 3, 4, 5)
    assert events(match)[0].rolls[0].red == (6, 3, 2)
    assert (at(match, "brazil"), at(match, "north-africa")) == ((0, 5), (1, 2))


def test_a_tied_die_goes_to_the_defender():
    match = roll(play(staged(FRONT), "attack brazil north-africa 3"), "defend 2", 4, 4, 4, 4, 4)
    assert (at(match, "brazil"), at(match, "north-africa")) == ((0, 4), (1, 3))


@pytest.mark.parametrize("ending", ["stop", "attack brazil venezuela 1"])
def test_an_attack_goes_on_when_outnumbered_until_it_is_stopped_or_turned(ending):
    match = play(staged("0: brazil 5; 1: peru 4"), "attack brazil peru 3")
    roll(match, "always", 1, 1, 1, 6, 6)
    assert "attack brazil peru 2" in match.rules.options(match.view(0), 0)
    roll(match, ending, *(1, 6) * (ending != "stop"))
    refused(match, "attack brazil peru 1", "more armies than the defender")


def test_a_blitz_asks_the_defender_once_and_stops_at_the_armies_to_keep():
    match = play(staged("0: brazil 9; 1: peru 8"), "blitz brazil peru 4")
    roll(match, "defend 2", *(1, 1, 1, 6, 6) * 2, 1, 6, 6)
    assert (at(match, "brazil"), len(events(match)[0].rolls), match.waiting) == ((0, 4), 3, (0,))


def test_a_conqueror_moves_in_at_least_the_dice_rolled_and_leaves_one_behind():
    match = roll(staged(FRONT), "attack brazil venezuela 3", 6, 6, 6, 1)
    for wrong in ("occupy 2", "occupy 6"):
        refused(match, wrong, "from 3 to 5")
    refused(match, "end", "move armies into")
    play(match, "occupy 4")
    assert (at(match, "brazil"), at(match, "venezuela")) == ((0, 2), (0, 4))


def test_a_player_fortifies_once_from_a_neighbour_and_leaves_an_army():
    match = staged("0: brazil 6, peru 1, egypt 1; 1: china 1")
    refused(match, "fortify brazil egypt 1", "no border")
    refused(match, "fortify brazil venezuela 1", "not yours")
    refused(match, "fortify brazil peru 6", "from 1 to 5")
    play(match, "fortify brazil peru 5")
    assert (at(match, "brazil"), at(match, "peru"), match.waiting) == ((0, 1), (0, 6), (1,))


def test_a_player_with_no_land_is_out_and_loses_their_turns():
    match = roll(staged("0: brazil 2; 1: peru 1"), "attack brazil peru 1", 6, 1)
    assert events(match)[-1] == Left(1, 1, resigned=False)
    assert play(match, "end").waiting == (2,)


def test_taking_the_last_territory_ends_the_game_and_names_the_winner():
    match = staged("0: brazil 9; 1: peru 1; 2: argentina 1", rest=0)
    play(roll(match, "attack brazil peru 1", 6, 1), "occupy 1")
    roll(match, "attack brazil argentina 1", 6, 1)
    assert (match.waiting, match.result.ranks) == ((), ((0,), (2,), (1,)))
    assert match.result.reason == "Red conquered every territory in 1 round"


def test_at_the_round_limit_land_decides_and_then_armies():
    match = staged("0: brazil 1; 1: peru 9", rounds="1")
    result = play(match, "end", "auto", "end", "auto", "end").result
    assert (result.ranks, result.capped) == (((2,), (1,), (0,)), True)


def test_a_resigned_players_land_stays_and_defends_with_the_most_dice():
    match = play(staged(FRONT), "attack brazil north-africa 1")
    match.submit(1, "resign")
    [fought] = [event for event in events(match) if isinstance(event, Fought)]
    assert (len(fought.rolls[0].white), at(match, "egypt")) == (2, (1, 1))
    assert play(match, "end").waiting == (2,)


def test_a_save_between_the_two_choices_of_dice_resumes_there():
    match = conquest("random", "random", "random")
    play_out(CONQUEST, match)
    step = next(n for n in range(match.step) if match.frame(n, None).view.phase is Phase.DEFEND)
    saved = match.branch(step)
    resumed = CONQUEST.resume(parse_record(saved.record().encode().decode()))
    assert same(resumed.state, saved.state)
    assert resumed.waiting == saved.waiting != (saved.state.turn,)
    assert len(events(play(resumed, "defend 1"))[0].rolls[0].red) == saved.state.battle.dice


def test_every_territory_keeps_an_army_and_armies_change_only_by_income_and_dice():
    match = conquest(*["random"] * 4, rounds="12")
    play_out(CONQUEST, match)
    total = 120
    for step in range(match.step + 1):
        frame = match.frame(step, None)
        for event in frame.events:
            total += event.income.total if isinstance(event, TurnBegan) else 0
            total -= sum(min(len(r.red), len(r.white)) for r in getattr(event, "rolls", ()))
        assert frame.view.armies.sum() + sum(frame.view.reserves) == total
        assert (frame.view.armies < 1).sum() == (frame.view.phase is Phase.OCCUPY)
