"""The look of each game in `game.catalog`."""

from scenes.tables.halma.entry import HALMA

LOOKS = {"halma": HALMA}
