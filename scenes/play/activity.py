"""What a seat whose turn it is can be doing, and how the screen says so."""

from enum import Enum


class Activity(Enum):
    """Each has a label for the player's card, and a whole sentence for the status line."""

    CHOOSING = "Your turn", "{name}, you are next"
    THINKING = "Thinking…", "{name} is thinking…"
    MOVING = "Moving", "{name} is moving"
    AWAY = "Away", "{name} is away"

    def __init__(self, label: str, sentence: str) -> None:
        self.label, self.sentence = label, sentence
