"""A board never shows more than five buttons, and whatever it leaves out is in its menu."""

from random import Random

import pytest

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core.setup import HUMAN, REMOTE
from game.documents import open_document
from game.machines.seats import MachineSeats
from game.net.protocol import Undo
from scenes.lan.board import LanBoard
from scenes.ui.button import Button
from scenes.ui.choosers import Segments, Stepper
from scenes.ui.dropdown import Dropdown
from tests.conquest import conquest
from tests.lan import new_match
from tests.support import DATA, actions

every_game = pytest.mark.parametrize("name", GAMES)


def buttons(board):
    """A row of choices is one, and so is a stepper. The tabs of an open panel are not counted."""
    found = [one for one in board.form.widgets if isinstance(one, Button | Segments | Stepper)]
    return [
        getattr(one, "label", "choices")
        for one in found
        if not isinstance(one, Dropdown) and one is not board.tabletop.tabs
    ]


def most_while_fidgeting(user, board, random):
    """Half make a move, write a message and look at a hint, and play none of them."""
    table, chat, seen = board.table, board.tabletop.chat, [buttons(board)]
    submit, confirm = table.submit, table.confirm
    table.submit = table.confirm = lambda *_: None
    if chat:
        chat.field.set_text(random.choice(["", "Shall we?"]))
        chat.open(random.choice([tab.thread for tab in chat.tabs.tabs] or [None]))
    cards = ("C", "C") * hasattr(table, "finder")
    for key in (*cards, "N", "Enter", "N", "Enter") * (table.seat is not None):
        user.press(key)
        seen.append(buttons(board))
    table.cancel()
    table.submit, table.confirm = submit, confirm
    return max(seen, key=len)


@pytest.fixture
def blind(monkeypatch):
    monkeypatch.setattr("scenes.shell.stack.SceneStack.draw", lambda *_: None)


@every_game
@pytest.mark.parametrize("people", [0, 1, 8])
def test_no_moment_of_a_whole_game_has_more_than_five(user, blind, monkeypatch, name, people):
    golden = open_document(DATA / name / "golden.parlour").match
    count_all_through(user, monkeypatch, golden, people)


def count_all_through(user, monkeypatch, golden, people):
    name, random = golden.setup.game, Random(1)
    kinds = {seat: HUMAN if seat < people else "random" for seat in golden.setup.seats}
    match = GAMES[name].reseat(golden.branch(0), golden.setup.with_kinds(kinds).players)
    for method in ("act", "think"):
        monkeypatch.setattr(MachineSeats, method, lambda _: False)
    board = user.sit_at(match)
    for entry in golden.record().entries:
        board.hotseat.give_to(entry.seat if entry.seat < people else None)
        while board.tabletop.step < match.step:
            board.tabletop.advance()
            board.skip()
        shown = most_while_fidgeting(user, board, random)
        assert 2 <= len(shown) <= 5, shown
        match.repeat(entry)
    assert match.result


@pytest.mark.parametrize(
    ("people", "options"),
    [
        (1, {"cards": "rising", "goal": "missions"}),
        (4, {"cards": "fixed", "goal": "capitals", "fortify": "connected"}),
        (2, {"cards": "rising", "fog": "on", "teams": "2"}),
    ],
)
def test_nor_does_any_variant_of_conquest(user, blind, monkeypatch, people, options):
    played = conquest(*["sweeper"] * 4, outnumber="off", rounds="7", **options)
    play_out(GAMES["conquest"], played)
    assert any(action.startswith("trade") for action in actions(played))
    count_all_through(user, monkeypatch, played, people)


@every_game
def test_nor_does_a_network_game_even_while_an_undo_is_asked_for(user, blind, lan, name):
    golden, random = open_document(DATA / name / "golden.parlour").match, Random(1)
    setup = golden.setup.with_kinds(dict.fromkeys(golden.setup.seats, REMOTE))
    lan.host(GAMES[name].reseat(golden.branch(0), setup.players))
    others = [lan.guest(f"Guest {seat}") for seat in setup.seats[1:]]
    user.arcade.join(lan.guest("Bo"))
    guests = {one.seats[0]: one for one in (*others, user.arcade.router.connection.guest)}

    def wait(done):
        user.until(lambda: [one.poll() for one in others] and done(), seconds=2)

    def is_settled():
        is_agreed = len({one.mirror.waiting for one in guests.values()}) == 1
        return is_agreed and all(one.is_settled(seat) for seat, one in guests.items())

    wait(lambda: isinstance(user.scene, LanBoard) and all(one.mirror for one in others))
    board = user.scene
    for step in range(1, 40):
        if not board.match.waiting:
            break
        wait(is_settled)
        seat = next(seat for seat, one in guests.items() if seat in one.mirror.waiting)
        mirror = guests[seat].mirror
        guests[seat].act(
            seat, random.choice(mirror.rules.options(mirror.frame(mirror.step, seat).view, seat))
        )
        wait(lambda: user.scene is not board or (is_settled() and board.caught_up))
        if user.scene is board:
            assert len(shown := most_while_fidgeting(user, board, random)) <= 5, shown
        if step == 5 and name in ("halma", "fortify"):
            others[0].send(Undo(others[0].seats[0]))
            wait(lambda: "Allow" in buttons(board))
            assert len(buttons(board)) <= 5
            user.click_button("Refuse")
            wait(lambda: "Allow" not in buttons(board))


@every_game
def test_what_is_left_out_is_in_the_menu_and_keeps_its_key(user, name):
    board = user.sit_at(new_match(name, "human", *["random"] * (GAMES[name].usual_seats - 1)))
    user.until(lambda: board.table.seat == 0 and not board.table.animations)
    on_the_board = buttons(board)
    user.press("Esc")
    offered = [*on_the_board, *(one.label for one in user.scene.form.widgets)]
    wanted = ["Hint", "Undo", "Offer draw" if name == "diplomacy" else "Moves"]
    assert [offered.count(label) for label in wanted] == [1, 1, 1]
    keys = [one.key for one in user.scene.form.widgets if one.key]
    assert len(keys) == len(set(keys))
    user.press("Esc", "L")
    assert user.services.settings.shows_moves == (name != "diplomacy")


@every_game
def test_one_button_plays_a_hint(user, name):
    board = user.sit_at(new_match(name, "human", *["random"] * (GAMES[name].usual_seats - 1)))
    user.until(lambda: board.table.seat == 0 and not board.table.animations)
    user.ask_for_hint()
    user.until(lambda: board.table.sketch)
    assert len(buttons(board)) <= 5
    [gold] = [one for one in board.form.widgets if getattr(one, "primary", False)]
    assert gold.label == "Play it" or "Play it" not in buttons(board)
    step = board.match.step
    user.click(gold.rect.center)
    assert board.match.step > step


def test_a_hint_gives_the_controls_back_to_whoever_wants_their_own_move(user):
    board = user.sit_at(new_match("conquest", "human", "random", "random"))
    user.until(lambda: board.table.seat == 0 and not board.table.animations)
    own = buttons(board)
    user.ask_for_hint()
    user.until(lambda: board.table.sketch)
    user.press("N")
    assert (buttons(board), bool(board.table.sketch)) == (own, True)
    user.click_button("Hint", "No thanks")
    assert (buttons(board), board.table.sketch) == (own, None)
    assert actions(board.match).count("hint") == 1
