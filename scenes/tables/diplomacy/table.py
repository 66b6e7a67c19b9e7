"""The Diplomacy map as a person uses it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.core.frame_source import Frame
from game.core.words import all_of, armies_text, sentence
from game.diplomacy import legal
from game.diplomacy.actions import CANCEL, DRAW, NO_DRAW, READY, UNREADY, orders_after
from game.diplomacy.orders import Order, Verb, hold
from game.diplomacy.realm import RACES, Province
from game.diplomacy.reasons import reasons, told
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Left, Phase, Regrouped, Resolved
from scenes.tables.atlas.table import MapTable
from scenes.tables.diplomacy.animations import (
    Announcement,
    DiplomacyAnimation,
    Regrouping,
    Resolution,
    standing,
)
from scenes.tables.diplomacy.draft import ARMY, HELPED, TO, VERB, Draft
from scenes.tables.diplomacy.form import OrderForm
from scenes.tables.diplomacy.painter import Painter, geography_of
from scenes.tables.diplomacy.talk.desk import DealDesk
from scenes.tables.diplomacy.words import doubts
from scenes.tables.table import Stages
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.widget import Refused, Widget

_STAGES = {Phase.ORDERS: "Diplomacy", Phase.RESULTS: "Resolution", Phase.ADJUST: "Adjustment"}


class DiplomacyTable(MapTable[Diplomacy, DiplomacyView, DiplomacyAnimation]):
    """Slug Diplomacy's table: the map, and the form for orders."""

    usual_buttons = 3

    def __init__(self, rules: Diplomacy, frame: Frame[DiplomacyView]) -> None:
        super().__init__(rules, frame, geography_of(rules.realm.plan))
        self._realm, self._names = rules.realm, rules.realm.names
        self._drafted_for: object = None
        self._draft = Draft(rules.realm, frame.view.position, None)
        self.form = OrderForm(self._names, lambda: self.draft, self._enter, self._clear)
        self.talk = self.desk = DealDesk(rules, lambda: self.frame.view, self._say)
        self._verbs = {
            verb: Button(verb.capitalize(), partial(self._choose_verb, verb), key)
            for verb, key in ((Verb.HOLD, "O"), (Verb.SUPPORT, "S"), (Verb.DISBAND, "D"))
        }
        self._end = Button("End Turn", self._end_turn, "E")
        self._end.ends_turn = True
        self._resume = Button("Change my orders", lambda: self.submit(UNREADY), "U")
        self._offer_draw, self._agree_to_draw, self._take_back_draw = (
            Button(label, self._cast_vote, "V")
            for label in ("Offer draw", "Agree to draw", "Take back draw")
        )
        self.arrived()

    @property
    def draft(self) -> Draft:
        """It outlasts the other races' actions, but not the round or the person."""
        position = self.frame.view.position
        race = None if self.viewer in position.ready else self.viewer
        race = race if race in self.frame.waiting else None
        if self._drafted_for != (key := (position.turn, position.phase, race)):
            self._drafted_for, self._draft = key, Draft(self._realm, position, race)
            self._take_up_next_retreat()
        return self._draft

    @property
    def takes_choices(self) -> bool:
        return self.seat is not None or self.desk.pointing is not None

    def cover_tracks(self) -> None:
        super().cover_tracks()
        self.desk.cancel()

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self.form.place(self.aside)

    def interrupted(self) -> None:
        pass

    def arrived(self) -> None:
        """A watcher gets time to read a resolution, and none is spent on orders that are secret."""
        position = self.frame.view.position
        unhurried = set(self.frame.waiting).isdisjoint(self.rules.setup.people)
        resolved = any(isinstance(event, Resolved) for event in self.frame.events)
        self.rest = 1.6 if resolved and unhurried else 0.02
        shown = position.outcomes if position.phase is Phase.RESULTS else ()
        self._outcomes, self._reasons = shown, reasons(shown, self._names)

    def animate(self, frame: Frame[DiplomacyView]) -> Iterator[DiplomacyAnimation]:
        before, after = self.frame.view.position, frame.view.position
        for event in frame.events:
            if isinstance(event, Resolved):
                yield Resolution(before, event)
            elif isinstance(event, Regrouped):
                yield Regrouping(before, event)
            elif isinstance(event, Left):
                fate, why = (
                    ("quit", "Their armies hold, in civil disorder")
                    if event.quit
                    else ("have fallen", "They have no army and no home depot")
                )
                yield Announcement(after, event.seat, f"The {RACES[event.seat]} {fate}", why)

    def prompt(self) -> str:
        view, draft = self.frame.view, self.draft
        phase, left = view.position.phase, len(draft.choices(ARMY)) - len(view.orders)
        if phase is Phase.RESULTS and draft.army is not None and not draft.lit():
            return f"{self._names[draft.army]} has nowhere to retreat, and must disband"
        if draft.army is not None and not draft.order:
            here = self._names[draft.army]
            if draft.next_part() == HELPED:
                return f"which army should {here} support?"
            if (helped := draft.province(HELPED)) is not None:
                return f"support {self._names[helped]} to where?"
            return f"where should {here} {draft.clicked_verb()} to?"
        if phase is Phase.ADJUST:
            assert self.seat is not None
            due = legal.adjustment(self._realm, view.position, self.seat)
            task = f"{'build up to' if due > 0 else 'disband'} {armies_text(abs(due))}"
            return f"{task} ({len(view.orders)} chosen)"
        if phase is Phase.RESULTS:
            return f"retreat {armies_text(left)}" if left else "see how it went, then end your turn"
        return f"give orders to {armies_text(left)}" if left else "every army has its order"

    def commentary(self) -> str:
        if self.desk.pointing:
            return self.desk.pointing.prompt()
        if self.animations:
            return (
                "The orders are carried out" if isinstance(self.animations[0], Resolution) else "…"
            )
        if self.seat is not None or not self.frame.waiting:
            return ""
        names = [self.rules.setup.name(seat) for seat in self.frame.waiting]
        # A long list would not fit beside a replay's controls, and the players' cards say who.
        return f"Waiting for {all_of(names) if len(names) <= 2 else f'{len(names)} players'}"

    def advice(self) -> str:
        draft, phase = self.draft, self.frame.view.position.phase
        if self.desk.pointing:
            return self.desk.pointing.advice()
        if self.animations:
            return ""
        if (order := self._previewed()) and (breach := self.desk.breach(order)):
            return breach
        if failures := self._failures_to_explain():
            return failures[0]
        if phase is Phase.ORDERS and draft.army is None and (note := self.desk.note(self.pointed)):
            return note
        if self.seat is None:
            return ""
        if phase is Phase.RESULTS:
            return (
                "Click a lit province, or Disband"
                if draft.choices(ARMY)
                else "Point at an army to see why its order failed"
            )
        if phase is Phase.ADJUST:
            return "Click a lit province to choose it, and again to change your mind"
        if draft.parts[VERB] is Verb.SUPPORT:
            return (
                "Click one of the lit armies"
                if draft.next_part() == HELPED
                else "Its own province defends it there"
            )
        return (
            "Click an army, then where it should go"
            if draft.army is None
            else "Click it again to hold"
        )

    def stages(self) -> Stages:
        phase = self.frame.view.position.phase
        resolving = any(isinstance(one, Resolution) for one in self.animations)
        current = 1 if resolving else list(_STAGES).index(phase) if phase in _STAGES else None
        return Stages(tuple(_STAGES.values()), current)

    def controls(self) -> list[Widget]:
        view, draft = self.frame.view, self.draft
        position = view.position
        if self.desk.pointing:
            return self.desk.pointing.controls()
        votes = [one for one in self._votes() if one is not self._offer_draw]
        if self.seat is None:
            return (
                [*votes, self._resume]
                if self.viewer in position.ready and not self.animations
                else []
            )
        self._end.refusal = self.rules.why_not_ready(position, self.seat, view.orders)
        done = position.phase is Phase.ADJUST or len(view.orders) == len(draft.choices(ARMY))
        self._end.primary = done and draft.army is None
        verbs: list[Widget] = [
            one for verb, one in self._verbs.items() if verb in draft.choices(VERB)
        ]
        return verbs if len(verbs) > 1 else [*(verbs or votes), self._end]

    def rare_controls(self) -> list[Widget]:
        shown, ends = self.controls(), [self._end] * (self.seat is not None)
        return [one for one in (*ends, *self._votes()) if one not in shown]

    def _votes(self) -> list[Widget]:
        position = self.frame.view.position
        vote = self._agree_to_draw if position.votes else self._offer_draw
        vote = self._take_back_draw if self.viewer in position.votes else vote
        may_vote = position.phase is Phase.ORDERS and self.viewer in legal.survivors(position)
        return [vote] if may_vote and not self.animations else []

    def fittings(self) -> list[Widget]:
        view = self.frame.view
        ordered = {order.at for order in view.orders}
        return [*self.form.widgets(view.position.phase, ordered), *super().fittings()]

    def cancel(self) -> bool:
        return self.desk.cancel() or self._put_down()

    def _say(self, action: str) -> None:
        self.submit(action)

    def _put_down(self) -> bool:
        had_army = self.draft.army is not None
        self.draft.choose(ARMY, None)
        return had_army

    def follow(self, action: str) -> None:
        """The orders are given, and the turn is left for the player to end."""
        self.submit(action.removesuffix(f"; {READY}"))

    def choices(self) -> list[Province]:
        if self.desk.pointing:
            return self.desk.pointing.choices()
        ordered = {order.at for order in self.frame.view.orders}
        lit = self.draft.lit()
        return sorted(lit, key=ordered.__contains__) if self.draft.army is None else lit

    def choose(self, land: Province) -> None:
        draft, position = self.draft, self.frame.view.position
        if self.desk.pointing:
            self.desk.pointing.choose(land)
        elif position.phase is Phase.ADJUST or draft.army is None:
            self._take_up(land)
        elif land == draft.army and position.phase is Phase.ORDERS and not draft.parts[VERB]:
            self._give(hold(land))
        elif land == draft.army:
            draft.choose(ARMY, land)
        elif draft.next_part() == HELPED:
            if land not in draft.lit():
                here, there = self._names[draft.army], self._names[land]
                raise Refused(f"{here} can support no army in {there}: choose a lit one")
            draft.choose(HELPED, land)
            self._give_if_whole()
        elif land not in draft.lit() and land in draft.choices(ARMY):
            self._take_up(land)
        else:
            self._give(draft.ending_at(land))

    def choose_secondary(self, land: Province | None) -> None:
        if not self.cancel() and self.seat is not None and land is not None:
            self.submit(f"{CANCEL} {self._realm.keys[land]}")

    def pick_up(self, land: Province) -> bool:
        is_dragged = self.frame.view.position.phase is not Phase.ADJUST and not self.desk.pointing
        can = is_dragged and land in self.draft.choices(ARMY)
        if can:
            self.draft.choose(ARMY, land)
        return can

    def paint(self, canvas: Canvas) -> None:
        painter, view = Painter(canvas, self.map, self.rect, self._realm), self.frame.view
        self.form.draw(canvas)
        if self.animations:
            self.animations[0].draw(painter)
            return
        painter.land(view.position.holders.tolist())
        self.desk.paint_under(painter)
        self._light(painter)
        for one in self._outcomes:
            painter.order(one.race, one.order, failed=bool(one.failure))
        advised, ink = self._advised(), self.sketch.colour if self.sketch else None
        given = () if advised and self.seat is None else view.orders
        for order in advised:
            if order not in given:
                painter.order(0, order, ink=ink)
        for order in given:
            painter.order(view.seat or 0, order)
        if previewed := self._previewed():
            painter.order(0, previewed, ink=theme.WHITE)
        painter.labels()
        painter.armies(standing(view.position))
        for one in self._outcomes:
            if one.rout:
                painter.routed(one)
        for order in advised:
            painter.change(view.seat or 0, order, self._outcomes, ink)
        for order in given:
            painter.change(view.seat or 0, order, self._outcomes)
        self.desk.paint_over(painter)

    def _previewed(self) -> Order | None:
        """The order that a click, or Enter Order, would give."""
        draft, pointed = self.draft, self.pointed
        if self.desk.pointing:
            return None
        if pointed is not None and draft.next_part() == TO and pointed in draft.lit():
            return draft.ending_at(pointed)
        return draft.order

    def _advised(self) -> tuple[Order, ...]:
        given = self.frame.view.orders
        given = given if self.seat is None else ()
        return orders_after(self._realm, given, self.sketch.action) if self.sketch else ()

    def _light(self, painter: Painter) -> None:
        draft, ordered = self.draft, {order.at for order in self.frame.view.orders}
        lit = [at for at in draft.lit() if draft.army is not None or at not in ordered]
        is_choosing = self.seat is not None and (draft.army is not None or not self.sketch)
        lit = lit if is_choosing and not draft.order else []
        for at in self.desk.pointing.choices() if self.desk.pointing else lit:
            painter.light(at, theme.WHITE)
        for part in (ARMY, HELPED):
            if (chosen := draft.province(part)) is not None:
                painter.light(chosen, theme.GOLD)
        if self.pointed is not None:
            painter.light(self.pointed, theme.WHITE, strong=False)

    def _failures_to_explain(self) -> list[str]:
        """Of the last resolution: those at the province that is pointed at, or else one's own."""
        failed = [one for one in self._outcomes if one.order.at in self._reasons]
        pointed = [one for one in failed if self.pointed in (one.order.at, one.order.to)]
        pointed.sort(key=lambda one: one.order.at != self.pointed)
        own = [one for one in failed if one.race == self.seat and not self.draft.choices(ARMY)]
        return [
            f"{told(one.order, self._names)}: {self._reasons[one.order.at]}"
            for one in pointed or own
        ]

    def _take_up(self, land: Province) -> None:
        view, draft = self.frame.view, self.draft
        assert self.seat is not None
        if land not in draft.choices(ARMY):
            if view.position.phase is Phase.ORDERS and self.desk.approach(land):
                return
            raise Refused(legal.why_no_command(self._realm, view.position, self.seat, land))
        draft.choose(ARMY, land)
        if view.position.phase is not Phase.ADJUST:
            self.play_sound("pick")
        elif any(order.at == land for order in view.orders):
            self._clear()
        else:
            self._enter()

    def _take_up_next_retreat(self) -> None:
        """A dislodged army is in hand at once, as its province now shows the victor's."""
        if self.frame.view.position.phase is Phase.RESULTS:
            ordered = {order.at for order in self.frame.view.orders}
            left = (army for army in self._draft.choices(ARMY) if army not in ordered)
            self._draft.choose(ARMY, next(left, None))

    def _choose_verb(self, verb: Verb) -> None:
        self.draft.choose(VERB, verb)
        self._give_if_whole()

    def _give_if_whole(self) -> None:
        if self.draft.order:
            self._enter()

    def _enter(self) -> None:
        if order := self.draft.order:
            self._put_down()
            self._give(order)

    def _give(self, order: Order) -> None:
        assert self.seat is not None
        if fault := legal.fault(self._realm, self.frame.view.position, self.seat, order):
            raise Refused(fault)
        if breach := self.desk.breach(order):
            self.confirm("Break your word?", breach, ("Give the order", partial(self._send, order)))
        else:
            self._send(order)

    def _send(self, order: Order) -> None:
        self._put_down()
        self.submit(order.text(self._realm.keys))
        self.play_sound("step")
        self._take_up_next_retreat()

    def _clear(self) -> None:
        army = self.draft.army
        self._put_down()
        if army is not None:
            self.submit(f"{CANCEL} {self._realm.keys[army]}")

    def _cast_vote(self) -> None:
        self.submit(NO_DRAW if self.viewer in self.frame.view.position.votes else DRAW)

    def _end_turn(self) -> None:
        assert self.seat is not None
        if worries := doubts(self.rules, self.frame.view, self.seat):
            text = "\n\n".join(map(sentence, worries))
            self.confirm("End your turn?", text, ("End Turn", partial(self.submit, READY)))
        else:
            self.submit(READY)
