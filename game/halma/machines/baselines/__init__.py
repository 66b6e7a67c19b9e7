"""Halma's baselines, the fixed yardsticks that the levels are measured against.

They are frozen. They share no costs with the levels, and a test pins their seeded games.
"""
