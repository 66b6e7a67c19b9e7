"""Turning the Halma board, and playing on it once it is turned."""

from dataclasses import replace

import pygame
import pytest
from pygame import FRect, Vector2

from game.core.match import Match
from game.halma.entry import HALMA
from scenes.tables.halma.table import HalmaTable
from scenes.ui import lettering, shapes
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import ARROWS, Key
from tests.support import actions, destinations, halma

ROOM = FRect(0, 0, 400, 400)
CORRIDOR = {"lattice": "square", "rows": ["......."] * 3, "camps": {2: ["a1 a2 a3", "g1 g2 g3"]}}


def corridor():
    """A user's map, whose camps are at the sides."""
    return Match(HALMA.rules(replace(halma().setup, board=CORRIDOR)), seed=0)


BOARDS = {
    "square": lambda: halma(*["human"] * 4),
    "star": lambda: halma(*["human"] * 6, board="star"),
    "corridor": corridor,
}
every_board = pytest.mark.parametrize("board", BOARDS)


def table_for(match, seat=None):
    table = HalmaTable(match.rules, match.frame(0, None))
    table.face(seat)
    table.place(Canvas(pygame.Surface(ROOM.size), 1), ROOM)
    return table


def places(table):
    return [table.centre(square) for square in range(table.rules.board.size)]


@every_board
@pytest.mark.usefixtures("user")
def test_each_seats_camp_comes_to_the_bottom_and_a_flip_takes_it_to_the_top(board):
    match = BOARDS[board]()
    for seat, camp in enumerate(match.rules.board.camps):
        table = table_for(match, seat)
        for end in (max, min):
            heights = [place.y for place in places(table)]
            own = [y for y, is_own in zip(heights, camp, strict=True) if is_own]
            assert end(own) == end(heights)
            assert all((y > ROOM.centery) == (end is max) for y in own)
            table.flip()
        table.face(None)
        assert places(table) == places(table_for(match))


@every_board
@pytest.mark.usefixtures("user")
def test_arrows_go_the_way_that_they_point_on_the_screen(board):
    match = BOARDS[board]()
    for seat in match.setup.seats:
        table = table_for(match, seat)
        middle = min(
            range(match.rules.board.size), key=lambda n: (table.centre(n) - ROOM.center).length()
        )
        for key, way in ARROWS.items():
            table.cursor = middle
            table.handle(Key(key))
            assert (table.centre(table.cursor) - table.centre(middle)).normalize().dot(way) > 0.8


@every_board
@pytest.mark.usefixtures("user")
def test_the_labels_on_a_turned_board_name_its_squares(board, monkeypatch):
    match, written, texts = BOARDS[board](), {}, {}
    render, blit = lettering.render, shapes.blit_centred

    def rendering(text, *style):
        texts[sprite := render(text, *style)] = text
        return sprite

    def blitting(picture, sprite, at):
        written[texts.get(sprite)] = Vector2(at)
        blit(picture, sprite, at)

    monkeypatch.setattr(lettering, "render", rendering)
    monkeypatch.setattr(shapes, "blit_centred", blitting)
    for seat in match.setup.seats:
        table, room = table_for(match, seat), ROOM.move_to(w=410 + seat, h=410 + seat)
        written.clear()
        table.place(Canvas(pygame.Surface(room.size), 1), room)
        for name, place in zip(match.rules.board.names, places(table), strict=True):
            if name in written:
                assert written[name].distance_to(place) < 10
            else:
                assert all(min(map(abs, written[part] - place)) < 1 for part in (name[0], name[1:]))


@pytest.mark.parametrize("facing", [0, 1, 2])
@pytest.mark.parametrize("drags", [False, True])
def test_clicks_and_drags_follow_a_turned_board(user, facing, drags):
    board = user.sit_at(BOARDS["star"]())
    board.table.face(facing)
    end = min(destinations(board.match, "j4"))
    if drags:
        user.drag(user.square("j4"), user.square("m9"), user.square(end))
    else:
        user.click_squares("j4", end)
    assert actions(board.match) == [f"j4-{end}"]
