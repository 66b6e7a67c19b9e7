"""The seats of a network game as rows, each with who is in it and whether they are connected."""

from pygame import FRect

from game.core.setup import HUMAN, Player, Seat
from game.core.words import counted
from game.net.protocol import Lobby, Place, Status
from scenes.tables.catalog import LOOKS
from scenes.tabletop.panels import kind_of
from scenes.ui import theme
from scenes.ui.canvas import Canvas, rows
from scenes.ui.fonts import Weight
from scenes.ui.theme import Colour


def seat_rows(area: FRect, count: int) -> list[FRect]:
    return rows(area.move_to(h=min(84, (area.h + 8) / count - 8)), count, 8)


def audience(lobby: Lobby) -> str:
    return f"{counted(lobby.watchers, 'spectator')}" if lobby.watchers else ""


def draw_seat(canvas: Canvas, rect: FRect, lobby: Lobby, seat: Seat, kept_free: float) -> None:
    place, y, is_own = lobby.seats[seat], rect.centery, seat in lobby.yours
    canvas.panel(
        rect,
        theme.now.well if place.status is Status.OPEN else theme.now.button,
        theme.now.line,
        14,
    )
    canvas.marble(LOOKS[lobby.game].narrator.styles[seat], (rect.x + 38, y), 44)
    left, room = rect.x + 74, rect.w - 84 - kept_free
    ink = theme.now.faint if place.status is Status.OPEN else theme.now.text
    canvas.text(place.name, (left, y - 13), 23, ink, Weight.SEMIBOLD, room=room)
    text, ink = _presence(place, is_own)
    canvas.text(text, (left, y + 15), 17, ink, room=room)


def _presence(place: Place, is_own: bool) -> tuple[str, Colour]:
    if place.stand_in:
        return "Away: a machine plays", theme.DANGER
    if place.status is Status.MACHINE:
        return kind_of(Player(place.name, place.kind)), theme.now.muted
    if place.status is Status.OPEN:
        return "Waiting for a guest…", theme.GOLD
    if place.status is Status.AWAY:
        return "Dropped out", theme.DANGER
    if is_own:
        return "At this screen", theme.GOOD
    return "At the host’s screen" if place.kind == HUMAN else "Connected", theme.GOOD
