"""The portraits of the regulars, people and the automaton."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core.faces import ANIMALS, AUTOMATON, COATS, Face, spare_face
from game.core.regulars import REGULARS
from scenes.cast.mood import Mood
from scenes.cast.portraits import LAYER_SIDES, portrait

MACHINES = [Face(animal) for animal in (*REGULARS, AUTOMATON)]
PEOPLE = [Face(animal, coat) for animal, coat in zip(ANIMALS, COATS * 2, strict=True)]


def unlike(one, other):
    """The share of two pictures' pixels that plainly differ."""
    first, second = (pygame.surfarray.array3d(each).astype(int) for each in (one, other))
    return (np.abs(first - second).max(axis=2) > 24).mean()


@pytest.mark.parametrize("face", MACHINES + PEOPLE, ids=str)
def test_each_mood_of_a_face_differs_even_when_small(face):
    for one, other in combinations(Mood, 2):
        assert unlike(portrait(face, one, 64), portrait(face, other, 64)) > 0.01, (one, other)


@pytest.mark.parametrize("face", [*MACHINES, PEOPLE[0]], ids=str)
def test_the_large_layers_show_what_the_small_ones_do(face):
    side = LAYER_SIDES[0]
    for mood in Mood:
        large = portrait(face, mood, 2 * side)
        assert large.size == (2 * side, 2 * side)
        pair = (
            pygame.transform.smoothscale(p, (64, 64)) for p in (large, portrait(face, mood, side))
        )
        assert unlike(*pair) < 0.01, mood


def test_no_two_faces_or_coats_look_alike():
    faces = {*MACHINES, *PEOPLE, *(Face("cat", coat) for coat in COATS)}
    for pair in combinations(faces, 2):
        assert unlike(*(portrait(face, Mood.CALM, 64) for face in pair)) > 0.2, pair


def test_nobody_is_given_a_regulars_animal_unasked():
    assert not {spare_face(number).animal for number in range(20)} & set(REGULARS)


@pytest.mark.parametrize("person", [one for one in PEOPLE if one.animal in REGULARS], ids=str)
def test_a_person_is_told_from_the_regular_by_shape_as_well_as_colour(person):
    corner = (10, 90)
    assert portrait(person, Mood.CALM, 100).get_at(corner).a > 240
    assert portrait(Face(person.animal), Mood.CALM, 100).get_at(corner).a == 0


@pytest.mark.parametrize("face", [Face("dragon"), Face("panda"), Face("cat", "tartan")], ids=str)
def test_an_unknown_face_is_refused(face):
    with pytest.raises(ValueError, match="no portrait"):
        portrait(face, Mood.CALM, 64)
