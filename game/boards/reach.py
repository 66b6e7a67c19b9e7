"""Distances over a map's borders."""

from collections.abc import Iterable, Sequence


def steps_from(starts: Iterable[int], borders: Sequence[Iterable[int]]) -> dict[int, int]:
    """Every place that can be reached, with the fewest steps to it.

    >>> steps_from([0], [[1], [0, 2], [1], []])
    {0: 0, 1: 1, 2: 2}
    """
    steps = dict.fromkeys(starts, 0)
    for place in (queue := list(steps)):
        for onward in borders[place]:
            if onward not in steps:
                steps[onward] = steps[place] + 1
                queue.append(onward)
    return steps
