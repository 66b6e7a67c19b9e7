"""The regulars' styles are real, by the figures of `tools.styles` in a few seeded games."""

import pytest

from game.catalog import GAMES
from tools.styles.__main__ import main
from tools.styles.tables import figures, matches


def measured(name, entrants, games=1, seats=None, **options):
    """Each figure's mean, by figure and by regular."""
    game, kinds = GAMES[name], entrants.split()
    setup = game.setup(game.players(["random"] * (seats or len(kinds))), None, options)
    found = figures(matches(setup, kinds, games, seed=1))
    return {figure: {kind: row[kind].mean for kind in row} for figure, row in found.items()}


def top(row):
    return max(row, key=row.get)


def bottom(row):
    return min(row, key=row.get)


def test_in_halma_fox_has_the_longer_chains_and_slug_rides_more():
    found = measured("halma", "fox slug")
    assert (top(found["chain"]), top(found["rides %"])) == ("fox", "slug")


def test_in_halma_cat_spoils_more_ladders_and_bear_keeps_to_the_middle():
    found = measured("halma", "cat bear")
    assert found["spoils %"]["cat"] > 1.5 * found["spoils %"]["bear"]
    assert bottom(found["width"]) == "bear"


def test_in_halma_toad_clumps_and_beats_a_straggling_rabbit():
    found = measured("halma", "toad rabbit")
    assert found["length"]["rabbit"] > 1.5 * found["length"]["toad"]
    assert top(found["wins %"]) == "toad"


def test_in_halma_mouse_makes_single_jumps_and_loses_to_rabbit():
    found = measured("halma", "mouse rabbit")
    assert (found["chain"]["mouse"], top(found["wins %"])) == (1, "rabbit")


def test_in_conquest_bear_attacks_far_more_than_a_toad_who_stays_at_home():
    found = measured("conquest", "bear toad mouse rabbit", games=2)
    assert found["attacks"]["bear"] > 1.5 * found["attacks"]["toad"]
    assert (bottom(found["attacks"]), top(found["at home %"])) == ("mouse", "toad")


def test_in_conquest_cat_picks_on_the_weakest_and_slug_on_the_leader():
    found = measured("conquest", "cat slug", games=2, seats=4)
    assert (top(found["weakest %"]), top(found["leader %"])) == ("cat", "slug")


def test_in_diplomacy_toad_offers_no_alliance_and_bear_no_plain_peace():
    found = measured("diplomacy", "toad bear mouse rabbit cat", games=3, turns="8")
    assert (found["peace %"]["toad"], found["peace %"]["bear"]) == (100, 0)
    assert bottom(found["offers"]) == "mouse"


def test_in_tsuro_each_regular_goes_where_it_likes():
    found = measured("tsuro", "mouse rabbit bear", games=4)
    assert (bottom(found["to edge"]), top(found["to edge"])) == ("mouse", "bear")
    assert top(found["ride"]) == "rabbit"


@pytest.mark.parametrize(
    ("regular", "figure"), [("mouse", "huddles %"), ("toad", "builds %"), ("cat", "spoils %")]
)
def test_in_fortify_a_regular_does_its_thing_most_of_the_time(regular, figure):
    found = measured("fortify", f"{regular} bear", games=2, placement="choose")
    assert found[figure][regular] > 60 > found[figure]["bear"]
    assert bottom(found["to middle"]) == "bear"


def test_the_command_prints_a_row_for_each_entrant(capsys):
    assert (
        main(["fortify", "--set", "placement=choose", "--entrants", "fox,cat", "--games", "2"]) == 0
    )
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert rows[1:3] == [["fox", "2"], ["cat", "2"]]


def test_the_command_refuses_an_unknown_entrant(capsys):
    assert main(["halma", "--entrants", "badger"]) == 2
    assert "badger" in capsys.readouterr().err
