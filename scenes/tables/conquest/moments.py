"""What is worth a reaction in Conquest: continents, last stands, knockouts and the dice."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from game.conquest.holdings import income
from game.conquest.odds import losses
from game.conquest.rules import Conquest
from game.conquest.state import NEUTRAL, ConquestView, Fought, Left, TurnBegan
from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import spelled
from scenes.tables.moment import BIG, KNOCKOUT, Moment, new_lead

_GREAT_INCOME = 12
_STREAK = 4
"""So many armies lost by one side, and a third as many or fewer by the other, is luck."""
_HEROIC_LOSSES = 6
"""What an attacker must lose to a smaller force, for that to be a last stand on any land."""


def moments_between(
    rules: Conquest, before: ConquestView, frame: Frame[ConquestView]
) -> list[Moment]:
    found: list[Moment] = []
    for event in frame.events:
        if isinstance(event, Fought):
            found += _dice(rules, before, event)
            outcome = _conquest if event.conquered else _last_stand
            found += outcome(rules, before, frame.view, event)
        elif isinstance(event, Left) and not event.resigned:
            found.append(Moment(KNOCKOUT, before.turn, 0.9, "Knockout!", "A knockout", event.seat))
        elif (
            isinstance(event, TurnBegan)
            and event.income
            and (due := event.income.total) >= _GREAT_INCOME
        ):
            caption = f"{spelled(due)} new armies"
            found.append(Moment("reinforcements", event.seat, 0.08, caption=caption, count=due))
    return found


def _rival(before: ConquestView, fought: Fought) -> Seat | None:
    """The defender, if that is somebody who still plays."""
    return None if fought.defender in (NEUTRAL, *before.out) else fought.defender


def _toll(fought: Fought) -> tuple[int, int]:
    """The armies that the attacker lost, and those that the defender did."""
    each = [losses(roll.red, roll.white) for roll in fought.rolls]
    return sum(lost for lost, _ in each), sum(won for _, won in each)


def _dice(rules: Conquest, before: ConquestView, fought: Fought) -> Iterator[Moment]:
    (lost, won), reds = _toll(fought), [roll.red for roll in fought.rolls]
    place = rules.world.names[fought.target]
    if (won >= _STREAK and won >= 3 * lost) or (reds == [(6, 6, 6)] and not lost):
        caption, rival = f"Wonderful dice in {place}", _rival(before, fought)
        yield Moment("lucky_dice", fought.seat, 0.16, "", caption, rival)
    elif (lost >= _STREAK and lost >= 3 * won) or reds == [(1, 1, 1)]:
        yield Moment("awful_dice", fought.seat, 0.17, "", f"Awful dice in {place}", is_mishap=True)


def _conquest(
    rules: Conquest, before: ConquestView, after: ConquestView, fought: Fought
) -> Iterator[Moment]:
    world, seat = rules.world, fought.seat
    moment = partial(Moment, seat=seat, victim=_rival(before, fought))
    place = world.names[fought.target]
    yield moment("land", size=0.03, caption=f"{place} taken", place=place)
    for name, bonus, lands in world.continents:
        if fought.target not in lands or bonus <= 0:
            continue
        if (after.owners[lands] == seat).all():
            size, caption = _continent_size(rules, before, seat, bonus), f"All of {name} taken"
            yield moment("continent", size=size, shout=f"{name}!", caption=caption, place=name)
        elif _rival(before, fought) is not None and (before.owners[lands] == fought.defender).all():
            yield moment("break_in", size=0.19, caption=f"A way into {name}", place=name)
    was, now = (
        [int(np.count_nonzero(state.owners == one)) for one in rules.setup.seats]
        for state in (before, after)
    )
    yield from (one for one in new_lead(was, now) if one.seat == seat)


def _continent_size(rules: Conquest, before: ConquestView, seat: Seat, bonus: int) -> float:
    """It is big if it is worth more than all the seat's others, and so not every time."""
    others = sum(worth for _, worth in income(rules.world, before.owners, seat).bonuses)
    return min(0.8, BIG + 0.04 * bonus) if bonus > others else 0.35


def _last_stand(
    rules: Conquest, before: ConquestView, after: ConquestView, fought: Fought
) -> Iterator[Moment]:
    """A greater force has been worn down until it is the greater no more."""
    source, target, defender = fought.source, fought.target, _rival(before, fought)
    was_greater = before.armies[source] > before.armies[target]
    if defender is None or not was_greater or after.armies[source] > after.armies[target]:
        return
    lost, place = _toll(fought)[0], rules.world.names[target]
    is_last_land = np.count_nonzero(after.owners == defender) == 1
    if is_last_land or lost >= max(_HEROIC_LOSSES, 1.5 * before.armies[target]):
        size, caption = min(0.85, BIG + 0.02 * lost), f"A last stand in {place}"
        yield Moment("last_stand", defender, size, "Last stand!", caption, fought.seat, place=place)
