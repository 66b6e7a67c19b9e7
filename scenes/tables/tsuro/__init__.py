"""Tsuro on screen."""
