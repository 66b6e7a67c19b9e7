"""Halma's machine players. `levels` lists them."""
