"""Conquest: take the world with armies and dice."""
