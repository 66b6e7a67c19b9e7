"""What the panels say about a game of Tsuro."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Surface

from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import all_of, counted
from game.tsuro.board import Spot
from game.tsuro.rules import Tsuro, read
from game.tsuro.state import Ejected, Entered, Glide, Hand, Laid, TsuroView, glides
from game.tsuro.tiles import exits
from scenes.tables.moment import Moment
from scenes.tables.narrator import Caption, Feat, Narrator, Privacy, Prize, Standing
from scenes.tables.tsuro.moments import moments_between
from scenes.tables.tsuro.room import room_chart, room_share
from scenes.tables.tsuro.tileart import STYLES, tile_sprite
from scenes.ui import device
from scenes.ui.chart import Chart

TsuroFrame = Frame[TsuroView]
_INWARD = "down", "left", "up", "right"
"""The way that a stone is heading, by the side of the square that it is to enter."""

_BY_MOUSE = (
    "Click a tile in your hand to take it. Turn it with the wheel, another click, or Q and E. The "
    "board shows where everyone would go, and a click on the lit square lays it."
)
_BY_FINGER = (
    "Tap a tile in your hand to take it, and again to turn it. The board shows where everyone "
    "would go. Then choose Lay it."
)


class TsuroNarrator(Narrator[Tsuro, TsuroView]):
    """The words and numbers around Tsuro's table."""

    styles = STYLES
    ledger_row_height = 46

    def __init__(self, rules: Tsuro) -> None:
        super().__init__(rules)
        self.ledger_title = "Hands" if rules.has_open_hands and rules.plan.classic else ""

    def mode(self) -> str:
        return "Classic" if self.rules.plan.classic else "Large board"

    def progress_text(self, frame: TsuroFrame) -> str:
        view = frame.view
        if not self.rules.plan.classic:
            return f"round {view.position.round}"
        note = "starting marks" if view.position.round == 1 else f"{view.pile_size} in the pile"
        return f"round {view.position.round}  ·  {note}"

    def round(self, view: TsuroView) -> int:
        return view.position.round

    def describe(self, view: TsuroView, action: str) -> str:
        choice = read(action)
        place = f"column {choice.x + 1}, row {choice.y + 1}"
        if isinstance(choice, Spot):
            return f"start at {place}"
        if choice.port:
            return f"a tile at {place}"
        seat = view.position.turn or 0
        own = next(one for one in glides(view.position.board, seat, choice) if one.seat == seat)
        return "a glide out of the game" if own.leaves else f"a glide of {_course(own)}"

    def standing(self, frame: TsuroFrame, seat: Seat) -> Standing:
        position, left = frame.view.position, dict(frame.view.position.left)
        if seat in position.ejected:
            is_forced = seat in frame.view.by_referee or self.rules.setup.players[seat].is_machine
            return Standing("ejected" if is_forced else "resigned", out=True)
        if seat in left:
            return Standing(f"out in round {left[seat]}", out=True)
        start, board = position.board.starts[seat], position.board
        crossed = len(board.route(start)) - 1 if start else 0
        is_next = position.first_in_line == seat and bool(frame.waiting)
        ride = f"rode {counted(crossed, 'tile')}"
        detail = "first in line" * is_next
        return Standing(ride, room_share(board, seat), detail, bar_label="room to move")

    def ledger(self, frame: TsuroFrame) -> list[Prize]:
        def faces(hand: Hand) -> list[Callable[[int], Surface]]:
            return [partial(tile_sprite, exits(tile, 0)) for tile in hand]

        return [
            Prize(STYLES[seat].colour, self.rules.setup.name(seat), "", seat, faces(hand))
            for seat, hand in enumerate(frame.view.hands)
            if hand
        ]

    def privacy(self, frame: TsuroFrame, seat: Seat) -> Privacy:
        """A fresh hand is used at once, so only a kept one needs hiding."""
        if self.rules.has_open_hands or not self.rules.plan.classic:
            return Privacy.OPEN
        return Privacy.NONE if frame.view.position.round == 1 else Privacy.CURTAIN

    def warning(self, frame: TsuroFrame) -> str | None:
        laid = (event for event in frame.events if isinstance(event, Laid))
        gone = [
            self.rules.setup.name(one.seat) for event in laid for one in event.glides if one.leaves
        ]
        if not gone:
            return None
        return f"{gone[0]} is out" if len(gone) == 1 else f"{all_of(gone)} are out"

    def captions(self, frame: TsuroFrame) -> list[Caption]:
        match frame.events:
            case (Laid(seat=seat, round=number, glides=moves),):
                return [Caption(number, seat, self._outcome(seat, moves))]
            case (Entered(seat=seat),):
                return [Caption(1, seat, "takes a mark")]
            case (Ejected(seat=seat, round=number),):
                return [Caption(number, seat, self.standing(frame, seat).score)]
        return []

    def moments(self, before: TsuroFrame, frame: TsuroFrame) -> list[Moment]:
        return moments_between(frame)

    def charts(self, frames: Sequence[TsuroFrame]) -> list[Chart]:
        return [room_chart(self.rules, [frame.view.position for frame in frames])]

    def feats(self, frames: Sequence[TsuroFrame]) -> list[Feat]:
        moves = [(laid.seat, glide) for laid in _layings(frames) for glide in laid.glides]
        if not moves:
            return []
        longest = max((glide for _, glide in moves), key=lambda glide: len(glide.route))
        pushes = Counter(seat for seat, glide in moves if glide.leaves and glide.seat != seat)
        return [
            Feat("Longest glide", longest.seat, counted(len(longest.route) - 1, "tile")),
            *(Feat("Most knockouts", seat, str(n)) for seat, n in pushes.most_common(1)),
        ]

    def how_to_play(self) -> str:
        start = (
            "put your stone on a mark at the edge"
            if self.rules.plan.classic
            else "lay a tile on the rim, with your stone on a path that leads in"
        )
        hands = (
            "You keep three tiles, and those left when the tiles run out share the win."
            if self.rules.plan.classic
            else "You get new tiles for every turn."
        )
        hands += " Everybody can see them." * self.rules.has_open_hands
        return (
            f"Be the last stone on the board. First, {start}.\n\n"
            "On your turn, lay a tile in front of your stone. Every stone then follows its path as "
            "far as it goes. A stone that reaches the edge is out, and so are two that meet. You "
            f"may not put yourself out while you have another way. {hands} The bar on a player’s "
            "card shows the empty squares near their stone.\n\n"
            f"{_BY_FINGER if device.now.is_touched else _BY_MOUSE}"
        )

    def _outcome(self, seat: Seat, moves: Sequence[Glide]) -> str:
        """The biggest thing that a seat's tile did."""
        name = self.rules.setup.name
        if gone := [name(one.seat) for one in moves if one.leaves]:
            return f"{all_of(gone)} out"
        if pushed := [name(one.seat) for one in moves if one.seat != seat]:
            return f"moves {all_of(pushed)}"
        return _course(moves[0]) if moves else ""  # a host may send none


def _course(glide: Glide) -> str:
    """How far a stone goes, and which way it then faces."""
    way = _INWARD[glide.route[-1].port // 2]
    return f"{counted(len(glide.route) - 1, 'tile')}, heading {way}"


def _layings(frames: Sequence[TsuroFrame]) -> Iterator[Laid]:
    return (event for frame in frames for event in frame.events if isinstance(event, Laid))
