"""The illustrated rules: a page for each of a game's lessons, acted out on a small board."""

from pygame import FRect

from game.catalog import GAMES
from game.core.rules import AnyRules
from scenes.shell.dialog import PADDING, draw_sheet, line_up
from scenes.shell.scene import Navigator, Scene
from scenes.shell.services import Services
from scenes.tables.catalog import LOOKS
from scenes.tables.lesson import LEARNER, Demonstration
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, centred
from scenes.ui.choosers import Segments
from scenes.ui.fonts import Weight

_TEXT = 540
_ENCORE_SECONDS = 3.0


class RulebookScene(Scene):
    """The rule book that F1 opens.

    The first page has all the rules in short, as this game's options make them.
    """

    overlay = True

    def __init__(self, services: Services, nav: Navigator, rules: AnyRules) -> None:
        super().__init__(services, nav)
        self._entry, self._look = GAMES[rules.setup.game], LOOKS[rules.setup.game]
        self.summary = self._look.narrator(rules).how_to_play()
        titles = ["In short", *(lesson.title for lesson in self._look.lessons)]
        self.pages = Segments(
            dict(enumerate(titles)), 0, lambda page: self._act_out(max(0, page - 1))
        )
        self._buttons = [Button("Close", self.back, "Esc", primary=True)]
        if not nav.is_online:  # whose game would go on meanwhile
            self._buttons.insert(0, Button("Learn to play", self._teach, "T"))
        self.form.fill([self.pages, *self._buttons], self.pages)
        self._number = 0

    def layout(self) -> None:
        self._sheet = sheet = centred((1540, 940), self.canvas.area)
        inner = sheet.inflate(-2 * PADDING, 0)
        self.pages.rect = FRect(inner.x, sheet.y + 98, inner.w, 54)
        width = _TEXT * theme.now.text_size**1.5
        self._words = FRect(inner.right - width, sheet.y + 176, width, sheet.h - 280)
        self._stage = FRect(inner.x, self._words.y, inner.w - width - 36, sheet.h - 208)
        line_up(self._buttons, self.canvas, sheet)
        self._act_out(self._number)

    def update(self, seconds: float) -> bool:
        changed = self.table.update(seconds) | self._demonstration.update(seconds)
        self._rested += seconds * self._demonstration.is_over
        if self._rested < _ENCORE_SECONDS or theme.now.is_still:
            return changed
        self._act_out((self._number + (not self.pages.value)) % len(self._look.lessons))
        return True

    def draw(self, canvas: Canvas) -> None:
        words = self._words
        draw_sheet(canvas, self._sheet, f"How to play {self._entry.title}")
        self.table.draw(canvas)
        if not self.pages.value:
            canvas.paragraph(self.summary, words, 21, theme.now.text)
            return
        lesson = self._look.lessons[self._number]
        canvas.text(lesson.title, (words.x, words.y + 24), 36, weight=Weight.BOLD, room=words.w)
        body = words.move(0, 66).move_to(h=words.h - 66)
        taken = 24 + canvas.paragraph(lesson.rule, body, 25, theme.now.text)
        canvas.paragraph(lesson.praise, body.move(0, taken).move_to(h=body.h - taken), 22)

    def _act_out(self, number: int) -> None:
        lesson = self._look.lessons[number]
        self._number, self._rested, self._match = number, 0.0, lesson.start()
        self.table = self._look.table(
            self._match.rules, self._match.frame(self._match.step, LEARNER)
        )
        self.table.viewer = LEARNER
        self.table.place(self.canvas, self._look.fitted(self._stage))
        self.table.close_in(lesson.close_up)
        self._demonstration = Demonstration(self.table, lesson.solution, self._play)

    def _play(self, action: str) -> None:
        self._match.submit(LEARNER, action)
        self.table.play(self._match.frame(self._match.step, LEARNER))

    def _teach(self) -> None:
        self.back()
        self.nav.teach(self._entry)
