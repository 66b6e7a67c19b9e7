"""Halma: race your pieces into the opposite camp."""
