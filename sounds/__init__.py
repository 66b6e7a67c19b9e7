"""Sound effects and music. A package, so that they install with the game."""
