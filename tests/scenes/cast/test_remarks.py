"""The regulars' lines, as data."""

from collections import Counter, defaultdict
from functools import cache

import pytest

from game.core.regulars import REGULARS
from scenes.cast.lines import Part, part_in, placeholders, script
from tests.diplomacy import ORCS
from tests.moments import NAMES, at_step, betrayed, by_step, swept, with_variants
from tests.support import decided


def lines_of(regular):
    for topic, parts in script(regular).items():
        for part, lines in parts.items():
            yield from ((topic, Part(part), line) for line in lines)


def moments_of(name):
    return [one for seed in (0, 1) for moments in by_step(name, seed) for one in moments]


@cache
def produced():
    """By topic, the moments of seeded games and of a few rare positions."""
    rare = [*at_step(betrayed(), viewer=ORCS), *at_step(swept()), *at_step(decided("Ann", "Bo"))]
    found = defaultdict(list)
    for moment in (*rare, *with_variants(), *(one for name in NAMES for one in moments_of(name))):
        found[moment.topic].append(moment)
    return dict(found)


def has_part(moment, part):
    seats = {moment.seat, moment.victim} - {None}
    return part is Part.SAW or any(part_in(moment, seat) is part for seat in seats)


@pytest.mark.parametrize("regular", REGULARS)
def test_a_regular_has_seventy_short_lines_and_six_for_each_game_alone(regular):
    lines = list(lines_of(regular))
    assert len(lines) >= 70
    assert [line for _, _, line in lines if len(line) > 60 or line[-1] not in ".!?"] == []
    topics = {name: {one.topic for one in moments_of(name)} for name in NAMES}
    for name in NAMES:
        own = topics[name].difference(*(topics[other] for other in NAMES if other != name))
        assert sum(topic in own for topic, _, _ in lines) >= 6, name


def test_no_line_is_written_twice():
    counts = Counter(line for regular in REGULARS for _, _, line in lines_of(regular))
    assert [line for line, count in counts.items() if count > 1] == []


def test_every_topic_that_play_produces_has_lines_and_no_other_has():
    assert {topic for regular in REGULARS for topic in script(regular)} == set(produced())


@pytest.mark.parametrize("regular", REGULARS)
def test_every_line_fits_a_moment_that_really_happens(regular):
    def facts(moment):
        known = {"victim": moment.victim is not None, "count": moment.count, "place": moment.place}
        return {"name", *(name for name in known if known[name])}

    for topic, part, line in lines_of(regular):
        fitting = (one for one in produced()[topic] if has_part(one, part))
        assert any(placeholders(line) <= facts(one) for one in fitting), line


@pytest.mark.parametrize("regular", REGULARS)
def test_a_regular_has_words_for_every_start_and_ending(regular):
    assert all({"did", "saw"} <= set(script(regular)[topic]) for topic in ("start", "win", "tie"))
