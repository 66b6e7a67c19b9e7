"""Conquest's machine players. `levels` lists them."""
