"""What a typed message means: a wish for a deal, or one of a few kinds of small talk.

It goes by patterns of words, clause by clause. A wish is only ever shown to its writer as a deal
to send, so a misreading binds nobody.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.core.setup import Seat
from game.diplomacy.realm import Province
from game.diplomacy.state import Terms
from scenes.tables.diplomacy.talk.spelling import PLACE, RACE, Speller, Word


class Intent(StrEnum):
    """What a message is for. Most are also the topic of the answer."""

    DEAL = "deal"
    YES = "yes"
    NO = "rebuffed"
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
    """Whether it is a bare yes or no."""


Sense = frozenset[Terms] | Intent | None


def _any(words: str) -> str:
    """A pattern for any of some words or phrases, in which “_” stands for a space."""
    return rf"\b(?:{'|'.join(words.split())})\b".replace("_", " ")


_PEACE = _any(
    "peace peaceful truce ceasefire cease_fire pact treaty friends aggression "
    "leave_(?:me|us|each_other)_alone"
)
_ALLY = _any("ally allies allied alliance team teams partners join together unite gang")
_HELP = _any("help helping support supporting assist aid back_me back_you back_my backup")
_FIGHT = _any(
    "attack attacks attacking invade invading fight fighting war crush destroy kill smash beat "
    "stab hurt hit against"
)
_MARCH = _any("take taking get grab capture conquer want go going move moving enter into to touch")
_EMPTY = _any(
    "empty neutral dmz buffer demilitarise demilitarize demilitarised (?:stay|keep)_(?:out|away) "
    "keep_off out_of_PLACE leave_PLACE avoid PLACE_(?:free|clear|alone)"
)
_DEFEND = _any("defend defending hold protect keep")
_NOT = _any(
    "no not never dont wont cant cannot shouldnt wouldnt without refuse cancel break forget over "
    "end neither nor stop(?!_RACE|_the)"
)
_NO_NEGATION = _any(
    "why_(?:not|dont|cant) (?:wont|cant|wouldnt)_(?:you|we) or_not take_over over_(?:to|at|in) "
    "the_end no(?=_(?:lets|i|we|how|what)\\b)"
)
_GIVING = _any(
    "(?:i|ill|id|let_me)_(?:(?:will|can|could|shall|would|want_to|like_to|wont|cant)_)*"
    "(?:help|support|assist|back) (?:help|support|assist|back)_(?:you|your) my_(?:help|support) "
    "you_(?:need|want|like)_(?:some_|any_)?(?:help|support) ^(?:need|want)(?=_.*[?])"
)
_HELP_ME = _any("(?:help|support|assist|back|aid)_(?:me|us|my)")
_ASKING = _any("your_(?:help|support) i_(?:need|want) (?:can|could|will|would|wont)_you please")
_FOE = f"(?:{_FIGHT}|stop|get) (?:the |on )*{RACE}"
_WE = _any("we lets together")
_KINDS = {Terms.PEACE: _PEACE, Terms.ALLIANCE: _ALLY, Terms.EMPTY: _EMPTY}
_SMALL_TALK = {
    Intent.SORRY: _any("sorry apologies apologise apologize forgive oops my_bad"),
    Intent.COMPLAINT: _any(
        "traitor liar lied cheat cheater betrayed betrayal backstabber stabbed you_promised "
        "you_(?:took|stole|broke|attacked) why_did_you how_could_you"
    ),
    Intent.THREAT: _any("hate stupid idiot revenge or_else youre_next go_away shut_up"),
    Intent.DRAW: _any("draw tie"),
    Intent.FEELINGS: _any("trust feel feeling feelings angry mad cross like_me think_of_me why"),
    Intent.STANDINGS: _any("winning leader leading lead ahead strongest score beware watch_out"),
    Intent.PLANS: _any("plan plans planning orders (?:what|where)_(?:are|will)_you up_to"),
    Intent.THANKS: _any("thanks thank cheers well_(?:played|done) (?:good|nice)_(?:game|move) gg"),
    Intent.GREETING: _any(
        "hello hi hey hiya howdy yo greetings morning afternoon evening good_luck how_are_you"
    ),
}
_LOOKING_BACK = "|".join(
    (_SMALL_TALK[Intent.COMPLAINT], _any("(?:thanks|you|sorry)_(?:for|about)"))
)
_YES = _any("yes yeah yep yup ok okay sure deal agreed agree accept fine alright done")
_NO = _any("no nope nah never decline")
_POLITE = _any("i a its please thanks thank you then way RACE")
_WANTS_A_DEAL = _any("deal bargain offer propose proposal negotiate")

_KEYWORDS = frozenset(
    re.findall(
        "[a-z]{2,}",
        " ".join(
            (
                *(_PEACE, _ALLY, _HELP, _FIGHT, _MARCH, _EMPTY, _DEFEND, _NOT, _YES, _NO),
                *(_WANTS_A_DEAL, *_SMALL_TALK.values()),
            )
        ).replace(r"\b", " "),
    )
)
_MOVES = frozenset({Terms.SUPPORT, Terms.HELP})


def read(text: str, provinces: Sequence[str], players: Sequence[str]) -> Meaning:
    """`players` are the names of those who play the races, in seat order."""
    clauses = _speller(tuple(provinces), tuple(players)).clauses(text)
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
    if intent := next((one for one in Intent if one in heard), Intent.NO if terms else None):
        return meaning._replace(intent=intent)
    if meaning.places or re.search(_WANTS_A_DEAL, " ".join(lines)):
        return meaning._replace(intent=Intent.DEAL, terms=frozenset(Terms))
    return meaning


@lru_cache(maxsize=4)
def _speller(provinces: tuple[str, ...], players: tuple[str, ...]) -> Speller:
    return Speller(provinces, players, _KEYWORDS)


def _answer_in(line: str) -> Intent | None:
    """Yes or no, if nothing else is said."""
    rest = re.sub(f"{_YES}|{_NO}|{_POLITE}", "", line).strip()
    if rest:
        return None
    return Intent.NO if re.search(_NO, line) else Intent.YES if re.search(_YES, line) else None


def _sense(line: str) -> Sense:
    """The kinds of deal that one clause asks for, or else what it does."""
    if re.search(_LOOKING_BACK, line):
        return None
    kinds = {kind for kind, pattern in _KINDS.items() if re.search(pattern, line)}
    if re.search(_NOT, re.sub(_NO_NEGATION, "", line)):
        return Intent.NO if kinds else _negative_sense(line)
    if re.search(_HELP, line) and line.removesuffix(" ?") != "help":
        return _sense_of_help(line)
    if PLACE in line and Terms.EMPTY not in kinds and re.search(f"{_FIGHT}|{_MARCH}", line):
        is_own = re.search(_any("i ill im me my"), line) and not re.search(_WE, line)
        return frozenset({Terms.SUPPORT}) if is_own else _MOVES
    if re.search(_FOE, line):
        return frozenset({Terms.ALLIANCE})
    if kinds or not re.search(_FIGHT, line):
        return frozenset(kinds) or None
    if re.search(_WE, line):
        return frozenset({Terms.ALLIANCE})
    return Intent.PLANS if re.search("(?:will|are) you", line) else Intent.THREAT


def _negative_sense(line: str) -> Sense:
    """Not to fight is peace, and not to go somewhere is to leave it empty or in peace."""
    if re.search(f"{_HELP}|{_WANTS_A_DEAL}", line):
        return Intent.NO
    if PLACE in line and re.search(f"{_FIGHT}|{_MARCH}", line):
        return frozenset({Terms.EMPTY, Terms.PEACE})
    is_mutual = re.search(_FIGHT, line) and not re.search(_FOE, line)
    return frozenset({Terms.PEACE}) if is_mutual else None


def _sense_of_help(line: str) -> Sense:
    """Who is to help whom. If that is not plain, it could be either."""
    if re.search(_DEFEND, line) and not re.search(_EMPTY, line):
        return Intent.DEFENCE
    if re.search(_FOE, line) and PLACE not in line:
        return frozenset({Terms.ALLIANCE})
    if re.search(_GIVING, line):
        return _MOVES if re.search(_HELP_ME, line) else frozenset({Terms.HELP})
    is_asking = re.search(f"{_HELP_ME}|{_ASKING}|^{_HELP}.*{PLACE}", line)
    return frozenset({Terms.SUPPORT}) if is_asking else _MOVES


def _names_in(words: Sequence[Word]) -> Meaning:
    named, enemies, origins = set[Seat](), set[Seat](), set[Province]()
    places = []
    for index, word in enumerate(words):
        before = " ".join(one.text for one in words[:index])
        if word.text == RACE:
            hostile = f"(?:{_FIGHT}|stop|get|from)(?: the| on| {RACE}| and| or)*$"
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
