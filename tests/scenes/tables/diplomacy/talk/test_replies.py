"""What machines say in the threads, and in whose voice."""

import re

import pytest

from game.commands.simulate import play_out
from game.core.regulars import REGULARS
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.state import Reason, Terms
from game.diplomacy.trust import Feeling
from scenes.cast.lines import PLAIN, placeholders, talk_lines, talk_script
from scenes.tables.diplomacy.talk.reading import Intent
from tests.chat import TABLE, heard, on_the_front
from tests.diplomacy import DWARVES, ELVES, HOBBITS, HUMANS, ORCS, diplomacy, end_round, staged

NEVER_SAID = {"mouse": {"betrayer", *(f"feeling_{one}" for one in list(Feeling)[:3])}}
NEVER_SAID["bear"] = {"betrayer"}


def topics(match, viewer=HOBBITS):
    return [(one.seat, one.topic) for one in heard(match, viewer) if one.topic]


@pytest.mark.parametrize("regular", REGULARS)
def test_a_regular_has_short_lines_of_its_own_for_all_that_it_can_say(regular):
    plain, own = talk_script(PLAIN), talk_script(regular)
    assert set(own) == set(plain) - {"playing_on", "never_deals", *NEVER_SAID.get(regular, ())}
    for topic, lines in own.items():
        for line in lines:
            assert placeholders(line) <= placeholders(plain[topic][0]), line
            assert (len(line) <= 72, line[-1] in ".!?", line[:7] != "{enemy}") == (True,) * 3, line


def test_no_two_voices_share_a_line():
    scripts = (talk_script(voice).values() for voice in (PLAIN, *REGULARS))
    lines = [line for script in scripts for some in script for line in some]
    assert [line for line in lines if lines.count(line) > 1] == []


def test_there_are_words_for_every_deal_reason_feeling_and_intent():
    wanted = [f"offer_{one}" for one in Terms] + [f"no_{one}" for one in Reason]
    wanted += [f"feeling_{one}" for one in Feeling]
    wanted += [one for one in Intent if one not in (Intent.DEAL, Intent.FEELINGS)]
    assert set(wanted) <= set(talk_script(PLAIN))


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("peace?", "listening"),
        ("help me take the south downs", "which"),
        ("help me take eregion", "mine"),
        ("help me take lindon", "too_far_for_me"),
        ("help me take rivendell", "mine"),
        ("help me take dunland", "listening"),
        ("leave south downs empty", "occupied"),
        ("lets attack the elves", "threat"),
        ("no peace", "rebuffed"),
        ("please leave Bree alone", "listening"),
        ("watch out for Cat", "warned"),
        ("watch out for Fox", "threat"),
    ],
)
def test_the_answer_fits_the_map(text, topic):
    assert topics(on_the_front((HOBBITS, f"say 2 {text}"))) == [(ELVES, topic)]


def test_a_puzzled_regular_gives_examples_that_work():
    [_, answer] = heard(on_the_front((HOBBITS, "say 2 bananas")))
    assert answer.text in talk_lines("fox", "puzzled")
    examples = [part.split("”")[0] for part in answer.small_print.split("“")[1:]]
    match = on_the_front(*((HOBBITS, f"say 2 {text}") for text in examples))
    assert len(examples) == 3
    assert {topic for _, topic in topics(match)} <= {"listening", "which"}


def test_no_example_is_aimed_at_a_reader_or_at_the_writers_own_land():
    match = staged("hobbits: bree, fornost; elves: angmar, hobbiton", *TABLE)
    match.submit(HOBBITS, "say 2,3,4 Fox, bananas")
    examples = heard(match)[-1].small_print
    assert ("fight the Orcs" in examples, "take Fornost" in examples) == (True, False)


def test_a_line_comes_again_only_when_all_the_others_have_been_used():
    lines = talk_lines("fox", "puzzled")
    match = on_the_front(*[(HOBBITS, "say 2 bananas")] * len(lines))
    assert sorted(one.text for one in heard(match) if one.topic) == sorted(lines)


def test_among_people_a_machine_speaks_only_when_spoken_to_and_all_read_the_same():
    kinds = ("human", "human", *TABLE[2:])
    match = on_the_front(
        (HOBBITS, "say 2,3,4,5 hello"), (HOBBITS, "say 2,3,4,5 hello Toad"), kinds=kinds
    )
    assert topics(match) == [(DWARVES, "greeting")]
    assert heard(match) == heard(match, ELVES)


def test_feelings_asked_for_in_public_are_told_in_private():
    match = on_the_front(
        (HOBBITS, "say 2,3,4,5 do you trust me, Toad?"), kinds=("human", "human", *TABLE[2:])
    )
    assert heard(match)[-1].thread == {HOBBITS, DWARVES}
    assert (topics(match), topics(match, ELVES)) == ([(DWARVES, "feeling_neutral")], [])


def test_a_refusal_gives_its_reason_and_a_counter_offer_its_terms():
    counter = "decline hobbits ambition; offer hobbits empty dunland"
    _, refusal, offer = heard(on_the_front((HOBBITS, "offer elves peace"), (ELVES, counter)))
    assert refusal.text in talk_lines("fox", "no_ambition")
    assert offer.text in talk_lines("fox", "offer_counter")
    assert offer.small_print == "Dunland left empty to the end of turn 4."


def test_a_warning_names_the_race_and_who_plays_it():
    [warning] = heard(on_the_front((HUMANS, "warn hobbits orcs")))
    assert (warning.seat, "Cat’s Orcs" in warning.text) == (HUMANS, True)


@pytest.mark.parametrize(
    ("orders", "expected"),
    [
        ({"orcs": "move south-downs bree"}, [(ORCS, "betrayer"), (HOBBITS, "betrayed")]),
        ({"hobbits": "move bree south-downs"}, [(ORCS, "betrayed")]),
    ],
)
def test_a_betrayal_is_spoken_of_between_the_two_alone(orders, expected):
    match = end_round(
        on_the_front((HOBBITS, "offer orcs peace"), (ORCS, "accept hobbits")), **orders
    )
    assert (topics(match)[2:], topics(match, ELVES)) == (expected, [])


@pytest.mark.parametrize(("turns", "end"), [("5", "turn 4"), ("4", "the game"), ("2", "the game")])
def test_no_deal_is_said_to_outlast_the_game(turns, end):
    [offer] = heard(on_the_front((ELVES, "offer hobbits peace"), turns=turns))
    assert offer.small_print == f"Peace to the end of {end}."


def test_all_that_regulars_say_in_a_real_game_is_whole_and_in_their_own_voice():
    match = diplomacy("toad", "bear", "cat", "rabbit", "mouse", turns="8")
    play_out(DIPLOMACY, match)
    messages = [one for viewer in match.setup.seats for one in heard(match, viewer)]
    assert len({one.topic for one in messages}) >= 5
    for one in messages:
        assert one.topic in talk_script(match.setup.players[one.seat].kind), one
        assert not re.search(r"^\W| [ .,!?]", one.text), one
