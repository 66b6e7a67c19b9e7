"""How one game changes ratings, above all where players tie."""

from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from game.storage.rating import rated

skills = st.tuples(st.floats(5, 45), st.floats(1, 8))
places = st.lists(st.integers(0, 4), min_size=2, max_size=8)


def ranks_of(places):
    order = sorted(range(len(places)), key=places.__getitem__)
    return [list(tied) for _, tied in groupby(order, places.__getitem__)]


@given(skills, places)
def test_among_equals_a_better_place_earns_more_and_equal_places_the_same(skill, places):
    after = rated([skill] * len(places), ranks_of(places))
    for one, (mu, _) in zip(places, after, strict=True):
        for other, (other_mu, _) in zip(places, after, strict=True):
            assert (mu > other_mu, mu == other_mu) == (one < other, one == other)
    assert sum(mu - skill[0] for mu, _ in after) == pytest.approx(0, abs=1e-9)


@given(
    st.lists(
        st.tuples(st.sampled_from([(20, 7), (15, 2), (36, 2)]), st.integers(0, 3)),
        min_size=2,
        max_size=8,
    )
)
def test_in_any_company_equals_are_ordered_by_place_and_seats_do_not_matter(players):
    before, places = zip(*players, strict=True)
    after = rated(before, ranks_of(places))
    for (skill, place), (mu, _) in zip(players, after, strict=True):
        rivals = (
            new[0] for (s, p), new in zip(players, after, strict=True) if s == skill and p >= place
        )
        assert all(mu >= rival for rival in rivals)
    assert rated(before[::-1], ranks_of(places[::-1]))[::-1] == after


def test_partners_are_rated_as_one_team():
    model, before = PlackettLuce(), [(20, 7), (29, 2), (15, 2), (22, 5)]
    teams = model.rate([[model.rating(*before[n]) for n in side] for side in ((1, 3), (0, 2))])
    (b, d), (a, c) = ([pytest.approx((one.mu, one.sigma)) for one in team] for team in teams)
    assert rated(before, [[1, 3], [0, 2]], ((0, 2), (1, 3))) == [a, b, c, d]


def test_a_game_without_ties_is_rated_as_the_model_rates_it():
    model, before = PlackettLuce(), [(20, 7), (29, 2), (15, 2)]
    teams = model.rate([[model.rating(*skill)] for skill in before], ranks=[2, 0, 1])
    expected = [pytest.approx((one.mu, one.sigma)) for [one] in teams]
    assert rated(before, [[1], [2], [0]]) == expected
