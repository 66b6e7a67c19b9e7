"""Conquest through real input."""

from itertools import combinations

import pygame
import pytest

from game.commands.simulate import play_out
from game.conquest.entry import CONQUEST
from game.conquest.state import Phase
from scenes.menus.setup import SetupScene
from scenes.play.board import BoardScene
from scenes.play.dice import DiceScene
from scenes.play.victory import VictoryScene
from scenes.shell.dialog import Dialog
from scenes.tables.atlas.labels import labels_for
from scenes.tables.conquest.animations import Announcement, Fight
from scenes.tables.conquest.badges import badge
from scenes.tables.conquest.narrator import ConquestNarrator
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import shapes
from scenes.ui.canvas import Canvas
from scenes.ui.theme import SEATS, WHITE
from tests.conquest import DOMINATION, at, conquest, play, roll, staged
from tests.support import actions
from tools.grid_map import grid_map

FRONT = "0: brazil 12, peru 1, venezuela 1, argentina 1; 1: north-africa 5, egypt 1"


def land(user, key):
    table = user.scene.table
    return table.centre(table.rules.world.by_key[key])


def click(user, *keys, button=1):
    for key in keys:
        user.click(land(user, key), button)


def settle(user):
    user.until(lambda: not user.scene.table.animations)


class Recorder(Canvas):
    def __init__(self, size):
        super().__init__(shapes.opaque(size))
        self.strokes = []

    def blits(self, strokes):
        self.strokes += strokes


def drawn(match, size):
    canvas, tabletop = Recorder(size), Tabletop(match, match.step, None)
    tabletop.place(canvas)
    tabletop.table.draw(canvas)
    return tabletop.table, canvas.strokes


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (3440, 1440)])
def test_every_territory_is_in_view_and_named_with_nothing_overlapping(size):
    table, _ = drawn(conquest(), size)
    view = table.map
    labels = labels_for(table.geography, view.camera.scale, view.unit)
    assert len(labels.names) == 42
    assert len(labels.signs) == 6 + 2  # the continents, and both ends of the crossing
    boxes = [label.box.move(view.camera.origin) for label in labels.names.values()]
    for territory, radius in enumerate(labels.radii):
        assert view.land_at(view.spot(territory)) == territory
        boxes.append(
            pygame.Rect(0, 0, 2 * radius - 2, 2 * radius - 2).move_to(center=view.spot(territory))
        )
    assert all(view.camera.rect.contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_every_territory_shows_its_owner_and_armies_even_on_the_largest_map(tmp_path):
    (tmp_path / "large.map").write_text(grid_map(17, 15))
    for match in (staged(FRONT), conquest(board=CONQUEST.open_map(str(tmp_path / "large.map")))):
        table, strokes = drawn(match, (1024, 640))
        for territory, (owner, count) in enumerate(
            zip(match.state.owners, match.state.armies, strict=True)
        ):
            sprite = badge(table.styles[owner], int(count), table.map.radius(territory), WHITE)
            centre = table.map.spot(territory) + table.map.frame.topleft
            near = (s for s, at in strokes if centre.distance_to(s.get_rect(topleft=at).center) < 3)
            assert sprite in near
        for one, other in combinations(range(len(match.state.armies)), 2):
            apart = table.map.spot(one).distance_to(table.map.spot(other))
            assert apart >= table.map.radius(one) + table.map.radius(other)


def test_the_dice_scene_and_the_cards_show_the_order_of_play(user):
    match = conquest(seed=3)
    user.arcade.play(match)
    assert isinstance(user.scene, DiceScene)
    user.press("X")
    assert user.scene.throw.verdict.split("  →  ") == list(map(match.setup.name, match.state.order))
    user.press("X")
    assert user.scene.tabletop.narrator.order(user.scene.table.frame) == match.state.order


def test_each_turn_is_announced_and_so_is_each_elimination(user):
    board = user.sit_at(staged(FRONT))
    user.click_button("End turn")
    [banner] = board.table.animations
    assert isinstance(banner, Announcement)
    assert banner.words == ("Blue’s turn", "Round 1  ·  3 armies to place")
    settle(user)
    assert board.status() == "Blue, your turn: place 3 armies"
    board = user.sit_at(staged("0: brazil 2; 1: peru 1"))
    roll(board.match, "attack brazil peru 1", 6, 1)
    user.tick()
    assert board.table.animations[-1].words[0] == "Blue is out"


def test_the_parts_of_the_reinforcement_are_shown(user):
    board = user.sit_at(staged(FRONT, phase=Phase.REINFORCE, reserve=5))
    assert board.table.advice() == "3 armies for 4 territories + 2 for South America = 5"


def test_armies_are_placed_one_or_many_at_a_click_and_taken_back(user):
    match = user.sit_at(staged(FRONT, phase=Phase.REINFORCE, reserve=12)).match
    click(user, "peru", "peru", "egypt")
    assert "Egypt is not yours" in user.notice
    click(user, "peru", button=3)
    user.click_choice(5)
    click(user, "venezuela")
    user.press("1", "Backspace", "3")
    click(user, "argentina")
    assert [at(match, key)[1] for key in ("peru", "venezuela", "argentina")] == [2, 5, 8]
    assert match.state.phase is Phase.ATTACK
    assert user.scene.tabletop.moves.count == 1


def test_an_attack_shows_its_chance_first_and_both_sides_choose_their_dice(user):
    board = user.sit_at(staged(FRONT))
    click(user, "brazil")
    assert [board.match.rules.world.keys[n] for n in board.table.choices()] == ["north-africa"]
    click(user, "north-africa")
    assert (board.status(), actions(board.match)) == ("Brazil 12 attacks North Africa 5", [])
    assert board.table.advice().startswith("94% to conquer")
    user.click_button("Menu")
    user.click_choice(2)
    user.click_button("Resume", "Roll 2 dice")
    assert "Blue, choose your dice" in board.table.advice()
    user.click_button("1 die")
    assert actions(board.match) == ["attack brazil north-africa 2", "defend 1"]
    assert isinstance(board.table.animations[0], Fight)
    thrown = board.table.animations[0]._tray.throw.dice
    assert [die.colour for die in thrown] == [SEATS[seat].colour for seat in (0, 1, 0)]
    assert board.table.frame.view.armies.sum() == board.match.state.armies.sum() + 1
    settle(user)
    user.click_button("Stop")
    assert actions(board.match)[-1] == "stop"


def test_a_drag_chooses_an_attack_and_a_blitz_keeps_what_was_asked(user):
    board = user.sit_at(staged(FRONT))
    user.drag(land(user, "brazil"), land(user, "peru"), land(user, "north-africa"))
    user.click_button("Menu")
    for _ in range(3):
        user.click(board.table.panel.keep.rect.move(-10, 0).midright)
    user.click_button("Resume", "Blitz to 4")
    assert actions(board.match) == ["blitz brazil north-africa 4"]


def test_a_slider_moves_armies_in_and_another_fortifies(user):
    board = user.sit_at(
        roll(staged("0: brazil 12; 1: egypt 1"), "attack brazil peru 3", 6, 6, 6, 1)
    )
    user.click(board.table.panel.count.rect.move(2, 0).midleft)
    user.press("Right")
    user.click_button("Move 4")
    settle(user)
    user.click_button("Fortify")
    click(user, "brazil", "peru")
    user.press("Left", "Left", "Enter")
    assert actions(board.match)[1:] == ["occupy 4", "fortify brazil peru 5"]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["peru"], "Peru has only one army"),
        (["china"], "None of your territories borders on China"),
        (["central-america"], "Venezuela has only one army"),
    ],
)
def test_a_wrong_click_says_why(user, keys, reason):
    user.sit_at(staged(FRONT))
    click(user, *keys)
    assert reason in user.notice


def test_a_whole_turn_is_played_by_keyboard(user):
    board = user.sit_at(staged(FRONT, "human", "easy", "easy", phase=Phase.REINFORCE, reserve=5))
    board.table.cursor = None
    user.press("3", "Enter", "Enter", "N", "Enter", "B")
    assert actions(board.match)[:2] == ["place brazil 5", "blitz brazil north-africa 1"]
    user.until(lambda: board.table.frame.view.phase is Phase.OCCUPY)
    user.press("Space", "E")
    assert actions(board.match)[-1] == "end"


def test_the_map_zooms_about_the_pointer_pans_and_sharpens(user):
    table = user.sit_at(staged(FRONT)).table
    before = land(user, "egypt")
    user.point(before)
    user.post(pygame.MOUSEWHEEL, y=3)
    assert table.map.camera.level == 3
    assert land(user, "egypt").distance_to(before) < 4
    user.drag(before, before + (30, 0), before + (120, 60))
    assert land(user, "egypt").distance_to(before + (120, 60)) < 6
    user.until(lambda: table.map.settled)
    click(user, "north-africa")
    assert user.scene.status() == "Brazil 12 attacks North Africa 5"
    user.press("-", "-", "-", "-")
    assert (land(user, "egypt"), "whole map" in user.notice) == (before, True)


def test_a_watcher_can_speed_up_a_machines_turn_or_skip_it(user):
    match = play(conquest("medium", "medium", "medium"), "auto", "auto", "auto")
    board = user.sit_at(match)
    user.click_choice(10.0)
    assert user.services.settings.machine_speed == 10
    user.click_choice(1.0)
    user.click_button("Skip turn")
    user.until(
        lambda: bool(board.table.animations) or board.table.frame.view.turn != match.state.order[0]
    )
    assert (board.table.frame.view.turn, len(board.table.animations)) == (match.state.order[1], 0)


def test_victory_charts_land_armies_and_luck_and_offers_a_new_game(user):
    match = conquest("sweeper", "sweeper", "sweeper")
    play_out(CONQUEST, match)
    frames = [match.frame(step, None) for step in range(match.step + 1)]
    lands, armies, luck = ConquestNarrator(match.rules).charts(frames)
    assert sorted(line[-1][1] for line in lands.lines.values()) == [0, 0, 42]
    assert max(line[-1][1] for line in armies.lines.values()) == match.state.armies.sum()
    ahead = [line[-1][1] for line in luck.lines.values()]
    assert (sum(ahead), any(ahead)) == (pytest.approx(0, abs=1e-6), True)
    user.sit_at(match)
    user.until_scene(VictoryScene)
    user.click_button("New game")
    assert (type(user.scene), user.scene.game) == (SetupScene, "conquest")


def test_a_dropped_map_goes_to_setup_and_a_broken_one_gets_its_line(user, tmp_path):
    (tmp_path / "broken.map").write_text(DOMINATION.replace("3 1 4", "3 1 9"), "utf-8")
    user.post(pygame.DROPFILE, file=str(tmp_path / "broken.map"))
    assert isinstance(user.scene, Dialog)
    assert "line 18" in user.scene.text
    (tmp_path / "mill.map").write_text(DOMINATION, "utf-8")
    user.post(pygame.DROPFILE, file=str(tmp_path / "mill.map"))
    user.click_button("Play")
    assert user.until_scene(BoardScene).match.rules.world.size == 4


def test_setup_lists_many_maps_in_a_drop_down(user, home):
    (home / "maps").mkdir(parents=True)
    for name in ("a", "b"):
        (home / "maps" / f"{name}.map").write_text(DOMINATION, "utf-8")
    user.press("2")
    draft = user.scene.draft
    user.press("O")
    [chooser] = [one for one in user.scene.form.widgets if "b" in getattr(one, "labels", ())]
    user.click(chooser.rect.center)
    user.click_choice("b")
    assert (draft.map.name, chooser.popup) == ("b", None)
    user.press("Enter", "Up", "Up", "Enter")
    assert draft.map.name == "isles"
