"""A phone says whom the game is waiting for."""

from functools import partial

from game.conquest.state import Phase
from game.core.setup import REMOTE
from scenes.lan.board import LanBoard
from scenes.tabletop.tabletop import Tabletop
from tests.conquest import play, staged
from tests.lan import new_match, until

FRONT = "0: brazil 12, peru 1; 1: north-africa 5, egypt 1"


def seen_by(seat, match):
    return Tabletop(match, match.step, lambda _: None, seat).whose_turn()


def test_a_battle_names_the_defender_who_has_dice_to_choose():
    match = play(staged(FRONT), "blitz brazil north-africa 1")
    told = f"Waiting for {match.setup.name(1)} to choose dice for North Africa"
    assert seen_by(0, match) == seen_by(None, match) == told


def test_people_are_named_and_machines_are_not_counted():
    match = new_match("diplomacy", "easy", "human", "easy", "easy", "easy")
    assert seen_by(None, match) == f"Waiting for {match.setup.name(1)}"


def test_fortify_says_whose_turn_it_is_beside_the_last_move(phone, proofread, lan):
    guests = lan.seated(new_match("fortify", REMOTE, REMOTE))
    [first] = lan.match().waiting
    phone.arcade.join(guests[first])
    board = phone.until_scene(LanBoard)
    phone.until(lambda: board.table.seat is not None)
    phone.tap("Roll")
    until(lambda: lan.match().step)
    phone.until(lambda: board.status().startswith(f"Guest {2 - first} to move, after "))
    proofread()


def test_the_opening_says_that_armies_are_placed_by_turns(phone, proofread):
    opening = partial(staged, FRONT, "human", "easy", "easy", phase=Phase.DEPLOY)
    assert phone.sit_at(opening(reserve=7)).table.advice().startswith("Tap")  # the others have done
    board = phone.sit_at(opening(given={"reserves": (7, 7, 7)}))
    assert board.status().endswith("place 1 of your 7 armies")
    assert board.table.advice().startswith("Players take turns. Tap")
    proofread()
    phone.tap("All")
    assert board.status().endswith("place 7 armies")
