"""The kinds of deal, their answers, and the trust that deeds leave behind."""

import json

import pytest

from game.core.errors import IllegalAction
from game.diplomacy import actions, deals
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.state import Act, Reason, Status, Terms
from game.diplomacy.trust import Feeling, nature_of, trust_in
from tests.diplomacy import DWARVES, ELVES, HOBBITS, ORCS, diplomacy, end_round, staged
from tests.support import same

AT_EREGION = "hobbits: south-downs; orcs: eregion; elves: moria, rivendell, dunland"


def agreed(offer, armies=AT_EREGION):
    match = staged(armies)
    match.submit(HOBBITS, f"offer elves {offer}")
    match.submit(ELVES, "accept hobbits")
    return match


def pass_turns(match, count):
    turn = match.state.position.turn + count
    while match.state.position.turn < turn:
        end_round(match)
    return match


def elves_trust(match, kind="hard", viewer=HOBBITS):
    return trust_in(match.view(viewer), HOBBITS, of=ELVES, nature=nature_of(kind))


@pytest.mark.parametrize(
    ("offer", "hobbits", "elves", "traitor"),
    [
        ("help moria eregion", "support south-downs moria eregion", "move moria eregion", None),
        ("help moria eregion", "", "move moria eregion", HOBBITS),
        ("help moria eregion", "", "", None),
        ("empty tharbad", "", "", None),
        ("empty tharbad", "move south-downs tharbad", "", HOBBITS),
        ("empty tharbad", "support south-downs eregion tharbad", "", HOBBITS),
        ("empty trollshaws", "", "move rivendell trollshaws", ELVES),
    ],
)
def test_a_deal_is_broken_by_the_race_that_does_not_do_its_part(offer, hobbits, elves, traitor):
    [deal] = end_round(agreed(offer), hobbits=hobbits, elves=elves).state.deals
    assert deal.traitor == traitor


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("offer elves help south-downs eregion", "a move that the Elves could make"),
        ("offer elves help rivendell carrock", "you have no army beside Carrock"),
        ("offer elves empty eregion", "Eregion is not empty"),
        ("decline elves rude", "a reason is betrayed"),
        ("decline elves; offer orcs peace", "goes to the race whose offer it declines"),
        ("decline elves; offer elves empty moria", "Moria is not empty"),
        ("warn elves elves", "one race twice"),
    ],
)
def test_talk_that_makes_no_sense_is_refused_and_changes_nothing(action, why):
    match = staged(AT_EREGION)
    match.submit(ELVES, "offer hobbits peace")
    with pytest.raises(IllegalAction, match=why):
        match.submit(HOBBITS, action)
    assert [deal.status for deal in match.state.deals] == [Status.OFFERED]


def test_a_counter_offer_declines_with_its_reason_and_offers_in_one_step():
    match = diplomacy()
    match.submit(HOBBITS, "offer elves peace")
    match.submit(ELVES, "decline hobbits ambition; offer hobbits empty tharbad")
    no, instead = (event.deal for event in match.frame(match.step, HOBBITS).events)
    assert (no.status, no.reason) == (Status.DECLINED, Reason.AMBITION)
    assert (instead.terms, instead.is_counter) == (Terms.EMPTY, True)
    written = actions.write_counter(match.rules.realm, no, instead, no.reason)
    assert written == match.record().entries[-1].action


def test_an_empty_province_stands_beside_a_peace_and_a_renewal_replaces_it():
    match = agreed("peace")
    for place in ("tharbad", "trollshaws", "tharbad"):
        match.submit(HOBBITS, f"offer elves empty {place}")
        match.submit(ELVES, "accept hobbits")
    assert [deal.terms for deal in match.state.deals] == ["peace", "empty", "empty"]


def test_a_support_against_a_third_race_is_a_joint_attack_on_it():
    def victim(offer):
        match = agreed(offer)
        return deals.victim(match.rules.realm, match.state.position, match.state.deals[0])

    assert (victim("help moria eregion"), victim("empty tharbad")) == (ORCS, None)


def test_an_order_is_known_to_break_a_deal_before_it_is_given():
    def breaks(match, race, text):
        order = actions.read_order(match.rules.realm, text.split())
        return bool(deals.broken_by(match.rules.realm, match.view(race), order))

    match = agreed("empty tharbad")
    assert breaks(match, HOBBITS, "move south-downs tharbad")
    assert not breaks(match, HOBBITS, "move south-downs eregion")
    match = agreed("support south-downs eregion")
    assert not breaks(match, ELVES, "hold moria")  # Dunland can still give it
    match.submit(ELVES, "hold moria")
    assert breaks(match, ELVES, "hold dunland")
    assert not breaks(match, ELVES, "support dunland south-downs eregion")
    match.submit(ELVES, "support dunland south-downs eregion")
    assert not breaks(match, ELVES, "move moria eregion")
    assert not breaks(match, HOBBITS, "hold south-downs")


def test_support_and_a_kept_peace_earn_trust():
    match = agreed("peace")
    end_round(match, hobbits="support south-downs moria eregion", elves="move moria eregion")
    assert elves_trust(match).feeling is Feeling.FRIENDLY
    assert {deed.act for deed in elves_trust(pass_turns(match, 4)).deeds} == {Act.HELPED, Act.KEPT}


def test_a_void_support_earns_nothing():
    match = end_round(staged(AT_EREGION), hobbits="support south-downs moria eregion")
    assert match.view(ELVES).deeds == ()


def test_a_robbery_costs_more_trust_than_an_attack_and_both_fade():
    attack = {"hobbits": "move trollshaws rivendell"}
    attacked = end_round(staged("hobbits: trollshaws"), **attack)
    robbed = end_round(staged("hobbits: trollshaws; elves: moria"), **attack)
    assert [deed.act for deed in elves_trust(attacked).deeds] == [Act.ATTACKED]
    assert [deed.act for deed in elves_trust(robbed).deeds] == [Act.ROBBED]
    assert elves_trust(robbed).score < elves_trust(attacked).score < 0
    assert elves_trust(pass_turns(robbed, 9)) == (0, ())


def test_bear_never_forgives_a_betrayal_cat_does_and_mouse_never_minds():
    match = end_round(agreed("peace", "hobbits: trollshaws"), hobbits="move trollshaws rivendell")
    feelings = [elves_trust(match, kind).feeling for kind in ("bear", "cat", "mouse")]
    assert feelings == ["hostile", "hostile", "friendly"]
    pass_turns(match, 12)
    assert [elves_trust(match, kind).feeling for kind in ("bear", "cat")] == ["hostile", "neutral"]


def test_both_races_read_the_same_trust_nobody_else_can_and_it_survives_saving():
    match = diplomacy()
    match.submit(HOBBITS, "offer elves empty bree")
    match.submit(ELVES, "accept hobbits")
    match.submit(ELVES, "warn hobbits orcs")
    end_round(match, hobbits="move hobbiton bree")
    saved = DIPLOMACY.resume(match.record())
    assert elves_trust(saved).score == -1
    assert elves_trust(saved) == elves_trust(match, viewer=ELVES)
    unspoken = end_round(diplomacy(), hobbits="move hobbiton bree")
    assert all(same(match.view(one), unspoken.view(one)) for one in (None, DWARVES, ORCS))


def test_the_tallies_count_deals_for_both_sides_and_the_rest_for_the_doer():
    match = agreed("empty trollshaws")
    end_round(
        match,
        hobbits="support south-downs moria eregion",
        elves="move moria eregion; move rivendell trollshaws",
    )
    hobbits, elves, dwarves = (
        match.rules.tallies(race, match.view(race), match.events_for(race)) for race in range(3)
    )
    assert hobbits == {"deals": 1, "betrayals": 0, "helped": 1}
    assert elves == {"deals": 1, "betrayals": 1, "helped": 0}
    assert not any(dwarves.values())


def test_simulate_lists_the_tallies_by_entrant_though_the_entrants_change_seats(parlour):
    seats = "dumbbot,rabbit,rabbit,rabbit,dumbbot"
    arguments = ("--seats", seats, "--games", 5, "--set", "turns=6", "--json")
    told = json.loads(parlour("simulate", "diplomacy", *arguments)[1])
    assert [count > 0 for count in told["deals"]] == [False, True, True, True, False]
    assert (told["betrayals"], len(told["helped"])) == ([0] * 5, 5)
