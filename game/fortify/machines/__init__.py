"""Fortify's machine players. `levels` lists them."""
