"""Tsuro's entry in the catalog."""

from dataclasses import replace

from game.tsuro import definition, harness

TSURO = replace(definition.TSURO, add_commands=harness.add_commands)
