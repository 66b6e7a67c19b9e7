"""The regulars: eight characters who play every game, each at its own level."""

from typing import NamedTuple


class Regular(NamedTuple):
    """A character that takes a seat. A game that has no style for it plays it by its `level`."""

    name: str
    level: str
    manner: str

    @property
    def title(self) -> str:
        return self.name.capitalize()


REGULARS = {
    one.name: one
    for one in (
        Regular("mouse", "easy", "Shy, and cheers you on"),
        Regular("rabbit", "easy", "Always in a hurry"),
        Regular("toad", "medium", "Rather pompous"),
        Regular("bear", "medium", "Big and hearty"),
        Regular("cat", "medium", "Sly"),
        Regular("slug", "hard", "Ever so suave"),
        Regular("fox", "hard", "A show-off"),
        Regular("owl", "master", "Dry, fair and very wise"),
    )
}
"""Weakest first."""

GENTLEST = "mouse"
"""It plays below its level, wherever a game gives it a style."""
TEACHER = "owl"
"""It gives the lessons and the reviews."""


def level_of(kind: str) -> str:
    """A regular's level. Any other kind of player is its own.

    >>> level_of("fox"), level_of("hard"), level_of("human")
    ('hard', 'hard', 'human')
    """
    return REGULARS[kind].level if kind in REGULARS else kind


def regular_at(kind: str) -> str:
    """The regular who stands for a plain level. Any other kind of player is its own.

    >>> regular_at("easy"), regular_at("master"), regular_at("cat")
    ('rabbit', 'owl', 'cat')
    """
    found = (one.name for one in REGULARS.values() if one.level == kind and one.name != GENTLEST)
    return next(found, kind)
