import pytest
from msgspec.structs import replace

from game.boards.atlas import contacts
from game.commands.simulate import play_out
from game.core import codec
from game.core.chat import Said
from game.core.errors import BadInput, IllegalAction
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.realm import NOBODY, Realm
from game.diplomacy.state import Dealt, Phase, Status
from tests.diplomacy import (
    DWARVES,
    ELVES,
    HOBBITS,
    HUMANS,
    ORCS,
    army_in,
    diplomacy,
    end_round,
    holder_of,
    routed,
    staged,
)
from tests.support import same

NO_OTHERS = "elves:; dwarves:; humans:"


def refused(match, race, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        match.submit(race, action)


def last_events(match, race=None):
    return match.frame(match.step, race).events


def test_the_map_has_three_homes_for_each_race_and_no_border_that_is_hard_to_see():
    match = diplomacy()
    realm = match.rules.realm
    assert 48 <= realm.size <= 55
    assert [match.rules.strength(match.state.position, race) for race in range(5)] == [(3, 3)] * 5
    assert 10 <= len(realm.depots) - 15 <= 12
    touching = contacts(realm.plan.atlas.grid)
    assert min(touching.values()) >= 4
    assert len(touching) == realm.counts()["borders"]


def test_a_map_on_which_a_race_has_no_home_is_refused():
    plan = diplomacy().rules.realm.plan
    homeless = tuple(replace(p, home=NOBODY) if p.home == ORCS else p for p in plan.provinces)
    with pytest.raises(BadInput, match="the Orcs have no home depot"):
        Realm(replace(plan, provinces=homeless))


def test_machines_fill_the_races_that_people_leave():
    assert [one.kind for one in diplomacy("human").setup.players] == ["human", *["medium"] * 4]


def test_orders_can_be_changed_until_end_turn_which_can_be_taken_back():
    match = diplomacy()
    for action in ("move hobbiton bree", "move hobbiton fornost; hold buckland", "cancel buckland"):
        match.submit(HOBBITS, action)
    match.submit(HOBBITS, "ready")
    refused(match, HOBBITS, "move hobbiton bree", "not Hobbits’ turn")
    match.submit(HOBBITS, "unready")
    end_round(match, hobbits="move buckland bree")
    assert [army_in(match, key) for key in ("fornost", "bree", "hobbiton")] == [0, 0, None]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move hobbiton tharbad", "Hobbiton has no border with Tharbad"),
        ("move rivendell trollshaws", "you have no army in Rivendell"),
        ("support hobbiton bree", "there is no army in Bree to support"),
        ("support hobbiton hobbiton bree", "cannot support itself"),
        ("support hobbiton buckland fornost", "Buckland has no border with Fornost"),
        ("build hobbiton", "cannot build now"),
        ("move hobbiton bree; move buckland mordor", "there is no province “mordor”"),
        ("ready; hold hobbiton", "only orders can be joined"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(action, reason):
    refused(diplomacy(), HOBBITS, action, reason)


def test_a_province_takes_the_colour_of_its_last_occupier():
    match = end_round(end_round(diplomacy(), hobbits="move hobbiton grey-havens"))
    end_round(match, hobbits="move grey-havens lindon")
    assert [holder_of(match, key) for key in ("hobbiton", "grey-havens", "lindon")] == [0, 0, 0]


def test_the_resolution_waits_for_every_survivor():
    match = end_round(diplomacy())
    assert (match.state.position.phase, match.waiting) == (Phase.RESULTS, (0, 1, 2, 3, 4))


def test_a_retreat_goes_to_an_empty_neighbour_but_not_where_the_attacker_came_from():
    match = routed()
    refused(match, ORCS, "retreat tharbad buckland", "the attacker came from there")
    refused(match, ORCS, "retreat tharbad south-downs", "an army is there")
    end_round(match, orcs="retreat tharbad dunland")
    assert (army_in(match, "dunland"), holder_of(match, "dunland")) == (ORCS, ORCS)
    assert army_in(match, "tharbad") == HOBBITS


def test_no_retreat_goes_where_there_was_a_stand_off():
    armies = "hobbits: buckland, south-downs; orcs: tharbad; elves: eregion; humans: isengard"
    match = end_round(
        staged(armies),
        hobbits="move buckland tharbad; support south-downs buckland tharbad",
        elves="move eregion dunland",
        humans="move isengard dunland",
    )
    refused(match, ORCS, "retreat tharbad dunland", "left empty by a stand-off")


def test_an_army_with_no_retreat_order_disbands():
    match = end_round(routed())
    assert match.rules.strength(match.state.position, ORCS)[1] == 1
    assert last_events(match)[0].changes[0][2] == "it had no order to retreat"


def test_armies_that_retreat_to_one_province_both_disband():
    armies = (
        "hobbits: buckland, south-downs; orcs: tharbad; elves: isengard; humans: edoras, fangorn"
    )
    match = end_round(
        staged(armies),
        hobbits="move buckland tharbad; support south-downs buckland tharbad",
        humans="move edoras isengard; support fangorn edoras isengard",
    )
    end_round(match, orcs="retreat tharbad dunland", elves="retreat isengard dunland")
    assert army_in(match, "dunland") is None
    assert {why for *_, why in last_events(match)[0].changes} == {"two armies retreated to Dunland"}


def test_adjustment_follows_even_turns_and_only_for_races_with_a_choice():
    match = end_round(end_round(diplomacy(), hobbits="move hobbiton grey-havens"))
    assert (match.state.position.turn, match.state.position.phase) == (2, Phase.ORDERS)
    end_round(end_round(match))
    assert (match.state.position.phase, match.waiting) == (Phase.ADJUST, (HOBBITS,))
    quiet = end_round(end_round(end_round(end_round(diplomacy()))))
    assert (quiet.state.position.turn, quiet.state.position.phase) == (3, Phase.ORDERS)


def test_a_race_builds_up_to_its_spare_depots_in_its_own_empty_homes_that_it_holds():
    held = "hobbits: grey-havens, east-bight; orcs: michel-delving"
    match = staged("hobbits: bree, tharbad, evendim", held=held, turn=2, phase=Phase.ADJUST)
    spare = match.rules.strength(match.state.position, HOBBITS)[0] - 3
    for key in ("grey-havens", "michel-delving", "bree"):
        refused(match, HOBBITS, f"build {key}", "not an empty home depot that you hold")
    match.submit(HOBBITS, "build hobbiton")
    if spare == 1:
        refused(match, HOBBITS, "build buckland", "can build only 1 army")
    assert (army_in(end_round(match), "hobbiton"), match.state.position.turn) == (HOBBITS, 3)


def test_a_race_disbands_exactly_its_excess():
    armies = "hobbits: bree, evendim, lindon, harlindon, hobbiton"
    match = staged(armies, turn=2, phase=Phase.ADJUST)
    match.submit(HOBBITS, "disband bree")
    refused(match, HOBBITS, "ready", "exactly 2 armies")
    refused(match, HOBBITS, "disband lindon; disband evendim", "must disband only 2 armies")
    match.submit(HOBBITS, "disband lindon; ready")
    assert match.rules.strength(match.state.position, HOBBITS) == (3, 3)


def test_in_civil_disorder_armies_hold_and_disband_when_dislodged():
    match = staged("hobbits: buckland, south-downs; orcs: tharbad, udûn")
    match.submit(ORCS, "move udûn dagorlad")
    match.submit(ORCS, "resign")
    end_round(match, hobbits="move buckland tharbad; support south-downs buckland tharbad")
    assert ORCS not in match.waiting
    assert end_round(match).state.position.armies_of(ORCS) == [match.rules.realm.by_key["udûn"]]
    end_round(end_round(match))
    assert len(match.state.position.armies_of(ORCS)) == 1  # with three empty homes, it builds none


def test_in_civil_disorder_the_farthest_armies_disband_and_ties_go_by_name():
    match = staged("orcs: udûn, nurn, ithilien, dagorlad, angmar", turn=2, held="humans: nurn")
    spare = 5 - match.rules.strength(match.state.position, ORCS)[0]
    match.submit(ORCS, "resign")
    end_round(end_round(match))
    [regrouped] = last_events(match)
    gone = [match.rules.realm.names[order.at] for _, order, _ in regrouped.changes]
    assert gone == ["Angmar", "Dagorlad"][:spare]


def test_a_race_with_no_army_and_no_home_has_lost_but_may_still_chat():
    match = staged("orcs:", held="humans: udûn, barad-dûr, minas-morgul")
    end_round(end_round(match))
    assert (match.state.position.lost, ORCS in match.waiting) == ((ORCS,), False)
    match.submit(ORCS, "say 1 avenge us")
    refused(match, ORCS, "offer hobbits peace", "no longer playing")


def test_nobody_wins_before_the_retreats_that_could_undo_it():
    armies = f"hobbits: buckland, south-downs, bree, lindon; orcs: tharbad, udûn; {NO_OTHERS}"
    attack = "move buckland tharbad; support south-downs buckland tharbad"
    match = end_round(staged(armies), hobbits=attack)
    assert match.result is None  # though four of the five armies that stand are Hobbits
    assert end_round(match, orcs="retreat tharbad dunland").result is None
    assert end_round(end_round(staged(armies), hobbits=attack)).result.winner == HOBBITS


def test_victory_is_checked_again_after_an_adjustment():
    armies = f"hobbits: bree, lindon, evendim; orcs: udûn; {NO_OTHERS}"
    match = staged(armies, held="hobbits: grey-havens", turn=2, phase=Phase.ADJUST)
    assert "four fifths" in end_round(match, hobbits="build hobbiton").result.reason


def test_more_than_half_the_depots_win_if_that_is_the_goal():
    realm = diplomacy().rules.realm
    others = [realm.keys[depot] for depot in realm.depots if realm.plan.provinces[depot].home < 0]
    for count, winner in ((len(realm.depots) // 2 - 3, None), (len(realm.depots) // 2 - 2, 0)):
        match = staged("", held=f"hobbits: {' '.join(others[:count])}", victory="depots")
        result = end_round(end_round(match)).result
        assert (result and result.winner) == winner


@pytest.mark.parametrize(
    ("armies", "held", "first"),
    [
        ("", "elves: moria", None),
        ("", "elves: moria, carrock", (ELVES,)),
        ("", "elves: moria, carrock; orcs: tharbad, east-bight, nurn", (ORCS,)),
        ("orcs: udûn", "elves: moria, carrock; orcs: tharbad, east-bight", (ELVES,)),
        ("", "elves: moria, carrock; orcs: tharbad, east-bight", (ELVES, ORCS)),
    ],
)
def test_a_race_to_a_number_of_depots_goes_to_the_most_depots_and_then_armies(armies, held, first):
    result = end_round(end_round(staged(armies, held=held, victory="5"))).result
    assert (result and result.ranks[0]) == first
    assert not result or ("won the race to 5 depots" in result.reason and not result.capped)


@pytest.mark.parametrize("depots", ["3", "28"])
def test_a_race_that_is_won_already_or_never_can_be_is_refused(depots):
    with pytest.raises(BadInput, match=f"takes from 4 to 27 depots, not {depots}"):
        diplomacy(victory=depots)


def test_a_new_player_races_to_nine_depots_and_the_command_line_keeps_the_armies():
    assert DIPLOMACY.presets[0].options == {"victory": "9"}
    assert diplomacy().rules.goal.depots is None


def test_at_the_turn_limit_depots_rank_the_races_and_then_armies():
    match = staged("orcs: udûn", held="elves: moria", turns="1")
    result = end_round(end_round(match)).result
    assert (result.ranks, result.capped) == (((ELVES,), (0, 2, 3), (ORCS,)), True)


def test_a_draw_needs_every_survivor_in_one_turn():
    match = diplomacy()
    match.submit(ORCS, "resign")
    match.submit(HOBBITS, "draw")
    end_round(end_round(match))
    for race in (ELVES, DWARVES, HUMANS):
        match.submit(race, "draw")
    assert match.result is None
    match.submit(HOBBITS, "draw")
    assert (match.result.ranks, match.result.winner) == (((0, 1, 2, 3), (ORCS,)), None)


def test_chat_reaches_the_chosen_races_only_and_only_in_the_diplomacy_round():
    match = diplomacy()
    match.submit(HOBBITS, "ready")
    match.submit(HOBBITS, "say 2,4 <b>at dawn</b>")
    heard = [race for race in (None, *range(5)) if last_events(match, race)]
    assert heard == [HOBBITS, ELVES, HUMANS]
    assert last_events(match, ELVES) == (Said(HOBBITS, "<b>at dawn</b>", audience=(0, 1, 3)),)
    refused(match, HOBBITS, f"say 2 {'a' * 501}", "from 1 to 500")
    refused(match, HOBBITS, "say 9 hello", "no seat 9")
    refused(end_round(match), HOBBITS, "say 2 hello", "for the Diplomacy round")
    refused(diplomacy(chat="off"), HOBBITS, "offer elves peace", "without chat")


def test_two_games_that_differ_only_in_secrets_look_the_same_to_everyone_else():
    games = diplomacy(), diplomacy()
    secrets = [
        ("move hobbiton bree", "say 2 trust us", "offer elves peace"),
        ("hold buckland", "say 2 beware", "offer elves alliance orcs"),
    ]
    for match, actions, answer in zip(games, secrets, ("accept", "decline"), strict=True):
        for action in actions:
            match.submit(HOBBITS, action)
        match.submit(ELVES, f"{answer} hobbits")
        match.submit(HOBBITS, "ready")
    for step in range(games[0].step + 1):
        for outsider in (None, DWARVES, HUMANS, ORCS):
            assert same(*(match.frame(step, outsider) for match in games))
    assert games[0].view(ELVES).orders == ()
    assert not same(*(match.view(ELVES) for match in games))


def test_a_broken_peace_is_told_to_the_two_races_and_remembered():
    match = staged("hobbits: trollshaws")
    match.submit(HOBBITS, "offer elves peace")
    refused(match, HOBBITS, "offer elves alliance orcs", "yet to answer")
    match.submit(ELVES, "accept hobbits")
    end_round(end_round(match))
    end_round(match, hobbits="move trollshaws rivendell")
    [told] = [event for event in last_events(match, ELVES) if isinstance(event, Dealt)]
    assert (told.deal.status, told.deal.traitor, told.audience) == (Status.BROKEN, 0, (0, 1))
    for _ in range(12):
        end_round(match)
    assert match.view(ELVES).deals == (told.deal,)


def test_a_peace_that_is_kept_runs_out_after_four_turns():
    match = diplomacy()
    match.submit(HOBBITS, "offer elves peace")
    match.submit(ELVES, "accept hobbits")
    while match.view(ELVES).deals:
        end_round(match)
    assert match.state.position.turn == 5


def test_through_a_random_game_no_army_appears_or_vanishes_unannounced():
    match = diplomacy(*["random"] * 5)
    play_out(DIPLOMACY, match)
    count = 15
    for step in range(match.step + 1):
        frame = match.frame(step, None)
        changes = [order.verb for e in frame.events for _, order, _ in getattr(e, "changes", ())]
        count += changes.count("build") - changes.count("disband")
        position = frame.view.position
        aside = sum(bool(one.rout) for one in position.outcomes) * (position.phase is Phase.RESULTS)
        assert (position.armies != NOBODY).sum() + aside == count
    assert codec.encode(match.view(None).orders) == b"[]"
