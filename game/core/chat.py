"""Chat, which any seat may send in or out of turn: "say 2,4 shall we?" """

import re
from collections.abc import Iterable

from game.core.errors import IllegalAction, MalformedAction
from game.core.limits import CHAT_CHARACTERS
from game.core.rules import Event
from game.core.setup import Seat
from game.core.words import plain_text

_FORM = re.compile(r"\s*say\s+([0-9]{1,2}(?:,[0-9]{1,2})*)\s(.*)", re.IGNORECASE | re.DOTALL)


class Said(Event, frozen=True):
    """A chat message. Its audience is the speaker and those spoken to."""

    seat: Seat
    text: str


def is_chat(action: str) -> bool:
    return action.lower().split(maxsplit=1)[:1] == ["say"]


def say(to: Iterable[Seat], text: str) -> str:
    """The action that sends a message.

    >>> say([1, 3], "shall we?")
    'say 2,4 shall we?'
    """
    return f"say {','.join(str(seat + 1) for seat in to)} {text}"


def said(seat: Seat, action: str, seats: range) -> Said:
    if not (parts := _FORM.fullmatch(action)):
        raise MalformedAction("expected “say SEATS TEXT”, such as “say 2,4 hello”")
    audience = {seat, *(int(number) - 1 for number in parts[1].split(","))}
    if strangers := audience - set(seats):
        raise IllegalAction(f"there is no seat {min(strangers) + 1}")
    if not 1 <= len(text := plain_text(parts[2]).strip()) <= CHAT_CHARACTERS:
        raise IllegalAction(f"a message has from 1 to {CHAT_CHARACTERS} characters")
    return Said(seat, text, audience=tuple(sorted(audience)))
