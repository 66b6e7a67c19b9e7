"""What the status line asks of somebody who is giving orders."""

from game.core.setup import Seat
from game.core.words import armies_text
from game.diplomacy import legal
from game.diplomacy.orders import Verb
from game.diplomacy.realm import RACES, Realm
from game.diplomacy.state import DiplomacyView, Phase
from scenes.tables.diplomacy.draft import ARMY, HELPED, VERB, Draft
from scenes.ui.device import worded


def question_in_hand(realm: Realm, phase: Phase, draft: Draft) -> str | None:
    """What a half-made order still needs."""
    if draft.army is None:
        return None
    here = realm.names[draft.army]
    if phase is Phase.RESULTS and not draft.lit():
        return f"{here} has nowhere to retreat, and must disband"
    if draft.order:
        return None
    if draft.next_part() == HELPED:
        return f"which army should {here} support?"
    if (helped := draft.province(HELPED)) is not None:
        return f"is {realm.names[helped]} to stay, or to move?"
    return f"where should {here} {draft.clicked_verb()} to?"


def task(realm: Realm, view: DiplomacyView, draft: Draft, race: Seat) -> str:
    """What is left to do in this round."""
    phase, left = view.position.phase, len(draft.choices(ARMY)) - len(view.orders)
    if phase is Phase.ADJUST:
        due = legal.adjustment(realm, view.position, race)
        verb = "build up to" if due > 0 else "disband"
        return f"{verb} {armies_text(abs(due))} ({len(view.orders)} chosen)"
    if phase is Phase.RESULTS:
        return f"retreat {armies_text(left)}" if left else "see how it went, then end your turn"
    return f"give orders to {armies_text(left)}" if left else "every army has its order"


def introduction(race: Seat) -> str:
    return worded(f"You are the {RACES[race]}. Click a lit army, then where it should go")


def guidance(realm: Realm, phase: Phase, draft: Draft) -> str:
    """Where to click next."""
    helped = draft.province(HELPED)
    return worded(_guidance(phase, draft)).format("" if helped is None else realm.names[helped])


def _guidance(phase: Phase, draft: Draft) -> str:
    if phase is Phase.RESULTS:
        return "Click a lit province, or Disband" if draft.lit() else "Press Disband, or End Turn"
    if phase is Phase.ADJUST:
        return "Click a lit province to choose it, and again to change your mind"
    if (helped := draft.province(HELPED)) is not None:
        if helped not in draft.lit():
            return "Click the lit province that it will move to"
        return "Click {} again to defend it, or click where it will move"
    if draft.parts[VERB] is Verb.SUPPORT:
        return "Click one of the lit armies"
    if draft.army is None:
        return "Click an army, then where it should go. Stars are depots"
    return "Click it again to hold"
