"""A games night between its games: who is here, the scores, and the pick of the next game."""

import math
from functools import partial
from itertools import chain, repeat

from pygame import FRect

from game.catalog import GAMES
from game.core.regulars import REGULARS
from game.core.words import all_of
from game.net.night.room import NightRoom
from game.net.protocol import Evening, Offer, Pick, Sit, Stage
from game.storage.profiles import Person
from scenes.lan import invitation
from scenes.lan.chairs import ChairButton, Sitter, draw_greeting, draw_sitter, draw_table
from scenes.lan.connection import Connection
from scenes.lan.night import scoreboard
from scenes.lan.night.offers import OfferCard, in_full
from scenes.lan.night.page import EveningPage, ask_to_leave
from scenes.menus.people import PeopleScene
from scenes.shell.scene import Navigator
from scenes.shell.services import Services
from scenes.ui import device, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, rows
from scenes.ui.choosers import Segments
from scenes.ui.dropdown import Dropdown
from scenes.ui.fonts import Weight
from scenes.ui.widget import Refused, Widget

_GAMES, _SCORES = "Games", "Scores"
_EMPTY_CHAIR = Sitter("Open seat", "")
_LEAST_CHAIRS = 3
"""On each side of the QR code."""


class BetweenGames(EveningPage):
    """The scoreboard and the picker. The host's also asks people in."""

    def __init__(self, services: Services, nav: Navigator, connection: Connection) -> None:
        super().__init__(services, nav, connection)
        self._tabs = Segments({_GAMES: _GAMES, _SCORES: _SCORES}, _GAMES, lambda _: self.layout())
        self._join = Button("Join in", self._ask_to_join, "J", primary=True)
        self._end = Button("End the evening", self._ask_to_end, "E")
        self._add = Button("Play at this screen", self._choose_person, "P")
        self._replay = Button("Replay", self._replay_the_last_game, "R")
        labels = {name: f"{one.title} ({one.level})" for name, one in REGULARS.items()}
        self._invite = Dropdown(labels, "", self._invite_regular, "Add a machine")
        self._was_asked = False

    @property
    def is_asked(self) -> bool:
        """Whether the pick is for somebody at this screen."""
        evening = self.evening
        is_ours = evening.picker in evening.yours if evening.picker else self.connection.hosting
        return bool(is_ours and evening.offers)

    def status(self) -> str:
        scores = [scoreboard.scores_in_words(self.evening)] * bool(self.evening.played)
        return "  ·  ".join([*self._greeting(), *scores])

    def back(self) -> None:
        ask_to_leave(self.nav, self.connection)

    def draw(self, canvas: Canvas) -> None:
        hosting, (title, text) = self.connection.hosting, self._greeting()
        if device.now.is_phone:
            canvas.felt()
        else:
            draw_table(canvas, self._page)
        draw_greeting(canvas, self._page, title, text)
        for rect, sitter in self._chairs:
            draw_sitter(canvas, rect, sitter)
        for card in self._cards:
            if card not in self.form.widgets:
                card.draw(canvas)
        if device.now.is_phone:
            return
        if hosting:
            invitation.draw_with_caption(canvas, self._square, hosting)
        if self.evening.stage is Stage.CHOOSING and not self.evening.offers:
            words = "The games come out as soon as somebody is here."
            canvas.paragraph(words, self._shelf, 28, is_centred=True)
        at, ink = (self._shelf.centerx, self._shelf.y - 24), theme.now.muted
        words = self._about_the_shelf()
        canvas.text(words, at, 21, ink, Weight.SEMIBOLD, align="centre", room=self._shelf.w)

    def _arrange(self, evening: Evening) -> None:
        hosting, is_phone = self.connection.hosting, device.now.is_phone
        if self.is_asked and not self._was_asked and not hosting:
            self.services.audio.play("turn")
        self._was_asked = self.is_asked
        self._cards = [
            OfferCard(one, evening, partial(self._ask_to_pick, one))
            for one in evening.offers
            if one.game in GAMES
        ]
        foot: list[Widget] = [self._leave, *[self._join] * (not (hosting or evening.yours))]
        foot += [self._add, self._invite, *[self._end] * bool(evening.played)] * bool(hosting)
        foot += [self._replay] * bool(self.connection.guest.finished)
        tabs: list[Widget] = [self._tabs] * (is_phone and self.is_asked)
        shown = scoreboard.sitters(evening)
        if is_phone:
            self._page, area = self._split_phone(104, foot, next(iter(tabs), None))
            if tabs and self._tabs.value == _GAMES and self._cards:
                shown, count = [], len(self._cards)
                first = area.move_to(h=min(110, (area.h + 6) / count - 6))
                places = rows(first, count, 6)
            else:
                self._cards, places = [], []
        else:
            area = self._spread_out(foot)
            places = columns(self._shelf, len(self._cards), 18) if self._cards else []
        for card, rect in zip(self._cards, places, strict=True):
            card.rect = rect
        if hosting and not evening.played:
            self._gather_round_the_code(shown)
        else:
            self._chairs = list(zip(scoreboard.places_for(len(shown), area), shown, strict=True))
        chairs = self._as_buttons() if hosting else []
        cards = self._cards * bool(hosting or self.is_asked)
        widgets = [*tabs, *cards, *chairs, *foot]
        self.form.fill(widgets, cards[0] if cards else foot[min(1, len(foot) - 1)])

    def _gather_round_the_code(self, sitters: list[Sitter]) -> None:
        """Until there are scores to show, the QR code is in the middle."""
        self._square.centerx = self._page.centerx
        left = self._square.move_to(x=self._shelf.x, w=self._square.x - 30 - self._shelf.x)
        each = max(_LEAST_CHAIRS, math.ceil(len(sitters) / 2))
        sides = (left, left.move_to(right=self._shelf.right))
        places = [one for side in sides for one in scoreboard.places_for(each, side)]
        self._chairs = list(zip(places, chain(sitters, repeat(_EMPTY_CHAIR)), strict=False))

    def _spread_out(self, foot: list[Widget]) -> FRect:
        """Returns the room for the scores."""
        self._page = page = centred((min(self.canvas.area.w - 48, 1760), 960), self.canvas.area)
        inner = page.inflate(-72, -48)
        row = inner.move_to(h=56).move_to(bottom=inner.bottom)
        for one, rect in zip(foot, columns(row, 5, 18), strict=False):
            one.rect = rect
        self._shelf = inner.move_to(h=250).move_to(bottom=row.y - 22)
        middle = FRect(inner.x, page.y + 156, inner.w, self._shelf.y - 52 - page.y - 156)
        self._square = middle.move_to(w=320).move_to(right=inner.right)
        return middle.move_to(w=middle.w - 350 * bool(self.connection.hosting))

    def _as_buttons(self) -> list[Widget]:
        """The host takes somebody off the scoreboard by pressing them."""
        buttons: list[Widget] = []
        for rect, one in self._chairs:
            if one.face:
                remove = partial(self._ask_to_remove, one.name)
                buttons.append(ChairButton(f"Remove {one.name}", one, remove))
                buttons[-1].rect = rect
        self._chairs = [(rect, one) for rect, one in self._chairs if not one.face]
        return buttons

    def _greeting(self) -> tuple[str, str]:
        evening, hosting = self.evening, self.connection.hosting
        if self._is_lost:
            return "The connection is lost", "Trying to get back in…"
        if evening.stage is Stage.PLAYING:
            return "Here we go", "Fetching the game…"
        if not evening.played and hosting:
            return invitation.TITLE, invitation.HINT
        if not evening.played:
            title = f"You are in, {evening.yours[0]}" if evening.yours else "You are watching"
            return title, "Pick the first game on the big screen"
        last = evening.played[-1]
        news = (
            f"{all_of(last.winners)} won {last.title}"
            if last.winners
            else f"{last.title} was a tie"
        )
        if self.is_asked and not hosting:
            return "Your pick!", news
        return f"{evening.picker or 'The host'} picks next", news

    def _about_the_shelf(self) -> str:
        if self.evening.played or not self.is_asked:
            return scoreboard.SCORING
        return "Pick the first game when everybody is here. After that, whoever comes last picks"

    def _ask_to_pick(self, offer: Offer) -> None:
        title, picker = GAMES[offer.game].title, self.evening.picker
        question = f"Play {title}?" if self.is_asked else f"Pick {title} for {picker}?"
        answer = ("Play", partial(self._pick, offer.game))
        self.nav.show_dialog(question, in_full(offer, self.evening), answer)

    def _pick(self, game: str) -> None:
        if self.connection.guest.lost_since:
            raise Refused("the connection is lost")
        self.connection.guest.send(Pick(game))

    def _replay_the_last_game(self) -> None:
        if match := self.connection.guest.finished:
            self.nav.replay(match, 0, playing=True)

    def _ask_to_join(self) -> None:
        guest = self.connection.guest
        guest.send(Sit(0, guest.name, guest.face))

    def _choose_person(self) -> None:
        self.nav.push(PeopleScene(self.services, self.nav, self._add_person, can_edit=False))

    def _add_person(self, person: Person) -> None:
        face = str(person.portrait)
        self.connection.ask_evening(lambda room: room.add_person(person.name, face))

    def _invite_regular(self, regular: str) -> None:
        self._invite.value = ""
        self.connection.ask_evening(lambda room: room.invite(regular))

    def _ask_to_remove(self, name: str) -> None:
        text = f"This takes {name} off the scoreboard, with any points."
        remove = partial(self.connection.ask_evening, lambda room: room.remove(name))
        self.nav.show_dialog(f"Remove {name}?", text, ("Remove", remove))

    def _ask_to_end(self) -> None:
        end = partial(self.connection.ask_evening, NightRoom.end)
        text = "The champion is crowned, and there are no more games tonight."
        self.nav.show_dialog("End the evening?", text, ("End it", end))
