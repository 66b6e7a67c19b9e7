"""A resolution told one fight at a time, and the signs for its orders."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.diplomacy.adjudicator import Cause, adjudicate
from game.diplomacy.orders import Verb, hold, move, support
from game.diplomacy.rounds import Goal
from game.diplomacy.state import Phase
from scenes.tables.diplomacy.animations import Battle, Reckoning
from scenes.tables.diplomacy.figures import STYLES
from scenes.tables.diplomacy.log import log_rows
from scenes.tables.diplomacy.marks import Fate, arrow, marks_of, planned
from scenes.tables.diplomacy.narrator import DiplomacyNarrator
from scenes.tables.diplomacy.painter import LAND_COLOURS
from scenes.tables.diplomacy.story import explanations, fights_in, headline
from scenes.tables.diplomacy.track import numbers_shown
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from tests.diplomacy import ELVES, HOBBITS, ORCS, crowded_turn, diplomacy, end_round, routed, staged

ALONE = ("human", *["dumbbot"] * 4)
NAMES = "abcdefghij"
DEUTERANOPIA = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]
"""From Machado, Oliveira and Fernandes (2009), for linear light."""
TO_XYZ = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]


def seen_without_green(colour):
    """In CIELAB."""
    light = np.clip(DEUTERANOPIA @ (np.array(colour) / 255) ** 2.2, 0, 1)
    x, y, z = np.cbrt(TO_XYZ @ light)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def two_fights():
    """The Hobbits are to cut an Orc support in Dunland, and so take Tharbad from under a peace."""
    armies = "hobbits: buckland, south-downs, enedwaith; orcs: tharbad, dunland"
    match = staged(armies, *ALONE)
    match.submit(ORCS, "offer hobbits peace")
    match.submit(HOBBITS, "accept orcs")
    match.submit(ELVES, "move lórien moria")
    match.submit(ORCS, "support dunland tharbad")
    for race in range(1, 5):
        match.submit(race, "ready")
    orders = "move buckland tharbad; support south-downs buckland tharbad; move enedwaith dunland"
    match.submit(HOBBITS, orders)
    return match


def test_the_story_tells_each_fight_after_the_cut_that_decides_it_and_ends_with_the_reckoning(user):
    board = user.sit_at(two_fights())
    board.submit(HOBBITS, "ready")
    quiet, cut, rout, end = board.table.animations
    assert not isinstance(quiet, Battle)
    assert cut.caption == (
        "Orcs hold Dunland",
        (
            "Enedwaith → Dunland: held off by Dunland, 1 against 1",
            "Dunland supports Tharbad: support cut by the attack from Enedwaith",
        ),
    )
    assert rout.caption.headline == "Hobbits drive the Orcs out of Tharbad"
    assert isinstance(end, Reckoning)
    assert [(one.race, one.score, one.words) for one in end.sheet.entries] == [
        (HOBBITS, "Betrayal!", "broke their word to the Orcs"),
        (HOBBITS, "+1 ★", "took Tharbad"),
        (ELVES, "+1 ★", "took Moria"),
        (ORCS, "−1 ★", "lost Tharbad"),
    ]


def test_no_card_is_lit_during_a_story_and_the_screen_keeps_nothing_of_the_last_fight(
    user, monkeypatch
):
    board, lit = user.sit_at(two_fights()), set()
    user.until(lambda: board.table.map.settled)
    board.submit(HOBBITS, "ready")
    monkeypatch.setattr(board.tabletop.players, "card", spy(board.tabletop.players.card, lit))
    while len(board.table.animations) > 1:
        user.tick(0.7)
        whole, box = Canvas(pygame.Surface((1024, 640))), board.table.map.frame.inflate(-140, -140)
        board.table.draw(whole)
        shown, fresh = (one.subsurface(box) for one in (user.app.window.surface, whole.surface))
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(fresh, "RGB")
    assert lit == {None}


def spy(card, activities):
    return lambda seat, activity, **more: activities.add(activity) or card(seat, activity, **more)


def test_a_betrayal_is_reckoned_only_for_those_who_know_of_the_deal(user):
    match = two_fights()
    match.submit(HOBBITS, "ready")
    user.arcade.replay(match, match.step)
    assert user.scene.table.turn_on_show.betrayals == ((HOBBITS, ORCS),)
    user.scene.tabletop.look_as(ELVES)
    assert user.scene.table.turn_on_show.betrayals == ()


def test_every_clash_is_in_just_one_fight_whose_headline_is_true():
    setup = diplomacy().setup
    for seed in range(1500):
        outcomes = adjudicate(*crowded_turn(seed))
        fights = fights_in(outcomes)
        told = [at for fight in fights for at in (*fight.places, *fight.wake)]
        assert len(told) == len(set(told))
        places = {at for fight in fights for at in fight.places}
        for one in outcomes:
            is_opposed = one.failure and one.failure.cause is not Cause.OWN_ARMY
            assert one.order.to in places or not (is_opposed and one.order.verb is Verb.MOVE)
            assert one.order.at in places or not one.rout
        ends = {NAMES[one.end]: one for one in outcomes if not one.rout}
        for fight in fights:
            words = headline(fight, setup, NAMES)
            there = ends.get(words[-1])
            assert explanations(fight, outcomes, NAMES)
            if " empty" in words:
                assert words.split()[-2] not in ends
            elif " stop each other" in words:
                assert all(ends[NAMES[at]].order.at == at for at in fight.places)
            else:
                assert words.startswith(setup.name(there.race))
                assert (" hold " in words) == (there.order.at == there.end)


def test_marks_carry_strengths_and_tell_a_cut_from_a_void_support():
    borders = [[b for b in range(6) if b != a] for a in range(6)]
    orders = [move(0, 1), hold(1), support(2, 0, 1), support(3, 0, 5), support(4, 1, 1), move(5, 4)]
    outcomes = adjudicate(borders, dict(enumerate([0, 1, 0, 0, 1, 0])), dict(enumerate(orders)))
    assert {one.order.at: (one.fate, one.strength) for one in marks_of(outcomes)} == {
        0: (Fate.STANDS, 2),
        2: (Fate.STANDS, 1),
        3: (Fate.VOID, 1),
        4: (Fate.CUT, 1),
        5: (Fate.STOPPED, 1),
    }
    assert [one.strength for one in planned(dict.fromkeys(orders, 0))] == [2, 2, 1, 1, 1, 1]


@pytest.mark.parametrize("is_stopped", [False, True])
def test_the_arrow_between_any_neighbours_is_larger_than_a_star_in_the_smallest_window(
    user, is_stopped
):
    table = user.sit_at(diplomacy(*ALONE)).table
    for at, others in enumerate(table.rules.realm.borders):
        for to in others:
            way = tuple(map(round, table.map.way(at, to)))
            sprite, _ = arrow(way, table.map.radius(at), theme.WHITE, is_stopped)
            assert max(sprite.get_bounding_rect(200).size) >= 20
            assert pygame.mask.from_surface(sprite).count() >= 170


@pytest.mark.parametrize("colours", [LAND_COLOURS, [style.colour for style in STYLES]])
def test_no_two_races_look_alike_with_deuteranopia(colours):
    for one, other in combinations(map(seen_without_green, colours), 2):
        assert np.linalg.norm(one - other) > 20


def test_retreats_and_the_adjustment_have_different_headings_in_the_log():
    match = routed(turn=2, held="hobbits: moria")
    end_round(match, orcs="retreat tharbad dunland")
    assert match.state.position.phase is Phase.ADJUST
    end_round(match, hobbits="build hobbiton")
    frames = (match.frame(step, None) for step in range(match.step + 1))
    rows = (row for frame in frames for row in log_rows(match.rules, frame))
    headings = [row.text for row in rows if row.seat is None]
    assert headings == ["Turn 2", "Retreats after turn 2", "Armies after turn 2"]


@pytest.mark.parametrize(
    ("target", "held", "room", "shown"),
    [
        (9, {3}, 20, [2, 3, 4, 5, 6, 7, 8, 9]),
        (9, {0, 4, 10}, 3, [0, 4, 9, 10]),
        (27, {3, 5}, 5, [3, 5, 25, 26, 27]),
        (None, {8, 11}, 20, [7, 8, 9, 10, 11, 12]),
    ],
)
def test_the_track_always_has_every_race_and_the_winning_number(target, held, room, shown):
    assert numbers_shown(Goal(target, 24), held, room) == shown


def test_the_podium_tells_armies_where_they_part_equals():
    match = staged("hobbits: hobbiton, buckland", held="orcs: nurn")
    notes = DiplomacyNarrator(match.rules).podium_notes(match.frame(0, None))
    assert (notes[HOBBITS], notes[ORCS]) == ("Hobbits\n★ 3  ·  2 armies", "Orcs\n★ 4 depots")
