"""Slug Diplomacy's table: what the map, its panels and the status line show."""

from collections.abc import Hashable, Iterator
from functools import cache, partial

from game.core.frame_source import Frame
from game.core.words import all_of
from game.diplomacy import legal
from game.diplomacy.actions import orders_after
from game.diplomacy.orders import Order
from game.diplomacy.realm import Province
from game.diplomacy.reasons import reason, told
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Left, Phase, Position, Regrouped, Resolved
from scenes.tables.diplomacy import prompts
from scenes.tables.diplomacy.animations import (
    Announcement,
    Battle,
    DiplomacyAnimation,
    Reckoning,
    Regrouping,
    Resolution,
    all_at_once,
    standing,
    story_of,
)
from scenes.tables.diplomacy.draft import ARMY, HELPED
from scenes.tables.diplomacy.log import departure
from scenes.tables.diplomacy.lookback import Lookback
from scenes.tables.diplomacy.marks import planned
from scenes.tables.diplomacy.ordering import OrderingTable
from scenes.tables.diplomacy.painter import Painter
from scenes.tables.diplomacy.plates import Sheet, draw_sheet, sheet_for
from scenes.tables.diplomacy.track import draw_track
from scenes.tables.diplomacy.turns import Turn, is_resolution, turn_between, turns_until
from scenes.tables.table import Stages
from scenes.ui import device, theme
from scenes.ui.canvas import Canvas
from scenes.ui.widget import Widget

_STAGES = {Phase.ORDERS: "Diplomacy", Phase.RESULTS: "Resolution", Phase.ADJUST: "Adjustment"}


class DiplomacyTable(OrderingTable):
    """Slug Diplomacy's table, with the round in hand or an earlier turn on show."""

    landmark = Resolved
    is_crowded = False
    """Whether it has so many orders even before they are resolved that the map is dimmed."""

    def __init__(self, rules: Diplomacy, frame: Frame[DiplomacyView]) -> None:
        super().__init__(rules, frame)
        self.lookback = Lookback(self._turns)
        self._round: Hashable = None
        self._followed: DiplomacyAnimation | None = None
        self.arrived()

    @property
    def turn_on_show(self) -> Turn | None:
        """The resolution whose orders are on the map, or that ended the game."""
        is_past = self.frame.view.position.phase in (Phase.RESULTS, Phase.OVER)
        return self.lookback.turn or (self._last_turn() if is_past else None)

    @property
    def shows_a_mover(self) -> bool:
        return not self.animations

    @property
    def has_a_choice(self) -> bool:
        position = self.frame.view.position
        return self.seat is not None and bool(legal.commands(self._realm, position, self.seat))

    @property
    def pointed(self) -> Province | None:
        """Its ring would lie over a story's words."""
        return None if self.animations else super().pointed

    @property
    def _looks_back(self) -> bool:
        """A deal that is being pointed out comes first."""
        return bool(self.lookback.turn and not self.desk.pointing)

    def arrived(self) -> None:
        """A watcher gets time to read a resolution, and none is spent on orders that are secret."""
        view = self.frame.view
        unhurried = set(self.frame.waiting).isdisjoint(self.rules.setup.people)
        self.rest = 1.6 if is_resolution(self.frame) and unhurried else 0.02
        self._last_turn = cache(lambda: next(self._turns(), None))
        self._given = {order: self._commander(order.at) for order in view.orders}
        self._planned = planned(self._given)
        if self._round != self.rules.turn(view):
            self._round = self.rules.turn(view)
            self.lookback.close()

    def animate(self, frame: Frame[DiplomacyView]) -> Iterator[DiplomacyAnimation]:
        before, after = self.frame.view.position, frame.view.position
        for event in frame.events:
            if isinstance(event, Resolved) and self.tells_stories:
                yield from story_of(turn_between(self.frame, frame), self.rules)
            elif isinstance(event, Resolved):
                yield all_at_once(turn_between(self.frame, frame), self._realm)
            elif isinstance(event, Regrouped):
                yield Regrouping(before, event)
            elif isinstance(event, Left):
                why = (
                    "Their armies hold, in civil disorder"
                    if event.quit
                    else "They have no army and no home depot"
                )
                yield Announcement(after, event.seat, departure(self.rules, event), why)

    def commentary(self) -> str:
        if self.desk.pointing:
            return self.desk.pointing.prompt()
        if self.animations:
            return self.animations[0].commentary
        if turn := self.lookback.turn:
            return f"Looking back at turn {turn.number}"
        if self.seat is not None or not self.frame.waiting:
            return ""
        setup, waiting = self.rules.setup, self.frame.waiting
        people = [seat for seat in waiting if seat in setup.people]  # machines hold nobody up
        names = [setup.name(seat) for seat in people or waiting]
        # A long list would not fit beside a replay's controls, and the players' cards say who.
        is_short = len(names) <= (3 if people else 2)
        return f"Waiting for {all_of(names) if is_short else f'{len(names)} players'}"

    def advice(self) -> str:
        draft, phase = self.draft, self.frame.view.position.phase
        if self.desk.pointing:
            return self.desk.pointing.advice()
        if self.animations:
            means = "A tap" if device.now.is_touched else "Any click or key"
            return f"{means} skips ahead" * isinstance(self.animations[0], Battle)
        if failure := self._failure_to_explain():
            return failure
        is_reading = self.seat is not None and phase is Phase.RESULTS and not draft.choices(ARMY)
        if self.lookback.turn or is_reading:
            has_failures = any(one.failure for one in self._position_on_show().outcomes)
            verb = "Tap" if device.now.is_touched else "Point at"
            return f"{verb} an army with a black sign to see why it failed" * has_failures
        if (order := self._previewed()) and (breach := self.desk.breach(order)):
            return breach
        if phase is Phase.ORDERS and draft.army is None and (note := self.desk.note(self.pointed)):
            return note
        if self.seat is None:
            return ""
        if phase is Phase.ORDERS and draft.army is None and self.frame.view.position.turn == 1:
            return prompts.introduction(self.seat)
        return prompts.guidance(self._realm, phase, draft)

    def stages(self) -> Stages:
        phase = self.frame.view.position.phase
        resolving = any(isinstance(one, Resolution | Reckoning) for one in self.animations)
        resolving |= self._looks_back
        current = 1 if resolving else list(_STAGES).index(phase) if phase in _STAGES else None
        return Stages(tuple(_STAGES.values()), current)

    def controls(self) -> list[Widget]:
        return self.lookback.controls() if self._looks_back else super().controls()

    def cover_tracks(self) -> None:
        super().cover_tracks()
        self.lookback.close()

    def cancel(self) -> bool:
        return self.lookback.close() or super().cancel()

    def choose(self, land: Province) -> None:
        """A click on an earlier turn's map only comes back from it."""
        if not self.lookback.close() or self.desk.pointing:
            super().choose(land)

    def tap(self, land: Province, *, is_again: bool) -> None:
        if not self._looks_back:
            super().tap(land, is_again=is_again)

    def update(self, seconds: float) -> bool:
        """Where the map is zoomed for a finger, the view goes to each part of a turn's story."""
        changed, playing = super().update(seconds), next(iter(self.animations), None)
        if playing and playing is not self._followed:
            self._followed = playing
            self.show_all(playing.scene)
        return changed

    def pick_up(self, land: Province) -> bool:
        return not self.lookback.turn and super().pick_up(land)

    def handy_controls(self) -> list[Widget]:
        position = self.frame.view.position
        has_one = position.outcomes and position.phase is not Phase.RESULTS and self.recall
        is_busy = self.animations or self.lookback.turn or self.desk.pointing
        return [self.lookback.opener] if has_one and not is_busy else []

    @property
    def has_public_aside(self) -> bool:
        return False

    def fittings(self) -> list[Widget]:
        view = self.frame.view
        ordered = {order.at for order in view.orders}
        form = [] if self._sheet() else self.form.widgets(view.position.phase, ordered)
        is_told_over = device.now.is_phone and bool(self.animations)
        return [] if is_told_over else [*form, *super().fittings()]

    def shortcut(self, key: str) -> bool:
        if self.lookback.turn and key in ("PageUp", "PageDown"):
            self.lookback.step(1 if key == "PageDown" else -1)
            return True
        return super().shortcut(key)

    def paint(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self.map, self.rect, self._realm)
        position = self._position_on_show()
        if self.animations:
            key = self.animations[0], *self.rect
            canvas.part(key, partial(self._paint_panels, canvas, position))
            self.animations[0].draw(painter)
            return
        self._paint_panels(canvas, position)
        if self._looks_back:
            painter.resolved(position.holders.tolist(), position.outcomes)
            self._light_pointed(painter)
            painter.outcomes(position.outcomes)
        else:
            self._paint_round(painter, position)

    def _paint_panels(self, canvas: Canvas, position: Position) -> None:
        if self.track:
            holders = position.holders[self._realm.depots].tolist()
            depots = {race: holders.count(race) for race in legal.survivors(position)}
            draw_track(canvas, self.track, self.rules.goal, depots)
        if self.aside and (sheet := self._sheet()):
            draw_sheet(canvas, self.aside, sheet)
        else:
            is_awaited = self.draft.choices(ARMY) and not self.animations
            self.form.draw(
                canvas, "Use the lists, or the map" if is_awaited else "No orders to give"
            )

    def _paint_round(self, painter: Painter, position: Position) -> None:
        """The position as it stands, with the orders given, advised and in hand."""
        outcomes = position.outcomes if position.phase is Phase.RESULTS else ()
        if outcomes:
            painter.resolved(position.holders.tolist(), outcomes)
            self._light(painter)
            painter.outcomes(outcomes)
        else:
            painter.land(position.holders.tolist())
            self.desk.paint_under(painter)
            self._light(painter)
            painter.labels(dimmed=self.is_crowded)
            painter.armies(standing(position))
        advised, ink = self._advised(), self.sketch.colour if self.sketch else None
        given = {} if advised and self.seat is None else self._given
        if advised:
            hinted = planned(dict.fromkeys(advised, 0))
            painter.orders([m._replace(ink=ink) for m in hinted if m.order not in given], "advice")
        if given:
            painter.orders(self._planned, "given")
        if previewed := self._previewed():
            painter.order(0, previewed, ink=theme.WHITE)
        for order in advised:
            painter.change(self.frame.view.seat or 0, order, outcomes, ink)
        for order, race in given.items():
            painter.change(race, order, outcomes)
        if not outcomes:
            self.desk.paint_over(painter)

    def _position_on_show(self) -> Position:
        if self.animations:
            return self.animations[0].position
        turn = self.lookback.turn
        return turn.after if turn and self._looks_back else self.frame.view.position

    def _turns(self) -> Iterator[Turn]:
        return turns_until(self.recall, self.frame.step) if self.recall else iter(())

    def _sheet(self) -> Sheet | None:
        """A turn's gains and losses have the form's place while there is no order to give."""
        is_wanted = self.frame.view.position.phase is Phase.ORDERS or self.draft.choices(ARMY)
        turn = self.lookback.turn or (None if is_wanted else self._last_turn())
        return sheet_for(turn, self.rules) if turn else None

    def _advised(self) -> tuple[Order, ...]:
        given = self.frame.view.orders
        given = given if self.seat is None else ()
        return orders_after(self._realm, given, self.sketch.action) if self.sketch else ()

    def _light(self, painter: Painter) -> None:
        draft = self.draft
        lit = self._idle_armies() if draft.army is None else draft.lit()
        is_choosing = self.seat is not None and (draft.army is not None or not self.sketch)
        lit = lit if is_choosing and not draft.order else []
        for at in self.desk.pointing.choices() if self.desk.pointing else lit:
            painter.light(at, theme.WHITE)
        if self.frame.view.position.phase is Phase.ADJUST and not self.desk.pointing:
            painter.rings(lit)
        for part in (ARMY, HELPED):
            if (chosen := draft.province(part)) is not None:
                painter.light(chosen, theme.GOLD)
        self._light_pointed(painter)

    def _light_pointed(self, painter: Painter) -> None:
        if self.pointed is not None:
            painter.light(self.pointed, theme.WHITE, strong=False)

    def _failure_to_explain(self) -> str:
        """Of the resolution on show: one at the province that is pointed at, or else one's own."""
        position = self._position_on_show()
        outcomes = position.outcomes if position.phase is Phase.RESULTS else ()
        failed = [one for one in outcomes if one.failure or one.rout]
        pointed = [one for one in failed if self.pointed in (one.order.at, one.order.to)]
        pointed.sort(key=lambda one: one.order.at != self.pointed)
        own = [one for one in failed if one.race == self.seat and not self.draft.choices(ARMY)]
        for one in pointed or own:
            return f"{told(one.order, self._names)}: {reason(one, outcomes, self._names)}"
        return ""
