"""Slug Diplomacy on screen."""
