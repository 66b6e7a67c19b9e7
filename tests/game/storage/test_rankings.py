"""Ratings, streaks and crossings, and what does not count."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core.errors import ParlourError
from game.core.record import parse_record
from game.core.setup import Player
from game.documents import open_document
from game.halma.entry import HALMA
from game.storage import library, rankings
from tests.support import ROOT, SAMPLES, actions, decided, finished, nearly_won


def profile(name, game="halma"):
    return next(one for one in rankings.table(game) if one.name == name)


def figures(name):
    one = profile(name)
    return one.played, one.wins, one.streak, one.best_streak


def test_a_win_raises_a_rating_and_machines_are_rated_too():
    before = profile("fox").rating
    news = rankings.count(decided("Ann", "fox"))
    assert news == {0: f"Rating {profile('Ann').rating}  (+{profile('Ann').rating - 1000})"}
    assert (profile("Ann").rating > 1000, profile("fox").rating < before) == (True, True)
    assert (figures("Ann"), figures("fox")) == ((1, 1, 1, 1), (1, 0, 0, 0))


def test_a_first_loss_gives_a_rating_and_takes_nothing_away():
    news = rankings.count(decided("Bo", "Ann"))
    assert news[1] == f"Rating {profile('Ann').rating}  (first game)"
    assert "(−" in rankings.count(decided("Bo", "Ann"))[1]


def test_a_loss_ends_a_streak_and_a_name_is_one_profile_in_any_case():
    for names in (("Ann", "Bo"), ("ANN", "Bo"), ("Bo", "ann"), ("Ann", "Bo")):
        rankings.count(decided(*names))
    assert (figures("Ann"), figures("Bo")) == ((4, 3, 1, 2), (4, 1, 0, 1))
    assert rankings.people() == ["Ann", "Bo"]


def test_a_level_in_several_seats_plays_one_game_and_is_no_person_of_that_name():
    rankings.count(decided("Easy", "easy", "easy", "easy"))
    assert (figures("Easy"), figures("easy")) == ((1, 1, 1, 1), (1, 0, 0, 0))


def test_a_match_counts_once_however_often_it_is_loaded_and_however_it_ends():
    match = HALMA.start(HALMA.setup([Player("Ann"), Player("Bo")]))
    saved = match.record().encode().decode()
    for loser in (1, 1, 0):
        again = HALMA.resume(parse_record(saved))
        again.submit(loser, "resign")
        rankings.count(again)
    assert (figures("Ann"), figures("Bo")) == ((1, 1, 1, 1), (1, 0, 0, 0))


def test_a_seeded_match_that_is_played_again_in_the_same_way_counts_once():
    assert [bool(rankings.count(decided("Ann", "Bo", seed=3))) for _ in "ab"] == [True, False]


def test_practice_set_positions_and_watched_games_do_not_count(home):
    practice, staged, fortify = decided("Ann", "Bo"), nearly_won(), GAMES["fortify"]
    practice.practice = True
    staged.submit(0, "k15-l15")
    by_chance = fortify.start(fortify.setup([Player("Ann"), Player("Bo")]))
    by_chance.submit(0, "resign")
    for match in (practice, staged, by_chance, finished(board="star")):
        assert (bool(match.result), rankings.count(match)) == (True, {})
    assert (rankings.people(), home.exists()) == ([], False)


def test_the_best_solo_crossing_is_kept_for_each_board():
    def crossing(level):
        played = HALMA.start(HALMA.setup(HALMA.players([level]), HALMA.open_map("star")), 1)
        play_out(HALMA, played)
        match = HALMA.start(HALMA.setup([Player("Ann")], HALMA.open_map("star")))
        for action in actions(played):
            match.submit(0, action)
        return match.result.rounds, rankings.count(match)[0]

    (slow, first), (quick, second), (_, third) = map(crossing, ("easy", "planner", "easy"))
    assert (first, second, third) == (*["Your best so far"] * 2, f"Your best is {quick}")
    assert quick < slow
    assert rankings.crossings("halma") == [rankings.Crossing("Ann", "star", quick)]


def test_the_suggested_regular_follows_the_results():
    def suggested():
        return rankings.suited_regular(rankings.table("halma"), ["ann"])

    assert suggested() is None
    rankings.count(decided("rabbit", "Ann"))
    assert suggested() == "rabbit"
    for _ in range(4):
        rankings.count(decided("Ann", "fox"))
    assert suggested() == "slug"


def test_a_profile_is_renamed_or_forgotten_whole():
    rankings.count(decided("Ann", "Bo"))
    with pytest.raises(ParlourError, match="called “bo” already"):
        rankings.rename("Ann", "bo")
    rankings.rename("Ann", "Zoë")
    rankings.forget("Bo")
    assert (rankings.people(), figures("Zoë")) == (["Zoë"], (1, 1, 1, 1))


def test_the_rankings_of_every_released_format_open_whole(home):
    home.mkdir()
    for sample in SAMPLES.glob("*/rankings.sqlite"):
        shutil.copy(sample, home)
        assert (figures("Zoë"), profile("Zoë").rating) == ((2, 1, 0, 1), 1074)
        assert rankings.crossings("halma") == [rankings.Crossing("Zoë", "star", 35)]
    assert rankings.people() == ["Zoë", "小明"]


@pytest.mark.parametrize("cause", ["not a database", "format 2 is newer"])
def test_a_damaged_or_newer_file_is_refused_and_left_alone(home, cause):
    rankings.count(decided("Ann", "Bo"))
    with closing(sqlite3.connect(path := home / "rankings.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    if cause == "not a database":
        path.write_text("a shopping list, and quite a long one")
    before = path.read_bytes()
    for use in (rankings.people, lambda: rankings.count(decided("Ann", "Bo"))):
        with pytest.raises(ParlourError, match=cause):
            use()
    assert path.read_bytes() == before


_EVENING = """
from game.storage import rankings
from game.storage.autosave import Autosave
from game.storage.settings import Settings, load_settings, save_settings
from tests.support import decided
print(flush=True)
input()
for seed in range(30):
    for match in (decided("Ann", "Bo"), decided("Ann", "Bo", seed=seed + 100)):
        Autosave(match).save_now()
        rankings.count(match)
    assert not (save_settings(Settings(name=str(seed))) or load_settings()[1])
"""


def test_two_copies_at_once_lose_no_save_and_no_result():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    copies = [subprocess.Popen([sys.executable, "-c", _EVENING], **pipes) for _ in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    assert [copy.communicate(timeout=120) and copy.returncode for copy in copies] == [0, 0]
    seeded = {decided("Ann", "Bo", seed=seed + 100).record().encode() for seed in range(30)}
    assert figures("Ann") == (60 + len(seeded),) * 4
    assert [open_document(path).match.result.winner for path in library.records()] == [0] * 120


def test_those_who_agree_a_draw_gain_and_those_who_resigned_lose():
    game = GAMES["diplomacy"]
    match = game.start(game.setup(game.players(["human"] * 5)))
    for seat, action in {3: "resign", 4: "resign", 0: "draw", 1: "draw", 2: "draw"}.items():
        match.submit(seat, action)
    rankings.count(match)
    gains = [profile(player.name, "diplomacy").rating - 1000 for player in match.setup.players]
    assert gains == [70, 70, 70, -173, -38]


@pytest.mark.parametrize(
    "damage",
    [
        "mu = NULL",
        "mu = 'x'",
        "mu = 1e999",
        "sigma = 0",
        "name = NULL",
        "name = ''",
        "wins = -1",
        "played = x'ff'",
        "is_machine = 7",
    ],
)
def test_a_damaged_row_is_left_out_and_counted_and_the_rest_still_work(home, damage):
    rankings.count(decided("Ann", "Bo"))
    with closing(sqlite3.connect(home / "rankings.sqlite")) as db, db:
        db.execute(f"UPDATE ratings SET {damage} WHERE key = 'ann'")
        db.execute("INSERT INTO crossings VALUES ('halma', 'cy', 'Cy', 'star', 'many')")
    assert (rankings.people(), rankings.damaged_rows()) == (["Bo"], 2)
    assert (figures("Bo"), rankings.crossings("halma")) == ((1, 0, 0, 0), [])
    rankings.count(decided("Ann", "Bo"))
    assert (figures("Ann"), figures("Bo")) == ((1, 1, 1, 1), (2, 0, 0, 0))
