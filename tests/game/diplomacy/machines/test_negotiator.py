"""What a machine says. It plays the Elves, and people play the rest unless a test says not."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.commands.simulate import play_out
from game.core.machine import WAIT
from game.diplomacy import deals, first_release
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.state import Deal, Dealt, Reason, Status, Terms, Warned
from tests.diplomacy import (
    ELVES,
    HOBBITS,
    HUMANS,
    ORCS,
    army_in,
    diplomacy,
    end_round,
    staged,
    tempted,
)

IDLE_BY_MORIA = "hobbits: eregion; orcs: moria; elves: lórien; dwarves:; humans:"
FAR_AHEAD = "moria, tharbad, fangorn, east-bight, nurn"


def elves(match, kind="hard", seed=1):
    return DIPLOMACY.machine(kind, match.rules, ELVES, seed)


def answer(match, offer, kind="hard", seed=1):
    """The deals that the Elves' answer to an offer of the Hobbits' tells of."""
    match = match.branch(match.step)
    match.submit(HOBBITS, f"offer elves {offer}")
    match.submit(ELVES, elves(match, kind, seed).choose(match.view(ELVES), 0.01))
    return [event.deal for event in match.frame(match.step, HOBBITS).events]


def objection(*arguments):
    return answer(*arguments)[0].reason


def let_talk(match, machines):
    """Until every machine waits."""
    while spoken := [
        match.submit(one.seat, action)
        for one in machines
        if one.seat in match.waiting and (action := one.choose(match.view(one.seat), None)) != WAIT
    ]:
        assert len(spoken) <= len(machines)


def robbed():
    match = staged("hobbits: trollshaws; elves: moria, lórien")
    return end_round(end_round(match, hobbits="move trollshaws rivendell"))


def betrayed(turns_ago):
    match = diplomacy()
    match.submit(HOBBITS, "offer elves empty bree")
    match.submit(ELVES, "accept hobbits")
    end_round(match, hobbits="move hobbiton bree")
    while match.state.position.turn <= turns_ago:
        end_round(match)
    return match


@pytest.mark.parametrize("kind", ["medium", "hard", "toad", "bear", "cat", "fox", "rabbit"])
def test_a_machine_takes_a_peace_that_costs_it_nothing(kind):
    assert answer(diplomacy(), "peace", kind)[0].status is Status.AGREED


def test_slug_wants_more_than_that():
    assert objection(diplomacy(), "peace", "slug") is Reason.POINTLESS


def test_the_same_peace_is_refused_if_the_search_finds_a_depot_that_it_would_forgo():
    assert objection(tempted("hobbits: rivendell, withered-heath, woodland-realm"), "peace") is (
        Reason.AMBITION
    )


@pytest.mark.parametrize("kind", ["hard", "master", "toad", "bear", "cat", "slug", "fox"])
def test_nobody_makes_peace_with_the_race_that_has_just_robbed_it(kind):
    assert [deal.reason for deal in answer(robbed(), "peace", kind)] == [Reason.ATTACKED]


def test_a_betrayal_is_remembered_for_as_long_as_the_regulars_nature_says():
    lately, long_ago = betrayed(1), betrayed(14)
    assert {objection(lately, "peace", kind) for kind in ("bear", "cat")} == {Reason.BETRAYED}
    assert {objection(long_ago, "peace", kind) for kind in ("bear", "hard")} == {Reason.BETRAYED}
    assert objection(long_ago, "peace", "cat") is objection(lately, "peace", "mouse") is None


def test_a_runaway_gets_no_peace_but_an_alliance_against_one_is_welcome():
    assert objection(staged("", held=f"hobbits: {FAR_AHEAD}"), "peace") is Reason.LEADER
    assert objection(staged("", held=f"orcs: {FAR_AHEAD}"), "alliance orcs", "slug") is None


def test_a_contenders_word_is_not_taken_for_the_last_turn():
    assert [objection(staged("", turn=turn), "peace") for turn in (20, 21)] == [None, Reason.LATE]


def test_a_machine_will_not_turn_on_a_friend():
    match = staged(IDLE_BY_MORIA)
    match.submit(ORCS, "offer elves peace")
    match.submit(ELVES, "accept orcs")
    for offer in ("support eregion moria", "alliance orcs"):
        assert objection(match, offer, "rabbit") is Reason.PROMISED


def test_a_support_that_could_not_succeed_is_called_futile():
    """Two armies cannot drive a third from a home that two more stand by."""
    walled = "hobbits: rhûn; elves: khand; orcs: barad-dûr, nurn, minas-morgul; humans:; dwarves:"
    assert objection(staged(walled), "support rhûn barad-dûr", "slug") is Reason.FUTILE


def test_an_army_that_has_a_depot_to_take_is_busy():
    assert objection(staged(IDLE_BY_MORIA), "support eregion moria", "slug") is Reason.BUSY


def test_a_machine_that_wants_a_depot_itself_counters_by_asking_for_support():
    match = staged(IDLE_BY_MORIA, held="elves: fangorn; hobbits: tharbad")
    no, instead = answer(match, "support eregion moria", "slug")
    asked = tuple(match.rules.realm.keys[at] for at in instead.move)
    assert (no.status, instead.is_counter, asked) == (Status.DECLINED, True, ("lórien", "moria"))


@pytest.mark.parametrize(
    ("offer", "order", "taker"),
    [
        ("support eregion moria", "move eregion moria", HOBBITS),
        ("help lórien moria", "support eregion lórien moria", ELVES),
    ],
)
@pytest.mark.parametrize("kind", ["easy", "hard", "master", "bear"])
def test_a_machine_plays_its_part_in_a_joint_attack(kind, offer, order, taker):
    match = staged(IDLE_BY_MORIA)
    match.submit(HOBBITS, f"offer elves {offer}")
    match.submit(ELVES, "accept hobbits")
    for race in set(match.waiting) - {ELVES}:
        match.submit(race, f"{order}; ready" if race == HOBBITS else "ready")
    match.submit(ELVES, elves(match, kind).choose(match.view(ELVES), 0.01))
    assert army_in(match, "moria") == taker


def test_a_machine_keeps_out_of_a_province_that_is_to_be_left_empty():
    def goes_to(place):
        match = staged("elves: trollshaws; hobbits:; orcs:", held="orcs: rivendell")
        match.submit(HOBBITS, f"offer elves empty {place}")
        match.submit(ELVES, "accept hobbits")
        return elves(match).orders(match.view(ELVES))[0].text(match.rules.realm.keys)

    assert goes_to("anfalas") == "move trollshaws rivendell" != goes_to("rivendell")


def test_one_machine_warns_a_person_of_a_runaway_once_and_they_combine_against_it():
    match = staged("", "human", *["hard"] * 4, held=f"orcs: {FAR_AHEAD}")
    machines = [DIPLOMACY.machine("hard", match.rules, race, 1) for race in range(1, 5)]
    for _ in range(2):
        let_talk(match, machines)
        alliances = [deal for deal in deals.pacts(match.state.deals) if deal.enemy == ORCS]
        end_round(end_round(match))
    assert [one.leader for one in match.events_for(HOBBITS) if isinstance(one, Warned)] == [ORCS]
    assert len(alliances) >= 2


def test_a_true_warning_turns_a_machine_on_the_leader_and_a_false_one_does_not():
    def worth(warning):
        match = staged("", held="orcs: nurn")
        match.submit(HOBBITS, f"warn elves {warning}")
        return elves(match).tactician.field(match.view(ELVES)).worths[ELVES]

    realm = diplomacy().rules.realm
    change = worth("orcs") - worth("humans")
    assert change[realm.homes[ORCS]].min() > 0 == change[realm.homes[HUMANS]].max()


def test_a_person_gets_two_offers_a_turn_at_most_and_is_not_soon_asked_the_same_again():
    match = diplomacy("human", "toad", "bear", "cat", "rabbit", turns="16")
    machines = [
        DIPLOMACY.machine(one.kind, match.rules, race, 1)
        for race, one in enumerate(match.setup.players)
        if one.is_machine
    ]
    while match.waiting:
        let_talk(match, machines)
        if HOBBITS in match.waiting:
            match.submit(HOBBITS, match.rules.when_late(match.view(HOBBITS), HOBBITS))
    offers = [one.deal for one in match.events_for(HOBBITS) if isinstance(one, Dealt)]
    assert len(offers) >= 3
    assert max(Counter(deal.turn for deal in offers).values()) <= 2
    assert max(Counter((d.proposer, d.terms, d.turn // 5) for d in offers).values()) == 1


def test_a_released_host_hears_only_what_it_knows():
    match = robbed()
    match.submit(HOBBITS, "offer elves peace")
    said = elves(match).choose(replace(match.view(ELVES), deeds=None), None)
    assert said in ("accept hobbits", "decline hobbits")
    match = staged(IDLE_BY_MORIA, "bear", "bear", "bear", "bear", "bear", held=f"orcs: {FAR_AHEAD}")
    machine = elves(match, "bear")
    while words := machine.talk(replace(match.view(ELVES), deeds=None)):
        match.submit(ELVES, words)
    assert set() < {deal.terms for deal in match.state.deals} <= set(first_release.TERMS)


def test_the_honest_make_every_kind_of_deal_among_themselves_and_break_none():
    match = diplomacy("toad", "bear", "medium", "rabbit", "bear", turns="16")
    play_out(DIPLOMACY, match)
    events = (event for race in range(5) for event in match.events_for(race))
    told = [event.deal for event in events if isinstance(event, Dealt)]
    assert {deal.terms for deal in deals.standing(told)} == set(Terms)
    assert {deal.status for deal in told} == {Status.OFFERED, Status.AGREED, Status.DECLINED}
    assert all(deal.reason for deal in told if deal.status is Status.DECLINED)
    assert any(deal.is_counter for deal in deals.standing(told))


@pytest.mark.parametrize("kind", ["hard", "fox", "owl"])
def test_it_plays_on_when_a_race_that_it_is_at_peace_with_has_lost(kind):
    match = staged("hobbits:; elves: moria, lórien")
    view = match.view(ELVES)
    peace = Deal(HOBBITS, ELVES, Terms.PEACE, 1, status=Status.AGREED)
    view = replace(view, position=replace(view.position, lost=(HOBBITS,)), deals=(peace,))
    assert elves(match, kind).values(view)[match.rules.realm.by_key["moria"]] > 0
