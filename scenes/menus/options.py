"""Setup's "More options": the board and every rule that can be varied, on a sheet that scrolls."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import FRect

from game.core.game import Game, Option
from game.core.words import sentence
from game.draft import Draft
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.ui import theme
from scenes.ui.button import Button, IconButton
from scenes.ui.canvas import Canvas, centred, pitch, rows
from scenes.ui.choosers import Segments
from scenes.ui.dropdown import Dropdown
from scenes.ui.fonts import Weight
from scenes.ui.inputs import Input, Wheel
from scenes.ui.motion import clamp
from scenes.ui.widget import Widget

_MOST_MAPS_IN_A_ROW = 3
_CHOOSER, _HELP, _LABELS = 54, 18, 250
_SUMMED_UP = 5


def summary(game: Game, draft: Draft) -> str:
    """The board, and some options' choices. Of many, those that differ from the default lead."""
    options = list(game.options)
    if len(options) > _SUMMED_UP:
        options.reverse()
        options.sort(key=lambda one: draft.options[one.name] == one.values[0])
    chosen = [f"{one.label}: {one.choice(draft.options[one.name]).label}" for one in options]
    if len(chosen) > _SUMMED_UP:
        chosen[_SUMMED_UP - 1 :] = [f"and {len(chosen) - _SUMMED_UP + 1} more options"]
    return "\n".join([f"Board: {draft.map.title}", *chosen])


class OptionsScene(Scene):
    """A row for the board, and then one for each option, group by group."""

    overlay = True

    def __init__(
        self,
        services: Services,
        nav: Navigator,
        game: Game,
        draft: Draft,
        open_map: Callable[[], object],
    ) -> None:
        super().__init__(services, nav)
        self._draft, self._top = draft, 0
        is_listed = len(draft.maps) > _MOST_MAPS_IN_A_ROW
        titles = {
            name: "  ·  ".join([one.title, *one.features[:1]]) if is_listed else one.title
            for name, one in draft.maps.items()
        }
        chooser = Dropdown if is_listed else Segments
        self._rows: list[tuple[Option | None, Segments[str]]] = [
            (None, chooser(titles, draft.map_key, self._set_map))
        ]
        groups = list(dict.fromkeys(one.group for one in game.options))
        for option in sorted(game.options, key=lambda one: groups.index(one.group)):
            values = (*option.values, draft.options[option.name])
            labels = {value: option.choice(value).label for value in values}
            self._rows.append((option, Segments(labels, "", partial(self._set_option, option))))
        self._open = Button("Open a map…", open_map, "Ctrl O")
        self._arrows = [
            IconButton("up", lambda: self._scroll(-self._fitting), "PageUp"),
            IconButton("down", lambda: self._scroll(self._fitting), "PageDown"),
        ]
        self._done = Button("Done", self.back, "Esc", primary=True)

    def layout(self) -> None:
        area, self._pitch = self.canvas.area, _CHOOSER + 2 * pitch(_HELP) + 22
        self._fitting = min(len(self._rows), int((area.h - 250) / self._pitch))
        size = (
            min(area.w - 60, 900 + 380 * theme.now.text_size),
            self._fitting * self._pitch + 206,
        )
        self._sheet = sheet = centred(size, area)
        line_up([self._open, self._done], self.canvas, sheet)
        for number, arrow in enumerate(self._arrows):
            arrow.rect = self._done.rect.move_to(x=sheet.x + PADDING + 92 * number, w=80)
        self._scroll(0)

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel) and not (self.form.focus and self.form.focus.popup):
            self._scroll(-round(event.notches))
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._sheet, "More options")
        if len(self._rows) > self._fitting:
            shown = f"{self._top + 1}–{self._top + self._fitting} of {len(self._rows)}"
            canvas.text(shown, self._arrows[1].rect.move(18, 0).midright, 20, theme.now.muted)
        left, room = self._sheet.x + PADDING, _LABELS - 16
        for group, members in groupby(self._in_view, lambda row: row[0] and row[0].group):
            for number, (option, chooser) in enumerate(members):
                rect = chooser.rect
                canvas.heading(option.label if option else "Board", (left, rect.centery), 26, room)
                if group and not number:
                    canvas.rule(left, rect.y - 12, rect.right - left)
                    at = (left, rect.bottom + pitch(_HELP) / 2)
                    canvas.text(group, at, 17, theme.now.faint, Weight.SEMIBOLD, room=room)
                words = option.choice(chooser.value).help if option else self.about_the_map
                place = FRect(rect.x + 6, rect.bottom + 4, rect.w - 6, 2 * pitch(_HELP))
                canvas.paragraph(words, place, _HELP)

    @property
    def about_the_map(self) -> str:
        board = self._draft.map
        return sentence(board.note) if board.note else "  ·  ".join(board.features)

    def _scroll(self, by: int) -> None:
        draft, sheet, last = self._draft, self._sheet, len(self._rows) - self._fitting
        self._top = int(clamp(self._top + by, 0, last))
        self._in_view = self._rows[self._top :][: self._fitting]
        x = sheet.x + PADDING + _LABELS
        first = FRect(x, sheet.y + 108, sheet.right - PADDING - x, _CHOOSER)
        places = rows(first, self._fitting, self._pitch - _CHOOSER)
        for (option, chooser), rect in zip(self._in_view, places, strict=True):
            chooser.rect = rect
            chooser.value = draft.options[option.name] if option else draft.map_key
            chooser.refusals = draft.unfit_values(option) if option else draft.unfit_maps()
        self._arrows[0].refusal = None if self._top else "this is the first option"
        self._arrows[1].refusal = None if self._top < last else "this is the last option"
        choosers: list[Widget] = [chooser for _, chooser in self._in_view]
        self.form.fill([*choosers, *self._arrows * bool(last), self._open, self._done], choosers[0])

    def _set_map(self, name: str) -> None:
        self._draft.set_map(self._draft.maps[name])
        self._scroll(0)

    def _set_option(self, option: Option, value: str) -> None:
        self._draft.set_option(option.name, value)
        self._scroll(0)
