"""The games that can be picked next, as cards that say who would play."""

from collections.abc import Callable

from pygame import FRect

from game.catalog import GAMES
from game.core.pace import roughly
from game.core.words import all_of, counted, sentence
from game.net.protocol import Evening, Offer, Status
from scenes.menus.game_box import framed_poster
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.widget import Part


def sitting_out(offer: Offer, evening: Evening) -> list[str]:
    people = (one.who for one in evening.standings if one.who.status is not Status.MACHINE)
    return [one.name for one in people if one.name not in offer.people]


def company(offer: Offer, evening: Evening, *, briefly: bool = False) -> str:
    """Who would play, in the fewest names or, `briefly`, in none."""
    out = sitting_out(offer, evening)
    if not (out or offer.machines):
        return "Everybody plays"
    if not out:
        machines = counted(len(offer.machines), "machine") if briefly else all_of(offer.machines)
        return f"With {machines}"
    if len(out) > len(offer.people) and not briefly:
        return f"Only {all_of((*offer.people, *offer.machines))} play"
    return f"{len(out) if briefly else all_of(out)} {'sit' if len(out) > 1 else 'sits'} out"


def in_full(offer: Offer, evening: Evening) -> str:
    players, out = all_of((*offer.people, *offer.machines)), sitting_out(offer, evening)
    away = {one.who.name for one in evening.standings if one.who.status is Status.AWAY}
    out = [f"{name} (away)" if name in away else name for name in out]
    about = f"{sentence(offer.about)} It takes about {roughly(offer.seconds)}."
    text = f"{about}\n\nPlaying: {players}."
    return f"{text}\nSitting out: {all_of(out)}." if out else text


class OfferCard(Button):
    """A game's picture, length and company. The picture is on top or, in a low card, beside."""

    def __init__(self, offer: Offer, evening: Evening, action: Callable[[], object]) -> None:
        self._game = GAMES[offer.game]
        super().__init__(self._game.title, action, str([*GAMES].index(offer.game) + 1))
        self._offer, self._evening = offer, evening

    def parts(self) -> list[Part]:
        return [Part(f"{self.label}: {company(self._offer, self._evening)}", self.rect)]

    def draw(self, canvas: Canvas) -> None:
        with theme.on_paper():
            now, rect, offer = theme.now, self.rect, self._offer
            fill = theme.mix(now.panel, theme.WHITE, 0.4 * self.hovered * (not now.is_plain))
            canvas.plaque(rect, fill, now.line, 16, is_pressed=self.pressed)
            inner, is_low = rect.inflate(-20, -20), rect.w > 2 * rect.h
            sizes = (22, 17, 17) if is_low else (min(32, inner.w / 8), 21, 21)
            height = 1.25 * enlarged(sum(sizes))
            if is_low:
                picture = inner.move_to(w=inner.h)
                words = FRect(picture.right + 12, rect.y + 2, inner.w - picture.w - 12, rect.h - 4)
            else:
                picture = inner.move_to(h=inner.h - height - 4)
                words = inner.move_to(h=height).move_to(bottom=inner.bottom)
            framed_poster(canvas, self._game, picture)
            who = company(offer, self._evening)
            if not canvas.fits(who, sizes[2], words.w):
                who = company(offer, self._evening, briefly=True)
            warning = now.danger if sitting_out(offer, self._evening) else now.muted
            lines = (
                (self.label, now.text, Weight.DISPLAY),
                (f"About {roughly(offer.seconds)}", now.muted, Weight.MEDIUM),
                (who, warning, Weight.MEDIUM),
            )
            height = min(height, words.h)
            y = words.centery - height / 2
            for (text, ink, weight), size in zip(lines, sizes, strict=True):
                step = height * size / sum(sizes)
                canvas.text(text, (words.x, y + step / 2), size, ink, weight, room=words.w)
                y += step
