"""The paper beside the podium: the move of the game, any stars, and a few figures."""

from collections.abc import Sequence

from pygame import FRect

from scenes.play.winnings import Winnings
from scenes.tabletop.clip_player import ClipPlayer
from scenes.tabletop.goals import draw_goals
from scenes.ui import device, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, columns, enlarged, pitch, rows
from scenes.ui.fonts import Weight
from scenes.ui.stars import draw_stars
from scenes.ui.widget import FINGER

_FIGURE, _PHONE_FIGURE, _STARS = 21, 18, 76
_LEAST_CLIP, _TITLE = 170, 28

Figure = tuple[str, str]


def draw_figure(canvas: Canvas, line: FRect, label: str, figure: str, margin: float = 0) -> None:
    """The label has whatever the figure leaves, and at least its share."""
    now, size = theme.now, _PHONE_FIGURE if device.now.is_phone else _FIGURE
    canvas.rule(line.x, line.y, line.w)
    left = line.w - margin - 14 - canvas.measure(figure, size, Weight.BOLD)
    taken = canvas.text(label, line.midleft, size, now.muted, room=max(0.45 * line.w, left))
    is_good = "+" in figure or "new best" in figure
    look = (size, now.good if is_good else now.text, Weight.BOLD)
    at, room = line.move(-margin, 0).midright, line.w - taken - margin - 12
    canvas.text(figure, at, *look, align="right", room=room)


class FigureButton(Button):
    """A line of the sheet that can be pressed. Its figure may come later than the rest."""

    figure = ""

    def draw(self, canvas: Canvas) -> None:
        with theme.on_paper():
            if self.hovered:
                canvas.panel(self.rect.inflate(20, 0), theme.now.hover, None, 8)
            draw_figure(canvas, self.rect, self.label, self.figure, 26)
            canvas.icon("play", self.rect.move(-8, 0).midright, 16, theme.now.accent)


class ScoreSheet:
    """The clip takes whatever room the rest leaves."""

    def __init__(
        self,
        player: ClipPlayer | None,
        winnings: Winnings,
        figures: Sequence[Figure],
        links: Sequence[FigureButton],
        buttons: Sequence[Button],
    ) -> None:
        self._player, self._winnings, self._figures = player, winnings, figures
        self._links, self._buttons = links, buttons

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect, inner = rect, rect.inflate(-56, -48)
        self._title = FRect(inner.x, rect.y + 22, inner.w, 40)
        if device.now.is_phone:
            self._fit_phone(canvas, rect.inflate(-24, -24))
            return
        strip = inner.move_to(h=54).move_to(bottom=inner.bottom)
        for one, place in zip(self._buttons, columns(strip, len(self._buttons), 12), strict=True):
            one.rect = place
        line, count = pitch(_FIGURE) + 14, len(self._figures) + len(self._links)
        first = FRect(inner.x, strip.y - 10 - line * count, inner.w, line)
        self._lines = rows(first, count, 0)
        for link, place in zip(self._links, self._lines[len(self._figures) :], strict=True):
            link.rect = place
        goals = len(self._winnings.marks) * (line - 6)
        self._goals = first.move_to(h=goals).move_to(bottom=first.y - 6 * bool(goals))
        self._stars = first.move_to(h=_STARS * bool(goals)).move_to(bottom=self._goals.y - 4)
        if self._player:
            top = inner.y + 14 + enlarged(34)
            self._player.place(canvas, FRect(inner.x, top, inner.w, self._stars.y - top - line))

    def _fit_phone(self, canvas: Canvas, inner: FRect) -> None:
        """With as many figures as leave the clip its room. The buttons are not on the paper."""
        for link in reversed(self._links):
            inner.h -= FINGER
            link.rect = inner.move_to(y=inner.bottom, h=FINGER)
        line = pitch(_FIGURE) + 6
        count = min(len(self._figures), max(0, int((inner.h - _LEAST_CLIP - 8) // line)))
        count *= canvas.is_upright
        self._lines = rows(inner.move_to(y=inner.bottom - count * line + 6, h=line), count, 0)
        self._stars = inner.move_to(y=inner.bottom)
        inner.h -= count * line
        if canvas.is_upright:
            board = inner.move_to(w=0.56 * inner.w)
            words = inner.move_to(x=board.right + 12, w=inner.w - board.w - 12)
            self._title = words.move_to(y=words.centery - 64, h=2 * _TITLE)
            self._caption = words.move_to(y=self._title.bottom + 4, h=words.h / 2 + 4)
        else:
            self._title = inner.move_to(h=_TITLE)
            self._caption = inner.move_to(h=44).move_to(bottom=inner.bottom + 6)
            board = inner.move_to(y=inner.y + _TITLE + 4, h=self._caption.y - inner.y - _TITLE - 6)
        if self._player:
            self._player.place(canvas, board)

    def draw(self, canvas: Canvas) -> None:
        """All but the widgets."""
        with theme.on_paper():
            sheet, now = self.rect, theme.now
            canvas.panel(sheet, line=now.button_line, radius=26, thickness=2)
            if device.now.is_phone:
                self._draw_brief(canvas)
            else:
                canvas.heading("Move of the game", self._title.midleft, 34, self._title.w)
                self._draw_caption(canvas)
            if (challenge := self._winnings.challenge) and not device.now.is_phone:
                won = [number in self._winnings.stars for number in range(len(challenge.stars))]
                draw_stars(canvas, self._stars, sorted(won, reverse=True))
                draw_goals(canvas, self._goals, challenge.stars, self._winnings.marks, _FIGURE)
            for (label, figure), line in zip(self._figures, self._lines, strict=False):
                draw_figure(canvas, line, label, figure)

    def _draw_brief(self, canvas: Canvas) -> None:
        title = ("Move of", "the game") if canvas.is_upright else ("Move of the game",)
        lines = rows(self._title.move_to(h=_TITLE), len(title), 0)
        for words, line in zip(title, lines, strict=True):
            canvas.heading(words, line.midleft, 24 / theme.now.text_size, line.w)
        caption = self._player.caption if self._player else "Nobody made a move."
        look = 18, theme.now.text
        canvas.paragraph(caption, self._caption, *look, is_centred=not canvas.is_upright)

    def _draw_caption(self, canvas: Canvas) -> None:
        sheet, player = self.rect, self._player
        if player:
            at, room = player.rect.move(0, 4 + pitch(_FIGURE) / 2).midbottom, sheet.w - 40
            look = (_FIGURE, theme.now.text, Weight.BOLD)
            canvas.text(player.caption, at, *look, align="centre", room=room)
        else:
            at = (sheet.centerx, (sheet.y + self._stars.y) / 2)
            canvas.text("Nobody made a move.", at, 22, theme.now.muted, align="centre")
