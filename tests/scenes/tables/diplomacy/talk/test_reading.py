"""Free text, as people type it."""

from random import Random

import pytest

from scenes.tables.diplomacy.talk.reading import Intent, read
from scenes.tables.diplomacy.talk.replies import meaning_of
from tests.chat import heard, on_the_front
from tests.diplomacy import DWARVES, ELVES, HOBBITS, ORCS, diplomacy

RULES = diplomacy("human", "fox", "toad", "bear", "cat").rules
NAMES = RULES.realm.names

SENSES = {
    "peace": """peace?|PEACE!!!|paece|peeeeace pls|peice?|truce|can we be friends|why not peace?
        |no, peace!|no lets have peace|don’t attack me|dont atack me pls|let's not fight|no war
        |stop attacking me|leave me alone|peace, no?|I am not going to attack you
        |make peace not war|stay away from me|back off""",
    "alliance": """alliance?|aliance|help me against the orks|ally against toad|attack the elfs
        |lets team up vs the dwarfs|we must stop Cat|Bear has 8! everyone stop him now
        |what should we do about Toad?""",
    "support": """help me take Bree|halp me tak bre|hlep me|can u suport me into barad dur
        |I want bree|no peace, but help me take Bree|won't you help me take bree""",
    "help": """you can have moria|i'll help you take moria|I can support you|want help with Moria?
        |do you need help?""",
    "help support": "support?|I'll help you if you help me",
    "alliance help support": "lets attack moria|attack Fangorn from Lorien so he can't support",
    "empty": "stay out of bree|keep bree empty|DMZ in tharbad|leave the grey havens alone",
    "empty peace": "nobody goes to tharbad|don't go into Bree|please don't take hobbiton",
    "alliance peace": "peace or alliance?",
    "alliance empty help peace support": "deal?|lets make a deal|bree?",
    "rebuffed": """our alliance is off|no peace|I don't want peace|peace? never|I won't help you
        |no thanks|no deal|no thanks, I need Eregion""",
    "yes": "sounds good|yes|ok deal|Yes please!|yes send it",
    "threat": "I will crush you|war!",
    "complaint": "you betrayed me|why did you attack me?",
    "defence": "help me defend bree",
    "feelings": "why did you say no|do you trust me?|why?",
    "standings": "is Bear too strong?|who is winning?|how do I win this game?",
    "warned": "Bear is too strong|watch out for the orcs|Toad is planning to attack you, watch out",
    "haggling": """ok but what do I get in return?|I helped you, now you owe me one|why Eregion?
        |ok, but only if you give me Isengard|I'll give Isengard back if you forgive me""",
    "gossip": "who do you trust the most?|what do you think of Toad?|do you trust the orcs?",
    "plans": "what are you up to|will you attack me?",
    "thanks": "thx|thanks for the help|thank you for keeping the peace",
    "sorry": "sorry I attacked you|sorry about the attack",
    "greeting": "hi|Hellooo",
    "draw": "draw?",
    "puzzled": "help|I would like a sandwich|the world is hard|please|не знаю|???|<b>{0}</b>|🙂",
}


@pytest.mark.parametrize("sense", SENSES)
def test_what_a_message_means(sense):
    for text in map(str.strip, SENSES[sense].split("|")):
        meaning = meaning_of(RULES, text)
        assert (" ".join(sorted(meaning.terms)) or meaning.intent) == sense, text


@pytest.mark.parametrize(
    ("text", "places", "origins"),
    [
        ("help me into LORIEN", [["Lórien"]], []),
        ("gray havens?", [["Grey Havens"]], []),
        ("the havens?", [["Grey Havens"]], []),
        ("take minas tirth", [["Minas Tirith"]], []),
        ("take minas", [["Minas Morgul", "Minas Tirith"]], []),
        ("support hobbiton to bree", [["Bree"]], ["Hobbiton"]),
        ("help me take bree from buckland", [["Bree"]], ["Buckland"]),
        ("no help for Moria, but help me take Dale", [["Dale"]], []),
    ],
)
def test_the_places_that_it_names(text, places, origins):
    meaning = meaning_of(RULES, text)
    assert [sorted(NAMES[at] for at in one) for one in meaning.places] == places
    assert [NAMES[at] for at in meaning.origins] == origins


def test_every_province_is_known_by_its_name_and_with_two_letters_swapped():
    for at, name in enumerate(NAMES):
        for typed in (name, name.upper(), name[:-2] + name[-1] + name[-2]):
            places = meaning_of(RULES, f"help me take {typed}").places
            assert places == ({at},) or typed == "Dael", typed


@pytest.mark.parametrize("to", ["2", "3,4", "2,3,4,5"])
def test_every_message_gets_one_answer(to):
    texts = [text.strip() for some in SENSES.values() for text in some.split("|")]
    match = on_the_front(*((HOBBITS, f"say {to} {text}") for text in texts))
    assert [one.step for one in heard(match) if one.topic] == list(range(1, len(texts) + 1))


def test_a_race_goes_by_its_own_name_or_its_players():
    meaning = meaning_of(RULES, "Fox, let's attack the dwarfs and CAT")
    assert (meaning.named, meaning.enemies) == ({ELVES}, {DWARVES, ORCS})


@pytest.mark.parametrize(
    ("text", "named", "enemies"),
    [
        ("Cat has 8! everyone stop him now", set(), {ORCS}),
        ("Fox, let's attack him", {ELVES}, set()),
        ("Fox, Cat is going to attack you", {ELVES}, {ORCS}),
        ("let's gang up on Cat", set(), {ORCS}),
        ("what do you think of Cat?", set(), set()),
    ],
)
def test_a_race_that_is_spoken_of_is_not_spoken_to(text, named, enemies):
    meaning = meaning_of(RULES, text)
    assert (meaning.named, meaning.enemies) == (named, enemies)


def test_a_players_name_never_hides_a_word_that_matters():
    assert read("peace?", NAMES, ["Peace", "(", "", "No", "A B"]).terms == {"peace"}


def test_any_jumble_of_words_has_a_meaning():
    random, words = Random(1), " ".join(SENSES.values()).replace("|", " ").split()
    found = {meaning_of(RULES, " ".join(random.sample(words, n % 9))).intent for n in range(400)}
    assert found > {Intent.DEAL, Intent.NO, Intent.UNKNOWN}
