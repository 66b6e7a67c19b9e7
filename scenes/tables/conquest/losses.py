"""What a player lost while somebody else had the screen."""

from collections.abc import Callable

from game.conquest.state import ConquestView, Fought, TurnBegan
from game.core.frame_source import Frame


def lost_since_last_turn(
    frame: Frame[ConquestView], recall: Callable[[int], Frame[ConquestView]]
) -> list[Fought]:
    """The conquests of the land of the seat in turn, the earliest first."""
    seat, now, lost = frame.view.turn, frame.view.round, list[Fought]()
    for event in (one for step in range(frame.step, 0, -1) for one in recall(step).events[::-1]):
        if isinstance(event, TurnBegan) and event.seat == seat and event.round < now:
            break
        if isinstance(event, Fought) and event.conquered and event.defender == seat:
            lost.append(event)
    return lost[::-1]
