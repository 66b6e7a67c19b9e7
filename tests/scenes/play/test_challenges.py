from game.catalog import GAMES
from game.challenges.book import book_of
from game.challenges.scoring import Outcome
from game.documents import open_document
from game.storage import progress
from scenes.menus.challenges import ChallengesScene
from scenes.menus.title import TitleScene
from scenes.play.challenge_board import ChallengeBoard
from scenes.play.victory import VictoryScene
from tests.support import DATA, played

HALMA = GAMES["halma"]
FIRST, SECOND, *_, LAST = book_of(HALMA).challenges


def solution(name):
    return open_document(next((DATA / "challenges" / "halma").glob(f"{name}.*"))).match


def move(user, action):
    user.until(lambda: user.scene.table.seat == 0 and not user.scene.table.animations)
    user.scene.submit(0, action)
    user.until(lambda: user.scene.table.seat == 0 and user.scene.caught_up)


def test_a_newcomer_is_two_presses_from_mouses_challenge(user):
    assert user.button("Challenges").about == "Next: First hops, in Halma"
    user.click_button("Challenges", "Play")
    board = user.until_scene(ChallengeBoard)
    assert board.challenge is FIRST
    assert [one.name for one in board.match.setup.players] == ["Player 1", "Mouse"]


def test_nothing_is_locked_and_the_keyboard_reaches_it_all(user):
    user.press("H", "Right", "Right", "Right", "Down")
    assert user.scene.chosen is LAST
    user.click_choice("tsuro")
    user.click_button("Beat Owl", "Play")
    board = user.until_scene(ChallengeBoard)
    assert (board.game, board.challenge.name) == ("tsuro", "owl")


def test_a_star_is_kept_the_moment_it_is_won_and_the_challenge_can_be_continued(user):
    user.click_button("Challenges", "Play")
    board = user.until_scene(ChallengeBoard)
    move(user, "b3-c4")
    assert not progress.stars("Player 1")
    move(user, "b1-b3-d5")
    assert board.marks[0].outcome is Outcome.WON
    assert progress.stars("Player 1") == {("halma", "first-hops"): {0}}
    user.arcade.show_title()
    assert user.button("Halma").stars == 1
    assert user.button("Challenges").about == "Next: Nobody left behind, in Halma"
    user.click_button("Continue")
    assert user.until_scene(ChallengeBoard).marks == board.marks


def test_help_that_would_cost_a_star_asks_first(user):
    user.arcade.show_challenges((HALMA, book_of(HALMA).challenges[5]))
    user.click_button("Play")
    board = user.until_scene(ChallengeBoard)
    move(user, "b3-c4")
    for key in ("H", "Ctrl Z"):
        user.press(key)
        assert "gives up the star “Win with no hint or undo”" in user.scene.text
        user.press("Esc")
    assert board.marks[2].outcome is Outcome.OPEN
    user.press("Ctrl Z")
    user.click_button("Undo")
    user.tick()
    assert board.marks[2].outcome is Outcome.LOST


def test_the_podium_gives_the_stars_and_offers_the_next_challenge(user):
    user.arcade.celebrate(solution("first-hops"))
    assert progress.stars("Player 1") == {("halma", "first-hops"): {0, 1, 2}}
    user.press("Enter")
    assert user.until_scene(ChallengesScene).chosen is SECOND
    user.press("Esc")
    user.click_button("Try again")
    assert user.until_scene(ChallengeBoard).challenge is FIRST


def test_after_no_star_the_same_table_is_the_next_thing_to_press(user):
    position = book_of(HALMA).challenges[4]
    match = HALMA.start(position.setup(HALMA, user.services.profiles.people[0]))
    match.submit(0, "resign")
    user.arcade.celebrate(match)
    user.press("Enter")
    assert user.until_scene(ChallengeBoard).match.setup.position == position.position
    assert not progress.stars("Player 1")


def test_any_game_can_set_a_best_which_the_box_then_shows(user):
    for move, told in (("b2-d4", "1, a new best for Red"), ("c3-e3", "1  ·  your best is 1")):
        match = played(move, kinds=("human", "easy"))
        match.submit(1, "resign")
        user.arcade.celebrate(match)
        assert ("Longest chain", told) in user.until_scene(VictoryScene).figures
    assert user.button("Next challenge").figure == "First hops"
    progress.rename("Red", "Player 1")
    user.press("Esc")
    assert user.button("Halma").best == "Longest chain: 1"


def test_play_goes_on_when_progress_cannot_be_stored(user, home):
    (home / "progress.sqlite").mkdir(parents=True)
    user.arcade.celebrate(solution("first-hops"))
    assert "were not saved" in user.notice
    user.press("Esc")
    user.until_scene(TitleScene)
    user.click_button("Challenges")
    assert "Your stars cannot be shown" in user.notice
