"""The sign and the other ornaments."""

import numpy as np
import pygame
import pytest

from scenes.ui.art import BULB_SHARE, SIGN_BULBS, WIDTHS, picture


@pytest.mark.parametrize("name", WIDTHS)
def test_a_picture_keeps_its_shape_and_clear_corners_at_any_width(name):
    shape = picture(name, 1000).height / 1000
    for width in (40, *WIDTHS[name]):
        image = picture(name, width)
        assert image.size == (width, pytest.approx(width * shape, abs=1.5))
        assert image.get_at((0, 0)).a == 0
        assert pygame.surfarray.array_alpha(image).max() > 100


def test_a_lit_bulb_covers_each_dim_one_in_order_round_the_sign():
    sign = picture("sign", 720)
    bulb = picture("bulb", round(720 * BULB_SHARE))
    for x, y in SIGN_BULBS:
        place = bulb.get_rect(center=(round(x * sign.width), round(y * sign.height)))
        assert sign.get_rect().contains(place)
        assert 120 < sign.get_at(place.center).g < bulb.get_at(bulb.get_rect().center).g - 40
    across, down = (np.array(SIGN_BULBS) - 0.5).T
    assert np.all(np.diff(np.unwrap(np.arctan2(down, across))) > 0)


def test_the_wallpaper_is_white_and_joins_itself():
    tile = picture("wallpaper", 96)
    assert pygame.surfarray.array3d(tile).min() > 250
    lines = pygame.surfarray.array_alpha(tile).astype(int)
    assert lines[:, 0].any()
    assert np.abs(lines[:, 0] - lines[:, -1]).max() < 16
    assert np.abs(lines[0] - lines[-1]).max() < 16
