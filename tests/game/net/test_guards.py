"""Strangers, rubbish, floods and mistakes, none of which may disturb a game."""

import asyncio
import json
import socket
import threading
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.server import serve

from game.core.limits import CONNECTIONS, MESSAGE_BYTES
from game.core.setup import REMOTE
from game.net import guards, protocol, server
from game.net.addresses import Address, listen, read_address
from game.net.discovery import Finder
from game.net.guest import Guest
from game.net.protocol import NetworkError
from game.net.vetting import Vetter
from tests.lan import CODE, new_match, open_socket, until, unused_port
from tests.support import actions, halma


@pytest.fixture
def table(lan):
    """A running game, which must still work when the test is over."""
    first, second = lan.seated(halma(REMOTE, REMOTE))
    yield first, second
    first.act(0, "c3-d4")
    until(lambda: second.mirror.waiting == (1,), first, second)
    assert first.lost_since is second.lost_since is None


def test_a_wrong_code_gets_nothing_and_the_right_one_is_read_as_people_type_it(
    lan, table, monkeypatch
):
    monkeypatch.setattr(guards, "_WRONG_CODE_SECONDS", 0)
    for hello in ({"code": "OPEN8"}, {"code": ""}, {"code": "", "token": "guess"}):
        reason = "that is not the join code: ask the host for it"
        assert lan.raw(watch=True, **hello).next() == {"type": "bye", "reason": reason}
    assert lan.raw(watch=True, code=" op-en 7").next()["type"] == "welcome"


def test_a_wrong_code_holds_up_the_next_from_that_address_alone():
    async def race():
        throttle, order = guards.CodeThrottle(CODE), []

        async def knock(address, code):
            with suppress(NetworkError):
                await throttle.check(address, code)
            order.append((address, code))

        await asyncio.gather(knock("a", "WRONG"), knock("a", CODE), knock("b", CODE))
        return order

    assert asyncio.run(race()) == [("b", CODE), ("a", "WRONG"), ("a", CODE)]


def test_small_messages_are_not_held_back():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_web_page_is_refused(lan, table):
    with (
        pytest.raises(InvalidStatus, match="403"),
        open_socket(lan.address, origin="http://127.0.0.1"),
    ):
        pass


def test_another_protocol_version_is_refused_by_name_whatever_else_it_says(lan, table):
    assert "version 1, not 2" in lan.raw(protocol=2, code=["new", "shape"]).next()["reason"]


def test_nobody_acts_for_a_seat_that_is_not_theirs(lan, table):
    watcher = lan.raw(watch=True)
    watcher.send(type="act", number=0, action="resign", seat=0)
    assert watcher.expect("refused")["reason"] == "you are only watching"
    table[1].send(protocol.Act(0, "resign", seat=0))
    table[0].act(0, "timeout")
    table[1].act(1, "n14-m13")
    until(lambda: table[0].news and table[1].news, *table)
    reasons = [guest.news[-1].text for guest in table]
    assert reasons == ["only the host calls time", "it is not Guest 2’s turn"]
    assert actions(lan.match()) == []


def test_an_action_that_is_sent_twice_is_played_once(lan):
    lan.host(halma(REMOTE))
    line = lan.raw()
    for _ in range(2):
        line.send(type="act", number=0, action="say 1 hello")
    assert "moved on" in line.expect("refused")["reason"]
    assert line.expect("turn")["number"] == lan.match().step == 1


def test_a_token_takes_its_seat_back_and_ends_the_old_connection(lan):
    lan.host(halma(REMOTE))
    old = lan.raw()
    token = old.expect("welcome")["token"]
    assert "full" in lan.raw(claims=[token]).next()["reason"]
    assert lan.raw(code="", token=token).expect("lobby")["yours"] == [0]
    with pytest.raises(ConnectionClosed):
        old.expect("over")


@pytest.mark.parametrize(
    "rubbish",
    [
        "hello?",
        b"\xff\0",
        "[]",
        '{"type":"steal"}',
        '{"type":"act"}',
        '{"type":"act","x":' + "[" * 9999,
    ],
    ids=lambda rubbish: repr(rubbish)[:18],
)
@pytest.mark.parametrize("greets", [True, False])
def test_rubbish_ends_the_connection_with_a_reason(lan, table, rubbish, greets):
    line = lan.raw(greets, watch=True)
    line.connection.send(rubbish)
    assert "not a message of the protocol" in line.expect("bye")["reason"]


@given(
    st.dictionaries(
        st.sampled_from(["protocol", "seat", "number", "action", "yes", "claims"]),
        st.none()
        | st.booleans()
        | st.integers()
        | st.floats()
        | st.text()
        | st.lists(st.integers()),
    ),
    st.sampled_from(["hello", "act", "sit", "undo", "consent", "lobby", "frame", "game", "turn"]),
)
def test_any_message_is_read_or_refused(fields, kind):
    for read in (protocol.hello_from, protocol.from_guest, Vetter().vet):
        with suppress(NetworkError):
            message = read(json.dumps({"type": kind} | fields))
            assert message is None or type(message).__name__.lower() == kind


def test_a_message_that_is_too_big_ends_the_connection(lan, table):
    line = lan.raw(watch=True)
    line.send(type="act", number=0, action="x" * MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="too big"):
        line.expect("over")


def test_a_flood_ends_the_connection_but_a_burst_does_not(lan, table):
    line = lan.raw(watch=True)
    for _ in range(190):
        line.send(type="rematch")
    for _ in range(190):
        line.expect("refused")
    with suppress(ConnectionClosed):
        for _ in range(2000):
            line.send(type="consent", yes=True)
    assert line.expect("bye")["reason"] == "you sent too many messages too fast"


def test_fast_chat_is_refused_but_the_actions_that_are_waited_for_never_are(lan):
    lan.host(new_match("diplomacy", REMOTE, *["random"] * 4))
    line = lan.raw()
    for number in range(280):
        line.send(type="act", number=number, action="hold buckland")
    for number in range(280, 320):
        line.send(type="act", number=number, action="say 1 hi")
    refusal = line.expect("refused")
    assert (refusal["reason"], refusal["number"] >= 290) == ("you are chatting too fast", True)


def test_a_connection_that_says_nothing_is_dropped(lan, table, monkeypatch):
    monkeypatch.setattr(server, "HELLO_SECONDS", 0.05)
    with pytest.raises(ConnectionClosed):
        lan.raw(greets=False).next()


def test_a_spectator_that_never_reads_is_dropped_and_delays_nobody(lan, monkeypatch):
    impatient = {**server.SERVING, "ping_interval": 0.1, "ping_timeout": 1.5}
    monkeypatch.setattr(server, "SERVING", impatient)
    monkeypatch.setattr(server, "SILENT_SECONDS", 1.5)
    [guest] = lan.seated(halma(REMOTE))
    deaf = lan.enter_context(open_socket(lan.address, max_queue=1))
    deaf.send(json.dumps({"type": "hello", "protocol": 1, "code": CODE, "watch": True}))
    until(lambda: guest.lobby.watchers, guest)
    for number in range(60):
        guest.act(0, "d4-c3" if number % 2 else "c3-d4")
    until(lambda: guest.mirror.step == 60, guest)
    until(lambda: not guest.lobby.watchers, guest)


def test_spectators_cannot_crowd_out_the_players_and_connections_are_limited(lan):
    lan.host(halma(REMOTE, REMOTE))
    answers = [lan.raw(watch=True).next() for _ in range(CONNECTIONS)]
    assert answers[-1]["reason"] == "there is no room for more spectators"
    assert [lan.guest().seats for _ in "ab"] == [(0,), (1,)]
    lan.raw(greets=False)
    assert "takes no more" in lan.raw(greets=False).next()["reason"]


def test_a_hosted_game_is_found_without_its_code_and_is_gone_when_it_stops(lan):
    from zeroconf import Zeroconf

    host = lan.host(halma(REMOTE, REMOTE))
    finder = lan.enter_context(closing(Finder()))

    def listed():
        return [game for game in finder.games if game.address == lan.address]

    lan.guest("Zoë")
    until(lambda: [game[1:] for game in listed()] == [("Halma", "Zoë", 1, False, True, ())])
    with closing(Zeroconf(["127.0.0.1"])) as zeroconf:
        name = next(name for name, game in finder._found.items() if game.address == lan.address)
        service = zeroconf.get_service_info("_parlour._tcp.local.", name)
    assert CODE.lower() not in repr(service).lower()
    host.close()
    until(lambda: not listed())


def test_a_port_in_use_and_an_unreachable_host_each_get_one_line(lan, parlour):
    port = lan.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    refusal = f"parlour: port {port} is already in use: choose another\n"
    assert parlour("serve", "halma", "--seats", "remote", "--port", port) == (2, "", refusal)
    with unused_port() as port:
        refusal = f"parlour: cannot reach 127.0.0.1:{port}: no game is being hosted there\n"
        for role in (["--bot", "easy"], ["--watch"], []):
            assert parlour("join", f"127.0.0.1:{port}", "--code", "A", *role) == (2, "", refusal)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve halma --port 0", "say who plays"),
        ("serve halma --seats human,remote --port 0", "make that seat remote"),
        ("serve halma --seats remote --port 0 --host 127.0.0.2", "PARLOUR_INTERFACE allows"),
        ("serve halma --seats remote --port 0 --host den", "must be like"),
        ("serve halma --seats remote --port 0 --code ?", "letters and digits"),
        ("simulate halma --seats remote,easy", "a machine in every seat"),
        ("join 127.0.0.1:99999 --code A --bot easy", "expected an address"),
        ("join 127.0.0.1:1 --code A --bot wizard", "there is no machine"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(parlour, arguments, cause):
    status, output, message = parlour(*arguments.split())
    assert (status, output, cause in message, message.count("\n")) == (2, "", True, 1)


@pytest.mark.parametrize(
    "text", ["", "a b", "a:b", "a:0", "ws://", "a/b", "a@b:1", "a..b", "[::1]:80"]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(NetworkError, match="expected an address"):
        read_address(text)


@pytest.mark.parametrize(
    ("greeting", "cause"),
    [
        ("<html>", "does not speak Parlour’s protocol"),
        ('{"type":"welcome","protocol":2,"token":"t"}', "protocol version 2, not 1"),
        (
            '{"type":"frame","step":0,"seat":0,"events":[],"view":{},"waiting":[]}',
            "before any game",
        ),
    ],
)
def test_a_guest_leaves_a_host_that_makes_no_sense(greeting, cause):
    def host(connection):
        connection.send('{"type":"from-a-later-release"}')
        connection.send(greeting)
        list(connection)

    with serve(host, "127.0.0.1", 0) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        with closing(Guest(Address(*mock.socket.getsockname()), CODE)) as guest:
            assert cause in until(lambda: guest.farewell, guest)


def test_a_host_that_is_told_to_stop_while_busy_asks_no_machine_afterwards(lan):
    hosting, asked = lan.host(new_match("halma", "remote", "rabbit")), []
    lan.guest("Ann")

    def close_meanwhile(room):
        room.move_on = lambda: asked.append(room)
        hosting.close()

    hosting.ask(close_meanwhile)
    hosting.wait()
    assert not asked
