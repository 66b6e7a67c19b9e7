"""What a typed message means: a wish for a deal, or one of a few kinds of small talk.

It goes by patterns of words, clause by clause. A wish is only ever shown to its writer as a deal
to send, and a yes counts only if nothing else is said.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.setup import Seat
from game.diplomacy.realm import Province
from game.diplomacy.state import Terms
from scenes.tables.diplomacy.talk import phrases
from scenes.tables.diplomacy.talk.spelling import PLACE, RACE, Speller, Word


class Intent(StrEnum):
    """What a message is for. Most are also the topic of the answer."""

    DEAL = "deal"
    YES = "yes"
    NO = "rebuffed"
    WARNING = "warned"
    HAGGLING = "haggling"
    GOSSIP = "gossip"
    THREAT = "threat"
    COMPLAINT = "complaint"
    DEFENCE = "defence"
    DRAW = "draw"
    FEELINGS = "feelings"
    STANDINGS = "standings"
    PLANS = "plans"
    SORRY = "sorry"
    THANKS = "thanks"
    GREETING = "greeting"
    UNKNOWN = "puzzled"


class Meaning(NamedTuple):
    """A message's intent, and whatever it says of a deal."""

    intent: Intent
    terms: frozenset[Terms] = frozenset()
    """The kinds of deal that it could mean."""
    named: frozenset[Seat] = frozenset()
    enemies: frozenset[Seat] = frozenset()
    """The races that it speaks against, which are not among those `named`."""
    places: tuple[frozenset[Province], ...] = ()
    """For each place that it names, the provinces that could be meant."""
    origins: frozenset[Province] = frozenset()
    """Where it says that a move is from."""
    is_answer: bool = False
    """Whether it is a bare yes, or a no with at most a reason."""


Sense = frozenset[Terms] | Intent | None


_KINDS = {Terms.PEACE: phrases.PEACE, Terms.ALLIANCE: phrases.ALLY, Terms.EMPTY: phrases.EMPTY}
_SMALL_TALK = {
    Intent.HAGGLING: phrases.HAGGLING,
    Intent.GOSSIP: phrases.GOSSIP,
    Intent.SORRY: phrases.SORRY,
    Intent.COMPLAINT: phrases.COMPLAINT,
    Intent.THREAT: phrases.THREAT,
    Intent.DRAW: phrases.DRAW,
    Intent.FEELINGS: phrases.FEELINGS,
    Intent.STANDINGS: phrases.STANDINGS,
    Intent.PLANS: phrases.PLANS,
    Intent.THANKS: phrases.THANKS,
    Intent.GREETING: phrases.GREETING,
}
_MOVES = frozenset({Terms.SUPPORT, Terms.HELP})


def read(text: str, provinces: Sequence[str], players: Sequence[str]) -> Meaning:
    """`players` are the names of those who play the races, in seat order."""
    clauses = _without_pronouns(_speller(tuple(provinces), tuple(players)).clauses(text))
    lines = [" ".join(word.text for word in clause) for clause in clauses]
    found = [_sense(line) for line in lines]
    refused = (one for one, sense in zip(clauses, found, strict=True) if sense is not Intent.NO)
    meaning = _names_in([word for clause in refused for word in clause])
    terms = frozenset(kind for sense in found if isinstance(sense, frozenset) for kind in sense)
    if answer := _answer_in(" ".join(lines)):
        return meaning._replace(intent=answer, is_answer=True)
    if terms and not (len(lines) > 1 and _answer_in(lines[-1]) is Intent.NO):
        return meaning._replace(intent=Intent.DEAL, terms=terms)
    heard = {*found, *(one for one in _SMALL_TALK if re.search(_SMALL_TALK[one], " ".join(lines)))}
    if lines and _answer_in(lines[0]) is Intent.NO:
        return meaning._replace(intent=Intent.NO, is_answer=True)
    intent = next((one for one in Intent if one in heard), Intent.NO if terms else None)
    spoken_of = frozenset(race for one in _races_spoken_of(clauses) for race in one.means)
    if intent is Intent.WARNING or (intent is Intent.STANDINGS and spoken_of and "?" not in text):
        return Meaning(Intent.WARNING, named=meaning.named - spoken_of, enemies=spoken_of)
    if intent is Intent.GOSSIP:
        return Meaning(intent, named=meaning.named - spoken_of)
    if intent:
        return meaning._replace(intent=intent)
    if meaning.places or re.search(phrases.WANTS_A_DEAL, " ".join(lines)):
        return meaning._replace(intent=Intent.DEAL, terms=frozenset(Terms))
    return meaning


@lru_cache(maxsize=4)
def _speller(provinces: tuple[str, ...], players: tuple[str, ...]) -> Speller:
    return Speller(provinces, players, phrases.KEYWORDS)


def _races_spoken_of(clauses: Sequence[Sequence[Word]]) -> list[Word]:
    """A name that stands alone is that of somebody who is being spoken to."""
    return [word for clause in clauses if clause[1:] for word in clause if word.text == RACE]


def _without_pronouns(clauses: list[list[Word]]) -> list[list[Word]]:
    """With “him”, “her” and “them” as the race that an earlier clause spoke of last."""
    for n, clause in enumerate(clauses):
        for race in _races_spoken_of(clauses[:n])[-1:]:
            clause[:] = [race if re.match(phrases.THEM, one.text) else one for one in clause]
    return clauses


def _answer_in(line: str) -> Intent | None:
    """Yes or no, if nothing else is said."""
    rest = re.sub(f"{phrases.YES}|{phrases.NO}|{phrases.POLITE}", "", line).strip()
    if rest:
        return None
    return (
        Intent.NO
        if re.search(phrases.NO, line)
        else Intent.YES
        if re.search(phrases.YES, line)
        else None
    )


def _sense(line: str) -> Sense:
    """The kinds of deal that one clause asks for, or else what it does."""
    if re.search(phrases.LOOKING_BACK, line):
        return None
    if re.search(phrases.MENACE, line) and "?" not in line:
        return Intent.WARNING
    kinds = {kind for kind, pattern in _KINDS.items() if re.search(pattern, line)}
    if re.search(phrases.NOT, re.sub(phrases.NO_NEGATION, "", line)):
        return Intent.NO if kinds else _negative_sense(line)
    if re.search(phrases.HELP, line) and line.removesuffix(" ?") != "help":
        return _sense_of_help(line)
    if PLACE in line and re.search(phrases.YOURS, line):
        return frozenset({Terms.HELP})
    if (
        PLACE in line
        and Terms.EMPTY not in kinds
        and re.search(f"{phrases.FIGHT}|{phrases.MARCH}", line)
    ):
        is_own = re.search(phrases.MYSELF, line) and not re.search(phrases.WE, line)
        return frozenset({Terms.SUPPORT}) if is_own else _MOVES | {Terms.ALLIANCE}
    if re.search(phrases.FOE, line):
        return frozenset({Terms.ALLIANCE})
    if kinds or not re.search(phrases.FIGHT, line):
        return frozenset(kinds) or None
    if re.search(phrases.WE, line):
        return frozenset({Terms.ALLIANCE})
    return Intent.PLANS if re.search("(?:will|are) you", line) else Intent.THREAT


def _negative_sense(line: str) -> Sense:
    """Not to fight is peace, and not to go somewhere is to leave it empty or in peace."""
    if re.search(f"{phrases.HELP}|{phrases.WANTS_A_DEAL}", line):
        return Intent.NO
    if PLACE in line and re.search(f"{phrases.FIGHT}|{phrases.MARCH}", line):
        return frozenset({Terms.EMPTY, Terms.PEACE})
    is_mutual = re.search(phrases.FIGHT, line) and not re.search(phrases.FOE, line)
    return frozenset({Terms.PEACE}) if is_mutual else None


def _sense_of_help(line: str) -> Sense:
    """Who is to help whom. If that is not plain, it could be either."""
    if re.search(phrases.DEFEND, line) and not re.search(phrases.EMPTY, line):
        return Intent.DEFENCE
    if re.search(phrases.FOE, line) and PLACE not in line:
        return frozenset({Terms.ALLIANCE})
    if re.search(phrases.GIVING, line):
        return _MOVES if re.search(phrases.HELP_ME, line) else frozenset({Terms.HELP})
    is_asking = re.search(f"{phrases.HELP_ME}|{phrases.ASKING}|^{phrases.HELP}.*{PLACE}", line)
    return frozenset({Terms.SUPPORT}) if is_asking else _MOVES


def _names_in(words: Sequence[Word]) -> Meaning:
    named, enemies, origins = set[Seat](), set[Seat](), set[Province]()
    places = []
    for index, word in enumerate(words):
        before = " ".join(one.text for one in words[:index])
        if word.text == RACE:
            hostile = f"(?:{phrases.TURN_ON}|from)(?: the| on| {RACE}| and| or)*$"
            (enemies if re.search(hostile, before) else named).update(word.means)
        elif word.text == PLACE:
            after = " ".join(one.text for one in words[index + 1 :])
            is_origin = re.search("(?:from|army in|army at)(?: the)?$", before) or re.match(
                f"(?:to|into) (?:the )?{PLACE}", after
            )
            if is_origin:
                origins |= word.means
            elif word.means not in places:
                places.append(word.means)
    if origins and not places:
        places.append(frozenset(origins))
        origins = set()
    return Meaning(
        Intent.UNKNOWN,
        named=frozenset(named - enemies),
        enemies=frozenset(enemies),
        places=tuple(places),
        origins=frozenset(origins),
    )
