"""Slug Diplomacy: five races give secret orders to their armies, all at once."""
