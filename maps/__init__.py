"""Tiled maps and their tilesets. A package, so that they install with the game."""
