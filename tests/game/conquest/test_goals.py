"""Conquest's goals: a share of the land, capitals and missions."""

import pytest
from msgspec.structs import replace

from game.conquest.entry import CONQUEST
from game.conquest.goals import Aim, Part, lacking
from game.conquest.missions import missions_of
from game.conquest.state import MissionsDealt, NamedCapital, Phase, Won
from game.conquest.world import ContinentPlan, Mission, Plan, TerritoryPlan, World, fits
from game.core import codec
from game.core.errors import BadInput
from tests.conquest import WORLD, at, conquest, events, play, refused, roll, staged

EARTH = conquest().rules.world
NUMBERS = {one.name: number for number, one in enumerate(EARTH.continents)}
WIN = (6, 6, 6, 1)


def with_brazil(count, armies=1):
    """Seat 0 has so many territories, with nine armies in Brazil. Seat 1 has Peru and Siam."""
    keys = [key for key in EARTH.keys if key not in ("brazil", "peru", "siam", "argentina")]
    own = ", ".join(f"{key} {armies}" for key in keys[: count - 1])
    return f"0: brazil 9, {own}; 1: peru 1, siam 1"


def whole(*names):
    lands = (land for name in names for land in EARTH.continents[NUMBERS[name]].territories)
    return "0: " + ", ".join(f"{EARTH.keys[land]} 9" for land in lands)


def on_a_mission(held, mission, **more):
    given = {"missions": (mission, Mission(territories=42), Mission(territories=42))}
    return staged(held, given=given, goal="missions", **more)


def take_peru(match):
    return roll(match, "attack brazil peru 3", *WIN)


def test_seventy_percent_of_the_land_rounded_up_wins_at_once():
    assert take_peru(staged(with_brazil(28), goal="share")).waiting == (0,)
    match = take_peru(staged(with_brazil(29), goal="share"))
    assert (events(match)[-1], at(match, "peru")) == (Won(0, 1), (0, 3))
    assert (match.result.ranks, match.result.capped) == (((0,), (2,), (1,)), False)
    assert match.result.reason == "Red took 30 of the 42 territories in 1 round"
    assert conquest(board=CONQUEST.open_map("isles")).rules.goals.share == 11


def test_a_conquest_wins_when_it_is_the_defender_who_rolls_last():
    match = staged(with_brazil(29) + ", peru 2", goal="share")
    assert roll(play(match, "attack brazil peru 3"), "defend 2", *WIN, 1).result.winner == 0


def test_each_player_names_a_capital_of_their_own_after_deploying():
    match = play(conquest(goal="capitals"), "auto", "auto", "auto")
    refused(match, "auto", "name your capital first")
    for seat in match.state.order:
        owners = match.state.owners.tolist()
        refused(match, f"capital {EARTH.keys[owners.index((seat + 1) % 3)]}", "not yours")
        assert len(match.rules.options(match.view(seat), seat)) == 14
        match.submit(seat, f"capital {EARTH.keys[owners.index(seat)]}")
        assert events(match)[0] == NamedCapital(seat, 1, owners.index(seat))
    assert match.view(None).capitals == tuple(map(owners.index, range(3)))
    assert (match.state.phase, match.waiting) == (Phase.REINFORCE, match.state.order[:1])


def test_a_player_who_resigns_before_naming_a_capital_has_none():
    match = play(conquest(goal="capitals"), "auto", "auto", "auto", "resign")
    while match.state.phase is Phase.CAPITAL:
        play(match, match.rules.options(match.view(None), match.waiting[0])[0])
    assert match.rules.goals.progress(match.view(None), match.waiting[0]) == [
        Part(Aim.CAPITALS, 1, 2)
    ]


@pytest.mark.parametrize(("own", "wins"), [("brazil", True), ("china", False)])
def test_it_takes_every_capital_to_win_even_ones_own(own, wins):
    given = {"capitals": tuple(EARTH.by_key[key] for key in (own, "peru", "egypt"))}
    match = staged("0: brazil 9, egypt 1; 1: peru 1, siam 1", given=given, goal="capitals")
    assert bool(take_peru(match).result) == wins
    assert not wins or match.result.ranks == ((0,), (2,), (1,))


def test_the_world_has_fourteen_missions():
    missions = missions_of(EARTH)
    assert len(set(missions)) == 14
    assert {
        (*(EARTH.continents[n].name for n in one.continents), one.others) for one in missions[:6]
    } == {
        ("Asia", "South America", 0),
        ("Asia", "Africa", 0),
        ("North America", "Africa", 0),
        ("North America", "Australia", 0),
        ("Europe", "South America", 1),
        ("Europe", "Australia", 1),
    }
    assert missions[6:8] == (Mission(territories=24), Mission(territories=18, armies=2))
    assert missions[8:] == tuple(Mission(victim, 24) for victim in range(6))


def ring(*sizes, missions=()):
    homes = [number for number, size in enumerate(sizes) for _ in range(size)]
    lands = (TerritoryPlan(f"L{n}", at, ((n + 1) % len(homes),)) for n, at in enumerate(homes))
    continents = tuple(ContinentPlan(f"C{n}", 1) for n in range(len(sizes)))
    return Plan(continents, tuple(lands), missions=missions)


@pytest.mark.parametrize("sizes", [(4, 4, 4, 3), (9, 0, 14, 5, 7, 20, 11, 6), (2,) * 500, (3,)])
def test_other_maps_get_missions_of_about_the_same_share(sizes):
    missions = missions_of(World(plan := ring(*sizes)))
    assert all(fits(one, plan) for one in missions)
    shares = [sum(sizes[n] for n in one.continents) / sum(sizes) for one in missions[:-8]]
    assert all(0.26 < share < 0.5 for share in shares)
    assert len(shares) >= min(3, len(sizes) - 1)
    assert missions[-8].territories == pytest.approx(sum(sizes) * 24 / 42, abs=1)


@pytest.mark.parametrize("setup", ["deal", "draft"])
def test_missions_are_dealt_once_the_land_is_shared_and_are_turned_over_at_the_end(setup):
    match = conquest(goal="missions", setup=setup)
    while match.state.phase is Phase.CLAIM:
        assert match.view(0).mission is None
        play(match, match.rules.options(match.view(None), match.waiting[0])[0])
    dealt = tuple(match.view(seat).mission for seat in range(3))
    assert (MissionsDealt() in events(match), len(set(dealt) - {None})) == (True, 3)
    assert (match.view(None).mission, match.view(0).missions) == (None, ())
    assert play(match, "resign", "resign").view(None).missions == dealt


def test_no_mission_is_dealt_that_is_complete_and_too_few_are_made_up_with_the_usual():
    easy, fair = Mission(territories=2, armies=2), Mission(territories=5)
    board = codec.plain(ring(3, 3, 3, missions=(easy, fair)))
    for seed in range(20):
        setup = conquest(goal="missions").setup
        match = CONQUEST.start(type(setup)(**vars(setup) | {"board": board}), seed)
        assert (easy in match.state.missions, fair in match.state.missions) == (False, True)
        assert all(lacking(match.rules.goals.progress(match.view(n), n)) for n in range(3))


def test_a_mission_for_continents_may_ask_for_any_one_more():
    mission = Mission(continents=(NUMBERS["Europe"], NUMBERS["South America"]), others=1)
    two = whole("Europe", "South America")
    assert take_peru(on_a_mission(f"{two}; 1: peru 1, siam 1", mission)).waiting
    match = on_a_mission(f"{two}; {whole('Australia')}; 1: peru 1, siam 1", mission)
    assert match.rules.goals.progress(match.view(0), 0)[1:] == [
        Part(Aim.CONTINENT, 3, 4, NUMBERS["South America"]),
        Part(Aim.ANY_CONTINENT, 4, 4, NUMBERS["Australia"]),
    ]
    assert match.rules.goals.progress(match.view(1), 0) == []
    assert take_peru(match).result.reason == "Red completed a secret mission in 1 round"


def test_eighteen_with_two_armies_each_is_won_by_placing_moving_in_or_fortifying():
    mission, held = Mission(territories=18, armies=2), with_brazil(17, 2)
    placing = on_a_mission(f"{held}; 0: argentina 1", mission, phase=Phase.REINFORCE, reserve=3)
    assert play(placing, "place brazil 1").waiting
    assert play(placing, "place argentina 1").result.winner == 0
    moving = roll(on_a_mission(held, mission), "attack brazil peru 1", 6, 1)
    assert play(moving.branch(1), "occupy 8").waiting
    assert play(moving, "occupy 2").result.winner == 0
    fortifying = on_a_mission(f"{held}; 0: argentina 1", mission)
    assert play(fortifying, "fortify brazil argentina 1").result.winner == 0


def test_knocking_out_ones_victim_wins_and_land_alone_does_not():
    assert take_peru(on_a_mission(with_brazil(30), Mission(1, 24))).waiting
    match = take_peru(on_a_mission("0: brazil 9; 1: peru 1", Mission(1, 24)))
    assert match.result.ranks == ((0,), (2,), (1,))
    assert match.rules.goals.progress(match.view(None), 0) == [Part(Aim.KNOCKOUT, 0, 0, 1)]


@pytest.mark.parametrize("victim", [0, 5])
def test_a_victim_who_is_oneself_or_absent_means_24_territories(victim):
    assert take_peru(on_a_mission(with_brazil(22), Mission(victim, 24))).waiting
    assert take_peru(on_a_mission(with_brazil(23), Mission(victim))).result.winner == 0


def test_so_does_one_who_falls_to_another_and_that_is_checked_in_ones_own_turn():
    held = with_brazil(24).replace("peru 1, siam 1", "peru 1; 2: argentina 9")
    match = play(on_a_mission(held, Mission(1, 24)), "end", "auto", "end", "auto")
    match.submit(1, "resign")
    assert play(match, "end").waiting == (0,)
    assert play(match, "place brazil 1").result.winner == 0


@pytest.mark.parametrize(
    ("goal", "far", "near", "gap"), [("share", 25, 26, 4), ("world", 35, 36, 6)]
)
def test_a_player_is_close_when_little_land_is_lacking(goal, far, near, gap):
    def close(count):
        match = staged(with_brazil(count), goal=goal)
        return match.rules.goals.close(match.view(1))

    assert (close(far), close(near)) == ({}, {0: gap})


def test_being_close_to_a_mission_is_judged_by_the_land_alone():
    held = f"{whole('Asia', 'South America')}; 1: peru 1"
    for mission in (Mission(1, 24), Mission(territories=40)):
        match = on_a_mission(held, mission)
        assert match.rules.goals.close(match.view(0))[0] == 1


@pytest.mark.parametrize(
    ("players", "options", "why"),
    [
        (2, {"goal": "missions"}, "three players or more"),
        (4, {"goal": "missions", "teams": "2"}, "cannot be played in teams"),
        (5, {"teams": "2"}, "four or six players"),
        (2, {"teams": "2"}, "four or six players"),
        (3, {"teams": "3"}, "six players"),
    ],
)
def test_a_combination_that_cannot_be_played_is_refused_in_setup_and_in_a_record(
    players, options, why
):
    with pytest.raises(BadInput, match=why):
        CONQUEST.setup(CONQUEST.players(["human"] * players), WORLD, options)
    record = conquest(*["human"] * players).record()
    with pytest.raises(BadInput, match=why):
        CONQUEST.resume(type(record)(replace(record.header, options=options), ()))
