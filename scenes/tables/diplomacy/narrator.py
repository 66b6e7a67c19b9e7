"""What the panels say about a game of Slug Diplomacy."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from game.core.errors import IllegalAction
from game.core.frame_source import Frame
from game.core.setup import Seat
from game.core.words import armies_text, counted
from game.diplomacy import deals, legal
from game.diplomacy.actions import orders_after, write_answer, write_offer
from game.diplomacy.orders import Verb
from game.diplomacy.realm import RACES
from game.diplomacy.reasons import reasons, told
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import (
    Deal,
    Dealt,
    DiplomacyView,
    Left,
    Phase,
    Regrouped,
    Resolved,
    Status,
    Terms,
    Voted,
    Warned,
)
from scenes.tables.diplomacy.figures import STYLES
from scenes.tables.diplomacy.moments import moments_between
from scenes.tables.diplomacy.words import terms
from scenes.tables.moment import Moment
from scenes.tables.narrator import Caption, Feat, Narrator, Privacy, Question, Remark, Standing
from scenes.ui.chart import Chart

DiplomacyFrame = Frame[DiplomacyView]

_COUNTDOWN = 3
_MOST_TOLD = 2
_VERBS = {Terms.SUPPORT: "ask", Terms.HELP: "offer"}


class DiplomacyNarrator(Narrator[Diplomacy, DiplomacyView]):
    """The words and numbers around Slug Diplomacy's table."""

    round_noun = "Turn"
    loss_nouns = "depot", "depots"
    styles = STYLES
    plural_names = RACES
    after_resigning = "The race falls into civil disorder: its armies hold, and it builds no more."

    def mode(self) -> str:
        return ""

    def progress_text(self, frame: DiplomacyFrame) -> str:
        turn, last = frame.view.position.turn, self.rules.goal.last_turn
        return f"Turn {turn}" + (f" of {last}  ·  {last - turn} to go" if last else "")

    def round(self, view: DiplomacyView) -> int:
        return view.position.turn

    def describe(self, view: DiplomacyView, action: str) -> str:
        orders = orders_after(self.rules.realm, view.orders, action)
        orders = tuple(
            sorted(orders, key=lambda one: (one.verb is Verb.HOLD, one.helped is not None))
        )
        listed = [told(order, self.rules.realm.names) for order in orders[:_MOST_TOLD]]
        more = [f"and {len(orders) - len(listed)} more"] * (len(orders) > len(listed))
        return ", ".join(listed + more) or "end the turn with no orders"

    def decision(self, view: DiplomacyView) -> Hashable:
        return self.rules.turn(view)

    def standing(self, frame: DiplomacyFrame, seat: Seat) -> Standing:
        position = frame.view.position
        depots, armies = self.rules.strength(position, seat)
        pacts = [
            pact
            for pact in deals.pacts(frame.view.deals)
            if pact.other(frame.view.seat or 0) == seat
        ]
        bond = ("at peace" if pacts[0].terms is Terms.PEACE else "allied") if pacts else ""
        race = "" if self.rules.setup.name(seat) == RACES[seat] else RACES[seat]
        if seat in position.lost:
            return Standing("fallen", detail=race, out=True)
        if seat in position.quit:
            return Standing(f"civil disorder  ·  {armies_text(armies)}", detail=race, out=True)
        score = f"{counted(depots, 'depot')}  ·  {armies_text(armies)}"
        return Standing(
            score, detail=bond or race, ready=bool(frame.waiting) and seat not in frame.waiting
        )

    def privacy(self, frame: DiplomacyFrame, seat: Seat) -> Privacy:
        position = frame.view.position
        decides = position.phase is Phase.ORDERS or legal.commands(self.rules.realm, position, seat)
        return Privacy.CURTAIN if decides else Privacy.NONE

    def warning(self, frame: DiplomacyFrame) -> str | None:
        position, last = frame.view.position, self.rules.goal.last_turn
        if position.phase is not Phase.ORDERS:
            return None
        if position.votes:
            playing = len(legal.survivors(position))
            return f"{len(position.votes)} of {playing} races would agree to a draw"
        if last and (left := last + 1 - position.turn) <= _COUNTDOWN:
            return "Last turn: the most depots win" if left == 1 else f"{left} turns are left"
        return None

    def captions(self, frame: DiplomacyFrame) -> list[Caption]:
        names, rows = self.rules.realm.names, []
        for event in frame.events:
            if isinstance(event, Resolved):
                whys = reasons(event.outcomes, names)
                rows.append(Caption(event.turn, None, f"Turn {event.turn}"))
                # The viewer's own come last, where the log is scrolled to.
                for one in sorted(
                    event.outcomes, key=lambda o: (o.race == frame.view.seat, o.race)
                ):
                    why = whys.get(one.order.at, "")
                    rows.append(Caption(event.turn, one.race, told(one.order, names), why))
            elif isinstance(event, Regrouped):
                rows.append(Caption(event.turn, None, f"After turn {event.turn}"))
                rows += [
                    Caption(event.turn, r, told(order, names), why)
                    for r, order, why in event.changes
                ]
            elif isinstance(event, Left):
                fate = "quit" if event.quit else "have fallen"
                rows.append(Caption(event.turn, event.seat, f"The {RACES[event.seat]} {fate}"))
        return rows

    def pending(self, frame: DiplomacyFrame) -> list[Caption]:
        view, names = frame.view, self.rules.realm.names
        rows = [Caption(view.position.turn, view.seat, told(order, names)) for order in view.orders]
        return (
            [Caption(view.position.turn, None, "Your orders, still secret"), *rows] if rows else []
        )

    def remarks(self, frame: DiplomacyFrame) -> list[Remark]:
        remarks = []
        for event in frame.events:
            if isinstance(event, Voted):
                words = "We would agree to a draw." if event.for_a_draw else "We will play on."
                remarks.append(Remark(event.seat, None, words))
            elif isinstance(event, Dealt):
                remarks.append(self._remark(event.deal))
            elif isinstance(event, Warned):
                words = f"Beware of the {RACES[event.leader]}."
                remarks.append(Remark(event.seat, event.audience, words))
        return remarks

    def question(self, frame: DiplomacyFrame) -> Question | None:
        view = frame.view
        if view.seat is None or view.position.phase is not Phase.ORDERS:
            return None
        for offer in deals.offers_to(view.deals, view.seat):
            verb = _VERBS.get(offer.terms, "propose")
            text = f"The {RACES[offer.proposer]} {verb} {terms(self.rules.realm, offer)}."
            return Question(text, write_answer(offer, yes=True), write_answer(offer, yes=False))
        return None

    def proposals(self, frame: DiplomacyFrame, to: Sequence[Seat]) -> dict[str, list[str]]:
        view, realm, found = frame.view, self.rules.realm, dict[str, list[str]]()
        for partner in to:
            for label, deal in self._ideas(view, partner):
                try:
                    deals.check_offer(realm, view.position, view.deals, deal)
                except IllegalAction:
                    continue
                found.setdefault(label, []).append(write_offer(realm, deal))
        return dict(sorted(found.items(), key=lambda item: "PAS".index(item[0][0])))

    def moments(self, before: DiplomacyFrame, frame: DiplomacyFrame) -> list[Moment]:
        return moments_between(self.rules, before.view, frame)

    def charts(self, frames: Sequence[DiplomacyFrame]) -> list[Chart]:
        positions = (frame.view.position for frame in frames)
        by_turn = {one.turn - (one.phase is Phase.ORDERS): one for one in positions}
        lines = {
            style: [
                (float(turn), float(self.rules.strength(one, race)[0]))
                for turn, one in by_turn.items()
            ]
            for race, style in enumerate(STYLES)
        }
        return [Chart("Supply depots", "turns", lines)]

    def feats(self, frames: Sequence[DiplomacyFrame]) -> list[Feat]:
        turns = [e.outcomes for frame in frames for e in frame.events if isinstance(e, Resolved)]
        victories: Counter[Seat] = Counter()
        for outcomes in turns:
            races = {one.order.at: one.race for one in outcomes}
            victories.update(races[one.rout.attacker] for one in outcomes if one.rout)
        given = (one for outcomes in turns for one in outcomes if not one.failure)
        supports = Counter(one.race for one in given if one.order.verb is Verb.SUPPORT)
        return [
            Feat(title, race, counted(count, *noun))
            for title, tally, noun in (
                ("Most foes dislodged", victories, ("army", "armies")),
                ("Most support given", supports, ("order", "orders")),
            )
            for race, count in tally.most_common(1)
        ]

    def how_to_play(self) -> str:
        goal = self.rules.goal
        limit = f", or the most depots after {goal.last_turn} turns" if goal.last_turn else ""
        return (
            f"Take supply depots, marked with a star: each feeds one army. You win with "
            f"{self.rules.aim}{limit}.\n\n"
            "Everyone gives secret orders, and all take effect at once. An army can hold, move to "
            "a neighbouring province, or support another army’s hold or move next door. Mountains "
            "cannot be crossed; rivers and woods make no difference.\n\n"
            "There are no dice. An army has strength 1, plus 1 for each support, and the strongest "
            "takes the province. Equals bounce. An attack on a supporter cuts its support. A "
            "beaten army must retreat. After every second turn you build in your empty home "
            "depots, or disband, until your armies match your depots.\n\n"
            "Click an army and then a province, or use the lists on the right. Propose deals under "
            "Chat. Nothing enforces them, but machines keep their word and remember yours."
        )

    def _ideas(self, view: DiplomacyView, partner: Seat) -> Iterator[tuple[str, Deal]]:
        race, turn, names = view.seat, view.position.turn, self.rules.realm.names
        assert race is not None
        yield "Peace", Deal(race, partner, Terms.PEACE, turn)
        for enemy, name in enumerate(RACES):
            yield f"Alliance against the {name}", Deal(race, partner, Terms.ALLIANCE, turn, enemy)
        for order in (order for order in view.orders if order.verb is Verb.MOVE):
            deal = Deal(race, partner, Terms.SUPPORT, turn, move=(order.at, order.to))
            yield f"Support for {told(order, names)}", deal

    def _remark(self, deal: Deal) -> Remark:
        what = terms(self.rules.realm, deal)
        if deal.traitor is not None:
            return Remark(
                deal.other(deal.traitor), deal.parties, f"Betrayal! You promised {what}.", True
            )
        if deal.status is Status.OFFERED:
            return Remark(
                deal.proposer, deal.parties, f"We {_VERBS.get(deal.terms, 'propose')} {what}."
            )
        agreed = deal.status is Status.AGREED
        return Remark(deal.partner, deal.parties, f"Agreed: {what}." if agreed else "We decline.")
