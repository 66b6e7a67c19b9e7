"""The setup scene: who is playing, and one of a few ways to play."""

from functools import partial

from pygame import FRect

from game.core.errors import BadInput
from game.core.game import Game
from game.core.pace import roughly
from game.core.presets import Preset
from game.core.setup import REMOTE, Setup
from game.core.words import sentence
from game.draft import Draft
from scenes.cast.card_button import CardButton
from scenes.files import save_load
from scenes.menus.options import OptionsScene, summary
from scenes.menus.seat_picker import SeatPicker
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS, styles_of
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred, columns, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.free_place import Obstacle
from scenes.ui.widget import Refused

_GAP, _BUTTON = 16, 64
_HIDING_WORDS = 20


class SetupScene(Scene):
    """The screen for choosing a game's players and a preset, beside a preview of the board."""

    def __init__(self, services: Services, nav: Navigator, game: Game, draft: Draft) -> None:
        super().__init__(services, nav)
        self._entry, self.game = game, game.name
        self.draft = draft
        self.seats = SeatPicker(self, game, self.draft)
        self._presets = [
            CardButton(one.title, one.about, None, partial(self._use, one)) for one in game.presets
        ]
        self._more = Button("More options", self._open_options, "O")
        edit = Button("Set a position", lambda: nav.edit(self._chosen()), "I")
        self._ways = [self._more, *[edit] * (LOOKS[game.name].editor is not None)]
        self._learn = Button("Learn to play", partial(nav.teach, game), "T")
        self._rules = Button("Rules", lambda: nav.show_rules(game.rules(draft.setup())), "F1")
        self._back = Button("Back", self.back, "Esc")
        self._start = Button("Play", self._start_game, "Enter", primary=True)
        self._previewed: object = None
        self._was_shown = False

    def layout(self) -> None:
        area, draft = self.canvas.area, self.draft
        self._page = page = centred((min(area.w - 64, 1780), min(area.h - 48, 1060)), area)
        foot = page.move_to(h=_BUTTON).move_to(bottom=page.bottom)
        strip = page.move_to(h=(66 + 48 * theme.now.text_size) * bool(self._presets))
        strip.bottom = foot.y - _GAP - 4
        top = page.y + 16 + enlarged(60)
        body = FRect(page.x, top, page.w, strip.y - _GAP - top)
        self._side = side = body.move_to(w=0.27 * page.w).move_to(right=page.right)
        self.seats.place(body.move_to(w=side.x - page.x - 2 * _GAP))
        ways = columns(side.move_to(h=_BUTTON).move_to(bottom=side.bottom), len(self._ways), 12)
        for button, rect in zip(self._ways, ways, strict=True):
            button.rect = rect
        self._learn.rect, self._rules.rect = columns(side.move_to(y=page.y + 4, h=54), 2, 12)
        self._back.rect = foot.move_to(w=200)
        self._start.rect = foot.move_to(w=side.w).move_to(right=page.right)
        self._start.label = "Host" if REMOTE in draft.lineup.sitters[: draft.count] else "Play"
        self.duration = f"About {roughly(draft.seconds())}"
        places = columns(strip, len(self._presets) or 1, _GAP)
        for preset, card, rect in zip(self._entry.presets, self._presets, places, strict=False):
            card.rect = rect
            card.is_paper = card.is_chosen = draft.follows(preset)
            card.note = roughly(draft.seconds(preset)).replace("minutes", "min")
        while draft.news:
            self.services.notices.show(draft.news.pop(0))
        others = (*self._ways, self._learn, self._rules, self._back, self._start)
        self.form.fill([*self.seats.widgets, *self._presets, *others], self._start)
        self._place_preview(side.move_to(h=min(side.w, side.h - 250)))

    def shown(self) -> None:
        """The first time, it has only just been laid out."""
        if self._was_shown:
            self.layout()
        self._was_shown = True

    def obstacles(self) -> list[Obstacle]:
        """Only the picture of the board has no words."""
        page, top = self._page, self.preview.rect.bottom
        under = FRect(self._side.x, top, self._side.w, page.bottom - top)
        words = (page.move_to(w=self._side.x - page.x), under)
        return [*super().obstacles(), *(Obstacle(one, _HIDING_WORDS) for one in words)]

    def update(self, seconds: float) -> bool:
        return self.preview.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        page, side, draft = self._page, self._side, self.draft
        canvas.backdrop()
        canvas.heading(self._entry.title, (page.x, page.y + enlarged(60) / 2), 60)
        self.seats.draw(canvas)
        self.preview.draw(canvas)
        top = self.preview.rect.bottom + 8
        words = FRect(side.x, top, side.w, self._more.rect.y - top - 8)
        if remark := draft.map.seatings[draft.count]:
            canvas.paragraph(sentence(remark), words, 20, theme.now.danger, is_centred=True)
        else:
            canvas.paragraph(summary(self._entry, draft), words, 20, is_centred=True)
        x, y = self._start.rect.move(-24, 0).midleft
        x -= canvas.text(self.duration, (x, y), 22, weight=Weight.SEMIBOLD, align="right")
        left = self._back.rect.right + 24
        canvas.text(self.seats.suggestion(), (left, y), 22, theme.now.accent, room=x - left - 24)

    def _place_preview(self, room: FRect) -> None:
        game, draft, look = self._entry, self.draft, LOOKS[self._entry.name]
        setup = draft.preview()
        colours = [style.colour for style in styles_of(setup)]
        wanted = (draft.map_key, colours, setup.alone, self.canvas, tuple(room))
        if wanted != self._previewed:
            self._previewed, match = wanted, game.start(setup)
            self.preview = look.table(match.rules, match.frame(0, None))
            self.preview.face(setup.alone)
            self.preview.place(self.canvas, look.fitted(room))

    def _use(self, preset: Preset) -> None:
        self.draft.use(preset)
        self.layout()

    def _open_options(self) -> None:
        self.nav.push(
            OptionsScene(self.services, self.nav, self._entry, self.draft, self._open_map)
        )

    def _remember(self) -> None:
        """Keep the choices, for this scene's next showing."""
        self.services.settings.setups[self._entry.name] = self.draft.remembered()
        self.services.profiles.bring_forward(self.draft.lineup.people(self.draft.count))

    def _open_map(self) -> None:
        self._remember()
        save_load.load_map(self)

    def _start_game(self) -> None:
        self.nav.play(self._entry.start(self._chosen()))

    def _chosen(self) -> Setup:
        """The setup, which is remembered from now on."""
        try:
            setup = self.draft.setup()
        except BadInput as error:
            raise Refused(error.cause) from None
        self._remember()
        self.services.save_settings()
        self.services.save_profiles()
        return setup
