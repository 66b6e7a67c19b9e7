"""Slug Diplomacy through real input."""

import pygame
import pytest

from game.commands.simulate import play_out
from game.core.chat import say
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.orders import Verb
from game.diplomacy.state import Phase
from scenes.play.hotseat import CurtainScene
from scenes.play.victory import VictoryScene
from scenes.shell.dialog import Dialog
from scenes.study.replay import ReplayScene
from scenes.tables.atlas.labels import labels_for
from scenes.tables.diplomacy.animations import Resolution
from scenes.tables.diplomacy.narrator import DiplomacyNarrator
from scenes.tabletop.tabletop import headline
from tests.diplomacy import ELVES, HOBBITS, ORCS, diplomacy, end_round, routed, staged
from tests.support import actions

ALONE = ("human", *["dumbbot"] * 4)
TWO = ("human", "human", *["dumbbot"] * 3)


def province(user, key):
    return user.scene.table.rules.realm.by_key[key]


def click(user, *keys, button=1):
    for key in keys:
        user.click(user.scene.table.centre(province(user, key)), button)


def pick(user, chooser, value):
    user.click(chooser.rect.center)
    user.click(chooser.places()[value].center)


def own_actions(match, seat=HOBBITS):
    return [entry.action for entry in match.record().entries if entry.seat == seat]


def text_of(transcript):
    return " ".join(line.text for line in transcript.lines)


def lift_curtain(user, seat):
    assert user.until_scene(CurtainScene).seat == seat
    user.click_button("Show my view")


def sit_with_others(user, match):
    user.arcade.play(match)
    board = user.scene
    lift_curtain(user, HOBBITS)
    return board


def test_every_province_is_named_even_in_the_smallest_window(user):
    view = user.sit_at(diplomacy(*ALONE)).table.map
    names = labels_for(view.geography, view.camera.scale, view.unit).names
    assert len(names) == len(view.geography.names)


def test_orders_are_given_changed_and_cleared_on_the_map(user):
    board = user.sit_at(diplomacy(*ALONE))
    click(user, "hobbiton", "fornost", "hobbiton", "bree", "michel-delving", "michel-delving")
    click(user, "buckland")
    user.press("S")
    click(user, "hobbiton", "bree")
    assert "Buckland supports Hobbiton → Bree" in text_of(board.tabletop.moves)
    assert "Fornost" not in text_of(board.tabletop.moves)
    click(user, "michel-delving", button=3)
    click(user, "hobbiton", "tharbad")
    assert "Hobbiton has no border with Tharbad" in user.notice
    assert own_actions(board.match) == [
        *("move hobbiton fornost", "move hobbiton bree", "hold michel-delving"),
        *("support buckland hobbiton bree", "cancel michel-delving"),
    ]


def test_the_drop_downs_offer_only_legal_choices_and_reset_after_enter_order(user):
    board = user.sit_at(diplomacy(*ALONE))
    army, verb, helped, to = board.table.form.lists
    assert list(army.labels.values()) == ["Buckland", "Hobbiton", "Michel Delving"]
    pick(user, army, province(user, "buckland"))
    pick(user, verb, Verb.SUPPORT)
    assert set(helped.labels.values()) == {"Hobbiton", "Michel Delving"}
    pick(user, helped, province(user, "hobbiton"))
    assert set(to.labels.values()) == {"Bree", "Defend", "Michel Delving"}
    pick(user, to, province(user, "hobbiton"))
    user.click_button("Enter Order")
    assert own_actions(board.match) == ["support buckland hobbiton"]
    assert (army.value, verb.labels) == (None, {})


def test_support_is_not_listed_for_an_army_with_nobody_to_support(user):
    board = user.sit_at(staged("hobbits: lindon", *ALONE))
    click(user, "lindon")
    assert list(board.table.form.lists[1].labels) == [Verb.HOLD, Verb.MOVE]


def test_end_turn_warns_of_idle_armies_and_of_supports_that_match_nothing(user):
    board = user.sit_at(diplomacy(*ALONE))
    board.submit(HOBBITS, "support buckland hobbiton bree; move hobbiton fornost")
    user.click_button("End Turn")
    assert isinstance(user.scene, Dialog)
    assert "no order, and will hold: Michel Delving" in user.scene.text
    assert "will be void" in user.scene.text
    user.click_button("Cancel")
    board.submit(HOBBITS, "move hobbiton bree; hold michel-delving")
    user.click_button("End Turn")
    assert own_actions(board.match)[-1] == "ready"


def test_an_order_that_would_break_a_deal_says_so_before_it_is_given(user):
    match = staged("hobbits: trollshaws", *ALONE)
    match.submit(ELVES, "offer hobbits peace")
    match.submit(HOBBITS, "accept elves")
    board = user.sit_at(match)
    click(user, "trollshaws", "rivendell")
    assert "breaks your word to the Elves" in user.scene.text
    assert board.table.frame.view.orders == ()
    user.click_button("Give the order")
    assert own_actions(match)[-1] == "move trollshaws rivendell"


def test_the_resolution_is_animated_and_then_explains_each_failure(user):
    match = staged("hobbits: trollshaws", *ALONE)
    for race in range(1, 5):
        match.submit(race, "ready")
    board = user.sit_at(match)
    click(user, "trollshaws", "rivendell")
    user.click_button("End Turn")
    assert isinstance(board.table.animations[0], Resolution)
    assert "held off" not in text_of(board.tabletop.moves)
    user.until(lambda: match.waiting == (HOBBITS,) and board.table.seat == HOBBITS)
    user.wait(3)
    assert board.table.advice() == "Trollshaws → Rivendell: held off by Rivendell, 1 against 1"
    assert text_of(board.tabletop.moves).endswith("held off by Rivendell, 1 against 1")
    assert [board.tabletop.narrator.standing(board.table.frame, s).ready for s in (0, 1)] == [
        False,
        True,
    ]
    user.click(board.tabletop.chat.field.rect.center)
    user.type("well played")
    user.click_button("Send")
    assert "for the Diplomacy round" in user.notice


def test_a_dislodged_army_retreats_by_clicks(user):
    board = user.sit_at(routed(*["dumbbot"] * 4, "human"))
    click(user, "tharbad", "buckland")
    assert "the attacker came from there" in user.notice
    click(user, "dunland")
    assert own_actions(board.match, ORCS)[-1] == "retreat tharbad dunland"


def test_end_turn_is_refused_until_exactly_enough_armies_are_disbanded(user):
    armies = "hobbits: bree, evendim, lindon, hobbiton"
    board = user.sit_at(staged(armies, *ALONE, turn=2, phase=Phase.ADJUST))
    user.click_button("End Turn")
    assert "exactly 1 army" in user.notice
    click(user, "bree", "lindon")
    assert "only 1 army" in user.notice
    click(user, "bree", "lindon")
    user.click_button("End Turn")
    assert own_actions(board.match) == ["disband bree", "cancel bree", "disband lindon", "ready"]


def test_the_curtain_hides_one_persons_orders_and_chat_from_the_next(user):
    board = sit_with_others(user, diplomacy(*TWO))
    board.submit(HOBBITS, "say 5 strike the elves")
    board.submit(HOBBITS, "move hobbiton bree; hold buckland; hold michel-delving")
    user.click(board.tabletop.chat.field.rect.center)
    user.type("half a thought")

    def on_show():
        panels = text_of(board.tabletop.moves) + text_of(board.tabletop.chat.transcript)
        return panels + board.tabletop.chat.field.text, board.table.frame.view.orders

    assert "Bree" in on_show()[0]
    user.click_button("End Turn")
    assert on_show() == ("", ())
    lift_curtain(user, ELVES)
    assert (board.table.seat, on_show()) == (ELVES, ("", ()))

    user.press("Ctrl Z")
    assert "no move to undo" in user.notice
    user.press("R")
    replay = user.scene
    assert isinstance(replay, ReplayScene)
    for step in range(board.match.step + 1):
        replay.seek(step)
        assert (replay.table.frame.view.orders, replay.tabletop.chat.transcript.lines) == ((), [])


@pytest.mark.parametrize("leaving", ["E", "P"])
def test_the_next_person_cannot_see_where_the_last_was_working(user, leaving, monkeypatch):
    monkeypatch.setattr(pygame.mouse, "set_pos", (moved_to := []).append)
    board = sit_with_others(user, diplomacy(*TWO))
    table, whole = board.table, board.table.map.camera
    board.submit(HOBBITS, "move hobbiton bree; hold buckland; hold michel-delving")
    click(user, "hobbiton")
    user.press("+", "+", "Right", "Tab")
    assert table.map.camera != whole
    user.press(leaving)
    user.until_scene(CurtainScene)
    assert (table.map.camera, table.cursor, table.draft.army) == (whole, None, None)
    assert (board.form.focus, moved_to) == (table, [table.map.frame.topleft])
    user.press("Enter")
    assert table.pointed in table.choices()


def test_a_replay_shows_the_log_and_chat_up_to_its_step_wherever_it_has_been(user):
    match = diplomacy(*ALONE)
    match.submit(HOBBITS, say([ELVES], "Before"))
    early = end_round(match, hobbits="move hobbiton bree").step
    while match.rules.why_no_chat(match.view(HOBBITS)):
        end_round(match)
    match.submit(HOBBITS, say([ELVES], "After"))
    end_round(match, hobbits="move bree hobbiton")
    user.arcade.replay(match, early)
    tabletop = user.scene.tabletop

    def at(step):
        user.scene.seek(step)
        return text_of(tabletop.moves), " ".join(one.text for one in tabletop.chat.threads.messages)

    first, last = at(early), at(match.step)
    assert ("Before" in first[1], "After" in first[1], "After" in last[1]) == (True, False, True)
    assert ("Hobbiton → Bree" in first[0], "Bree → Hobbiton" in first[0]) == (True, False)
    assert "Bree → Hobbiton" in last[0]
    assert (at(early), at(0)) == (first, ("", ""))


def test_undoing_past_a_hand_over_draws_the_curtain_again(user):
    match = diplomacy(*TWO)
    match.submit(ELVES, "move lórien moria")
    end_round(end_round(match, hobbits="move hobbiton bree"))
    board = sit_with_others(user, match)
    for _ in range(2):
        user.press("Ctrl Z")
    user.click_button("Allow")
    assert board.table.frame.view.orders == ()
    assert board.table.viewer is None


def test_the_results_need_no_curtain_for_a_person_with_nothing_to_decide(user):
    board = user.sit_at(end_round(diplomacy(*TWO)))
    for seat in (HOBBITS, ELVES):
        user.until(lambda seat=seat: board.table.seat == seat)
        assert (user.scene, board.table.viewer) == (board, None)
        user.click_button("End Turn")
    assert user.until_scene(CurtainScene).seat == HOBBITS


def test_a_person_offers_a_draw_and_quits_into_civil_disorder(user):
    board = user.sit_at(diplomacy(*ALONE))
    user.click_button("Menu", "Offer draw")
    assert board.tabletop.warning == "1 of 5 races would agree to a draw"
    user.click_button("Menu", "Resign")
    assert "civil disorder" in user.scene.text
    user.click_button("Resign")
    assert board.match.state.position.quit == (HOBBITS,)
    assert actions(board.match)[-1] == "resign"


def test_victory_is_announced_with_a_chart_of_depots(user):
    match = diplomacy(*["dumbbot"] * 5, turns="12", seed=2)
    play_out(DIPLOMACY, match)
    frames = [match.frame(step, None) for step in range(match.step + 1)]
    [chart] = DiplomacyNarrator(match.rules).charts(frames)
    for race, line in enumerate(chart.lines.values()):
        depots = match.rules.strength(match.state.position, race)[0]
        assert (line[0], line[-1], len(line)) == ((0, 3), (12, depots), 13)
    assert headline(match.setup, match.result).endswith((" win!", "a tie"))
    user.sit_at(match)
    assert user.until_scene(VictoryScene).result == match.result


@pytest.mark.parametrize("keys", [("Enter", "N", "Enter"), ("Enter", "O")])
def test_an_order_is_given_by_keyboard(user, keys):
    board = user.sit_at(diplomacy(*ALONE))
    board.table.cursor = None
    user.press(*keys)
    assert own_actions(board.match) in (["move buckland bree"], ["hold buckland"])
