"""The Conquest map as a person uses it."""

from collections.abc import Iterator
from contextlib import suppress

from game.conquest.actions import parse, write
from game.conquest.rules import Conquest
from game.conquest.state import (
    OPENING,
    Claimed,
    ConquestView,
    Fought,
    Left,
    Marched,
    Phase,
    Placed,
    TurnBegan,
)
from game.conquest.world import Territory
from game.core.errors import IllegalAction
from game.core.frame_source import Frame
from game.core.rules import Event
from game.core.words import armies_text
from scenes.tables.atlas.table import MapTable
from scenes.tables.conquest import words
from scenes.tables.conquest.animations import (
    Announcement,
    ConquestAnimation,
    Fight,
    Flood,
    March,
    Muster,
)
from scenes.tables.conquest.controls import Controls
from scenes.tables.conquest.orders import Orders
from scenes.tables.conquest.painter import Painter, bonus_text, geography_of, owners_styles
from scenes.tables.table import Sketch, Stages
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import Input, Key
from scenes.ui.tray import Tray
from scenes.ui.widget import Refused, Widget

_PLACING = (Phase.DEPLOY, Phase.REINFORCE)
_MOST_LIT = 14
"""More outlines than this would point at nothing."""


class ConquestTable(MapTable[Conquest, ConquestView, ConquestAnimation]):
    """Conquest's table: the map, its dice and its controls."""

    rest = 0.12
    has_long_turns = True
    usual_buttons = 3

    def __init__(self, rules: Conquest, frame: Frame[ConquestView]) -> None:
        super().__init__(rules, frame, geography_of(rules.world.plan, rules.setup.artwork))
        self._world, self.styles = rules.world, owners_styles(rules.setup)
        self._thrown: tuple[Fought, Tray] | None = None
        self.panel = Controls(rules, Orders(rules, frame.view), lambda text: self.submit(text))
        self.arrived()

    @property
    def orders(self) -> Orders:
        return self.panel.orders

    def arrived(self) -> None:
        """The last roll stays on the table, and a conqueror stays in hand if it can go on."""
        self.panel.orders = Orders(self.rules, self.frame.view)
        last = self.frame.events[-1] if self.frame.events else None
        fights = [event for event in self.frame.events if isinstance(event, Fought)]
        self._lying = fights[0] if fights and self.frame.waiting else None
        if isinstance(last, Marched) and self.frame.view.phase is Phase.ATTACK:
            with suppress(IllegalAction):
                self.orders.take_up(last.target)

    def animate(self, frame: Frame[ConquestView]) -> Iterator[ConquestAnimation]:
        state = self.frame.view
        for event in frame.events:
            for animation in self._animations(state, event):
                state = animation.after
                yield animation

    def prompt(self) -> str:
        state, orders = self.frame.view, self.orders
        if state.phase is Phase.CLAIM:
            return "claim a free territory"
        if state.phase is Phase.CAPITAL:
            return "name your capital"
        if self.rules.market.is_forced(state, state.hand):
            return "trade a set of cards"
        if state.phase in _PLACING:
            return f"place {armies_text(state.reserves[state.turn])}"
        verb = "move armies" if orders.fortifying else "attack"
        if orders.source is not None:
            return f"{verb} from {self._world.names[orders.source]} to where?"
        if orders.fortifying:
            return "choose where to move armies from"
        return "choose where to attack from" if orders.ways() else "you have no attack left"

    def commentary(self) -> str:
        state, names, playing = (
            self.frame.view,
            self._world.names,
            next(iter(self.animations), None),
        )
        if isinstance(playing, Fight | Flood):
            return words.clash(self._world, state, playing.fought.source, playing.fought.target)
        if isinstance(playing, March):
            marched = playing.marched
            return f"{names[marched.source]} sends {marched.count} to {names[marched.target]}"
        if isinstance(playing, Announcement):
            return playing.words[0] if playing.grave else f"Next: {playing.words[0]}"
        if not self.orders.way:
            return ""
        source, target = self.orders.way
        if self.panel.moving:
            return f"Move armies from {names[source]} to {names[target]}"
        return words.clash(self._world, state, source, target)

    def advice(self) -> str:
        state, orders = self.frame.view, self.orders
        if self.animations or state.phase is Phase.OVER:
            return ""
        if state.phase is Phase.REINFORCE:
            return words.income_sum(self._world, state)
        if self.seat is None:
            return ""
        if state.phase is Phase.DEFEND and state.battle:
            attacker, defender = map(self.rules.setup.name, (state.turn, self.seat))
            if state.battle.keep:
                return f"{attacker} blitzes. {defender}, choose your dice"
            return f"{attacker} rolls {state.battle.dice}. {defender}, choose your dice"
        if orders.way and self.panel.moving:
            return f"{state.armies[orders.way[0]] - self.panel.count.value} will stay behind"
        if orders.way:
            return f"{words.odds(state, *orders.way)} to conquer if you fight on, as Blitz does"
        if orders.fortifying:
            return "One move to a neighbour, which ends your turn"
        return {
            Phase.CLAIM: "A whole continent brings extra armies every turn",
            Phase.DEPLOY: "Players take turns to click their own land, or Auto places the rest",
        }.get(state.phase, "Attack as often as you like, then fortify or end your turn")

    def stages(self) -> Stages:
        phase = self.frame.view.phase
        if phase in OPENING:
            return Stages(("Setting up",), 0)
        playing = next(iter(self.animations), None)
        fortifying = playing.marched.fortifies if isinstance(playing, March) else False
        current = 2 if fortifying or self.orders.fortifying else int(phase is not Phase.REINFORCE)
        return Stages(("Reinforce", "Attack", "Fortify"), None if phase is Phase.OVER else current)

    def controls(self) -> list[Widget]:
        return [] if self.seat is None else self.panel.widgets()

    def rare_controls(self) -> list[Widget]:
        return [] if self.seat is None else self.panel.rare_widgets()

    def cancel(self) -> bool:
        return not self.animations and self.seat is not None and self.orders.step_back()

    def suggest(self, sketch: Sketch) -> None:
        while self.cancel():
            pass
        self.sketch, self._lying = sketch, None
        if self.seat is None:
            self.panel.orders = Orders(self.rules, self.frame.view)
        for land in parse(self._world, sketch.action).lands:
            self.bring_into_view(land)

    def choices(self) -> list[Territory]:
        return self.orders.choices()

    def choose(self, land: Territory) -> None:
        state = self.frame.view
        if state.phase in (Phase.CLAIM, Phase.CAPITAL):
            self.submit(write(self._world, state.phase, land))
        elif state.phase in _PLACING:
            count = min(self.panel.batch.value, state.reserves[state.turn])
            self.submit(write(self._world, "place", land, number=count))
        elif state.phase is Phase.DEFEND:
            raise Refused("choose your dice for the defence first")
        elif state.phase is Phase.OCCUPY:
            raise Refused("choose how many armies move in first")
        else:
            try:
                self.orders.choose(land)
            except IllegalAction as error:
                raise Refused(error.cause) from None
            self._lying = self._lying if self.orders.under_way else None
            self.play_sound("pick")

    def choose_secondary(self, land: Territory | None) -> None:
        placed = self.frame.view.placed
        if not self.cancel() and self.seat is not None and land is not None and placed:
            self.panel.take_back(land)

    def pick_up(self, land: Territory) -> bool:
        if self.frame.view.phase is Phase.ATTACK:
            with suppress(IllegalAction):
                self.orders.take_up(land)
                return True
        return False

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and self.seat is not None and self._panel_key(event):
            return True
        return super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self.map, self.rect, self.styles)
        state, way = self.frame.view, self.orders.way
        if self.animations:
            self.animations[0].draw(painter)
            return
        painter.land(state)
        choices = self.choices() if self.seat is not None else []
        self._light(painter, choices)
        chips = self._draw_sketch(painter, self.sketch) if self.sketch else {}
        if self.orders.source is not None and self.pointed in choices and not self.panel.moving:
            way = self.orders.source, self.pointed or 0
        if way:
            painter.arrow(*way, theme.GOLD if way == self.orders.way else theme.WHITE)
        armies = state.armies.tolist()
        if way and self.panel.moving and self.seat is not None:
            armies[way[0]] -= self.panel.count.value
            armies[way[1]] += self.panel.count.value
        painter.armies(state.owners.tolist(), armies)
        for land, count in state.placed if self.orders.source is None else ():
            painter.chip(land, bonus_text(count))
        if way and state.phase is Phase.ATTACK and not (self.orders.fortifying or way[1] in chips):
            painter.chip(way[1], words.odds(state, *way))
        for land, text in chips.items():
            painter.chip(land, text, self.sketch.colour if self.sketch else theme.GOLD, rise=-1)
        if self._lying:
            painter.tray(self._tray(self._lying), 1, (self._lying.source, self._lying.target))

    def _draw_sketch(self, painter: Painter, sketch: Sketch) -> dict[Territory, str]:
        """Draw what lies under the armies, and return the figures that go over them."""
        state, action = self.frame.view, parse(self._world, sketch.action)
        piles, battle = words.placings(self._world, state, action), state.battle
        lands = [land for land, _ in piles] or action.lands
        lands = [battle.source, battle.target] if action.verb == "occupy" and battle else lands
        for land in lands:
            painter.light(land, sketch.colour)
        if piles or len(lands) < 2:
            return {land: bonus_text(count) for land, count in piles}
        source, target = lands
        painter.arrow(source, target, sketch.colour)
        fights = action.verb in ("attack", "blitz")
        return {
            target: words.odds(state, source, target) if fights else bonus_text(*action.numbers)
        }

    def _light(self, painter: Painter, choices: list[Territory]) -> None:
        orders = self.orders
        if self.pointed_out is not None:
            for land in self._world.continents[self.pointed_out].territories:
                painter.light(land, self.geography.regions[self.pointed_out].colour)
            return
        if orders.source is not None or (len(choices) <= _MOST_LIT and not self.sketch):
            for land in choices:
                painter.light(
                    land, theme.WHITE, strong=orders.source is not None and not orders.way
                )
        if orders.source is not None and (orders.way or self.seat is not None):
            painter.light(orders.source, theme.GOLD)
        for marked in {orders.target, self.pointed} - {orders.source}:
            if marked is not None:
                painter.light(marked, theme.WHITE, strong=marked in (orders.target, *choices))

    def _panel_key(self, key: Key) -> bool:
        """Keys that work the controls while the focus stays on the map."""
        panel, phase = self.panel, self.frame.view.phase
        if panel.moving:
            return panel.move.activate() if key.name == "Enter" else panel.count.handle(key)
        if key.name in ("1", "2", "3") and phase in _PLACING:
            return panel.batch.choose(list(panel.batch.labels)[int(key.name) - 1])
        if phase is not Phase.ATTACK or not self.orders.way:
            return False
        if key.name in ("1", "2", "3"):
            return panel.dice.choose(int(key.name))
        return key.name == "Enter" and self.cursor == self.orders.target and panel.roll.activate()

    def _tray(self, fought: Fought) -> Tray:
        if self._thrown is None or self._thrown[0] is not fought:
            colours = self.styles[fought.seat].colour, self.styles[fought.defender].colour
            self._thrown = fought, Tray(words.last_throw(self._world, fought, colours))
        return self._thrown[1]

    def _animations(self, state: ConquestView, event: Event) -> Iterator[ConquestAnimation]:
        name, by_hand = self.rules.setup.name, self.seat is not None
        match event:
            case Claimed(seat=seat, territory=land):
                yield Muster(state, seat, ((land, 1),))
            case Placed() if by_hand and state.phase is Phase.REINFORCE:
                self.play_sound("step")  # with no animation, so that clicks can come fast
            case Placed(seat=seat, placings=placings):
                self.bring_into_view(placings[0][0])
                yield Muster(state, seat, placings)
            case Fought():
                self.bring_into_view(event.target)
                fight = Fight(state, event, self._tray(event), 0.25 if by_hand else 0.5)
                yield from [fight, Flood(fight.after, event, self._tray(event))][
                    : 1 + event.conquered
                ]
            case Marched():
                yield March(state, event)
            case TurnBegan(seat=seat, round=number, income=due):
                told = (
                    f"{name(seat)}’s turn",
                    f"Round {number}" + (f"  ·  {armies_text(due.total)} to place" if due else ""),
                )
                yield Announcement(state, self.styles[seat], told, grave=False)
            case Left(seat=seat, resigned=resigned):
                why = (
                    "Their land stays, and only defends"
                    if resigned
                    else "Their last land has fallen"
                )
                told = f"{name(seat)} resigns" if resigned else f"{name(seat)} is out", why
                yield Announcement(state, self.styles[seat], told, grave=True)
