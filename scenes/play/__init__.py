"""The scenes of a game in progress: its board, dice, menu and victory."""
