"""Pig, the smallest whole game: the example of `docs/adding-a-game.md`."""
