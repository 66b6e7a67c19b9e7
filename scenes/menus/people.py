"""The sheets for picking a person's profile, and for making or changing one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.errors import ParlourError
from game.core.faces import ANIMALS, COATS, Face
from game.core.limits import NAME_CHARACTERS
from game.core.words import possessive
from game.storage.profiles import Person
from scenes.cast.drawing import draw_face
from scenes.cast.face_button import FaceButton
from scenes.cast.mood import Mood
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, rows
from scenes.ui.field import Field
from scenes.ui.fonts import Weight
from scenes.ui.widget import Refused

_ACROSS, _DOWN = 6, 3
_TILE = 176


def ask_to_remove(nav: Navigator, name: str, remove: Callable[[], object]) -> None:
    text = f"This removes {possessive(name)} ratings in every game, for good. Saved games stay."
    nav.show_dialog(f"Remove {name}?", text, ("Remove", remove))


class PeopleScene(Scene):
    """The sheet of everybody's faces, a page at a time. One press picks a person."""

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        pick: Callable[[Person], object],
        *,
        can_edit: bool = True,
    ) -> None:
        super().__init__(services, nav)
        self._pick, self._can_edit, self._page = pick, can_edit, 0

    def layout(self) -> None:
        people, most = self.services.profiles.people, _ACROSS * _DOWN - 1
        self._page %= -(-len(people) // most)
        tiles = [
            FaceButton(one.name, one.portrait, partial(self._choose, one))
            for one in people[self._page * most :][:most]
        ]
        tiles.append(FaceButton("New person", "plus", self._add))
        lines = -(-len(tiles) // _ACROSS)
        size = (_ACROSS * _TILE + 2 * PADDING, lines * _TILE + 220)
        self._sheet = sheet = centred(size, self.canvas.area)
        strips = rows(FRect(sheet.x + PADDING, sheet.y + 106, _ACROSS * _TILE, _TILE - 6), lines, 6)
        places = (place for strip in strips for place in columns(strip, _ACROSS, 6))
        for tile, place in zip(tiles, places, strict=False):
            tile.rect = place
        buttons = [
            *[Button("More people", self._turn_page, "PageDown")] * (len(people) > most),
            *[Button("My name and face", partial(self._edit, people[0]), "F2")] * self._can_edit,
            Button("Close", self.back, "Esc"),
        ]
        line_up(buttons, self.canvas, sheet)
        tiles[0].is_chosen = self._can_edit and not self._page
        self.form.fill([*tiles, *buttons], tiles[0])

    def shown(self) -> None:
        self.layout()

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, "Who’s playing?")

    def _choose(self, person: Person | None) -> None:
        if person:
            self.back()
            self._pick(person)

    def _turn_page(self) -> None:
        self._page += 1
        self.layout()

    def _add(self) -> None:
        self.nav.push(PersonScene(self.services, self.nav, None, self._choose))

    def _edit(self, person: Person) -> None:
        self.nav.push(PersonScene(self.services, self.nav, person, lambda _: None))


class PersonScene(Scene):
    """The sheet for one profile's name, animal and colour.

    `done` is given the profile as it now is, or None if it has been removed.
    """

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        person: Person | None,
        done: Callable[[Person | None], object],
    ) -> None:
        super().__init__(services, nav)
        self._old, self._done = person, done
        start = person or services.profiles.newcomer()
        self.name = Field(start.name if person else "", NAME_CHARACTERS, start.name)
        self._animals = {one: self._tile(one.capitalize(), animal=one) for one in ANIMALS}
        self._coats = {one: self._tile(one.capitalize(), coat=one) for one in COATS}
        self._wear(start.portrait)
        self._buttons = [
            *[Button("Remove", self._ask_to_remove)] * bool(person),
            Button("Cancel", self.back, "Esc"),
            Button("Done", self._accept, "Enter", primary=True),
        ]
        tiles = (*self._animals.values(), *self._coats.values())
        self.form.fill([self.name, *tiles, *self._buttons], self.name)

    def layout(self) -> None:
        self._sheet = sheet = centred((1180, 926), self.canvas.area)
        inner = sheet.inflate(-2 * PADDING, 0)
        self._picture = FRect(inner.x, sheet.y + 104, 200, 200)
        self.name.rect = FRect(self._picture.right + 36, sheet.y + 190, 520, 64)
        animals = rows(FRect(inner.x, sheet.y + 356, inner.w, 132), 2, 4)
        self._strips = animals[0], animals[1].move(0, 184)
        places = (one for row in (*animals, self._strips[1]) for one in columns(row, len(COATS), 6))
        for tile, place in zip(
            (*self._animals.values(), *self._coats.values()), places, strict=True
        ):
            tile.rect = place
        line_up(self._buttons, self.canvas, sheet)

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, "This is me" if self._old else "Somebody new")
        draw_face(canvas, self._picture, self.face, Mood.PLEASED)
        labels = ("What is your name?", "Pick an animal", "Pick a colour")
        for label, rect in zip(labels, (self.name.rect, *self._strips), strict=True):
            canvas.text(label, (rect.x + 6, rect.y - 24), 22, theme.now.muted, Weight.SEMIBOLD)

    def _tile(self, label: str, **part: str) -> FaceButton:
        tile = FaceButton(label, "", lambda: self._wear(self.face._replace(**part)))
        tile.shows_label = False
        return tile

    def _wear(self, face: Face) -> None:
        self.face = face
        for animal, tile in self._animals.items():
            tile.face, tile.is_chosen = Face(animal, face.coat), animal == face.animal
        for coat, tile in self._coats.items():
            tile.face, tile.is_chosen = Face(face.animal, coat), coat == face.coat

    def _accept(self) -> None:
        person = Person(self.name.text.strip() or self.name.hint, str(self.face))
        self._change(partial(self.services.profiles.put, person, self._old), person)

    def _ask_to_remove(self) -> None:
        assert self._old
        name = self._old.name
        remove = partial(self._change, partial(self.services.profiles.remove, name), None)
        ask_to_remove(self.nav, name, remove)

    def _change(self, change: Callable[[], object], outcome: Person | None) -> None:
        try:
            change()
        except ParlourError as error:
            raise Refused(error.cause) from None
        self.services.save_profiles()
        self.back()
        self._done(outcome)
