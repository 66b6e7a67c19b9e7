"""The compiled drawing of a race's orders from the odds of each army's aims."""

import numpy as np

from game.core.jit import kernel, lean
from game.diplomacy.machines.kernels import HELPED, TO, Flags, Floats, Ints


@kernel
def draw_orders(
    own: Ints, aims: Ints, odds: Floats, contested: Flags, rows: Ints, guesses: Ints
) -> None:
    """Give some armies of one race their orders, in some `rows` of the guesses.

    `aims` and `odds` are `[province, n]`. Where two armies aim at one place, the second supports
    the first if that is contested, and otherwise thinks again.
    """
    for row in rows:
        profile, first = guesses[row], np.random.randint(len(own))
        for at in own:
            profile[at, TO], profile[at, HELPED] = _drawn(aims[at], odds[at]), -1
        for n in range(len(own)):
            at = own[(first + n) % len(own)]
            for _ in range(6):
                to = profile[at, TO]
                if to == at or contested[to] or _leader(own, at, to, profile) < 0:
                    break
                profile[at, TO] = _drawn(aims[at], odds[at])
            if profile[at, TO] != at:
                profile[at, HELPED] = _leader(own, at, profile[at, TO], profile)
        for at in own:
            for to in aims[at]:
                if profile[at, TO] == at and contested[to] and _leader(own, at, to, profile) >= 0:
                    profile[at, HELPED] = _leader(own, at, to, profile) if to != at else -1
                    profile[at, TO] = to


@lean
def _drawn(aims: Ints, odds: Floats) -> int:
    left = np.random.random()
    for n in range(len(aims)):
        left -= odds[n]
        if left < 0:
            return int(aims[n])
    return int(aims[0])


@lean
def _leader(own: Ints, at: int, to: int, profile: Ints) -> int:
    """Another of the armies that stays in a province, or else one that moves there, or −1."""
    found = -1
    for other in own:
        ends_at = other if profile[other, HELPED] >= 0 else profile[other, TO]
        if other != at and ends_at == to and (found < 0 or other == to):
            found = other
    return found
