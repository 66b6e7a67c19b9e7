"""Tiled maps as numpy arrays."""
