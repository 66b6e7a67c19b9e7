"""Typed text as clauses of known words, with the races and provinces that it names picked out."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from game.core.setup import Seat
from game.diplomacy.realm import RACES, Province

RACE, PLACE = "RACE", "PLACE"

_OTHER_NAMES = (
    "hobbit halfling halflings",
    "elf elfs elve elven elvish",
    "dwarf dwarfs dwarve dwarven dwarvish",
    "human men",
    "orc ork orks orcish",
)
_SHORTHAND = {
    "u": "you",
    "ya": "you",
    "ur": "your",
    "r": "are",
    "vs": "against",
    "versus": "against",
    "pls": "please",
    "plz": "please",
    "thx": "thanks",
    "ty": "thanks",
    "hlp": "help",
    "piece": "peace",
    "peas": "peace",
    "pease": "peace",
    "halp": "help",
    "dnt": "dont",
}
_MISSPELT = """
    against alliance allies ally attack attacking ceasefire defend empty friends hello help invade
    neutral peace sorry support take thanks together truce trust winning
"""
"""Besides names, only these are worth a guess. Guesses at others would mostly be wrong."""
_EVERYDAY = """
    all bar board brand bread bright broad brown dealing down downs driven east english even event
    fields grey happens hard heard heath hell hill hills iron land lands london michael place realm
    run runs south story than told truck true truth wood would world
"""
"""These look like one of those, or like part of a name, and are not."""
_JOINS = r"(?i)\b(?:but|because|so(?= (?:that|he|she|they|we|i|you)\b))\b"
_LIKE, _CLOSE = 0.8, 0.85
"""How alike two spellings must be: of one word, and of a run of words."""


class Word(NamedTuple):
    """A word in its usual spelling, or `RACE` or `PLACE` with all that the name could mean."""

    text: str
    means: frozenset[int] = frozenset()


def plain_words(text: str) -> list[str]:
    """
    >>> plain_words("Don’t take BARAD-DÛR")
    ['dont', 'take', 'barad', 'dur']
    """
    letters = unicodedata.normalize("NFKD", re.sub("['’`]", "", text).casefold())
    return re.findall(r"\w+", "".join(one for one in letters if not unicodedata.combining(one)))


def _likeness(typed: str, word: str) -> float:
    """Two letters that have changed places are the slightest of slips.

    >>> _likeness("hlep", "help"), _likeness("held", "help")
    (0.9, 0.75)
    """
    swaps = (typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] for n in range(len(typed) - 1))
    return 0.9 if word in swaps else SequenceMatcher(None, typed, word).ratio()


class Speller:
    """The names of one game's races, players and provinces, and some other words that matter."""

    def __init__(
        self, provinces: Sequence[str], players: Sequence[str], keywords: Collection[str]
    ) -> None:
        parts: dict[str, set[Province]] = defaultdict(set)
        for at, name in enumerate(provinces):
            for part in plain_words(name):
                parts[part].add(at)
        races: dict[str, Seat] = {"".join(plain_words(one)): n for n, one in enumerate(players)}
        for race, name in enumerate(RACES):
            races |= dict.fromkeys([name.lower(), *_OTHER_NAMES[race].split()], race)
        reserved = {*keywords, *_MISSPELT.split(), *_EVERYDAY.split()}
        self._known = {
            **{one: Word(PLACE, frozenset(ats)) for one, ats in parts.items() if len(one) > 3},
            **{one: Word(RACE, frozenset({race})) for one, race in races.items() if one},
            **{one: Word(one) for one in reserved},
            **{
                "".join(plain_words(name)): Word(PLACE, frozenset({at}))
                for at, name in enumerate(provinces)
            },
        }
        self._guessable = [one for one in self._known if self._known[one].means]
        self._guessable += _MISSPELT.split()

    def clauses(self, text: str) -> list[list[Word]]:
        """Each with “?” for its last word, if it is a question."""
        parts = re.findall(r"([^.,;:!?]+)([.,;:!?]*)", re.sub(_JOINS, ",", text))
        found = ((list(self._words(plain_words(words))), "?" in stop) for words, stop in parts)
        return [words + [Word("?")] * is_asked for words, is_asked in found if words]

    def _words(self, typed: list[str]) -> Iterator[Word]:
        """A name of several words is looked up with its spaces left out."""
        while typed:
            for length in (3, 2):
                word = self._name_in(typed[:length]) if len(typed) >= length else None
                if word:
                    break
            else:
                length, word = 1, self._corrected(_SHORTHAND.get(typed[0], typed[0]))
            yield word
            typed = typed[length:]

    def _name_in(self, typed: list[str]) -> Word | None:
        whole = self._known.get("".join(typed))
        if not whole and all(len(one) > 2 for one in typed):
            whole, alone = self._guess("".join(typed), _CLOSE), self._guess(typed[0], _CLOSE)
            whole = None if whole == alone else whole
        return whole if whole and whole.means and len(typed[0]) > 1 else None

    def _corrected(self, typed: str) -> Word:
        unstretched = re.sub(r"(.)\1\1+", r"\1", typed)
        for form in (typed, unstretched, re.sub(r"(.)\1\1+", r"\1\1", typed)):
            if form in self._known:
                return self._known[form]
        if (singular := self._known.get(typed.removesuffix("s"))) and len(typed) > 3:
            return singular
        return self._guess(unstretched, _LIKE) or Word(typed)

    def _guess(self, typed: str, least: float) -> Word | None:
        """The likest word with the same first letter and about the same length."""
        slack = 1 if len(typed) < 7 else 2
        likeness = {
            one: _likeness(typed, one)
            for one in self._guessable
            if one[0] == typed[0] and abs(len(one) - len(typed)) <= slack and len(one) > 3
        }
        best = max(likeness, key=likeness.__getitem__, default=None)
        return self._known[best] if best and likeness[best] >= least else None
