"""Tsuro: lay tiles to lengthen your path, and be the last on the board.

Programs that bring players of their own use `game.tsuro.players` and `game.tsuro.referee`.
"""
