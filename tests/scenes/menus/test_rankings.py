"""Rankings and games night, as a player meets them."""

import sqlite3
from contextlib import closing

from game.core.setup import Player
from game.documents import open_document
from game.halma.entry import HALMA
from game.storage import library, rankings
from scenes.play.local import LocalBoard
from scenes.play.victory import VictoryScene
from scenes.shell.dialog import Dialog
from tests.support import actions, decided, halma


def ann_wins(user):
    board = user.sit_at(HALMA.start(HALMA.setup([Player("Ann"), Player("Bo")])))
    board.submit(1, "resign")


def test_a_victory_shows_the_new_ratings_and_its_replay_counts_for_nothing(user):
    ann_wins(user)
    news = user.until_scene(VictoryScene).news
    assert ("+" in news[0], "first game" in news[1]) == (True, True)
    user.press("R", "End", "Left", "P")
    user.until_scene(LocalBoard).submit(0, "resign")
    assert user.until_scene(VictoryScene).news == {}
    user.press("Esc", "R")
    assert [(one.name, one.played) for one in user.scene.table.profiles if one.played] == [
        ("Ann", 1),
        ("Bo", 1),
    ]


def test_leaving_before_the_victory_scene_does_not_escape_a_loss(user):
    ann_wins(user)
    user.arcade.show_title()
    assert rankings.people() == ["Ann", "Bo"]


def test_a_profile_is_renamed_and_removed_in_the_rankings(user):
    rankings.count(decided("Ann", "Bo"))
    user.press("R", "F2")
    user.type("Bo")
    user.press("Enter")
    assert "already" in user.notice
    user.type("nnie")
    user.press("Enter")
    assert rankings.people() == ["Bo", "Bonnie"]
    user.press("Delete", "Enter")
    assert rankings.people() == ["Bo"]


def test_damaged_rankings_are_reported_and_spoil_no_game(user, home):
    home.mkdir(exist_ok=True)
    (home / "rankings.sqlite").write_text("a shopping list, and quite a long one")
    user.press("R")
    assert (type(user.scene), "not a database" in user.scene.text) == (Dialog, True)
    user.press("Enter", "1")
    ann_wins(user)
    user.until_scene(VictoryScene)
    assert "has not been counted" in user.notice


def test_setup_offers_profiles_and_suggests_their_level(user):
    for _ in range(3):
        rankings.count(decided("Ann", "hard"))
    user.press("1")
    assert user.scene.seats.suggestion() == "The gentlest rival is Mouse."
    user.click_button("Back")
    del user.services.profiles  # as on the next run, when the rankings' people become profiles
    user.press("1")
    assert user.scene.seats.suggestion() == "Fox would be a close match."


def test_setup_says_how_long_the_game_as_chosen_would_take(user):
    user.press("2")
    said = [user.scene.duration]
    for presses in (["No cards"], ["Quick", "New person", "Done"]):
        user.click_button(*presses)
        said.append(user.scene.duration)
    assert said == [f"About {minutes} minutes" for minutes in (10, 25, 15)]


def test_a_machine_plays_on_for_somebody_who_leaves_and_gives_the_seat_back(user):
    user.sit_at(halma())
    user.click_squares("c3", "d4")
    user.press("Esc", "T")
    user.pick("rabbit", nth=1)
    user.press("Enter")
    board = user.scene
    user.until(lambda: board.match.step == 2)
    user.press("Esc", "T")
    user.pick("human", nth=1)
    user.press("Enter")
    match = user.scene.match
    assert (match.setup.people, match.practice, actions(match)) == (
        (0, 1),
        True,
        actions(board.match),
    )
    user.arcade.show_title()
    [path] = library.records()
    assert open_document(path).match.record() == match.record()


def test_a_damaged_row_is_told_of_and_the_others_are_shown(user, home):
    rankings.count(decided("Ann", "Bo"))
    with closing(sqlite3.connect(home / "rankings.sqlite")) as db, db:
        db.execute("UPDATE ratings SET mu = NULL WHERE key = 'ann'")
    user.press("R")
    assert [one.name for one in user.scene.table.profiles if not one.is_machine] == ["Bo"]
    assert "damaged: 1 entry" in user.notice
