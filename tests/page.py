"""A stand-in for the page, which speaks its messages by hand and draws nothing."""

import json
from contextlib import suppress
from http.client import HTTPConnection

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.net.browsers.messages import LENGTH
from tests.lan import CODE

PHONE = {"width": 360, "height": 640, "density": 1, "isTouched": True, "isHidden": False}
COMPUTER = PHONE | {"width": 1024, "height": 640, "isTouched": False}
ANN = {"name": "Ann", "face": "panda blue", "watch": False}


def fetch(address, path="/", **headers):
    connection = HTTPConnection(*address, timeout=10)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


def unpack(packet):
    end = LENGTH.size + LENGTH.unpack_from(packet)[0]
    return json.loads(packet[LENGTH.size : end]) | {"files": packet[end:]}


class RawPage:
    def __init__(self, lan, **hello):
        where = f"ws://{lan.address}/browser"
        options = {"origin": f"http://{lan.address}", "proxy": None, "close_timeout": 0.1}
        self.connection = lan.enter_context(connect(where, max_size=None, **options))
        self.heard, self.count, self.draws = [], 0, True
        self.token = self.picture = self.outline = None
        viewport = {"type": "viewport"} | hello.pop("viewport", COMPUTER)
        self.send(**{"type": "hello", "code": CODE, "tab": "a", "viewport": viewport} | hello)

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, timeout=60):
        self.heard.append(message := unpack(self.connection.recv(timeout)))
        self.token = message.get("token", self.token)
        if message["type"] == "picture":
            self.picture, self.outline = message, message.get("outline", self.outline)
            if self.draws:
                with suppress(ConnectionClosed):  # the host's last words may be still to read
                    self.send(type="seen")
        return message

    def expect(self, kind):
        while (message := self.next())["type"] != kind:
            assert message["type"] != "closed", message
        return message

    def until(self, done):
        while not (self.outline and done()):
            self.expect("picture")
        return self

    @property
    def labels(self):
        return [one["label"] for one in self.outline["elements"]]

    def element(self, label):
        self.until(lambda: label in self.labels)
        return self.outline["elements"][self.labels.index(label)]

    def input(self, **message):
        self.count += 1
        self.send(number=self.count, **message)

    def settle(self):
        return self.until(lambda: self.picture["handled"] >= self.count)

    def press(self, *keys):
        for key in keys:
            self.input(type="keystroke", name=key)
        return self.settle()

    def tap(self, label):
        x, y, width, height = self.element(label)["box"]
        for what in ("down", "up"):
            self.input(type="point", what=what, at=(x + width / 2, y + height / 2), isFinger=True)

    def last_words(self):
        message = self.expect("closed")
        return message["why"], message.get("text", "")
