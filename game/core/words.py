"""Small helpers for messages that read like sentences."""

import re
import unicodedata
from collections.abc import Iterable

_NUMBERS = (
    *("No", "One", "Two", "Three", "Four", "Five", "Six"),
    *("Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve"),
)


def quoted(text: str, most: int = 40) -> str:
    """Somebody's input, short enough to repeat in a message."""
    return f"“{text}”" if len(text) <= most else f"“{text[:most]}…”"


def one_of(choices: Iterable[object], joiner: str = "or") -> str:
    """List choices as a sentence does.

    >>> one_of([1, 2, 4])
    '1, 2 or 4'
    """
    *most, last = map(str, choices)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def all_of(things: Iterable[object]) -> str:
    return one_of(things, "and")


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "move"), counted(2, "move"), counted(2, "die", "dice")
    ('1 move', '2 moves', '2 dice')
    """
    return f"{count:,} {noun if count == 1 else plural or f'{noun}s'}"


def spelled(count: int) -> str:
    """A number as it begins a sentence.

    >>> spelled(10), spelled(13)
    ('Ten', '13')
    """
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def armies_text(count: int) -> str:
    return counted(count, "army", "armies")


def time_text(seconds: int) -> str:
    """A length of time, in the largest unit that measures it exactly.

    >>> time_text(90), time_text(300), time_text(86_400), time_text(129_600)
    ('90 seconds', '5 minutes', '1 day', '36 hours')
    """
    units = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
    return next(counted(seconds // one, unit) for unit, one in units.items() if not seconds % one)


def countdown_text(seconds: int) -> str:
    """The time left on a clock.

    >>> countdown_text(65), countdown_text(3600), countdown_text(172_799)
    ('1:05', '1 h 0 min', '47 h 59 min')
    """
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes}:{seconds % 60:02}"


def possessive(name: str) -> str:
    """Somebody’s.

    >>> possessive("Ann"), possessive("Elves")
    ('Ann’s', 'Elves’')
    """
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def plain_text(text: str) -> str:
    """Text without control characters. Joiners stay: they are part of spelling in some scripts."""
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))


def from_system(name: str) -> str:
    r"""A file's name or an argument as text that can be saved. Stray bytes are read as Latin-1.

    >>> from_system("caf\udce9 in 東京")
    'café in 東京'
    """
    return re.sub("[\ud800-\udfff]", lambda stray: chr(ord(stray[0]) & 0xFF), name)


def sentence(text: str) -> str:
    """A clause as a sentence of its own.

    >>> sentence("that square is taken")
    'That square is taken.'
    """
    starts_with_a_word = text.split(" ", 1)[0].isalpha()
    text = text[:1].upper() + text[1:] if starts_with_a_word else text
    return text if text.endswith((".", "!", "?")) else f"{text}."
