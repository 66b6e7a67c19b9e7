"""A game's table with the panels round it, for any scene or picture."""
