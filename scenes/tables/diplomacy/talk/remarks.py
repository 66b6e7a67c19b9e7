"""What is said in the threads when a deal is offered, answered or broken, or a vote is cast."""

from collections.abc import Iterator

from game.core.chat import Said
from game.core.frame_source import Frame
from game.core.setup import Seat
from game.diplomacy import deals
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Deal, Dealt, DiplomacyView, Status, Voted, Warned
from scenes.tables.diplomacy.names import who
from scenes.tables.diplomacy.talk import wording
from scenes.tables.diplomacy.talk.offers import target
from scenes.tables.diplomacy.talk.replies import replies_to
from scenes.tables.talk import Remark


def remarks_on(rules: Diplomacy, frame: Frame[DiplomacyView]) -> Iterator[Remark]:
    view = frame.view
    for event in frame.events:
        match event:
            case Said():
                yield from replies_to(rules, view, event)
            case Voted(seat, for_a_draw):
                yield Remark(seat, None, "for_a_draw" if for_a_draw else "playing_on")
            case Warned(seat=seat, listener=listener, leader=leader) if _is_spoken(rules, event):
                facts = {"enemy": who(rules.setup, leader)}
                standings = wording.standings(rules, view.position)
                yield Remark(seat, (seat, listener), "warning", facts, standings)
            case Dealt(deal):
                yield from _about_deal(rules, view, deal)


def _is_spoken(rules: Diplomacy, warning: Warned) -> bool:
    """A person's warning to a machine only repeats what they have just typed."""
    people = rules.setup.people
    return warning.seat not in people or warning.listener in people


def _about_deal(rules: Diplomacy, view: DiplomacyView, deal: Deal) -> Iterator[Remark]:
    """A machine has something to say at every step. A person says only what they chose to."""
    place, foe = target(deal), deals.victim(rules.realm, view.position, deal)
    facts = {
        "place": "" if place is None else rules.realm.names[place],
        "enemy": "" if foe is None else who(rules.setup, foe),
    }
    players = rules.setup.players

    def remark(seat: Seat, topic: str, small_print: str = "", *, alarm: bool = False) -> Remark:
        return Remark(seat, deal.parties, topic, facts, small_print, alarm)

    if deal.traitor is not None:
        if players[deal.traitor].is_machine:
            yield remark(deal.traitor, "betrayer")
        broken = f"Broken: {wording.terms(rules, deal, view.seat)}."
        yield remark(deal.other(deal.traitor), "betrayed", broken, alarm=True)
    elif deal.status is Status.OFFERED:
        is_attack = deal.move and foe is not None and deal.mover == deal.proposer
        topic = "counter" if deal.is_counter else "attack" if is_attack else deal.terms
        yield remark(deal.proposer, f"offer_{topic}", wording.small_print(rules, deal, view.seat))
    else:
        is_agreed = deal.status is Status.AGREED
        topic = "agreed" if is_agreed else f"no_{deal.reason}" if deal.reason else "no"
        verdict = "Agreed." if is_agreed else "Declined."
        yield remark(deal.partner, topic, verdict * players[deal.partner].is_machine)
        is_countered = any(one.is_counter for one in deals.offers_to(view.deals, deal.proposer))
        if players[deal.proposer].is_machine and (is_agreed or not is_countered):
            yield remark(deal.proposer, "glad" if is_agreed else "rebuffed")
