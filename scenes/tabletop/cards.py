"""A player's card beside the board: a face, a name and a score, in whatever room there is."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.faces import Face
from game.core.game import Game
from game.core.regulars import REGULARS
from game.core.setup import HUMAN, REMOTE, Player
from scenes.cast.drawing import draw_face
from scenes.cast.mood import Mood
from scenes.tables.narrator import Standing
from scenes.tabletop.clock_face import clock_size
from scenes.ui import lettering, shapes, theme
from scenes.ui.canvas import Canvas, enlarged
from scenes.ui.fonts import Weight
from scenes.ui.teams import draw_pennant
from scenes.ui.theme import Colour, SeatStyle

_TALL = 270
"""A card this high has its face above its words, and any other beside them."""
_LARGEST_FACE, _LARGEST_BESIDE = 230, 116
_LEADING = 1.24
_BAR = 22
_CLOCK_UNDER, _CLOCK_SUNK = 46, 13
"""The height of a clock under a tall card, and how far it reaches into the plate."""
_CLOCK_BESIDE = 28, 35
"""Its height on the slimmest card, and on a roomy one."""


@dataclass(frozen=True, eq=False)
class Card:
    """All that a card shows. It is a key in every frame, so has no `==`."""

    name: str
    about: str
    face: Face
    mood: Mood
    style: SeatStyle
    standing: Standing
    activity: str | None
    """What the seat is doing, if it is its turn."""
    team: int | None = None
    has_clock: bool = False


class _Line(NamedTuple):
    """One line of a card's words."""

    text: str
    size: float
    ink: Colour
    weight: Weight = Weight.MEDIUM

    @property
    def height(self) -> float:
        return _LEADING * enlarged(self.size)


def kind_of(player: Player, game: Game) -> str:
    """What sort of player this is, in a few words."""
    if regular := REGULARS.get(player.kind):
        return game.styles.get(regular.name, regular.manner)
    if player.is_machine:
        return f"{player.kind.capitalize()} machine"
    return "On the network" if player.kind == REMOTE else ""


def kind_labels(game: Game) -> dict[str, str]:
    """Who may take a seat, for a chooser."""
    labels = {HUMAN: "Person", REMOTE: "Guest"}
    return {kind: labels.get(kind, kind.capitalize()) for kind in game.offered_kinds}


def places_in(rect: FRect) -> tuple[FRect, FRect]:
    """Where a card has its face, and the plate with its words."""
    if rect.h < _TALL:
        side = min(rect.h, _LARGEST_BESIDE, 0.34 * rect.w)
        face = FRect(rect.x, 0, side, side).move_to(centery=rect.centery)
        plate = FRect(face.centerx, 0, rect.right - face.centerx, min(rect.h, 150))
        return face, plate.move_to(centery=rect.centery)
    plate = rect.move_to(h=106 + 76 * theme.now.text_size)
    side = min(_LARGEST_FACE, 0.68 * rect.w, rect.h - plate.h + 34)
    spare = rect.h - (side + plate.h - 34)
    face = FRect(0, rect.y + min(spare, max(spare / 2, 130)), side, side)
    return face.move_to(centerx=rect.centerx), plate.move_to(y=face.bottom - 34)


def above_clock(rect: FRect) -> FRect:
    """What a card keeps of its place in a game with clocks, as a tall card's hangs under it."""
    if rect.h < _TALL:
        return rect
    return rect.move_to(h=rect.h - clock_size(_CLOCK_UNDER)[1] + _CLOCK_SUNK - 4)


def clock_place(rect: FRect) -> FRect:
    """Under a tall card, and in the upper right corner of any other."""
    plate = places_in(rect)[1]
    if rect.h >= _TALL:
        top = plate.move(0, -_CLOCK_SUNK).midbottom
        return FRect((0, 0), clock_size(_CLOCK_UNDER)).move_to(midtop=top)
    size = theme.now.text_size  # which a clock follows only in part, to leave room for the name
    width, height = clock_size(_CLOCK_BESIDE[plate.h >= 140 * size] / size**0.6)
    return FRect(plate.right - width - 6, plate.y + 5, width, height)


def draw_card(canvas: Canvas, rect: FRect, card: Card, *, has_bar: bool) -> None:
    """The card of a seat whose turn it is turns to paper, in a light of the seat's colour.

    A person's is tinted with their own.
    """
    face, plate = places_in(rect)
    is_lit, glow = card.activity is not None, theme.mix(card.style.colour, theme.WHITE, 0.3)
    if is_lit:
        canvas.halo(plate, glow, 22, 18)
    with theme.on_paper(wanted=is_lit):
        fill, edge = theme.now.panel, (glow, 18, 4) if is_lit else (theme.now.line, 18, 1.4)
        if coat := theme.COAT_COLOURS.get(card.face.coat):
            ground = theme.WHITE if theme.is_light(fill) else theme.now.well
            fill = fill if theme.now.is_plain else theme.mix(ground, coat, 0.2 if is_lit else 0.3)
            edge = edge if is_lit else (coat, 18, 2.4)
        canvas.plaque(plate, fill, *edge)
        inner = plate.inflate(-28, -8)
        if rect.h < _TALL:
            words = FRect(face.right + 10, inner.y, inner.right - face.right - 6, inner.h)
        else:
            words = FRect(inner.x, face.bottom + 4, inner.w, inner.bottom - face.bottom - 10)
        clock = clock_place(rect) if card.has_clock else FRect()
        _draw_words(canvas, words, card, clock, has_bar=has_bar, is_centred=rect.h >= _TALL)
    draw_face(canvas, face, card.face, card.mood, card.style)
    draw_pennant(canvas, card.team, face.move(12, 16).topleft, 32)
    if card.standing.cards is not None:
        _draw_count(canvas, card.standing.cards, face.move(13, -17).bottomleft)
    if card.standing.ready:
        corner = (face.x + 12, face.y + 12)
        canvas.sprite(shapes.disc(canvas.px(26), theme.WHITE, theme.NIGHT), corner)
        canvas.icon("tick", corner, 16, theme.FELT)


def _draw_count(canvas: Canvas, count: int, centre: tuple[float, float]) -> None:
    """A small playing card, with the number that the player holds."""
    top = FRect(0, 0, 26, 34).move_to(center=centre)
    for place in (top.move(4, -3), top)[count < 2 :]:
        canvas.panel(place, theme.CREAM if count else theme.now.faint, theme.NIGHT, 5, 1.4)
    canvas.sprite(lettering.render(str(count), canvas.px(21), Weight.BOLD, theme.INK), centre)


def _draw_words(
    canvas: Canvas, rect: FRect, card: Card, clock: FRect, *, has_bar: bool, is_centred: bool
) -> None:
    """As many lines as fit, of which the name and the score matter most."""
    now, standing = theme.now, card.standing
    ink, muted = (now.faint, now.faint) if standing.out else (now.text, now.muted)
    name = _Line(card.name, 34 if is_centred else 24, ink, Weight.DISPLAY)
    score = _Line(standing.score, 18, ink, Weight.SEMIBOLD)
    about = card.about if canvas.fits(card.about, 17, rect.w) and not standing.out else ""
    note = _Line(about if has_bar else standing.detail or about, 17, muted)
    if standing.alarm or (card.activity and has_bar):
        text, colour = (
            standing.alarm or card.activity or "",
            now.danger if standing.alarm else now.accent,
        )
        note = _Line(text, 18, colour, Weight.SEMIBOLD)
    lines = [name, *[note] * bool(note.text), score]
    if is_crowded := sum(line.height for line in lines) > rect.h:
        lines = [name, note if standing.alarm else score]
    height = sum(line.height for line in lines)
    has_room = has_bar and not standing.out and height + _BAR <= rect.h
    squeeze = min(1, (rect.h + 4) / height)
    y = rect.centery - (squeeze * height + _BAR * has_room) / 2
    for line in lines:
        at = (rect.centerx if is_centred else rect.x, y + squeeze * line.height / 2)
        look = (line.size, line.ink, line.weight)
        is_cut = bool(clock) and clock.y < at[1] < clock.bottom + 0.3 * squeeze * line.height
        room = clock.x - rect.x - 6 if is_cut else rect.w
        width = canvas.text(
            line.text, at, *look, align="centre" if is_centred else "left", room=room
        )
        if line is name and is_crowded and not (has_bar or is_cut):
            _draw_detail(canvas, standing.detail, (rect.right, at[1]), rect.w - width - 8, muted)
        y += squeeze * line.height
    if has_room:
        bar = FRect(rect.x, y + 6, rect.w, 12)
        if standing.bar_label:
            taken = 8 + canvas.text(standing.bar_label, bar.midleft, 15, muted, Weight.SEMIBOLD)
            bar = bar.move_to(w=bar.w - taken).move_to(right=bar.right)
        canvas.bar(bar, standing.progress, card.style.colour, now.track)


def _draw_detail(
    canvas: Canvas, text: str, at: tuple[float, float], room: float, ink: Colour
) -> None:
    if canvas.measure(text, 16) <= room * theme.now.text_size:
        canvas.text(text, at, 16, ink, align="right", room=room)
