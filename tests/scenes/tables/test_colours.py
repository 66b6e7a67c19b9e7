"""People play in their own colours, where the game allows, and no two seats look alike."""

import math
from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest

from game.catalog import GAMES
from game.core.faces import COATS, Face
from game.core.setup import Player
from scenes.tables.catalog import styles_of
from scenes.tables.colours import styles_among
from scenes.ui.canvas import Canvas
from scenes.ui.theme import COAT_COLOURS, SEATS
from tests.lan import new_match


def with_ann_in(coat, name):
    game = GAMES[name]
    setup = new_match(name, "human", *["fox"] * (game.usual_seats - 1)).setup
    names = ["Ann", *(f"Rival {seat}" for seat in setup.seats[1:])]
    players = [Player(called, one.kind) for called, one in zip(names, setup.players, strict=True)]
    match = game.start(replace(setup, players=tuple(players), faces={"Ann": f"cat {coat}"}), 1)
    for _ in range(6):
        seat = match.waiting[0]
        match.submit(seat, match.rules.options(match.view(seat), seat)[0])
    return match


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_the_first_person_has_their_colour_and_no_two_seats_are_alike(seats):
    for coats in product(COATS, repeat=2):
        faces = [Face("fox")] * (seats - 2) + [Face("cat", coat) for coat in coats]
        styles = styles_among(["Ann"] * seats, faces)[:seats]
        assert styles[-2].colour == COAT_COLOURS[coats[0]]
        assert [one.shape for one in styles] == [one.shape for one in SEATS[:seats]]
        assert all(math.dist(a.colour, b.colour) > 70 for a, b in combinations(styles, 2)), coats


def test_a_player_called_blue_stays_blue():
    assert styles_among(["Ann", "Blue"], [Face("cat", "blue"), Face("fox")]) == SEATS


@pytest.mark.parametrize("name", GAMES)
def test_the_card_takes_the_colour_and_so_do_the_pieces_if_they_are_free(user, name):
    def look(coat):
        board = user.sit_at(with_ann_in(coat, name))
        canvas, layout = board.canvas, board.tabletop.layout
        card = board.tabletop.players.places()[0]
        words = card.move_to(size=(card.w / 5, card.h)).move_to(right=card.right)
        board.tabletop.draw_alone(plain := Canvas(canvas.surface.copy()))
        parts = (plain.surface.subsurface(canvas.pixels(one)) for one in (words, layout.board))
        return [pygame.image.tobytes(one, "RGB") for one in parts], styles_of(board.match.setup)[0]

    (pink_card, pink_board), style = look("pink")
    (teal_card, teal_board), _ = look("teal")
    is_free = name in ("halma", "conquest", "fortify")
    assert pink_card != teal_card
    assert (style.colour == COAT_COLOURS["pink"]) == is_free
    assert pink_board != teal_board or not is_free
