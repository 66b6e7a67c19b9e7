"""Slug Diplomacy's machine players. `levels` lists them."""
