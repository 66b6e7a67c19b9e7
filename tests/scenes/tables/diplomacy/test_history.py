"""Earlier turns, the sandbox and going straight on, through real input."""

import pytest

from game.core.errors import IllegalAction
from game.diplomacy import sandbox
from game.diplomacy.state import Phase
from game.storage.settings import load_settings
from scenes.play.hotseat import CurtainScene
from scenes.play.sandbox import SandboxScene
from scenes.play.victory import VictoryScene
from tests.diplomacy import ELVES, HOBBITS, ORCS, army_in, diplomacy, end_round, routed, staged

ALONE = ("human", *["dumbbot"] * 4)
MARCH = ("hobbiton bree", "bree fornost", "fornost angmar")


def click(user, *keys):
    for key in keys:
        user.click(user.scene.table.centre(user.scene.table.rules.realm.by_key[key]))


def texts(table, orders):
    return [order.text(table.rules.realm.keys) for order in orders]


def others_ready(match):
    for race in match.waiting[1:]:
        match.submit(race, "ready")
    return match


def after_three_turns():
    match = diplomacy(*ALONE)
    for way in MARCH:
        end_round(match, hobbits=f"move {way}")
        while match.state.position.phase is not Phase.ORDERS:
            end_round(match)
    return others_ready(match)


def moves_on_show(table):
    orders = (one.order for one in table.turn_on_show.outcomes)
    return [text for text in texts(table, orders) if text.startswith("move")]


def test_last_turn_is_one_press_away_and_the_earlier_ones_a_press_each(user):
    board = user.sit_at(after_three_turns())
    table, step = board.table, board.match.step
    user.click_button("Last turn")
    assert (board.status(), moves_on_show(table)) == (
        "Looking back at turn 3",
        [f"move {MARCH[2]}"],
    )
    user.press("PageUp")
    assert moves_on_show(table) == [f"move {MARCH[1]}"]
    stepper = table.controls()[0].rect
    for _ in range(2):
        user.click(stepper.move(10, 0).midleft)
    assert moves_on_show(table) == [f"move {MARCH[0]}"]
    click(user, "buckland")
    assert (table.turn_on_show, table.draft.army, board.match.step) == (None, None, step)
    for leaving in ("L", "Esc"):
        user.press("L")
        assert table.turn_on_show.number == 3
        user.press(leaving)
        assert (user.scene, table.turn_on_show) == (board, None)


def test_a_replay_steps_by_whole_turns(user):
    match = after_three_turns()
    user.arcade.replay(match, 0)
    table = user.scene.table
    for keys, way in ((["Right"], 0), (["Right", "Right"], 2), (["Left"], 1), (["End", "Left"], 2)):
        user.press(*keys)
        user.scene.skip()
        assert moves_on_show(table) == [f"move {MARCH[way]}"]


def test_the_sandbox_knows_no_secret_orders_and_copies_back_only_ones_own(user):
    match = staged("hobbits: buckland, south-downs; orcs: tharbad", *ALONE)
    match.submit(ORCS, "move tharbad minhiriath")
    match.submit(HOBBITS, "hold south-downs")
    board = user.sit_at(others_ready(match))
    step = match.step
    user.click_button("Sandbox")
    box = user.scene
    assert isinstance(box, SandboxScene)
    assert texts(box.table, sum(box.match.state.orders, ())) == ["hold south-downs"]
    click(user, "lórien", "moria", "buckland", "tharbad")
    user.click_button("Resolve")
    assert (army_in(box.match, "moria"), army_in(box.match, "tharbad")) == (ELVES, ORCS)
    user.press("Ctrl Z")
    click(user, "south-downs")
    user.press("S")
    click(user, "buckland", "tharbad")
    user.press("E", "Space")
    assert army_in(box.match, "tharbad") == HOBBITS
    click(user, "dunland")
    user.press("E", "Space")
    assert (army_in(box.match, "dunland"), box.match.state.position.turn) == (ORCS, 2)
    assert match.step == step
    user.click_button("Copy my orders")
    assert (user.scene, match.practice, match.state.orders[ELVES]) == (board, False, ())
    assert sorted(texts(board.table, match.state.orders[HOBBITS])) == [
        "move buckland tharbad",
        "support south-downs buckland tharbad",
    ]


def test_the_sandbox_of_an_earlier_turn_starts_with_its_orders_and_copies_nothing(user):
    user.sit_at(after_three_turns())
    user.press("L", "PageUp", "B")
    box = user.scene
    assert army_in(box.match, "bree") == HOBBITS
    assert texts(box.table, box.match.view(None).orders) == [f"move {MARCH[1]}"]
    user.click_button("Copy my orders")
    assert "began from another round" in user.notice
    user.click_button("Step back")
    assert "nothing has been resolved yet" in user.notice.lower()


def test_a_finished_games_replay_has_a_sandbox_that_can_be_played_to_the_end_and_back(user):
    match = end_round(end_round(diplomacy(turns="1"), orcs="move udûn dagorlad"))
    user.arcade.replay(match, match.step)
    user.click_button("Sandbox")
    box = user.scene
    user.press("E", "E", "Space")
    assert (box.match.result, army_in(box.match, "dagorlad")) == (match.result, ORCS)
    user.press("Ctrl Z", "Ctrl Z")
    assert army_in(box.match, "udûn") == ORCS


def test_the_sandbox_adjusts_every_race_and_takes_nothing_but_orders():
    real = staged("orcs: udûn, nurn, khand, harondor, rhûn", held="elves: moria", turn=2)
    box = sandbox.begin(real.rules, real.state.position, ())
    for action in ("move lórien wold", "ready", "ready", "build lórien"):
        box.submit(box.waiting[0], action)
    for action, why in (
        ("ready", "the Orcs must disband 1 army first"),
        ("hold bree", "nobody has an order to give in Bree"),
        ("offer orcs peace", "takes only orders"),
    ):
        with pytest.raises(IllegalAction, match=why):
            box.submit(box.waiting[0], action)
    box.submit(box.waiting[0], "disband khand; ready")
    assert (army_in(box, "lórien"), army_in(box, "khand")) == (ELVES, None)


def test_going_straight_on_is_remembered_and_an_undo_still_stops_at_the_resolution(user):
    match = others_ready(end_round(diplomacy(*ALONE)))
    board = user.sit_at(match)
    user.click_button("Always skip this step")
    assert (match.state.position.turn, load_settings()[0].goes_straight_on) == (2, True)
    board.submit(HOBBITS, "ready")
    user.until(lambda: match.state.position.turn == 3 and board.table.seat == HOBBITS)
    user.press("Ctrl Z")
    user.wait(5)
    assert (match.state.position.phase, board.table.seat) == (Phase.RESULTS, HOBBITS)
    assert "nothing to decide" in board.hints.request.refusal
    user.click_button("Menu", "Wait after every turn")
    assert not load_settings()[0].goes_straight_on


def test_going_straight_on_stops_for_a_retreat(user):
    user.services.settings.goes_straight_on = True
    match = staged("hobbits: tharbad; orcs: dunland, enedwaith", *ALONE)
    match.submit(ORCS, "move dunland tharbad; support enedwaith dunland tharbad")
    board = user.sit_at(others_ready(match))
    board.submit(HOBBITS, "ready")
    user.until(lambda: match.waiting == (HOBBITS,) and board.table.seat == HOBBITS)
    user.wait(2)
    assert (match.state.position.phase, board.hints.request.refusal) == (Phase.RESULTS, None)


def test_people_who_share_a_screen_all_go_straight_on(user):
    user.services.settings.goes_straight_on = True
    match = diplomacy("human", "human", *["dumbbot"] * 3)
    match.submit(ELVES, "ready")
    user.arcade.play(match)
    board = user.arcade.stack.scenes[0]
    user.until_scene(CurtainScene)
    user.click_button("Show my view")
    board.submit(HOBBITS, "ready")
    assert user.until_scene(CurtainScene).seat == HOBBITS
    assert match.state.position.turn == 2


def test_the_podium_says_who_played_which_race_and_with_how_many_depots(user):
    match = end_round(routed(turns="1"))
    user.arcade.celebrate(match)
    notes = user.until_scene(VictoryScene).notes
    assert notes[HOBBITS].split() == ["Hobbits", "★", "4", "depots"]
