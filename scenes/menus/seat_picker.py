"""Setup's "Who's playing?": a row of seats, over a bench of everybody who could take one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from pygame import FRect

from game.core.errors import ParlourError
from game.core.faces import Face, machine_face
from game.core.game import Game
from game.core.regulars import GENTLEST, REGULARS
from game.core.setup import REMOTE, Player, Seat
from game.core.words import one_of
from game.lineup import Lineup, Sitter
from game.storage import rankings
from game.storage.profiles import Person
from scenes.cast.face_button import FaceButton, draw_portrait
from scenes.menus.people import PeopleScene, PersonScene
from scenes.shell.scene import Scene
from scenes.tables.catalog import styles_to_be
from scenes.tabletop.cards import kind_of
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged, rows
from scenes.ui.fonts import Weight
from scenes.ui.teams import draw_pennant, team_to_be
from scenes.ui.theme import SeatStyle
from scenes.ui.widget import Widget

_WIDEST_SEAT = 250
_BENCH = len(REGULARS)
"""The places in a row of the bench."""


class Seating(Protocol):
    """What the picker needs of a draft."""

    lineup: Lineup
    count: int
    counts: list[int]
    options: dict[str, str]

    def set_count(self, count: int) -> None: ...


class _SeatButton(Button):
    """One seat, with whoever has it. The one that the bench fills is on paper."""

    def __init__(
        self, label: str, about: str, face: Face | str, action: Callable[[], object]
    ) -> None:
        super().__init__(label, action)
        self.about, self.face = about, face
        self.style: SeatStyle | None = None
        self.team: int | None = None
        self.is_chosen = False

    def draw(self, canvas: Canvas) -> None:
        rect, name, about = self.rect, 1.3 * enlarged(24), 1.4 * enlarged(17)
        side = min(rect.w - 20, rect.h - name - about - 26)
        square = centred((side, side), rect).move(0, -(name + about) / 2)
        with theme.on_paper(wanted=self.is_chosen):
            now = theme.now
            fill = now.hover if self.hovered else now.panel
            edge = (now.accent, 18, 4) if self.is_chosen else (now.line, 18, 1.4)
            if self.style:
                canvas.plaque(rect, fill, *edge)
            else:
                canvas.panel(rect, (*fill, 110), *edge)
            draw_portrait(canvas, square, self.face, is_lit=self.hovered)
            if self.style:
                canvas.marble(self.style, (square.right - 14, square.bottom - 18), 40)
            draw_pennant(canvas, self.team, (square.x + 12, square.y + 20), 44)
            x, y, room = rect.centerx, square.bottom + 6 + name / 2, rect.w - 10
            canvas.text(self.label, (x, y), 24, weight=Weight.DISPLAY, align="centre", room=room)
            y += (name + about) / 2
            canvas.text(self.about, (x, y), 17, now.muted, align="centre", room=room)


class SeatPicker:
    """The widgets that choose a draft's players. One press on the bench fills the chosen seat."""

    def __init__(self, scene: Scene, game: Game, draft: Seating) -> None:
        self._scene, self._game, self._draft = scene, game, draft
        sitters = draft.lineup.sitters[: draft.count]
        machines = (seat for seat, one in enumerate(sitters) if not isinstance(one, Person))
        self.seat = next(machines, draft.count - 1)
        self._ratings: list[rankings.Rating] = []
        with suppress(ParlourError):  # the rankings say what is wrong when they are opened
            self._ratings = rankings.table(game.name)
        self._seats = [
            _SeatButton("", "", "", partial(self._choose, seat))
            for seat in range(len(game.seat_names))
        ]
        self._add = _SeatButton("Add", "a player", "plus", self._add_seat)
        self._add.key = "+"
        self._remove = Button("Remove this seat", self._remove_seat, "-")
        self._edit = Button("Name and face", self._edit_person, "F2")
        self._regulars = {
            name: FaceButton(one.title, machine_face(name), partial(self._put, name))
            for name, one in REGULARS.items()
        }
        self._new = FaceButton("New person", "plus", self._new_person)
        self._more = FaceButton("More…", "down", self._more_people)
        self._guest = FaceButton("Guest", "network", partial(self._put, REMOTE))
        self._people: dict[Person, FaceButton] = {}

    def place(self, rect: FRect) -> None:
        draft, profiles = self._draft, self._scene.services.profiles
        self.seat = min(self.seat, draft.count - 1)
        self._heading = rect.move_to(h=52)
        self._bench = rect.move_to(h=0.54 * rect.h).move_to(bottom=rect.bottom)
        width = 150 + 80 * theme.now.text_size
        self._remove.rect = self._heading.move_to(size=(width, 46)).move_to(right=rect.right)
        self._edit.rect = self._remove.rect.move(-width - 10, 0)
        seats = self._place_seats(FRect(rect.x, rect.y + 60, rect.w, self._bench.y - rect.y - 78))

        is_crowded = len(profiles.people) > _BENCH - 2
        self._people = {
            one: self._people.get(one)
            or FaceButton(one.name, one.portrait, partial(self._put, one))
            for one in profiles.people[: _BENCH - 2 - is_crowded]
        }
        people = [*self._people.values(), *[self._more] * is_crowded]
        inner = self._bench.inflate(-20, -16)
        top = 22 + enlarged(21)
        strips = rows(FRect(inner.x, inner.y + top, inner.w, (inner.h - top - 4) / 2), 2, 4)
        for tiles, strip in zip((self._regulars.values(), people), strips, strict=True):
            for tile, place in zip(tiles, columns(strip, _BENCH, 4), strict=False):
                tile.rect = place
        self._new.rect, self._guest.rect = columns(strips[1], _BENCH, 4)[-2:]
        sitter = draft.lineup.sitters[self.seat]
        for one, tile in self._tiles().items():
            tile.is_chosen = one == sitter
        self._edit.refusal = None if isinstance(sitter, Person) else "choose a person’s seat first"
        self._remove.refusal = None
        if draft.count == draft.counts[0]:
            self._remove.refusal = f"{self._game.title} is for {one_of(draft.counts)} players"
        bench = (*self._regulars.values(), *people, self._new, self._guest)
        self.widgets: list[Widget] = [*seats, self._edit, self._remove, *bench]

    def draw(self, canvas: Canvas) -> None:
        room = self._edit.rect.x - self._heading.x - 12
        canvas.heading("Who’s playing?", self._heading.move(0, -2).midleft, 34, room)
        bench = self._bench
        canvas.panel(bench, radius=20)
        seat = self._seats[self.seat].rect
        canvas.icon("up", (seat.centerx, bench.y - 3), 34, theme.now.panel)
        at = (bench.x + 22, bench.y + 18 + enlarged(21) / 2)
        canvas.text(self.caption(), at, 21, theme.now.muted, room=bench.w - 44)

    def caption(self) -> str:
        """About the face under the pointer, or else what the bench is for."""
        pointed = (one for one, tile in self._tiles().items() if tile.hovered or tile.ringed)
        sitter = next(pointed, None)
        if sitter == REMOTE:
            return "A guest plays from another computer on your network."
        if sitter is None:
            return "Press a face to fill this seat. The animals get harder from left to right."
        is_machine = isinstance(sitter, str)
        name = sitter if isinstance(sitter, str) else sitter.name
        ratings = (one for one in self._ratings if one.is_machine == is_machine)
        rating = [
            f"Rating {one.rating}" for one in ratings if one.name.casefold() == name.casefold()
        ]
        if not is_machine:
            return "  ·  ".join([name, *rating])
        regular, style = REGULARS[name], kind_of(Player(name, name), self._game)
        return "  ·  ".join(dict.fromkeys([regular.title, regular.manner, style, *rating]))

    def suggestion(self) -> str:
        """The regular for the people at the table."""
        names = [one.name for one in self._draft.lineup.people(self._draft.count)]
        if not names or len(names) == self._draft.count:
            return ""
        if regular := rankings.suited_regular(self._ratings, names):
            return f"{REGULARS[regular].title} would be a close match."
        return "The gentlest rival is Mouse."

    def _tiles(self) -> dict[Sitter, FaceButton]:
        tiles: dict[Sitter, FaceButton] = {REMOTE: self._guest}
        tiles.update(self._regulars.items())
        tiles.update(self._people.items())
        return tiles

    def _place_seats(self, strip: FRect) -> list[_SeatButton]:
        """Add has a place of its own at the end, so that a second press finds it there again."""
        draft = self._draft
        can_add, can_vary = draft.count < draft.counts[-1], len(draft.counts) > 1
        self._add.rect = strip.move_to(w=124).move_to(right=strip.right)
        self._add.refusal = None if can_add else "the table is full"
        strip.w = min(strip.w - 134 * can_vary, draft.count * _WIDEST_SEAT)
        players = draft.lineup.players(draft.count)
        faces = [draft.lineup.face(seat) for seat in range(draft.count)]
        styles = styles_to_be(self._game.name, [one.name for one in players], faces)
        for seat, rect in enumerate(columns(strip, draft.count, 10)):
            button, player = self._seats[seat], players[seat]
            button.rect, button.label, button.style = rect, player.name, styles[seat]
            button.face, button.is_chosen = faces[seat] or "network", seat == self.seat
            button.about, button.team = self._about(seat, player), team_to_be(draft.options, seat)
        return [*self._seats[: draft.count], *[self._add] * can_vary]

    def _about(self, seat: Seat, player: Player) -> str:
        if self._game.seat_noun and player.kind != REMOTE:
            return self._game.seat_names[seat]
        if regular := REGULARS.get(player.kind):
            return "Gentle" if regular.name == GENTLEST else regular.level.capitalize()
        return "Guest" if player.kind == REMOTE else "Chance" if player.is_machine else "Person"

    def _choose(self, seat: Seat) -> None:
        self.seat = seat
        self._scene.layout()

    def _put(self, sitter: Sitter | None) -> None:
        if sitter:
            self._draft.lineup.put(self.seat, sitter)
            self._scene.layout()
        if sitter in REGULARS:
            self._scene.services.audio.play(f"voice-{sitter}")

    def _add_seat(self) -> None:
        draft = self._draft
        draft.set_count(next(count for count in draft.counts if count > draft.count))
        self._choose(draft.count - 1)

    def _remove_seat(self) -> None:
        draft = self._draft
        draft.lineup.vacate(self.seat)
        draft.set_count(max(count for count in draft.counts if count < draft.count))
        self._scene.layout()

    def _new_person(self) -> None:
        scene = self._scene
        scene.nav.push(PersonScene(scene.services, scene.nav, None, self._put))

    def _more_people(self) -> None:
        scene = self._scene
        scene.nav.push(PeopleScene(scene.services, scene.nav, self._put, can_edit=False))

    def _edit_person(self) -> None:
        scene, person = self._scene, self._draft.lineup.sitters[self.seat]
        assert isinstance(person, Person)

        def follow(changed: Person | None) -> None:
            self._draft.lineup.replace(person, changed)
            scene.layout()

        scene.nav.push(PersonScene(scene.services, scene.nav, person, follow))
