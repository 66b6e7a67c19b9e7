"""Fortify: two players roll for pieces, and try to hold the most of four regions."""

from game.fortify.field import computeWinner, initializeGameBoard, placeItem

__all__ = ["computeWinner", "initializeGameBoard", "placeItem"]
