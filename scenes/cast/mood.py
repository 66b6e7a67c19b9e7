"""The expressions that a face can have."""

from enum import Enum


class Mood(Enum):
    """One expression. `BLINK` is the calm face with its eyes shut."""

    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    SHOCKED = "shocked"
    GLUM = "glum"
    BLINK = "blink"
