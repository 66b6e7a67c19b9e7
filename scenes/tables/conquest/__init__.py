"""Conquest on screen."""
