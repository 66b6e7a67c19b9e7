"""What is worth a reaction in Fortify: regions changing hands, artillery, and wasted turns."""

from collections.abc import Iterator

from game.core.frame_source import Frame
from game.core.setup import Seat
from game.fortify.field import Attempt, Fate, holdings, stock
from game.fortify.rules import Fortify, FortifyState, Tried
from scenes.tables.moment import Moment, new_lead

_FEW_LEFT = 2
"""With no more artillery than this in the stock, a region that changes hands may settle it."""
_MISHAPS = {
    Fate.OCCUPIED: ("square_taken", "A square that was taken"),
    Fate.NO_STOCK: ("none_left", "None left in the stock"),
    Fate.BESIDE_INFANTRY: ("thrown_back", "A piece thrown back"),
    Fate.BESIDE_ARTILLERY: ("thrown_back", "A piece thrown back"),
}


def moments_between(
    rules: Fortify, before: FortifyState, frame: Frame[FortifyState]
) -> list[Moment]:
    found: list[Moment] = []
    for attempt in (event.attempt for event in frame.events if isinstance(event, Tried)):
        seat = attempt.player - 1
        if attempt.fate is not Fate.PLACED:
            topic, caption = _MISHAPS[attempt.fate]
            found.append(Moment(topic, seat, 0.05, caption=caption, is_mishap=True))
            continue
        left = stock(frame.view.board)["A"]
        if attempt.kind == "A" and left:
            found.append(Moment("artillery", seat, 0.08, caption="Artillery in place"))
        elif attempt.kind == "A":
            found.append(Moment("last_artillery", seat, 0.19, caption="The last artillery"))
        found += _regions(rules, before, frame.view, attempt, is_late=left <= _FEW_LEFT)
    return found


def _regions(
    rules: Fortify, before: FortifyState, after: FortifyState, attempt: Attempt, *, is_late: bool
) -> Iterator[Moment]:
    was, now = (_holders(rules, state) for state in (before, after))
    seat, rival = attempt.player - 1, 2 - attempt.player
    for number, (old, new) in enumerate(zip(was, now, strict=True), 1):
        place, extra = f"Region {number}", 0.3 * is_late
        if new == seat != old:
            words = f"{place}!", f"{place} won"
            yield Moment("region", seat, 0.3 + extra, *words, old, place=place)
        elif old == rival and new is None:
            words = "Level again!", f"{place} made level"
            yield Moment("levelled", seat, 0.25 + extra, *words, rival, place=place)
    yield from new_lead(*([held.count(one) for one in rules.setup.seats] for held in (was, now)))


def _holders(rules: Fortify, state: FortifyState) -> list[Seat | None]:
    return [one.holder and one.holder - 1 for one in holdings(state.board, rules.regions)]
