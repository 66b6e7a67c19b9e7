import pytest

from game.commands.simulate import play_out
from game.conquest.entry import CONQUEST
from game.conquest.state import NEUTRAL, Phase
from game.core.budget import Budget
from tests.conquest import at, choice, conquest, staged, take_turn

every_level = pytest.mark.parametrize("level", CONQUEST.levels)


@every_level
def test_a_machine_completes_a_continent_before_taking_other_land(level):
    held = "0: brazil 4, peru 1, venezuela 1; 1: argentina 1, north-africa 1, egypt 1; 2: china 1"
    match = staged(held, rest=NEUTRAL)
    assert choice(match, level).split()[1:3] == ["brazil", "argentina"]


@every_level
def test_a_machine_does_not_throw_armies_at_a_hopeless_attack(level):
    held = "0: siam 3, indonesia 1; 1: india 9, china 9, new-guinea 9, western-australia 9"
    assert choice(staged(held, outnumber="off"), level).split()[0] in ("end", "fortify")


@every_level
def test_a_machine_brings_armies_from_the_rear_to_the_border(level):
    held = "0: indonesia 1, new-guinea 9, western-australia 1, eastern-australia 1; 1: siam 7"
    assert at(take_turn(staged(held), level), "indonesia")[1] > 5


@pytest.mark.parametrize("level", CONQUEST.levels[1:])
def test_a_machine_guards_the_gate_of_its_continent(level):
    held = "0: indonesia 3, new-guinea 1, western-australia 1, eastern-australia 1, iceland 1"
    walls = "1: siam 8; 2: greenland 9, great-britain 9, scandinavia 9"
    match = staged(f"{held}; {walls}", phase=Phase.REINFORCE, reserve=5)
    match.submit(0, choice(match, level))
    assert at(match, "indonesia")[1] >= 6


@every_level
def test_a_machine_finishes_a_game_that_it_has_won(level):
    match = staged("0: ukraine 40; 1: ural 2, siberia 2; 2: yakutsk 3", rest=0)
    assert take_turn(match, level).result.winner == 0


@pytest.mark.parametrize("players", range(2, 7))
def test_medium_machines_play_to_a_winner(players):
    board = CONQUEST.open_map("isles")
    match = conquest(*["medium"] * players, board=board, setup=("deal", "draft")[players % 2])
    play_out(CONQUEST, match)
    assert not match.result.capped


def test_the_master_judges_an_attack_by_its_odds_and_its_prize():
    held = "0: brazil 9, peru 1, venezuela 4; 1: argentina 1, china 1; 2: north-africa 4"
    match = staged(held, rest=NEUTRAL)
    master = CONQUEST.master(match.rules, 0, 0)
    wise, rash, idle = (
        master.criticise(match.view(0), action, Budget(0.02))
        for action in ("attack brazil argentina 3", "blitz brazil north-africa 1", "end")
    )
    assert rash.better == idle.better == "blitz brazil argentina 1"
    assert (wise.cost, rash.cost > 1, idle.cost > 1) == (0, True, True)


def test_a_masters_turn_takes_a_few_budgets_however_many_actions_it_has(monkeypatch):
    match = staged("0: ukraine 200; 2: alaska 9", rest=1, phase=Phase.REINFORCE, reserve=3)
    master, given = CONQUEST.master(match.rules, 0, 0), []
    advise = master.advise
    master.advise = lambda view, budget: given.append(budget.room) or advise(view, budget)
    monkeypatch.setattr("game.core.budget.USUAL_SECONDS", 0.05)
    while match.waiting and match.state.turn == 0:
        match.submit(match.waiting[0], master.choose(match.view(match.waiting[0]), None))
    assert len(given) > 30
    assert sum(given) < 3 * 0.05


def test_the_sweeper_spreads_over_its_front_in_the_continent_that_it_wants_most():
    held = "0: ukraine 1, peru 1, brazil 1, ontario 1; 1: china 1"
    match = staged(held, phase=Phase.REINFORCE, reserve=5)
    assert choice(match, "sweeper") == "place brazil 3, peru 2"


def test_the_sweeper_attacks_as_often_as_its_threshold_is_beaten():
    match = staged("0: eastern-australia 4; 1: new-guinea 2, western-australia 9")  # 65.6%
    blitzes = sum(choice(match, "sweeper", seed).startswith("blitz") for seed in range(400))
    assert blitzes / 400 == pytest.approx(36 / 50, abs=0.07)


def test_the_sweeper_fortifies_its_first_outnumbered_territory():
    held = "0: indonesia 1, new-guinea 5, western-australia 1, eastern-australia 1; 1: siam 3"
    assert choice(staged(held), "sweeper") == "fortify new-guinea indonesia 4"
