"""Learning, within one game, how the rivals choose their orders.

An army's *aim* is the province where its order acts. Each aim has some plain features, and a
logistic model of which aims are chosen is fitted again after every turn. It knows nothing of who is
playing. For each rival, the model is used as far as it has foreseen more than reasoning has.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.core.setup import Seat
from game.diplomacy.machines import habit_kernels
from game.diplomacy.machines.kernels import TO, Flags, Floats, Ints
from game.diplomacy.machines.search_kernels import Field
from game.diplomacy.realm import NOBODY, RACES
from game.diplomacy.state import Position

_USUAL = {
    "its own province": 0.0,
    "what it aimed at last turn": 0.0,
    "another's depot": 2.0,
    "that, by its owner's share": 0.0,
    "its own depot, with an enemy near": 2.0,
    "that, by the enemy's share": 0.0,
    "prizes next door": 1.0,
    "prizes further off": 1.0,
    "an enemy's army": 0.0,
    "a friend's army": 0.0,
}
"""The features of an aim, with their weights before anything has been seen."""
_STUBBORNNESS = 0.3
"""How hard the weights are drawn back to those."""
_FADING, _SURPRISE = 0.85, 0.03
_LEAST_SHARE = 0.08


class _Forecast(NamedTuple):
    """What was expected of the rivals' armies in one turn. Arrays are `[army, aim]`."""

    turn: int
    armies: Ints
    races: Ints
    aims: Ints
    features: Floats
    is_open: Flags
    by_habit: Floats
    by_reason: Floats


class Habits:
    """What one machine has noticed of its rivals' ways."""

    def __init__(self, race: Seat, random: Random) -> None:
        self._race, self._random = race, random
        self._weights = self._usual = np.array(list(_USUAL.values()))
        self._forecast: _Forecast | None = None
        self._seen: list[tuple[Floats, Flags, Flags]] = []
        self._credit = np.zeros(len(RACES))
        """By how much habit has foreseen each race better than reasoning has, lately."""

    def mix_into(self, guesses: Ints, field: Field, position: Position) -> None:
        """In some of the reasoned guesses, have a rival follow its habits instead."""
        self._learn(position)
        armies = np.flatnonzero(
            (field.races != NOBODY) & (field.races != self._race) & ~field.bound
        )
        races, aims = (
            field.races[armies],
            np.column_stack([np.arange(len(field.races)), field.neighbours]),
        )
        is_open = np.arange(aims.shape[1]) <= field.degrees[armies, None]
        is_open[:, 1:] &= ~field.barred[races[:, None], aims[armies, 1:]]
        features, contested = _features(field, position, armies, aims[armies])
        odds = np.zeros(aims.shape)
        odds[armies] = _odds(features, is_open, self._weights)
        by_reason = (guesses[:, armies, TO, None] == aims[armies]).mean(axis=0)
        seen = aims[armies], features, is_open, odds[armies], by_reason
        self._forecast = _Forecast(position.turn, armies, races, *seen)
        for race in np.unique(races).tolist():
            share = np.clip(1 / (1 + np.exp(-self._credit[race])), _LEAST_SHARE, 1 - _LEAST_SHARE)
            rows = self._random.sample(range(len(guesses)), round(share * len(guesses)))
            own, chosen = armies[races == race], np.array(rows, np.int64)
            habit_kernels.draw_orders(own, aims, odds, contested[race], chosen, guesses)

    def _learn(self, position: Position) -> None:
        """From the last resolution, if it is of the turn that it last looked at."""
        forecast, aimed = self._forecast, _last_aims(position)
        if not forecast or forecast.turn != position.turn - 1:
            return
        chosen = (forecast.aims == aimed[forecast.armies, None]) & forecast.is_open
        known = chosen.any(axis=1)
        habit, reason = (
            np.log(_SURPRISE + (odds * chosen).sum(axis=1))
            for odds in (forecast.by_habit, forecast.by_reason)
        )
        credit = np.bincount(forecast.races, (habit - reason) / 2, len(RACES))
        self._credit = _FADING * self._credit + credit
        self._seen = [
            *self._seen[-24:],
            (forecast.features[known], forecast.is_open[known], chosen[known]),
        ]
        self._fit(*(np.concatenate(parts) for parts in zip(*self._seen, strict=True)))

    def _fit(self, features: Floats, is_open: Flags, chosen: Flags) -> None:
        """Two of Newton's steps, each of a bounded length."""
        for _ in range(2):
            odds = _odds(features, is_open, self._weights)
            centred = features - (odds[..., None] * features).sum(axis=1, keepdims=True)
            slope = centred[chosen].sum(axis=0) - _STUBBORNNESS * (self._weights - self._usual)
            spread = (centred * np.sqrt(odds)[..., None]).reshape(-1, len(slope))
            step = np.linalg.solve(spread.T @ spread + _STUBBORNNESS * np.eye(len(slope)), slope)
            self._weights = self._weights + step / max(1, np.abs(step).max() / 2)


def _odds(features: Floats, is_open: Flags, weights: Floats) -> Floats:
    scores = np.where(is_open, (features * weights).sum(axis=2), -np.inf)
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def _last_aims(position: Position) -> Ints:
    """By province, of the army that was there; or −1."""
    aims = np.full(len(position.armies), -1)
    for one in position.outcomes:
        aims[one.order.at] = one.order.to
    return aims


def _features(field: Field, position: Position, armies: Ints, aims: Ints) -> tuple[Floats, Flags]:
    """`[army, aim, feature]`, and `[race, province]`: whether an enemy is there or beside it."""
    races, is_depot = np.arange(len(RACES))[:, None], np.zeros(len(field.races), bool)
    is_depot[field.depots] = True
    counts = np.bincount(field.holders[field.depots] % (len(RACES) + 1), minlength=len(RACES) + 1)
    shares = len(RACES) * counts / len(field.depots)
    enemies = (field.races != NOBODY) & (field.races != races)
    near = field.steps <= 1
    menace = (near * (enemies * (shares[field.races] + 0.01))[:, None]).max(axis=2)
    foreign = is_depot & (field.holders != races)
    threatened = is_depot & ~foreign & (menace > 0)
    prizes = foreign * (0.3 + shares[field.holders]) + threatened * menace
    by_place: Sequence[Floats | Flags] = (
        foreign,
        foreign * shares[field.holders],
        threatened,
        threatened * menace,
        np.log(0.3 + (near * prizes[:, None]).sum(axis=2)),
        np.log(0.01 + (0.4**field.steps * prizes[:, None]).sum(axis=2)),
        enemies,
        field.races == races,
    )
    places = np.stack(by_place, axis=2)[field.races[armies, None], aims]
    own = np.stack([aims == armies[:, None], aims == _last_aims(position)[armies, None]], axis=2)
    return np.concatenate([own, places], axis=2), menace > 0
