"""What the panels say about a game of Fortify."""

from collections.abc import Sequence

from game.boards.grids import square_name
from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import counted
from game.fortify.field import KINDS, LAST_TURN, Fate, Holding, holdings, kind_for, verdict
from game.fortify.rules import Fortify, FortifyState, Resigned, Tried
from scenes.tables.fortify.moments import moments_between
from scenes.tables.fortify.signs import REGION_COLOURS
from scenes.tables.moment import Moment
from scenes.tables.narrator import Caption, Feat, Narrator, Prize, Standing
from scenes.ui import device
from scenes.ui.chart import Chart, Tally, TallyRow

FortifyFrame = Frame[FortifyState]

_FATES = {
    Fate.PLACED: "",
    Fate.OCCUPIED: "taken",
    Fate.NO_STOCK: "none left",
    Fate.BESIDE_INFANTRY: "back",
    Fate.BESIDE_ARTILLERY: "back",
}


class FortifyNarrator(Narrator[Fortify, FortifyState]):
    """The words and numbers around Fortify's table."""

    has_free_colours = True
    round_noun = "Turn"
    ledger_title = "Regions"

    def mode(self) -> str:
        return "Players choose" if self.rules.has_choices else "All by chance"

    def progress_text(self, frame: FortifyFrame) -> str:
        """A set position is not to look like the end of somebody else's game."""
        if self.rules.setup.position is not None:
            return f"{counted(LAST_TURN - frame.view.turns, 'turn')} left"
        return f"turn {frame.view.turns + bool(frame.waiting)} of {LAST_TURN}"

    def round(self, view: FortifyState) -> int:
        return min(view.turns + 1, LAST_TURN)

    def describe(self, view: FortifyState, action: str) -> str:
        verb, *square = action.lower().split()
        return f"{KINDS[kind_for(view.die)]} on {square[0]}" if view.die and square else verb

    def standing(self, frame: FortifyFrame, seat: Seat) -> Standing:
        if frame.view.resigned == seat:
            return Standing("resigned", out=True)
        held = self._holdings(frame)
        led = sum(one.holder == seat + 1 for one in held)
        pieces = sum(sum(one.counts[seat].values()) for one in held)
        return Standing(counted(led, "region"), led / len(held), counted(pieces, "piece"))

    def ledger(self, frame: FortifyFrame) -> list[Prize]:
        return [
            Prize(
                REGION_COLOURS[region],
                f"Region {region + 1}",
                "guns " + "–".join(str(counts["A"]) for counts in one.counts),
                one.holder and one.holder - 1,
            )
            for region, one in enumerate(self._holdings(frame))
        ]

    def warning(self, frame: FortifyFrame) -> str | None:
        return None

    def captions(self, frame: FortifyFrame) -> list[Caption]:
        match frame.events:
            case (Tried(number=number, attempt=attempt), *_):
                square = "" if attempt.fate is Fate.NO_STOCK else square_name(attempt.y, attempt.x)
                text = f"{KINDS[attempt.kind]} {square}"
                return [Caption(number, attempt.player - 1, text, _FATES[attempt.fate])]
            case (Resigned(seat=seat),):
                return [Caption(frame.view.turns + 1, seat, "resigns")]
        return []

    def moments(self, before: FortifyFrame, frame: FortifyFrame) -> list[Moment]:
        return moments_between(self.rules, before.view, frame)

    def charts(self, frames: Sequence[FortifyFrame]) -> list[Chart | Tally]:
        rows, name = [], self.rules.setup.name
        for region, one in enumerate(self._holdings(frames[-1]), 1):
            holder = name(one.holder - 1) if one.holder else "nobody"
            rows.append(TallyRow(f"Region {region}: {holder}", note=verdict(one)))
            for seat, counts in enumerate(one.counts):
                figures = sum(counts.values()), *counts.values()
                rows.append(TallyRow(name(seat), self.styles[seat], figures))
        return [Tally(("total", *KINDS.values()), rows)]

    def feats(self, frames: Sequence[FortifyFrame]) -> list[Feat]:
        attempts = [e.attempt for frame in frames for e in frame.events if isinstance(e, Tried)]
        guns = [one.player - 1 for one in attempts if one.kind == "A" and one.fate is Fate.PLACED]
        return [Feat("Guns placed", seat, str(guns.count(seat))) for seat in self.rules.setup.seats]

    def how_to_play(self) -> str:
        square = "you choose its square" if self.rules.has_choices else "chance picks its square"
        sign = "A tap on a region" if device.now.is_phone else "Each region’s sign"
        return (
            f"Hold more of the four regions after {LAST_TURN} turns.\n\n"
            f"On your turn a die picks a piece from the shared stock, and {square}: 1 or 2 is "
            "infantry, 3 or 4 artillery (a gun), and 5 or 6 cavalry. A piece that lands beside any "
            "infantry, or beside two guns, is thrown back, whoever owns them. It stays on any "
            "lit square.\n\n"
            "A region goes to the player who alone meets the first of these that anyone meets: "
            "troops (infantry and cavalry) on more than half of it; at least 25% more guns than "
            "the other; five guns in a row. It is nearly always the guns that decide, and "
            "there are only ten.\n\n"
            f"{sign} says who holds it and what would take it. Once none can change "
            "hands, you may skip to the end."
        )

    def _holdings(self, frame: FortifyFrame) -> list[Holding]:
        return holdings(frame.view.board, self.rules.regions)
