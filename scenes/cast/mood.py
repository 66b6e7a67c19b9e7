"""The expressions that a face can have."""

from enum import StrEnum


class Mood(StrEnum):
    """One expression. `BLINK` is the calm face with its eyes shut."""

    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    SHOCKED = "shocked"
    GLUM = "glum"
    BLINK = "blink"
