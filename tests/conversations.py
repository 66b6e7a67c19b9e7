"""Real conversations between a host and a guest, to be played back with something changed."""

import json
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from random import Random
from threading import Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from game.net.addresses import Address
from game.net.guest import Guest
from tests.lan import Lan, new_match

TABLES = {
    "halma": (["random"], {}),
    "conquest": (["random"] * 2, {"board": "isles", "setup": "draft", "rounds": "3"}),
    "diplomacy": (["random"] * 4, {"turns": "2"}),
    "tsuro": (["random"] * 2, {"board": "classic"}),
    "fortify": (["random"], {"placement": "choose"}),
}
_TALK = {"diplomacy": ["offer elves alliance orcs", "offer orcs support buckland bree"]}


@cache
def _heard(name):
    others, options = TABLES[name]
    random, talk = Random(name), ["say 2 hello", *_TALK.get(name, ())]
    with Lan() as lan:
        lan.host(new_match(name, "remote", *others, **options))
        line = lan.raw()
        while (message := line.next())["type"] != "over":
            if message["type"] == "turn" and message["options"]:
                is_enough = message["number"] > 5 and name in ("halma", "fortify")
                action = talk.pop() if talk else random.choice(message["options"])
                line.send(
                    type="act", number=message["number"], action="resign" if is_enough else action
                )
    return json.dumps(line.heard)


def conversation(name):
    """All that a host sends to the first seat in a short game, as JSON's values."""
    return json.loads(_heard(name))


def first(messages, kind):
    return next(message for message in messages if message["type"] == kind)


class Unplugged:
    """In place of a guest's connection."""

    def __init__(self, addresses):
        self.inbox = SimpleQueue()

    def send(self, *_):
        pass

    close = send


def unplugged_guest(monkeypatch):
    """A guest, and a function that makes it hear one message."""
    with monkeypatch.context() as patch:
        patch.setattr("game.net.guest.Link", Unplugged)
        guest = Guest(Address("127.0.0.1", 1), "CODE")

    def hear(message):
        guest._link.inbox.put(json.dumps(message))
        guest.poll()

    return guest, hear


def mock_host(lan, messages):
    """A host on loopback that answers a hello with these messages, whatever it is then told."""

    def talk(connection):
        with suppress(ConnectionClosed):
            connection.recv()
            for message in messages:
                connection.send(json.dumps(message))
            list(connection)

    server = lan.enter_context(serve(talk, "127.0.0.1", 0, close_timeout=0.1, max_queue=None))
    Thread(target=server.serve_forever, daemon=True).start()
    return Address(*server.socket.getsockname())


_ODD = (
    None,
    True,
    -1,
    -7,
    0,
    1,
    2,
    5,
    6,
    9,
    40,
    127,
    999,
    2**62,
    0.5,
    "",
    "x",
    "\x1b[2J",
    [],
    [0],
    [[]],
    {},
)


def damage(messages, random):
    """Change one thing, and leave every message valid JSON. Gives the index of the message."""
    kind = random.choice([*sorted({message["type"] for message in messages}), *["frame"] * 12])
    at = random.choice([n for n, message in enumerate(messages) if message["type"] == kind])
    if random.random() < 0.06:
        messages[at : at + 1] = random.sample(messages, random.randrange(3))
        return at
    holder, key = messages, at
    while (
        isinstance(inner := holder[key], list | dict)
        and inner
        and (holder is messages or random.random() < 0.9)
    ):
        keys = list(inner) if isinstance(inner, dict) else list(range(len(inner)))
        holder, key = inner, random.choice([*keys, *(k for k in keys if k in ("view", "events"))])
    value, luck = holder[key], random.random()
    if luck < 0.15:
        del holder[key]
    elif isinstance(value, list) and value and luck < 0.5:
        value.append(value[0])
    elif type(value) is int and luck < 0.85:
        holder[key] = random.choice((value - 1, value + 1, *(n for n in _ODD if type(n) is int)))
    elif isinstance(value, str) and luck < 0.7:  # what the same field holds in another message
        others = [one for one in _values(messages, key) if isinstance(one, str)]
        holder[key] = random.choice(others)
    else:
        holder[key] = random.choice(_ODD)
    return at


def _values(value, wanted):
    items = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, item in items:
        if key == wanted:
            yield item
        yield from _values(item, wanted)
