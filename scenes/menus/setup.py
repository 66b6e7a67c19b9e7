"""The setup scene, built from a game's entry in the catalog."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from game.core.errors import BadInput, ParlourError
from game.core.game import Game, GameMap, Option
from game.core.limits import NAME_CHARACTERS
from game.core.pace import roughly
from game.core.setup import HUMAN, REMOTE
from game.core.words import sentence
from game.draft import Draft
from game.storage import rankings
from scenes.files import save_load
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS
from scenes.tabletop.panels import kind_labels
from scenes.ui import shapes, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, rows
from scenes.ui.choosers import Segments
from scenes.ui.dropdown import Dropdown
from scenes.ui.field import Field
from scenes.ui.fonts import Weight
from scenes.ui.widget import Refused, Widget

_ROW, _PITCH = 48, 56
_LABELS = 130
_MOST_MAPS_IN_A_ROW, _MOST_KINDS_IN_A_ROW = 3, 6


class SetupScene(Scene):
    """The screen for choosing a game's players, map and options, beside a preview of the board."""

    def __init__(
        self, services: Services, nav: Navigator, game: Game, game_map: GameMap | None = None
    ) -> None:
        super().__init__(services, nav)
        self._entry, self.game = game, game.name
        self.draft = draft = Draft(game, services.settings.setups.get(game.name), game_map)
        label = "{}" if len(draft.counts) > 1 else "Always {} players"
        counts = {count: label.format(count) for count in draft.counts}
        self._count = Segments(counts, draft.count, self._set_count)
        titles = {name: one.title for name, one in draft.maps.items()}
        chooser = Segments if len(titles) <= _MOST_MAPS_IN_A_ROW else Dropdown
        self._map = chooser(titles, draft.map_key, self._set_map)
        self._open = Button("Open…", self._open_map, "Ctrl O")
        kinds = kind_labels(game)
        kinds_chooser = Segments if len(kinds) <= _MOST_KINDS_IN_A_ROW else Dropdown
        self._seats = [
            (
                Field(draft.names[seat], NAME_CHARACTERS, game.seat_names[seat]),
                kinds_chooser(kinds, draft.kinds[seat], partial(draft.kinds.__setitem__, seat)),
            )
            for seat in range(len(game.seat_names))
        ]
        self._options = {
            option: Segments(
                {choice.value: choice.label for choice in option.choices},
                draft.options[option.name],
                partial(self._set_option, option),
            )
            for option in game.options
        }
        self._explained = next(iter(game.options), None)
        self._add = Button("Add a player", lambda: self._set_count(draft.count + 1), "+")
        self._learn = Button("Learn to play", partial(nav.teach, game), "T")
        self._rules = Button("Rules", lambda: nav.show_rules(self._preview.rules), "F1")
        self._ranked: list[rankings.Profile] = []
        known: dict[str, str] = {}
        with suppress(ParlourError):  # the rankings say what is wrong when they are opened
            self._ranked, known = rankings.table(game.name), {n: n for n in rankings.people()}
        self._pickers = [Dropdown(known, "", name.set_text) for name, _ in self._seats]
        self._timed: tuple[object, str] = None, ""
        self._back = Button("Back", self.back, "Esc")
        self._start = Button("Start", self._start_game, "Enter", primary=True)

    def layout(self) -> None:
        draft = self.draft
        self._page = page = centred((1540, 920), self.canvas.area)
        self._sheet = sheet = FRect(page.right - 830, page.y, 830, page.h - 76)
        row = FRect(sheet.x + 30 + _LABELS, sheet.y + 30, sheet.w - 60 - _LABELS, _ROW)
        self._count.rect, self._map.rect = row, row.move(0, _PITCH).move_to(w=row.w - 172)
        self._open.rect = self._map.rect.move_to(w=162).move_to(right=row.right)
        self._seat_rows = rows(
            FRect(sheet.x + 88, row.y + 2 * _PITCH + 62, 186, _ROW), len(self._seats), _PITCH - _ROW
        )
        widgets: list[Widget] = [self._count, self._map, self._open]
        for seat, (name, kind) in enumerate(self._seats[: draft.count]):
            rect, picker = self._seat_rows[seat], self._pickers[seat]
            pickers = [picker] * bool(picker.labels)
            name.rect = rect.move_to(w=rect.w - 42 * len(pickers))
            picker.rect = rect.move_to(w=40).move_to(right=rect.right)
            kind.rect = FRect(rect.right + 12, rect.y, row.right - rect.right - 12, _ROW)
            widgets += [name, *pickers, kind]
        if draft.count + 1 in draft.counts:
            self._add.rect = self._seat_rows[draft.count]
            widgets.append(self._add)
        row = row.move_to(y=self._seat_rows[-1].bottom + 44)
        for chooser in self._options.values():
            chooser.rect = row
            widgets.append(chooser)
            row = row.move(0, _PITCH)
        self._help = row.move(4, 4).move_to(h=sheet.bottom - row.y - 20)
        self._start.rect = FRect(0, 0, 280, 60).move_to(bottomright=page.bottomright)
        self._back.rect = FRect(0, 0, 190, 60).move_to(bottomleft=(sheet.x, page.bottom))
        self._learn.rect = self._back.rect.move_to(x=page.x, w=220)
        self._rules.rect = self._learn.rect.move(232, 0).move_to(w=150)
        buttons = [self._learn, self._rules, self._back, self._start]
        self.form.fill([*widgets, *buttons], self._start)

        self._count.value, self._map.value = draft.count, draft.map_key
        self._map.refusals = draft.unfit_maps()
        players, look = self._entry.players([HUMAN] * draft.count), LOOKS[self._entry.name]
        match = self._entry.start(self._entry.setup(players, draft.map))
        self._preview = look.table(match.rules, match.frame(0, None))
        self._preview.place(self.canvas, look.fitted(FRect(page.x, page.y + 150, 684, 630)))

    def update(self, seconds: float) -> bool:
        return self._preview.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        page, sheet, left = self._page, self._sheet, self._sheet.x + 30
        self._start.label = "Host" if REMOTE in self.draft.kinds[: self.draft.count] else "Start"
        canvas.backdrop()
        canvas.text(self._entry.title, (page.x, page.y + 36), 64, weight=Weight.BOLD)
        canvas.paragraph(self._entry.blurb, FRect(page.x + 2, page.y + 86, 676, 62), 22)
        self._preview.draw(canvas)
        counts = "  ·  ".join(f"{n} {noun}" for noun, n in self.draft.map.facts.items())
        canvas.text(
            counts, self._preview.rect.move(0, 26).midbottom, 20, theme.now.muted, align="centre"
        )
        if remark := self.draft.map.seatings[self.draft.count]:
            at = self._preview.rect.move(0, 54).midbottom
            canvas.text(sentence(remark), at, 20, theme.DANGER, align="centre", room=680)
        canvas.panel(sheet)
        self._draw_outlook(canvas)
        labelled: dict[Widget, str] = {self._count: "Players", self._map: "Board"}
        labelled |= {chooser: option.label for option, chooser in self._options.items()}
        for widget, label in labelled.items():
            at = (left, widget.rect.centery)
            canvas.text(label, at, 22, weight=Weight.SEMIBOLD, room=_LABELS - 10)
        self._draw_seats(canvas, left)
        pointed = (
            one for one, chooser in self._options.items() if chooser.hovered or chooser.ringed
        )
        if option := next(pointed, self._explained):
            explained = option.choices[option.values.index(self._options[option].value)].help
            canvas.paragraph(explained, self._help, 18)

    def _draw_outlook(self, canvas: Canvas) -> None:
        x, y = self._back.rect.move(22, 0).midright
        room = self._start.rect.x - x - 14
        if suggestion := self.suggestion():
            canvas.text(suggestion, (x, y + 15), 18, theme.GOLD, room=room)
            y -= 14
        canvas.text(self.duration(), (x, y), 21, weight=Weight.SEMIBOLD, room=room)

    def duration(self) -> str:
        draft = self.draft
        choices = (draft.kinds[: draft.count], draft.map_key, dict(draft.options))
        if self._timed[0] != choices:
            self._timed = choices, f"Takes about {roughly(draft.seconds())}"
        return self._timed[1]

    def suggestion(self) -> str:
        """The level of machine for the people at the table."""
        seats = zip(self._seats, self.draft.kinds[: self.draft.count], strict=False)
        names = [name.text.strip() or name.hint for (name, _), kind in seats if kind == HUMAN]
        if not names or self.draft.count == 1:
            return ""
        if level := rankings.suited_level(self._ranked, names):
            return f"{level.capitalize()} machines suit {names[0] if len(names) == 1 else 'you'}"
        return "Easy machines are a good start"

    def _draw_seats(self, canvas: Canvas, left: float) -> None:
        first, last = self._seat_rows[0], self._seat_rows[-1]
        styles = LOOKS[self._entry.name].narrator.styles
        for y in (first.y - 50, last.bottom + 22):
            canvas.rule(left, y, self._sheet.w - 60)
        canvas.text("Name", (first.x + 4, first.y - 20), 18, theme.now.muted)
        canvas.text(
            "A person here, one on the network, or a machine",
            (first.right + 16, first.y - 20),
            18,
            theme.now.muted,
        )
        for seat, rect in enumerate(self._seat_rows):
            centre = (left + 22, rect.centery)
            if seat < self.draft.count:
                canvas.marble(styles[seat], centre, 44)
                continue
            canvas.sprite(shapes.disc(canvas.px(44), theme.now.well), centre)
            canvas.icon(
                styles[seat].shape, centre, 19, theme.mix(theme.now.well, styles[seat].colour, 0.45)
            )
            if seat > self.draft.count or self._add not in self.form.widgets:
                canvas.text("Empty seat", (rect.x + 16, rect.centery), 19, theme.now.faint)

    def _set_count(self, count: int) -> None:
        self.draft.set_count(count)
        self.layout()

    def _set_option(self, option: Option, value: str) -> None:
        self.draft.options[option.name], self._explained = value, option

    def _set_map(self, name: str) -> None:
        self.draft.map = self.draft.maps[name]
        self.layout()

    def _remember(self) -> None:
        """Keep the choices, for this scene's next showing."""
        self.draft.names = [name.text for name, _ in self._seats]
        self.services.settings.setups[self._entry.name] = self.draft.remembered()

    def _open_map(self) -> None:
        self._remember()
        save_load.load_map(self)

    def _start_game(self) -> None:
        self._remember()
        try:
            setup = self.draft.setup()
        except BadInput as error:
            raise Refused(error.cause) from None
        self.services.save_settings()
        self.nav.play(self._entry.start(setup))
