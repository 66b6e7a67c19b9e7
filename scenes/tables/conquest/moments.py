"""What is worth a reaction in Conquest: continents, capitals, cards, last stands and the dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from game.conquest.holdings import income
from game.conquest.odds import losses
from game.conquest.rules import Conquest
from game.conquest.state import (
    HIDDEN,
    NEUTRAL,
    ConquestView,
    Fought,
    Left,
    NamedCapital,
    Seized,
    Traded,
    TurnBegan,
)
from game.conquest.variants import Goal
from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import counted, spelled
from scenes.tables.moment import BIG, KNOCKOUT, Moment, new_lead

_GREAT_INCOME = 12
_STREAK = 4
"""So many armies lost by one side, and a third as many or fewer by the other, is luck."""
_HEROIC_LOSSES = 6
"""What an attacker must lose to a smaller force, for that to be a last stand on any land."""


def moments_between(
    rules: Conquest, before: ConquestView, frame: Frame[ConquestView]
) -> list[Moment]:
    """Under fog, a battle is known only to its two sides, as far as anybody can tell."""
    found: list[Moment] = []
    for event in frame.events:
        if isinstance(event, Fought):
            outcome = _conquest if event.conquered else _last_stand
            of_battle = (*_dice(rules, before, event), *outcome(rules, before, frame.view, event))
            found += (replace(one, is_secret=HIDDEN in before.owners) for one in of_battle)
        elif isinstance(event, Left) and not event.resigned:
            found.append(Moment(KNOCKOUT, before.turn, 0.9, "Knockout!", "A knockout", event.seat))
        elif isinstance(event, Traded):
            size = min(0.48, 0.1 + event.worth / 70)  # never big, as the set itself is on show
            caption = f"A set worth {event.worth} armies"
            found.append(Moment("trade", event.seat, size, caption=caption, count=event.worth))
        elif isinstance(event, Seized):
            caption, count = f"{counted(event.count, 'card')} seized", event.count
            found.append(Moment("loot", event.seat, 0.3, "", caption, event.victim, count=count))
        elif isinstance(event, NamedCapital):
            place = rules.world.names[event.territory]
            found.append(Moment("crowning", event.seat, 0.19, "", "A new capital", place=place))
        elif isinstance(event, TurnBegan) and HIDDEN not in frame.view.owners:
            found += _turn(rules, frame.view, event)
    return found


def _turn(rules: Conquest, view: ConquestView, began: TurnBegan) -> Iterator[Moment]:
    if began.income and (due := began.income.total) >= _GREAT_INCOME:
        caption = f"{spelled(due)} new armies"
        yield Moment("reinforcements", began.seat, 0.08, caption=caption, count=due)
    if rules.variants.goal in (Goal.SHARE, Goal.CAPITALS) and began.seat in rules.goals.close(view):
        yield Moment("near_goal", began.seat, 0.19, caption="Close to winning")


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
    if fought.target in after.capitals:
        held = sum(int(after.owners[at] == seat) for at in after.capitals if at is not None)
        size, caption = min(0.85, BIG + 0.08 * held), f"The capital in {place} falls"
        yield moment("capital", size=size, shout="A capital!", caption=caption, place=place)
    for name, bonus, lands in world.continents:
        if fought.target not in lands or bonus <= 0:
            continue
        if (after.owners[lands] == seat).all():
            size, caption = _continent_size(rules, before, seat, bonus), f"All of {name} taken"
            yield moment("continent", size=size, shout=f"{name}!", caption=caption, place=name)
        elif _rival(before, fought) is not None and (before.owners[lands] == fought.defender).all():
            yield moment("break_in", size=0.19, caption=f"A way into {name}", place=name)
    if HIDDEN in before.owners:
        return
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
    is_last_land = HIDDEN not in after.owners and np.count_nonzero(after.owners == defender) == 1
    if is_last_land or lost >= max(_HEROIC_LOSSES, 1.5 * before.armies[target]):
        size, caption = min(0.85, BIG + 0.02 * lost), f"A last stand in {place}"
        yield Moment("last_stand", defender, size, "Last stand!", caption, fought.seat, place=place)
