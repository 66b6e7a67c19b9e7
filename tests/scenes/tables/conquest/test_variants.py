"""Cards, missions, capitals, fog and teams at the table, through real input."""

from concurrent.futures import Future
from dataclasses import replace

import pytest
from pygame import SRCALPHA, FRect, Surface

from game.conquest.entry import CONQUEST
from game.conquest.state import HIDDEN, Phase
from game.conquest.world import Mission
from scenes.play.hotseat import CurtainScene
from scenes.play.podium import Podium, places_of
from scenes.play.victory import VictoryScene
from scenes.study.review import ReviewScene
from scenes.tables.atlas.geography import shaped_later
from scenes.tables.conquest import aims, card_art, fog
from scenes.tables.conquest.animations import Lift
from scenes.tables.conquest.card_animations import Deal, Pass, Reveal, ShowSet
from scenes.tables.conquest.painter import geography_of
from scenes.ui import theme
from tests.conquest import cards, roll, staged
from tests.moments import by_topic
from tests.scenes.tables.conquest.test_table import FRONT, Recorder, click, land, settle
from tests.support import actions

ALONE, SHARED = ("human", "easy", "easy"), ("human", "human", "human")
FOUR = "peru india madagascar japan"
"""Cavalry, infantry, artillery and infantry."""
MISSIONS = (Mission(territories=24), Mission(territories=18, armies=2), Mission(victim=0))


def holding(names, kinds=ALONE, phase=Phase.REINFORCE, given=None, **options):
    given = {"hands": (cards(names), cards("ural"), ()), **(given or {})}
    reserve = 5 * (phase is Phase.REINFORCE)
    options = {"cards": "fixed", **options}
    return staged(FRONT, *kinds, phase=phase, reserve=reserve, given=given, **options)


def calls(monkeypatch, name):
    """The arguments of each picture of a card that is asked for from now on."""
    made, make = [], getattr(card_art, name)
    monkeypatch.setattr(card_art, name, lambda *given: made.append(given) or make(*given))
    return made


def texts(user):
    found, canvas = [], Recorder(user.scene.canvas.size)
    canvas.text = lambda text, *_, **__: found.append(text) or 0
    user.scene.paint(canvas, keyboard=False)
    return found


def labels(user):
    return [one.label for one in user.scene.form.widgets if hasattr(one, "label")]


def playing(board):
    return [type(one) for one in board.table.animations]


def test_the_best_set_is_traded_at_one_press_and_shown_to_all(user):
    board = user.sit_at(holding(FOUR))
    user.click_button("Trade for 10 + 2")
    assert (actions(board.match), playing(board)) == (["trade peru india madagascar"], [ShowSet])
    assert board.status() == "Red trades a set for 10 armies, and 2 more on Peru"
    settle(user)
    assert board.table.advice().endswith("= 5, and 10 for cards")


@pytest.mark.parametrize("by_keys", [False, True])
def test_another_set_is_picked_in_the_open_hand_and_a_wrong_one_says_why(user, by_keys):
    board = user.sit_at(holding(FOUR))
    hand = board.table.hand
    user.press("C") if by_keys else user.click(hand.rect.center)
    user.wait(0.3)

    def pick(name):
        index = [card.name for card in hand.cards].index(name)
        while by_keys and hand.pointed_land != board.match.rules.world.by_key[name]:
            user.press("Right")
        user.press("Enter") if by_keys else user.click(hand._slots[index].center)

    pick("peru")
    user.press("Space")
    assert "Pick three cards" in user.notice
    pick("japan")
    user.press("Space")
    assert "A set is three cards alike, or one of each" in user.notice
    pick("india")
    pick("peru")
    user.press("Space")
    assert (actions(board.match), hand.is_open) == (["trade madagascar japan peru"], False)


def test_a_gamepads_keys_reach_the_hand_and_the_trade(user):
    board = user.sit_at(holding(FOUR))
    while board.form.focus is not board.table.hand:
        user.press("Tab")
    user.press("Enter", "N")
    assert board.table.hand.pointed_land is not None
    while getattr(board.form.focus, "label", "") != "Trade for 10 + 2":
        user.press("Shift Tab")
    user.press("Enter")
    assert board.match.state.trades == 1


def test_a_full_hand_must_be_traded_first(user):
    board = user.sit_at(holding(f"{FOUR} china"))
    assert board.status().endswith("trade a set of cards")
    assert "Auto" not in labels(user)
    click(user, "peru")
    assert "you must trade a set first" in user.notice


def test_the_next_worth_the_goal_and_everybodys_cards_are_in_view(user):
    board = user.sit_at(holding("peru india", given={"trades": 5}, cards="rising", goal="share"))
    assert {"Next set: 15", "Hold 30 territories", "4 of 30"} <= set(texts(user))
    standings = [board.tabletop.narrator.standing(board.table.frame, seat) for seat in range(3)]
    assert [one.cards for one in standings] == [2, 1, 0]


@pytest.mark.parametrize(("kinds", "dealt"), [(ALONE, Deal), (SHARED, Pass)])
def test_a_new_card_is_turned_over_only_for_somebody_alone(user, kinds, dealt):
    board = user.sit_at(holding("peru", kinds, Phase.ATTACK, {"has_conquered": True}))
    user.click_button("End turn")
    assert playing(board)[0] is dealt


def test_a_shared_screen_shows_a_hand_and_a_mission_only_while_they_are_open(user, monkeypatch):
    faces, missions = calls(monkeypatch, "face"), calls(monkeypatch, "mission")
    board = user.sit_at(holding(FOUR, SHARED, given={"missions": MISSIONS}, goal="missions"))
    assert (user.scene, faces, missions) == (board, [], [])
    assert not {"Hold 24 territories", "4 of 24", "Trade for 10 + 2"} & set(texts(user))
    user.press("C")
    assert {"Hold 24 territories", "4 of 24", "Trade for 10 + 2"} <= set(texts(user))
    assert (len(set(faces)), missions[0][1]) == (4, "Hold 24 territories")
    user.click(land(user, "greenland"))
    del faces[:], missions[:]
    user.press("A", "E")
    settle(user)
    assert (board.table.viewer, faces, missions) == (1, [], [])


def test_a_face_down_hand_does_not_tell_whether_it_has_a_set(user):
    pictures = []
    for names in ("peru india madagascar", "peru india japan"):
        user.sit_at(holding(names, SHARED))
        user.wait(0.3)
        pictures.append(user.pixels())
    assert pictures[0] == pictures[1]
    user.click_button("Trade a set")
    assert "You have no set" in user.notice


def test_passing_a_screen_without_fog_leaves_the_zoom_alone(user):
    board = user.sit_at(holding("peru", SHARED, Phase.ATTACK))
    user.press("+", "E")
    settle(user)
    assert (board.table.viewer, board.table.map.camera.level) == (1, 1)


def test_a_mission_is_held_up_once_and_all_are_turned_over_at_the_end(user, monkeypatch):
    given = {"missions": (Mission(territories=2), *MISSIONS[1:])}
    held = "0: brazil 9; 1: peru 1, china 1"
    board = user.sit_at(staged(held, *ALONE, goal="missions", given=given))
    user.click_button("Put away")
    assert not board.table.hand.is_open
    shown = calls(monkeypatch, "mission")
    roll(board.match, "attack brazil peru 3", 6, 6, 6, 1)
    user.tick()
    assert playing(board)[-1] is Reveal
    victory = user.until_scene(VictoryScene)
    told = {(title, task, progress) for title, task, progress, *_ in shown}
    assert ("Red’s mission", "Hold 2 territories", "Done!") in told
    assert {"Knock out Red", "Hold 18 territories with 2 armies on each"} <= {
        one[1] for one in told
    }
    assert victory.notes[2] == "Knock out Red"


def test_every_mission_has_words():
    match = staged(FRONT, goal="missions", given={"missions": MISSIONS})
    rules, view = match.rules, match.frame(0, 0).view
    tasks = {aims._task(rules, rules.goals.parts(view, 0, one)) for one in rules.goals.missions}
    assert len(tasks) == 10  # knocking out oneself or an absent player is 24 territories
    assert any(task.endswith(" and one more continent") and "Europe" in task for task in tasks)


def test_a_capital_is_named_by_a_click_and_a_near_winner_is_announced(user):
    given = {"capitals": (None,) * 3}
    board = user.sit_at(staged(FRONT, phase=Phase.CAPITAL, goal="capitals", given=given))
    assert len(board.table.choices()) == 4
    click(user, "peru")
    assert board.status() == "Red makes Peru a capital"
    capitals = tuple(map(board.match.rules.world.by_key.get, ("brazil", "egypt", "china")))
    match = staged(
        "0: brazil 1, north-africa 9; 1: egypt 1, india 1",
        goal="capitals",
        given={"capitals": capitals},
    )
    board = user.sit_at(match)
    assert board.tabletop.warning is None
    roll(match, "attack north-africa egypt 3", 6, 6, 6, 1)
    user.until(lambda: board.caught_up)
    assert board.tabletop.warning == "Red needs one more capital to win"
    assert by_topic(match)["capital"].shout == "A capital!"


def test_fog_covers_what_is_out_of_sight_and_the_cards_claim_no_totals(user):
    board = user.sit_at(staged(FRONT, *ALONE, fog="on"))
    table, by_key = board.table, board.match.rules.world.by_key
    hidden = (table.frame.view.owners == HIDDEN).tobytes()
    sky = Surface(table.map.frame.size, SRCALPHA)
    sky.fblits(table.clouds.strokes(table.geography, hidden, table.map.camera, fog.THICKEST))
    cover = {key: sky.get_at(table.map.spot(by_key[key])).a for key in by_key}
    assert min(cover[key] for key in ("china", "siberia", "alberta")) > 80
    assert max(cover[key] for key in ("brazil", "north-africa")) == 0
    assert {"4 lands  ·  15 armies", "1 land in sight"} <= set(texts(user))


def test_only_fog_draws_the_curtain_and_it_lifts_at_the_end_and_in_the_replay(user):
    match = staged(FRONT, *SHARED, fog="on")
    user.arcade.play(match)
    user.until_scene(CurtainScene)
    match = staged(FRONT, *ALONE, fog="on")
    board = user.sit_at(match)
    for seat in (1, 2):
        match.submit(seat, "resign")
    user.until(lambda: Lift in playing(board))
    user.until_scene(VictoryScene)
    user.click_button("Replay")
    assert HIDDEN not in user.scene.table.frame.view.owners


def test_partners_wear_one_rim_and_are_no_target(user):
    held = "0: brazil 9; 2: peru 1; 1: china 1"
    board = user.sit_at(staged(held, "human", *["easy"] * 3, rest=3, teams="2"))
    rims = board.table._rims
    assert rims[0] == rims[2] != rims[1] == rims[3] != theme.WHITE
    assert [board.tabletop.players.card(seat, None, has_clock=False).team for seat in range(4)] == [
        0,
        1,
        0,
        1,
    ]
    click(user, "brazil", "peru")
    assert "Peru is your partner’s" in user.notice
    user.press("F")
    click(user, "brazil", "peru")
    user.press("Enter")
    assert actions(board.match)[0] == "fortify brazil peru 8"


@pytest.mark.parametrize("is_still", [False, True])
def test_a_still_table_repaints_nothing_and_reduced_motion_moves_nothing(user, is_still):
    user.services.settings.reduced_motion = is_still
    theme.use(user.services.settings)
    table = user.sit_at(
        holding(FOUR, phase=Phase.ATTACK, given={"has_conquered": True}, fog="on")
    ).table

    def strokes():
        canvas = Recorder((1024, 640))
        canvas.blit = lambda *stroke: canvas.strokes.append(stroke)
        for widget in (table, *table.fittings()):
            widget.draw(canvas)
        return canvas.strokes

    assert strokes() == strokes()
    user.press("E")
    user.wait(0.1)
    early = strokes()
    user.wait(0.2)
    assert (strokes() == early) == is_still


def test_partners_share_a_step_of_the_podium():
    match = staged(FRONT, *["human"] * 6, teams="3")
    for seat in (1, 4, 2, 5):
        match.submit(seat, "resign")
    podium = Podium(match.setup, match.result, theme.SEATS, FRect(0, 0, 1000, 600))
    assert places_of(match.setup, match.result) == {0: 1, 3: 1, 2: 2, 5: 2, 1: 3, 4: 3}
    assert sorted(podium.steps, key=lambda seat: podium.steps[seat].x) == [2, 5, 0, 3, 1, 4]


def test_setup_begins_with_quick_shows_partners_and_says_why_teams_have_gone(user):
    user.press("2")
    scene = user.scene
    assert scene.draft.follows(CONQUEST.presets[0])
    user.press("F1")
    assert user.scene.summary.startswith("Be the first to hold 30 territories.")
    user.press("Esc")
    scene.draft.set_option("teams", "2")
    scene.layout()
    assert [one.team for one in scene.seats._seats[:4]] == [0, 1, 0, 1]
    user.click_button("Add")
    assert "two teams need four or six players" in user.notice
    assert [one.team for one in scene.seats._seats[:4]] == [None] * 4


def test_a_replay_ends_with_the_missions_until_a_click(user, monkeypatch):
    match = staged(FRONT, goal="missions", given={"missions": MISSIONS})
    for seat in (1, 2):
        match.submit(seat, "resign")
    shown = calls(monkeypatch, "mission")
    user.arcade.replay(match, match.step)
    user.tick()
    assert len(set(shown)) == 3
    user.click(user.scene.table.rect.center)
    shown.clear()
    user.press("V")
    assert (shown, type(user.scene)) == ([], ReviewScene)


def test_a_hint_raises_the_set_that_it_means_and_is_played_at_one_press(user):
    board = user.sit_at(holding(f"{FOUR} china"))
    user.ask_for_hint()
    user.until(lambda: board.table.sketch)
    assert board.status().startswith("Hint: trade a set for ")
    assert set(board.table.hand.trade().action.split()) == set(board.table.sketch.action.split())
    user.click_button("Play it")
    assert board.match.state.trades == 1


def test_cards_wait_for_a_map_whose_shapes_are_still_being_made(user, monkeypatch):
    match, coming = holding(f"{FOUR} china"), Future()
    whole = geography_of(match.rules.world.plan)
    blank = shaped_later(whole.names, whole.regions, whole.region_of, lambda: whole.atlas)
    late = replace(blank, coming=coming)
    monkeypatch.setattr("scenes.tables.conquest.table.geography_of", lambda *_: late)
    monkeypatch.setattr("scenes.shell.stack.SceneStack._paint_beneath", lambda *_: None)
    board, faces = user.sit_at(match), calls(monkeypatch, "face")
    user.press("Space")
    coming.set_result(whole)
    user.wait(0.3)
    assert {geography for geography, *_ in faces} == {whole}
    assert board.table.hand in board.form.widgets
