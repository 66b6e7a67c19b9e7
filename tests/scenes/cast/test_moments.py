"""Which steps of each game are moments, and how big."""

import pytest

from docs.pig.entry import PIG
from docs.pig.look import PIG_LOOK
from game.commands.simulate import play_out
from game.core.match import Match
from game.fortify.rules import FortifyState
from scenes.cast.moments import moments_at
from scenes.tables.catalog import LOOKS
from scenes.tables.moment import BIG, NOTABLE
from scenes.tabletop.highlights import highlights, move_of_the_game
from tests import conquest, diplomacy
from tests.diplomacy import ELVES, HOBBITS, ORCS, end_round
from tests.fortify import board_of, fortify
from tests.moments import NAMES, at_step, betrayed, by_step, by_topic, seeded, swept
from tests.support import arranged, nearly_won, played
from tests.tsuro import facing_off, lay

RIVAL_LADDER = "a1>f6 p16>g7 p15>i9 p14>k9"
"""Seat 1 can jump from f6 over three of seat 2's pieces."""


def after(match, move):
    match.submit(match.waiting[0], move)
    return by_topic(match)


@pytest.mark.parametrize("name", NAMES)
def test_big_moments_are_few_and_each_has_lettering_and_a_caption(name):
    steps = by_step(name) + by_step(name, 1)
    assert sum(any(one.size >= BIG for one in moments) for moments in steps) <= 2 * 12
    for moments in steps:
        assert [one.size for one in moments] == sorted((one.size for one in moments), reverse=True)
        for one in moments:
            assert 0 < one.size <= 1
            assert one.caption or one.topic == "start"
            assert bool(one.shout) == (one.size >= NOTABLE) or one.topic in ("win", "tie")
            assert one.victim != one.seat


@pytest.mark.parametrize("name", NAMES)
def test_a_resignation_is_a_moment_in_every_game(name):
    match = seeded(name).branch(4)
    match.submit(1, "resign")
    assert [one.topic for one in at_step(match) if one.leaver == 1] == ["resignation"]


@pytest.mark.parametrize("name", ["conquest", "tsuro"])
def test_nobody_who_is_knocked_out_is_said_to_have_resigned(name):
    leaving = [one.topic for moments in by_step(name) for one in moments if one.leaver is not None]
    assert "knockout" in leaving
    assert "resignation" not in leaving


def test_a_game_opens_with_its_start_and_ends_with_a_win():
    match = nearly_won()
    assert (by_topic(match)["start"].seat, after(match, "k15-l15")["win"].seat) == (0, 0)


def test_an_aside_is_no_moment():
    match = arranged(RIVAL_LADDER)
    assert after(match, "f6-h8-j10-l8")
    assert not after(match, "hint")


def test_three_jumps_chime_and_a_step_is_nothing():
    chain = after(arranged(RIVAL_LADDER), "f6-h8-j10-l8")["chain"]
    assert (chain.size, chain.shout, chain.caption) == (0.25, "3 jumps!", "Three jumps")
    assert not at_step(played("c3-d4"))


def test_a_ladder_is_a_rivals_only_if_its_rungs_are():
    assert after(arranged(RIVAL_LADDER), "f6-h8-j10-l8")["ladder"].victim == 1
    own = after(arranged("a1>f6 b1>g7 c1>i9 p14>k9"), "f6-h8-j10-l8")
    assert ("chain" in own, "ladder" in own) == (True, False)


def test_landing_in_a_rivals_chain_blocks_it_and_landing_beside_it_does_not():
    ladder = "a1>e5 b1>f6 c1>h8 d1>j10 p16>f8"
    assert after(arranged(ladder, turn=2), "f8-g7")["block"].victim == 0
    assert "block" not in after(arranged(ladder, turn=2), "f8-e9")


def test_only_the_first_piece_home_is_the_first():
    assert "first_home" in after(arranged("a1>k15 l15>h8"), "k15-l15")
    assert "first_home" not in after(arranged("a1>k15 l15>h8 b1>p16 p16>h9"), "k15-l15")


def test_a_continent_is_big_when_its_last_land_falls():
    match = conquest.staged("0: brazil 9, peru 1, argentina 1; 1: venezuela 1, japan 1")
    found = by_topic(conquest.roll(match, "attack brazil venezuela 3", 6, 5, 4, 1))
    assert (found["continent"].size >= BIG, found["continent"].place) == (True, "South America")
    assert "knockout" not in found


def test_a_continent_that_is_taken_back_is_big_only_the_first_time():
    for game in (by_step("conquest", seed)[:200] for seed in (0, 1)):
        taken = [one for moments in game for one in moments if one.topic == "continent"]
        big = [(one.seat, one.place) for one in taken if one.size >= BIG]
        assert len(set(big)) == len(big) < len(taken)


def test_taking_a_last_land_is_a_knockout_and_holding_it_is_a_last_stand():
    held = "0: brazil 2; 1: venezuela 1"
    won = by_topic(conquest.roll(conquest.staged(held), "attack brazil venezuela 1", 6, 1))
    lost = by_topic(conquest.roll(conquest.staged(held), "attack brazil venezuela 1", 1, 6))
    assert (won["knockout"].seat, won["knockout"].leaver) == (0, 1)
    assert (lost["last_stand"].seat, lost["last_stand"].victim) == (1, 0)
    assert min(won["knockout"].size, lost["last_stand"].size) >= BIG
    safe = conquest.staged(f"{held}, japan 1")
    assert not at_step(conquest.roll(safe, "attack brazil venezuela 1", 1, 6))


def test_a_broken_deal_is_a_moment_only_for_the_two_who_made_it():
    match = betrayed()
    moment = by_topic(match, viewer=ORCS)["betrayal"]
    assert (moment.seat, moment.victim, moment.is_secret) == (HOBBITS, ORCS, True)
    assert moment.size >= BIG
    assert "betrayal" not in by_topic(match) | by_topic(match, viewer=ELVES)


def test_a_source_that_knows_a_seats_secrets_still_tells_a_spectator_none(monkeypatch):
    match = betrayed()
    monkeypatch.setattr(match, "frame", lambda step, _: Match.frame(match, step, ORCS))
    assert "betrayal" not in by_topic(match)


def test_everybody_sees_an_attack_on_a_race_that_is_helping():
    match = diplomacy.staged("hobbits: buckland, south-downs; orcs: tharbad, udûn")
    end_round(match, hobbits="move buckland tharbad", orcs="support tharbad south-downs")
    moment = by_topic(match)["betrayal"]
    assert (moment.seat, moment.victim, moment.is_secret) == (HOBBITS, ORCS, False)


def test_a_rout_is_the_attackers_moment_and_without_a_deal_is_no_betrayal():
    found = by_topic(diplomacy.routed())
    assert (found["rout"].seat, found["rout"].victim, "betrayal" in found) == (HOBBITS, ORCS, False)


def test_three_depots_in_a_turn_are_big():
    assert by_topic(swept())["sweep"].size >= BIG


def test_a_tile_that_sends_a_rival_off_is_a_knockout_only_if_its_layer_stays():
    seen = set()
    for tile in range(35):
        match = facing_off()
        for placement in match.view(None).position.board.later_placements(0, [tile]):
            trial = lay(facing_off(), f"{tile} {placement.rotation} 1 0")
            gone = set(trial.rules.out(trial.state))
            exits = {(one.topic, one.leaver) for one in at_step(trial) if one.leaver is not None}
            assert exits == {("out" if 0 in gone else "knockout", seat) for seat in gone}
            seen |= exits
    assert ("knockout", 1) in seen


@pytest.mark.parametrize(("rows", "topic"), [((), "region"), (("..a",), "levelled")])
def test_artillery_wins_an_empty_region_and_levels_a_rivals(rows, topic):
    rules = fortify("human", "human", placement="choose").rules
    match = Match.staged(rules, FortifyState(board_of(*rows), 0, die=3))
    moment = after(match, "place a1")[topic]
    assert (moment.seat, moment.place, NOTABLE <= moment.size < BIG) == (0, "Region 1", True)


def test_a_game_that_names_no_moments_has_a_start_a_leader_a_winner_and_highlights(monkeypatch):
    monkeypatch.setitem(LOOKS, PIG.name, PIG_LOOK)
    match = PIG.start(PIG.setup(PIG.players(["easy", "easy"])), 1)
    play_out(PIG, match)
    narrator = PIG_LOOK.narrator(match.rules)
    steps = (moments_at(match, narrator, step) for step in range(match.step + 1))
    assert {one.topic for moments in steps for one in moments} == {"start", "lead", "win"}
    assert move_of_the_game(match).moment.seat == match.result.winner
    assert highlights(match)[-1].last == match.step
