"""The words and phrases that give a message its sense, as patterns for a clause.

A clause has been through `spelling`, so it is in lower case, with `RACE` and `PLACE` for names.
"""

import re

from scenes.tables.diplomacy.talk.spelling import RACE

KEYWORDS: set[str] = set()
"""Every word of every pattern. None of them is ever taken for a name."""


def _any(words: str) -> str:
    """A pattern for any of some words or phrases, in which “_” stands for a space."""
    KEYWORDS.update(re.findall("[a-z]{2,}", words))
    return rf"\b(?:{'|'.join(words.split())})\b".replace("_", " ")


PEACE = _any(
    "peace peaceful truce ceasefire cease_fire pact treaty friends aggression "
    "leave_(?:me|us|each_other)_alone back_off away_from_(?:me|us) off_my mercy"
)
ALLY = _any("ally allies allied alliance team teams partners join together unite gang")
HELP = _any("help helping support supporting assist aid back_me back_you back_my backup")
FIGHT = _any(
    "attack attacks attacking invade invading fight fighting war crush destroy kill smash beat "
    "stab hurt hit against"
)
MARCH = _any(
    "take taking get grab capture conquer want go goes going move moving enter into to touch"
)
EMPTY = _any(
    "empty neutral dmz buffer demilitarise demilitarize demilitarised (?:stay|keep)_out "
    "(?:off|out_of|away_from)_(?:the_)?PLACE leave_PLACE avoid PLACE_(?:free|clear|alone)"
)
YOURS = _any("you_(?:can_)?(?:have|take) is_yours")
DEFEND = _any("defend defending hold protect keep")
NOT = _any(
    "no not never dont wont cant cannot shouldnt wouldnt without refuse cancel break forget over "
    "end neither nor nobody is_off stop(?!_RACE|_the)"
)
NO_NEGATION = _any(
    "why_(?:not|dont|cant) (?:wont|cant|wouldnt)_(?:you|we) or_not take_over over_(?:to|at|in) "
    "the_end (?<=peace_)not(?=_war) no(?=_(?:lets|i|we|how|what)\\b)"
)
GIVING = _any(
    "(?:i|ill|id|let_me)_(?:(?:will|can|could|shall|would|want_to|like_to|wont|cant)_)*"
    "(?:help|support|assist|back) (?:help|support|assist|back)_(?:you|your) my_(?:help|support) "
    "you_(?:need|want|like)_(?:some_|any_)?(?:help|support) ^(?:need|want)(?=_.*[?])"
)
HELP_ME = _any("(?:help|support|assist|back|aid)_(?:me|us|my)")
ASKING = _any("your_(?:help|support) i_(?:need|want) (?:can|could|will|would|wont)_you please")
TURN_ON = f"(?:{FIGHT}|{_any('stop get up_on do_about')})"
FOE = f"{TURN_ON} (?:the |on )*{RACE}"
THEM = _any("him her them")
MENACE = f"{RACE} {_any('is are will wants? plans? means? might')} .*{FIGHT} you"
HAGGLING = _any(
    "only_if in_return in_exchange owe in_it_for_me what_(?:do|will|would)_i_get why_PLACE "
    "give_(?:me_|you_|back_)*(?:the_)?PLACE"
)
GOSSIP = _any(
    "who_do_you (?:think|feel)_(?:of|about)_(?:the_)?RACE you_(?:trust|like)_(?:the_)?RACE"
)
MYSELF = _any("i ill im me my")
WE = _any("we lets together")
SORRY = _any("sorry apologies apologise apologize forgive oops my_bad")
COMPLAINT = _any(
    "traitor liar lied cheat cheater betrayed betrayal backstabber stabbed you_promised "
    "you_(?:took|stole|broke|attacked) why_did_you(?!_say) how_could_you"
)
THREAT = _any("hate_you suck stupid idiot revenge or_else youre_next go_away shut_up")
DRAW = _any("draw tie")
FEELINGS = _any("trust feel feeling feelings angry mad cross like_me think_of_me why")
STANDINGS = _any(
    "winning leader leading lead ahead strongest score beware watch_out "
    "too_(?:strong|big) (?:to|will|gonna|do_i|can_i)_win"
)
PLANS = _any("plan plans planning orders (?:what|where)_(?:are|will)_you up_to")
THANKS = _any("thanks thank cheers well_(?:played|done) (?:good|nice)_(?:game|move) gg")
GREETING = _any(
    "hello hi hey hiya howdy yo greetings morning afternoon evening good_luck how_are_you"
)
LOOKING_BACK = _any("(?:thanks|you|sorry)_(?:for|about)") + f"|{COMPLAINT}"
YES = _any(
    "yes yeah yep yup ok okay sure deal agreed agree accept fine alright done sounds_good go_on "
    "send_it send"
)
NO = _any("no nope nah never decline not_now")
POLITE = _any("i a its please thanks thank you then way RACE")
WANTS_A_DEAL = _any("deal bargain offer propose proposal negotiate")
