import json

import pytest

from game.core.budget import Budget
from game.core.machine import WAIT
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.state import Phase
from tests.diplomacy import ELVES, HOBBITS, ORCS, army_in, diplomacy, staged


def elves(match, level="medium", seed=1):
    return DIPLOMACY.machine(level, match.rules, ELVES, seed)


def act(match, machine):
    """Let a machine go on until it waits or ends its turn, and return its actions."""
    done = []
    while machine.seat in match.waiting and (action := machine.choose(match.view(ELVES), None)):
        match.submit(machine.seat, action)
        done.append(action)
        if action.endswith("ready"):
            break
    return done


def others_end(match, **orders):
    for race in set(match.waiting) - {ELVES}:
        match.submit(race, orders.get("hobbits", "ready") if race == HOBBITS else "ready")


@pytest.mark.parametrize("level", [*DIPLOMACY.levels, "dumbbot"])
def test_a_machine_takes_an_empty_depot_next_door(level):
    match = staged("elves: gladden-fields; orcs:; dwarves:", chat="off")
    others_end(match)
    act(match, elves(match, level))
    [taken] = match.state.position.armies_of(ELVES)
    assert taken in match.rules.realm.depots


@pytest.mark.parametrize("level", DIPLOMACY.levels[1:])
def test_a_machine_supports_an_attack_that_needs_it(level):
    held = "elves: moria, gundabad, withered-heath, fangorn"
    match = staged("elves: rivendell, woodland-realm; orcs: carrock", held=held, chat="off")
    match.submit(ORCS, "resign")
    others_end(match)
    act(match, elves(match, level))
    assert army_in(match, "carrock") == ELVES


def test_a_machine_keeps_its_orders_until_the_people_have_spoken():
    match = diplomacy(chat="off")
    assert elves(match).choose(match.view(ELVES), None) == WAIT
    others_end(match)
    assert elves(match).choose(match.view(ELVES), None).endswith("ready")


def test_a_machine_agrees_to_a_draw_unless_it_is_early_or_ahead():
    def agrees(**position):
        match = staged("", chat="off", **position)
        match.submit(HOBBITS, "draw")
        return act(match, elves(match)) == ["draw"]

    assert agrees(turn=9)
    assert not agrees(turn=1)
    assert not agrees(turn=9, held="elves: moria")


def test_simulate_counts_wins_by_race(parlour):
    seats = ",".join(["dumbbot"] * 5)
    _, output, _ = parlour("simulate", "diplomacy", "--seats", seats, "--games", 5, "--json")
    told = json.loads(output)
    assert list(told["wins_by_race"]) == ["Hobbits", "Elves", "Dwarves", "Humans", "Orcs"]
    assert sum(told["wins_by_race"].values()) == sum(told["wins"]) == 5 - told["shared"]


def test_a_master_thinks_while_people_do_and_not_again_once_they_are_ready(monkeypatch):
    match = diplomacy("human", "master", "human", "human", "human", chat="off")
    master = elves(match, "master")
    assert act(match, master) == []
    monkeypatch.setattr(master, "_search", None)
    others_end(match)
    assert act(match, master)[0].count(";") == 3


def test_a_hint_replaces_the_orders_given_and_forgoing_a_build_has_a_cost():
    match = staged("elves: carrock", held="elves: moria", turn=2, phase=Phase.ADJUST)
    master = DIPLOMACY.master(match.rules, ELVES, 0)
    assert master.criticise(match.view(ELVES), "ready", Budget(0.01)).cost > 1
    match.submit(ELVES, match.rules.options(match.view(ELVES), ELVES)[0])
    advised = master.advise(match.view(ELVES), Budget(0.01))
    assert master.criticise(match.view(ELVES), advised, Budget(0.01)).cost == 0
    match.submit(ELVES, advised)
