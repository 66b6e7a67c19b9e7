"""Halma on screen."""
