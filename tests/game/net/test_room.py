"""The lobby, undo, the timer, absent guests and rematches."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from game.catalog import GAMES
from game.core.errors import IllegalAction
from game.core.setup import HUMAN, REMOTE
from game.documents import open_document
from game.halma.rules import Halma
from game.machines.worker_client import WorkerClient
from game.net.clocks import Clocks
from game.net.host_settings import HostSettings, host_settings_beside
from game.net.protocol import Consent, NetworkError, Rematch, Sit, Undo
from game.net.room import Room
from game.storage import rankings
from tests.lan import new_match, until
from tests.support import SAMPLES, actions, halma, played, same


def heard(guest, *others):
    until(lambda: guest.news, guest, *others)
    return guest.news.popleft().text


def move(guest, action, *others):
    guest.act(guest.seats[0], action)
    until(lambda: guest.is_settled(guest.seats[0]), guest, *others)


def test_guests_choose_seats_and_names_and_see_nothing_of_the_game_until_it_starts(lan):
    host = lan.host(new_match("tsuro", HUMAN, REMOTE, REMOTE, board="classic"), unattended=False)
    first = lan.guest("Ann")
    first.send(Sit(2, "Ann"))
    until(lambda: first.seats == (2,), first)
    with pytest.raises(IllegalAction, match="nobody has joined as Black"):
        host.ask(Room.start)
    second = lan.guest("ann")
    second.send(Sit(2, "Bo"))
    assert heard(second) == "that seat is not open"
    assert [place.name for place in second.lobby.seats] == ["White", "ann 2", "Ann"]
    assert first.mirror is second.mirror is None
    host.ask(Room.start)
    until(lambda: first.mirror, first)
    assert [player.kind for player in first.mirror.setup.players] == [REMOTE, REMOTE, HUMAN]
    assert first.mirror.frame(0, 2).view.hand == lan.match().view(2).hand
    first.send(Sit(None))
    assert heard(first) == "seats cannot be changed once the game has started"


def test_a_guest_who_leaves_the_lobby_frees_its_seat(lan):
    lan.host(halma(REMOTE, REMOTE))
    watcher = lan.guest(watch=True)
    guest = lan.guest("Ann")
    until(lambda: watcher.lobby.seats[0].name == "Ann", watcher)
    guest.close()
    until(lambda: watcher.lobby.seats[0].status == "open", watcher)
    assert (watcher.lobby.seats[0].name, watcher.lobby.watchers) == ("Red", 1)


def test_a_full_game_can_still_be_watched_from_its_start(lan):
    first, _ = lan.seated(halma(REMOTE, REMOTE))
    move(first, "c3-d4")
    with pytest.raises(NetworkError, match="the game is full"):
        lan.guest()
    watcher = lan.guest(watch=True)
    until(lambda: watcher.mirror, watcher)
    assert all(same(watcher.mirror.frame(n, None), lan.match().frame(n, None)) for n in (0, 1))


def test_a_guest_needs_no_copy_of_the_map(lan, tmp_path):
    file = tmp_path / "own.map"
    file.write_bytes((SAMPLES / "format-1" / "mill.map").read_bytes())
    match = new_match("conquest", REMOTE, REMOTE, board=str(file))
    file.unlink()
    guest, _ = lan.seated(match)
    assert guest.mirror.rules.world.names == match.rules.world.names


def test_an_undo_needs_the_consent_of_the_other_people(lan):
    first, second = lan.seated(halma(REMOTE, REMOTE))
    first.send(Undo())
    assert heard(first) == "you have no move to undo"
    move(first, "c3-d4", second)
    for yes, news, left in (
        (False, "Guest 2 said no to the undo", 1),
        (True, "Guest 1 took back a move", 0),
    ):
        first.send(Undo())
        until(lambda: first.lobby.undo, first)
        first.send(Consent(yes=True))
        assert (first.lobby.undo.awaited, lan.match().step) == ((1,), 1)
        second.send(Consent(yes))
        assert (heard(first), lan.match().step) == (news, left)
        until(lambda: not first.lobby.undo, first)
    until(
        lambda: first.mirror.step == second.mirror.step == 0 and first.is_settled(0), first, second
    )
    move(first, "b2-d4")
    assert actions(lan.match()) == ["b2-d4"]


def test_a_request_to_undo_lapses_when_the_game_moves_on(lan):
    first, second = lan.seated(halma(REMOTE, REMOTE))
    move(first, "c3-d4")
    first.send(Undo())
    until(lambda: second.lobby.undo, second)
    move(second, "n14-m13")
    second.send(Consent(yes=True))
    assert heard(first) == "There is no undo: the game has moved on"
    assert lan.match().step == 2


def test_against_machines_alone_an_undo_needs_nobody(lan):
    [guest] = lan.seated(halma(REMOTE, "greedy"))
    move(guest, "c3-d4")
    until(lambda: guest.mirror.step == 2, guest)
    guest.send(Undo())
    until(lambda: guest.mirror.step == 0, guest)
    assert guest.mirror.practice


def test_a_clock_runs_only_while_its_seat_is_waited_for_and_starts_afresh_each_turn():
    clocks = Clocks(30)
    clocks.follow(100, "turn 1", [0], unseen=0)
    clocks.follow(110, "turn 1", [1], unseen=0)
    clocks.follow(135, "turn 1", [0, 1], unseen=0)
    assert (clocks.left(0), clocks.left(1), clocks.left(2)) == (20, 5, None)
    clocks.follow(136, "turn 2", [0], unseen=4)
    assert clocks.left(0) == 36


def test_when_time_runs_out_a_machine_plays_that_turn(lan):
    first, second = lan.seated(halma(REMOTE, REMOTE), timer=1)
    assert 0 <= first.seconds_left(0) <= 1
    until(lambda: second.mirror.step >= 2, second)
    entries = lan.match().record().entries[:2]
    assert [(one.seat, one.action == "timeout") for one in entries] == [(0, True), (0, False)]


def test_when_time_runs_out_in_diplomacy_the_orders_given_so_far_stand(lan):
    [guest] = lan.seated(new_match("diplomacy", REMOTE, *["random"] * 4), timer=1)
    move(guest, "move buckland bree")
    until(lambda: guest.mirror.frame(guest.mirror.step, 0).view.position.outcomes, guest)
    own = [one.action for one in lan.match().record().entries if one.seat == 0]
    assert own[:3] == ["move buckland bree", "timeout", "ready"]


def test_a_machine_stands_in_until_the_guest_is_back(lan):
    host = lan.host(halma(REMOTE, REMOTE))
    relay = lan.relay()
    first, second = lan.guest(address=relay.address), lan.guest()
    until(lambda: first.mirror, first)
    host.ask(lambda room: room.stand_in(0, "greedy"))
    assert host.ask(lambda room: room.seating.chairs[0].stand_in) is None
    relay.is_down = relay.cut()
    until(lambda: second.lobby.seats[0].status == "away", second)
    host.ask(lambda room: room.stand_in(0, "greedy"))
    until(lambda: second.mirror.step == 1, second)
    relay.is_down = False
    until(lambda: first.mirror.step == 1, first)
    move(second, "n14-m13")
    until(lambda: first.mirror.waiting == (0,) and first.is_settled(0), first)
    assert (first.lobby.seats[0].stand_in, lan.match().step) == (None, 2)


def test_an_absent_race_can_be_resigned_or_given_to_a_newcomer(lan):
    guests = lan.seated(new_match("diplomacy", *[REMOTE] * 5))
    for guest in guests[:2]:
        guest.close()
    until(lambda: [one.status for one in guests[2].lobby.seats[:2]] == ["away"] * 2, guests[2])
    lan.hosting.ask(lambda room: room.resign(0))
    lan.hosting.ask(lambda room: room.reopen(1))
    assert lan.match().view(None).position.quit == (0,)
    assert lan.raw(name="Newcomer").expect("lobby")["yours"] == [1]


def test_a_rematch_waits_for_all_who_stayed_and_opens_the_seats_of_the_rest(lan):
    first, second = lan.seated(played(kinds=(REMOTE, REMOTE)))
    first.send(Rematch())
    assert heard(first) == "the game is not over yet"
    move(first, "resign")
    until(lambda: first.finished and second.finished, first, second)
    first.send(Rematch())
    until(lambda: second.lobby.seats[0].rematch, second)
    assert lan.match().result
    second.send(Rematch())
    until(lambda: first.mirror.waiting and not first.finished and first.is_settled(0), first)
    move(first, "resign")
    second.close()
    first.send(Rematch())
    until(lambda: not first.lobby.started, first)
    assert [place.status for place in first.lobby.seats] == ["here", "open"]


def test_somebody_who_resigned_and_left_has_no_say_in_an_undo_and_stays_out(lan):
    first, second, third = lan.seated(halma(REMOTE, REMOTE, REMOTE))
    move(first, "j4-k5")
    move(third, "resign")
    third.close()
    first.send(Undo())
    assert until(lambda: second.lobby.undo, second).awaited == (1,)
    second.send(Consent(yes=True))
    assert heard(first) == "Guest 1 took back a move"
    assert (actions(lan.match()), lan.match().state.out) == (["resign"], (2,))


def test_somebody_who_was_knocked_out_has_a_say_in_an_undo_until_they_leave(lan, monkeypatch):
    monkeypatch.setattr(Halma, "out", lambda *_: (1,))
    first, second = lan.seated(halma(REMOTE, REMOTE))
    move(first, "c3-d4")
    first.send(Undo())
    assert until(lambda: first.lobby.undo, first).awaited == (1,)
    second.close()
    assert heard(first) == "Guest 1 took back a move"


def test_a_machine_that_fails_is_told_of_once_and_makes_the_game_practice(lan, monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-python")
    warnings = []
    [guest] = lan.seated(halma(REMOTE, "hard"), warn=warnings.append)
    for number, action in enumerate(("c3-d4", "d4-e5"), 1):
        move(guest, action)
        until(lambda: guest.mirror.step == 2 * number, guest)  # noqa: B023
    failure, practice = (news.text for news in guest.news)
    assert (warnings, "The machine for Blue has failed" in failure) == ([failure], True)
    assert ("now practice" in practice, guest.mirror.practice) == (True, True)
    move(guest, "resign")
    assert rankings.count(until(lambda: guest.finished, guest)) == {}


def test_guests_are_told_that_a_stand_in_has_made_the_game_practice(lan):
    first, second = lan.seated(halma(REMOTE, REMOTE))
    second.close()
    until(lambda: first.lobby.seats[1].status == "away", first)
    lan.hosting.ask(lambda room: room.stand_in(1, "easy"))
    assert heard(first) == "This game is now practice, and will not be rated"
    assert until(lambda: first.mirror.practice, first)


def test_a_guest_cannot_pass_its_resignation_off_as_an_ejection(lan):
    first, _ = lan.seated(halma(REMOTE, REMOTE))
    move(first, "eject")
    assert heard(first) == "only a referee ejects a player"


def test_the_timer_runs_on_while_the_connection_is_lost(lan):
    lan.host(halma(REMOTE), timer=600)
    relay = lan.relay()
    guest = lan.guest(address=relay.address)
    before = until(lambda: guest.seconds_left(0), guest)
    relay.is_down = relay.cut()
    until(lambda: guest.lost_since, guest)
    assert 0 < guest.seconds_left(0) < before


def test_guests_bring_their_faces_and_regulars_their_names(lan):
    host = lan.host(new_match("tsuro", REMOTE, REMOTE, "mouse", board="classic"), unattended=False)
    first, second = lan.guest("Ann", face="fox teal"), lan.guest("Bo", face="../x red")
    host.ask(lambda room: room.set_kind(2, REMOTE))
    until(lambda: first.lobby.seats[2].name == "Red", first, second)
    host.ask(lambda room: room.set_kind(2, "owl"))
    host.ask(Room.start)
    until(lambda: first.mirror, first, second)
    seats = [(place.name, place.face) for place in first.lobby.seats]
    assert seats == [("Ann", "fox teal"), ("Bo", ""), ("Owl", "")]
    assert first.mirror.setup.faces["Ann"] == "fox teal"


TWO_DAYS = 2 * 86_400


@pytest.fixture
def hours_pass(monkeypatch):
    """For the room and its clocks alone."""
    clock = SimpleNamespace(hours=0, monotonic=lambda: 3600.0 * clock.hours)
    for module in ("room", "hosted_match"):
        monkeypatch.setattr(f"game.net.{module}.time", clock)
    return lambda hours: setattr(clock, "hours", clock.hours + hours)


def hosted_again(lan, path):
    """A room as a host would make it from what a killed one had on disk."""
    worker = lan.enter_context(closing(WorkerClient()))
    room = Room(open_document(path).match, host_settings_beside(path), worker, "host", path)
    room.restore()
    lan.callback(room.hosted.close)
    return room


@pytest.mark.parametrize(
    ("name", "actors", "action", "left"),
    [
        ("diplomacy", [0], "hold buckland", 18),
        ("diplomacy", [0], "ready", 18),
        ("diplomacy", range(5), "ready", 48),
        ("halma", [0], "say 2 hello", 18),
    ],
)
def test_a_timer_of_two_days_goes_on_after_a_restart_until_its_turn_is_over(
    lan, hours_pass, name, actors, action, left
):
    match = new_match(name, *[REMOTE] * GAMES[name].usual_seats)
    worker = lan.enter_context(closing(WorkerClient()))
    room = Room(match, HostSettings("OPEN7", 7413, TWO_DAYS), worker, "host")
    for seat in match.setup.seats:
        room.sit(f"guest {seat}", seat, f"Guest {seat}")
    room.start()
    hours_pass(30)
    room.move_on()
    for seat in actors:
        room.act(seat, 0, action)
    room.hosted.close()
    hours_pass(100)
    again = hosted_again(lan, room.hosted.autosave.path).hosted
    assert again.seconds_left(again.match.waiting[0]) == left * 3600
