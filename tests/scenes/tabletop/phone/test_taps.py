"""What each table does for a finger. `proofread` also turns the phone, which must lose nothing."""

import pytest
from pygame import Vector2

from game.conquest.state import Phase
from game.diplomacy.state import Phase as Round
from scenes.tables.atlas import framing
from scenes.tables.atlas.camera import Camera
from scenes.ui import device
from scenes.ui.device import Device
from scenes.ui.inputs import Pinch
from tests import conquest, diplomacy
from tests.chat import done_by, on_the_front
from tests.lan import new_match
from tests.support import actions, halma

ALONE = ("human", "rabbit", "mouse")


def places(user):
    user.tick()
    return {part.label: part for part in user.scene.table.parts()}


def pinch(user, at, factor, by=(0, 0)):
    user.arcade.stack.handle(Pinch(Vector2(at), factor, Vector2(by)))


def test_halma_snaps_zooms_in_and_waits_for_move(phone, proofread):
    table = phone.sit_at(match := halma("human", "rabbit")).table
    whole, name = table.locate("a1").w, list(places(phone))[-1]
    phone.touch(table.locate(name).center)
    assert table.locate("a1").w > 1.8 * whole
    end = table.rules.board.names[table.selection.destinations[0]]
    phone.tap(end)
    proofread()
    assert (match.step, places(phone)[end].is_on) == (0, True)
    phone.tap("Move")
    assert (actions(match)[0].split("-")[0], actions(match)[0].split("-")[-1]) == (name, end)
    assert table.locate("a1").w == whole


def test_a_tap_beside_a_piece_picks_it_and_a_pinch_holds_its_place(phone):
    table = phone.sit_at(halma("human", "rabbit")).table
    name, top = min(places(phone).items(), key=lambda one: one[1].rect.y)
    phone.touch(top.rect.move(0, -top.rect.h).center)
    assert table.rules.board.names[table.selection.square] == name
    phone.tap("Cancel")
    before = table.locate("h8")
    pinch(phone, before.center, 2, (20, -30))
    assert table.locate("h8").w >= 2 * before.w - 2
    assert Vector2(table.locate("h8").center).distance_to(before.move(20, -30).center) < 4


@pytest.mark.parametrize("board", ["mini", None])
def test_a_drag_on_the_whole_board_aims_a_piece_and_a_slip_only_picks_it(phone, board):
    table = phone.sit_at(match := new_match("halma", "human", "rabbit", board=board)).table
    phone.until(lambda: table.seat == 0, seconds=1)
    first, (start, *_, end) = match.step, match.rules.options(match.view(0), 0)[-1].split("-")
    here, there = (Vector2(table.locate(name).center) for name in (start, end))
    pinch(phone, here, 1, (2, 2))
    assert [name for name, part in places(phone).items() if part.is_on] == [start]
    phone.tap("Cancel")
    pinch(phone, here, 1, there - here)
    assert (match.step, table.prompt()) == (first, "move there?")
    phone.tap("Move")
    played = actions(match)[first].split("-")
    assert (played[0], played[-1]) == (start, end)


def test_a_map_moves_no_more_than_it_must():
    camera = Camera((400, 400), (100, 100)).centred((50, 50), 4)
    middle, beyond = (camera.place((x, 200)) for x in (200, 410))
    moved = framing.on_all(camera, [middle, beyond], 0, gently=True)
    assert tuple(moved.pixel(beyond)) == pytest.approx((348, 200), abs=1)


def test_a_map_stays_still_when_an_army_and_all_its_ways_can_be_reached(phone):
    table = phone.sit_at(new_match("diplomacy", "human", *["random"] * 4)).table
    assert table.advice().startswith("You are the Hobbits")
    phone.tap("Hobbiton")
    lowest = max(table.centre(land).y for land in table.choices())
    phone.tap("Cancel")
    pinch(phone, table.rect.center, 1, (0, table.rect.bottom - 25 - lowest))
    before = table.map.camera
    phone.tap("Hobbiton")
    assert (table.map.camera, table.in_hand() != []) == (before, True)


def test_a_tile_is_aimed_and_turned_and_only_the_button_lays_it(phone, proofread):
    table = phone.sit_at(match := new_match("tsuro", *ALONE, board="course")).table
    phone.tap("Tile 2", "Tile 2")
    square = list(places(phone))[5]
    phone.tap(square, square)
    proofread()
    assert (match.step, places(phone)[square].is_on, table.choice().rotation) == (0, True, 90)
    phone.tap("Lay it")
    assert actions(match)[0].startswith(f"lay {table.hand[1].tile} 90")


def test_fortify_tells_of_the_region_before_a_piece_is_placed(phone, proofread):
    match = new_match("fortify", "human", "human", placement="choose")
    board, first = phone.sit_at(match), match.step
    assert phone.parts()["Place it"].is_greyed
    phone.tap("c3", "c3")
    proofread()
    assert (match.step, board.table.advice()[:7]) == (first, "Region ")
    phone.tap("Place it")
    assert actions(match)[first] == "place c3"


def test_conquests_cards_attack_and_an_exact_move(phone, proofread):
    hand = conquest.cards("peru wild cavalry madagascar scandinavia afghanistan kamchatka")
    given = {"hands": (hand, (), ()), "always_most": (1, 2)}
    held = "0: alaska 30, peru 1; 1: kamchatka 1"
    match = conquest.staged(
        held, *ALONE, phase=Phase.REINFORCE, reserve=3, cards="rising", given=given
    )
    board = phone.sit_at(match)
    phone.tap("Cards")
    proofread()
    assert sum(part.is_on for part in board.table.hand.parts()) == 3
    phone.tap(next(label for label in phone.parts() if label.startswith("Trade for")))
    phone.until(lambda: board.table.seat is not None, seconds=1)
    while "Alaska" not in places(phone):
        phone.tap("Next place")
    phone.tap("All", "Alaska", "Alaska")
    assert "Kamchatka" not in places(phone)  # which is over the map's edge
    while "Kamchatka" not in places(phone):
        phone.tap("Next place")
    phone.tap("Kamchatka")
    phone.tap("Blitz")
    phone.until(lambda: "One fewer" in phone.parts(), seconds=1)
    phone.tap("One fewer", "One fewer")
    proofread()
    phone.tap(next(label for label in phone.parts() if label.startswith("Move ")))
    assert conquest.at(match, "alaska") == (0, 3)


def test_a_claim_is_confirmed_and_a_tap_from_afar_only_zooms(phone, proofread):
    match = conquest.conquest(*ALONE, "toad", setup="draft", goal="missions", fog="on")
    while match.waiting != (0,):
        match.submit(seat := match.waiting[0], match.rules.options(match.view(seat), seat)[0])
    table, first = phone.sit_at(match).table, match.step
    if table.hand.is_open:
        proofread()
        phone.tap("Put away")
    phone.tap("Whole map", "Brazil")
    assert (table.map.camera.level, table.in_hand()) == (table.map.thumbs_level, [])
    phone.tap("Brazil")
    proofread()
    assert (match.step, table.advice()) == (first, "Brazil? Tap it again to be sure")
    before = places(phone)["Brazil"].rect.center
    pinch(phone, before, 1.7, (10, 25))
    assert table.map.camera.level == table.map.thumbs_level + 2
    assert places(phone)["Brazil"].rect.move(-10, -25).center == pytest.approx(before, abs=2)
    phone.tap("Claim it")
    assert actions(match)[first] == "claim brazil"


def test_diplomacys_supports_and_deals(phone, proofread):
    board = phone.sit_at(match := on_the_front((1, "offer hobbits peace")))
    assert "Tap a lit army" in board.table.advice()
    phone.tap("Tharbad", "Support")
    phone.touch(places(phone)["Bree"].rect.center)
    proofread()
    phone.touch(places(phone)["South Downs"].rect.center)
    phone.tap("Tharbad", "Clear", "Chat", "An offer from Fox")
    proofread()
    phone.tap("Accept", "Propose a deal…", "Leave a province empty", "Map")
    while not board.table.desk.composer.deals:
        phone.tap(next(label for label, part in places(phone).items() if not part.is_on))
    phone.tap("Send to Fox’s Elves")
    assert [one.split()[0] for one in done_by(match, 0)] == ["support", "cancel", "accept", "offer"]


def test_diplomacys_story_and_a_retreat(phone, proofread):
    match = diplomacy.staged("hobbits: tharbad; orcs: south-downs, dunland", *ALONE, "fox", "cat")
    for race in (1, 2, 3):
        match.submit(race, "ready")
    match.submit(4, "move south-downs tharbad; support dunland south-downs tharbad; ready")
    table = phone.sit_at(match).table
    phone.tap("Tharbad", "Hold", "End Turn")
    assert table.animations
    proofread()
    phone.touch(table.rect.center)
    phone.until(lambda: "Minhiriath" in places(phone))
    phone.tap("Minhiriath")
    assert "retreat tharbad minhiriath" in done_by(match, 0)


def test_after_a_turns_story_the_map_comes_back_to_a_size_for_fingers(phone):
    match = diplomacy.staged("hobbits: tharbad; orcs: south-downs, dunland", *ALONE, "fox", "cat")
    table = phone.sit_at(match).table
    phone.tick()
    near, levels = table.map.thumbs_level, {}
    for land in range(len(table.geography.names)):
        table.show_all([table.geography.names.index("Tharbad"), land])
        levels[table.map.camera.level] = land
    table.show_all([table.geography.names.index("Tharbad"), levels[near - 1]])
    assert table.map.camera.level == near - 1  # at which a finger would be left in peace
    for race in (0, 1, 2, 3, 4):
        match.submit(race, "ready")
    phone.until(lambda: table.frame.step == match.step)
    phone.tick()
    assert table.map.camera.level == near


def test_a_tablet_has_the_full_layout_and_needs_no_right_click(user):
    device.use(Device(is_browser=True, is_touched=True))
    board = user.sit_at(match := on_the_front())
    user.tap("Tharbad", "Hold", "Tharbad", "Clear")
    assert not board.tabletop.is_on_a_phone
    assert done_by(match, 0) == ["hold tharbad", "cancel tharbad"]


def test_a_build_a_change_of_mind_and_a_vote(phone):
    match = diplomacy.staged("hobbits: bree", *ALONE, "fox", "cat", turn=2, phase=Round.ADJUST)
    phone.sit_at(match)
    phone.tap("Hobbiton", "Hobbiton", "Buckland")
    assert done_by(match, 0) == ["build hobbiton", "cancel hobbiton", "build buckland"]
    phone.sit_at(match := on_the_front((1, "draw")))
    phone.tap("Agree to draw")
    assert done_by(match, 0) == ["draw"]
