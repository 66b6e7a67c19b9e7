"""Fortify on screen."""
