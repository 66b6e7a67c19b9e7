"""Tsuro's machine players. `levels` lists them."""
