"""Which animations show a step's events."""

from collections.abc import Callable, Iterator

from game.conquest.state import (
    HIDDEN,
    Claimed,
    ConquestView,
    Drew,
    Fought,
    Left,
    Marched,
    MissionsDealt,
    NamedCapital,
    Phase,
    Placed,
    Seized,
    Traded,
    TurnBegan,
    Won,
)
from game.conquest.variants import Goal
from game.core.frame_source import Frame
from game.core.rules import Event
from game.core.words import armies_text, counted, possessive
from scenes.tables.conquest.animations import (
    Announcement,
    ConquestAnimation,
    Crowning,
    Fight,
    Flood,
    Lift,
    March,
    Muster,
)
from scenes.tables.conquest.card_animations import Deal, Pass, Reveal, ShowSet
from scenes.tables.conquest.hand import Hand
from scenes.ui.tray import Tray


class Staging:
    """The maker of one step's animations. `by_hand` is whether a person here has just acted."""

    def __init__(self, hand: Hand, tray: Callable[[Fought], Tray], *, by_hand: bool) -> None:
        self._hand, self._dealer, self._rules = hand, hand.dealer, hand.dealer.rules
        self._tray, self._by_hand = tray, by_hand

    def between(self, before: ConquestView, frame: Frame[ConquestView]) -> list[ConquestAnimation]:
        state, staged = before, []
        for event in frame.events:
            for animation in self._of(state, event):
                state = animation.after
                staged.append(animation)
        if frame.view.phase is Phase.OVER and HIDDEN in before.owners:
            staged.append(Lift(frame.view, before))
        if frame.view.phase is Phase.OVER and frame.view.missions:
            staged.append(Reveal(frame.view, self._dealer))
        return staged

    def _of(self, state: ConquestView, event: Event) -> Iterator[ConquestAnimation]:
        match event:
            case Claimed(seat=seat, territory=land):
                yield Muster(state, seat, ((land, 1),))
            case Placed(seat=seat, placings=placings) if not self.is_instant(state, event):
                yield Muster(state, seat, placings)
            case Fought():
                tray = self._tray(event)
                yield (fight := Fight(state, event, tray, 0.25 if self._by_hand else 0.5))
                if event.conquered:
                    yield Flood(fight.after, event, tray)
            case Marched():
                yield March(state, event)
            case NamedCapital():
                yield Crowning(state, event)
            case Traded() | Drew() | Seized() | MissionsDealt():
                yield self._of_cards(state, event)
            case TurnBegan() | Left() | Won():
                style, is_grave = self._dealer.styles[event.seat], not isinstance(event, TurnBegan)
                yield Announcement(state, style, self._news(event), grave=is_grave)

    def is_instant(self, state: ConquestView, event: Event) -> bool:
        """Whether it is a person's placing, which has no animation so that clicks can come fast."""
        return isinstance(event, Placed) and self._by_hand and state.phase is Phase.REINFORCE

    def _of_cards(self, state: ConquestView, event: Event) -> ConquestAnimation:
        name = self._rules.setup.name
        match event:
            case Traded():
                return ShowSet(state, event, self._hand)
            case Drew(card=card) if card and not self._hand.is_private:
                return Deal(state, card, self._hand)
            case Drew(seat=seat):
                return Pass(state, 1, f"{name(seat)} draws a card")
            case Seized(seat=seat, victim=victim, count=count):
                words = f"{name(seat)} takes {possessive(name(victim))} {counted(count, 'card')}"
                return Pass(state, count, words)
        return Pass(state, len(state.order), "The missions are dealt", missions=True)

    def _news(self, event: TurnBegan | Left | Won) -> tuple[str, str]:
        name = self._rules.setup.name(event.seat)
        match event:
            case TurnBegan(round=number, income=due):
                placing = f"  ·  {armies_text(due.total)} to place" if due else ""
                return f"{name}’s turn", f"Round {number}{placing}"
            case Left(resigned=True):
                return f"{name} resigns", "Their land stays, and only defends"
            case Left():
                return f"{name} is out", "Their last land has fallen"
        how = {Goal.CAPITALS: "Every capital is taken", Goal.MISSIONS: "The mission is complete"}
        held = f"{self._rules.goals.share} territories are held"
        return f"{name} has done it!", how.get(self._rules.variants.goal, held)
