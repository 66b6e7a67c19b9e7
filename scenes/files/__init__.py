"""Choosing, listing, saving and exporting files."""
