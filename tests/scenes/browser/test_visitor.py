"""A guest's process, run in this one and by hand, so that time passes only when a test says."""

import json
from contextlib import closing
from io import BytesIO
from itertools import islice

import msgspec
import numpy as np
import pygame
import pytest
from PIL import Image

from game.catalog import GAMES
from game.core.setup import REMOTE
from game.net.browsers import messages
from game.net.browsers.messages import Attach, Keystroke, Newcomer, Picture, Seat, Viewport
from game.net.seating import holder_of
from scenes.browser import feed, sprites
from scenes.browser.loop import Loop
from scenes.browser.process import visitors_arcade
from scenes.browser.visitor import settings_from
from scenes.files import save_load
from scenes.lan.board import LanBoard
from scenes.lan.victory import LanVictory
from scenes.ui import furniture, lettering, theme
from scenes.ui.fonts import Weight
from scenes.ui.widget import Refused
from tests.lan import new_match, until
from tests.twins import SECRETS

COMPUTER = Viewport(1024, 640, 1, is_touched=False, is_hidden=False)
PHONE = Viewport(360, 640, 1, is_touched=True, is_hidden=False)

pytestmark = pytest.mark.usefixtures("_seeded_whims", "_video")


class Visitor:
    """It is its own pipes, too."""

    attachment = 0

    def __init__(self, lan, match, seat=0, viewport=COMPUTER, preferences=""):
        players = match.setup.with_kinds(dict.fromkeys(match.setup.seats, REMOTE)).players
        lan.host(GAMES[match.setup.game].reseat(match, players), unattended=False)

        def fill(room):
            for other in match.setup.seats:
                room.sit(holder_of(str(other)), other, f"Guest {other + 1}")
                room.present.add(holder_of(str(other)))
            room.start()

        lan.hosting.ask(fill)
        self.sent, self.count, self.viewport = [], 0, viewport
        place = Seat(lan.address, str(seat), Newcomer("", "", watch=False), preferences)
        self.arcade = visitors_arcade(place, self, viewport)
        self.guest = lan.enter_context(closing(self.arcade.router.connection.guest))
        until(lambda: self.guest.mirror and self.guest.is_settled(seat), self.guest)
        self.loop = Loop(self.arcade, self, viewport)
        self.attach()

    def send(self, message, *attached):
        self.sent.append((message, attached))

    def attach(self, tab="a"):
        self.give(Attach(self.attachment + 1, tab, self.viewport))

    def give(self, *news, seconds=0.0):
        self.loop.take([*[messages.Seen()] * 4, *news])
        self.loop.step(seconds)

    def press(self, *keys):
        for key in keys:
            self.count += 1
            self.give(Keystroke(key, number=self.count))

    def to_the_board(self):
        while self.arcade.top.overlay or not self.arcade.top.caught_up:
            self.give(seconds=5)
        self.give(seconds=5)
        self.arcade.stack.surprise = 0
        return self

    def all(self, kind):
        return [message for message, _ in self.sent if isinstance(message, kind)]

    @property
    def outline(self):
        return [one.outline for one in self.all(Picture) if one.outline][-1]

    @property
    def labels(self):
        return {one.label for one in self.outline.elements}


@pytest.fixture
def _video(monkeypatch):
    monkeypatch.setattr("scenes.browser.feed._OUTLINE_SECONDS", 0)
    pygame.display.init()
    yield
    theme.use(settings_from(""))
    pygame.display.quit()


def my_turn(lan, **options):
    match = new_match("halma", "human", "human", board="mini")
    return Visitor(lan, match, match.waiting[0], **options).to_the_board()


def all_that_a_browser_gets(lan, match, seat):
    """But for the meanings and the fields' keys, which are random names."""
    visitor = Visitor(lan, match.branch(match.step), seat).to_the_board()
    table = visitor.arcade.top.table
    until(lambda: not hasattr(table, "map") or table.map.update() or table.map.settled)
    first = len(visitor.sent)
    visitor.attach()
    visitor.press("Esc", "Esc", "C")
    for message, files in visitor.sent[first:]:
        told = msgspec.to_builtins(message) | {"meaning": 0}
        for element in told.get("outline", {}).get("elements", ()):
            element["key"] = ""
        yield told, files


@pytest.mark.parametrize("secret", [own[0] for own in SECRETS.values()])
def test_nothing_sent_to_a_browser_depends_on_another_seats_secret(lan, secret):
    [twins] = islice(secret(), 1)
    insider = next(iter(twins.insiders))
    outsiders = set(twins.one.setup.seats) - set(twins.insiders)

    def can_tell(seat):
        one, other = (list(all_that_a_browser_gets(lan, match, seat)) for match in twins[:2])
        return one != other

    assert can_tell(insider)
    assert not can_tell(min(outsiders))


def test_a_still_table_sends_nothing(lan):
    visitor = my_turn(lan)
    visitor.give(seconds=10)
    before = len(visitor.sent)
    for _ in range(200):
        visitor.give(seconds=0.05)
    assert len(visitor.sent) == before
    assert visitor.all(messages.Call)


def test_a_sprite_is_sent_once_until_room_is_needed(lan, monkeypatch):
    visitor = my_turn(lan)
    visitor.press("Esc", "Esc", "Esc")
    assert not visitor.all(Picture)[-1].sprites
    monkeypatch.setattr(sprites, "_MOST_PIXELS", 0)
    visitor.press("Esc", "Esc")
    held, strokes = set(), []
    for picture in visitor.all(Picture):
        runs = (strokes[r[0] : sum(r)] if len(r) == 2 else [r] for r in picture.strokes)
        strokes = [stroke for run in runs for stroke in run]
        held = (held | {one[0] for one in picture.sprites}) - set(picture.dropped)
        assert held >= {stroke[0] for stroke in strokes}
    assert visitor.all(Picture)[-1].sprites
    assert held == {stroke[0] for stroke in strokes}


def test_large_sprites_come_blurred_at_once_and_then_sharp(lan):
    visitor, sharpness = my_turn(lan), {}
    for picture, files in visitor.sent:
        for (number, _, width, _), file in zip(getattr(picture, "sprites", ()), files, strict=True):
            sharpness.setdefault(number, []).append(
                round(Image.open(BytesIO(file)).width / width, 1)
            )
    dropped = {number for one in visitor.all(Picture) for number in one.dropped}
    assert {tuple(one) for n, one in sharpness.items() if n not in dropped} == {(1,), (0.3, 1)}


def test_images_go_ahead_of_a_heavy_answer_and_show_nothing_until_it_comes(lan, monkeypatch):
    visitor = my_turn(lan)
    monkeypatch.setattr(feed, "_PARCEL_BYTES", 1)
    before = visitor.all(Picture)
    visitor.press("Esc")
    ahead = [
        one for one in visitor.all(Picture)[len(before) :] if one.handled == before[-1].handled
    ]
    assert len(ahead) > 3
    assert {(len(one.sprites), len(one.strokes), len(one.dropped)) for one in ahead} == {(1, 1, 0)}


def test_a_glow_keeps_every_pixel_and_lettering_all_but_does():
    def error(sprite):
        (stock := sprites.Sprites()).number(sprite)
        (sent,) = stock.take_unsent()
        pictures = Image.open(BytesIO(sent.file)).convert("RGBA"), image_of(sprite)
        seen = (Image.alpha_composite(Image.new("RGBA", sprite.size, "green"), x) for x in pictures)
        return np.abs(np.subtract(*(np.array(one, int) for one in seen))).mean()

    def image_of(sprite):
        return Image.frombytes("RGBA", sprite.size, pygame.image.tobytes(sprite, "RGBA"))

    assert {error(one) for one, _ in furniture.halo((0, 0, 300, 200), 16, 30, (250, 90, 9))} == {0}
    assert 0 < error(lettering.outlined("Western Europe", 28, Weight.BOLD)) < 2


def test_an_input_that_is_sent_again_counts_once_and_only_while_it_means_the_same(lan):
    visitor = my_turn(lan)
    meaning = visitor.all(Picture)[-1].meaning
    escape = Keystroke("Esc", number=1, meaning=meaning)
    visitor.attach()
    visitor.give(escape)
    assert visitor.arcade.top.overlay
    visitor.attach()
    visitor.give(Keystroke("Esc", number=1), Keystroke("Esc", number=2, meaning=meaning))
    assert visitor.arcade.top.overlay
    assert visitor.all(Picture)[-1].handled == 2
    visitor.attach("another tab")
    visitor.give(Keystroke("Esc", number=1))
    assert isinstance(visitor.arcade.top, LanBoard)


def test_a_guest_reaches_nothing_of_the_hosts(lan, monkeypatch):
    visitor = my_turn(lan)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "the host’s own")
    visitor.press("Ctrl Q", "Ctrl S", "Ctrl O", "T", "Ctrl V")
    assert [one.text for one in visitor.outline.elements if one.role == "textbox"] == [""]
    visitor.press("Esc")
    offered = set()
    for keys in (["Esc"], ["Ctrl Q", "Esc"]):
        visitor.press(*keys)
        offered |= visitor.labels
    for reach in (save_load.load_game, lambda scene: save_load.save_game(scene, lan.match())):
        with pytest.raises(Refused, match="guest’s browser"):
            reach(visitor.arcade.top)
    lan.hosting.ask(lambda room: room.resign(1 - visitor.guest.seats[0]))
    until(lambda: visitor.give(seconds=1) or isinstance(visitor.arcade.top, LanVictory))
    for keys in (["Tab"], ["H"], ["Esc", "R"]):
        visitor.press(*keys)
        offered |= visitor.labels
    assert {"Leave the table", "Replay"} <= offered
    unwanted = ("Quit", "Save", "Load", "Edit", "New game", "Review", "Play on", "Main menu")
    assert not [label for label in offered if label.startswith(unwanted)]


def test_a_guests_preferences_come_from_its_browser_and_go_back_there(lan, home):
    visitor = my_turn(lan, preferences='{"text_size": 1.25}')
    assert theme.now.text_size == 1.25
    visitor.press("Ctrl M")
    kept = json.loads(visitor.all(messages.Keep)[-1].preferences)
    assert (kept["muted"], kept["text_size"]) == (True, 1.25)
    assert not (home / "settings.json").exists()
    assert settings_from('{"text_size": 99}').text_size == 1
