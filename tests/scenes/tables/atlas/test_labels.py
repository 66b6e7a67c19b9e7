"""The words on the shipped maps, at every size of text."""

from dataclasses import replace
from itertools import combinations
from statistics import median

import pytest

from game.catalog import GAMES
from scenes.tables.atlas.labels import labels_for
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import shapes, theme
from scenes.ui.canvas import Canvas

MAPS = [(game, name) for game in ("conquest", "diplomacy") for name in GAMES[game].maps]


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
@pytest.mark.parametrize(("game", "name"), MAPS)
def test_every_name_and_sign_shows_and_grows_with_large_text(monkeypatch, game, name, size):
    game, sizes = GAMES[game], []
    match = game.start(game.setup(game.players(["human"] * 3), game.open_map(name)), 1)
    for text_size in (1, 1.5):
        monkeypatch.setattr(theme, "now", replace(theme.now, text_size=text_size))
        tabletop = Tabletop(match, 0, lambda _: None, None)
        tabletop.place(Canvas(shapes.opaque(size)))
        view = tabletop.table.map
        labels = labels_for(view.geography, view.camera.scale, view.unit)
        assert len(labels.names) == len(view.geography.names)
        assert len(labels.signs) >= len(view.geography.atlas.signs)
        boxes = [
            one.box.move(view.camera.origin) for one in (*labels.names.values(), *labels.signs)
        ]
        assert all(map(view.camera.rect.contains, boxes))
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
        sizes.append(
            [median(one.size for one in some) for some in (labels.names.values(), labels.signs)]
        )
    least = 1.2 if len(labels.names) > 60 else 1.35
    assert all(large >= least * usual for usual, large in zip(*sizes, strict=True)), sizes
