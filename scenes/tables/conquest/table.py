"""The Conquest map as a person uses it."""

from collections.abc import Iterable
from contextlib import suppress

from pygame import FRect, Vector2

from game.conquest.actions import TRADE, parse, write
from game.conquest.rules import Conquest
from game.conquest.state import OPENING, UNCLAIMED, ConquestView, Fought, Marched, Phase, Placed
from game.conquest.world import Territory
from game.core.errors import IllegalAction
from game.core.frame_source import Frame
from scenes.tables.atlas.table import MapTable
from scenes.tables.conquest import aims, guidance, marks, words
from scenes.tables.conquest.animations import ConquestAnimation, March
from scenes.tables.conquest.badges import disc_of
from scenes.tables.conquest.card_animations import Reveal
from scenes.tables.conquest.continents import draw_races, sign_boxes
from scenes.tables.conquest.controls import Controls
from scenes.tables.conquest.dealer import Dealer
from scenes.tables.conquest.finder import Finder
from scenes.tables.conquest.fog import Clouds
from scenes.tables.conquest.goal_strip import draw_goal_strip, worth_text
from scenes.tables.conquest.hand import Hand
from scenes.tables.conquest.losses import lost_since_last_turn
from scenes.tables.conquest.orders import Orders
from scenes.tables.conquest.painter import Painter, geography_of, owners_styles, rims_of
from scenes.tables.conquest.staging import Staging
from scenes.tables.table import Sketch, Stages
from scenes.ui import device, theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from scenes.ui.inputs import Input, Key, Press, Release
from scenes.ui.tray import Tray
from scenes.ui.widget import Refused, Widget

_PLACING = (Phase.DEPLOY, Phase.REINFORCE)
_FOR_GOOD = {
    Phase.CLAIM: "Claim it",
    Phase.DEPLOY: "Place here",
    Phase.CAPITAL: "Make it my capital",
}
"""The phases whose choices cannot be taken back, each with the button that confirms a tap."""
_BY_CONTINENT, _CARDS = "W", ("C", "M")


class ConquestTable(MapTable[Conquest, ConquestView, ConquestAnimation]):
    """Conquest's table: the map, its dice, the viewer's hand and the controls."""

    rest = 0.12
    has_long_turns = True
    usual_buttons = 3

    def __init__(self, rules: Conquest, frame: Frame[ConquestView]) -> None:
        super().__init__(rules, frame, geography_of(rules.world.plan, rules.setup.artwork))
        self._world, self.styles = rules.world, owners_styles(rules.setup)
        self._rims, self.clouds = rims_of(rules), Clouds()
        self._thrown: tuple[Fought, Tray] | None = None
        self.hand = Hand(rules, frame.view)
        self.hand.dealer = Dealer(rules, self.geography, self.styles)
        self.finder = Finder(self._world.names, self.bring_into_view, self._go_to)
        self.panel = Controls(rules, Orders(rules, frame.view), self.hand, self._act)
        self.by_continent = False
        self._continents = Button("View by continent", self._switch_view, _BY_CONTINENT)
        self._confirm = Button("", lambda: self.choose(self._aimed or 0), primary=True)
        self._has_read_mission = self.hand.is_private
        self.arrived()

    @property
    def orders(self) -> Orders:
        return self.panel.orders

    @property
    def _finders(self) -> list[Widget]:
        return [] if device.now.is_phone else [self.finder]

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        slider, size = self._slider.rect, theme.now.text_size
        self.finder.rect = slider.move_to(h=16 + 22 * size).move_to(bottom=slider.y - 6)
        pieces = [FRect(self.centre(land) - (30, 20), (60, 56)) for land in range(self._world.size)]
        self.hand.place(Dealer(self.rules, self.geography, self.styles), rect, pieces)

    def arrived(self) -> None:
        """The last roll stays on the table, and a conqueror stays in hand if it can go on."""
        view, events = self.frame.view, self.frame.events
        self.panel.orders = Orders(self.rules, view)
        self.hand.follow(view)
        self._are_missions_out = view.phase is Phase.OVER and bool(view.missions)
        """Whether they lie turned over on the last position, until a click clears them away."""
        self._strip: tuple[ConquestView, bool, aims.Meter, int] | None = None
        self._lost: list[Fought] | None = None
        fights = [event for event in events if isinstance(event, Fought)]
        self._lying = fights[0] if fights and self.frame.waiting else None
        marches = [event for event in events if isinstance(event, Marched)]
        if marches and view.phase is Phase.ATTACK and not marches[0].fortifies:
            with suppress(IllegalAction):
                self.orders.take_up(marches[0].target)

    def animate(self, frame: Frame[ConquestView]) -> Iterable[ConquestAnimation]:
        staging = Staging(self.hand, self._tray, by_hand=self.seat is not None)
        for event in frame.events:
            if staging.is_instant(self.frame.view, event):
                self.play_sound("step")
            elif isinstance(event, Placed | Fought):
                self.bring_into_view(
                    event.target if isinstance(event, Fought) else event.placings[0][0]
                )
        return staging.between(self.frame.view, frame)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self.hand.update(seconds)
        may_act = self.seat == self.frame.view.turn and not self.animations
        return (may_act and self.panel.sweep_on(self.frame)) or changed

    def piece(self, land: Territory) -> tuple[Vector2, int]:
        return disc_of(self.map, land, int(self.frame.view.armies[land]))

    def cover_tracks(self) -> None:
        """Only under fog can the camera or the pointer give anything away."""
        self.hand.close()
        if self.rules.variants.has_fog:
            super().cover_tracks()

    def prompt(self) -> str:
        return guidance.prompt(self.rules, self.panel, self.hand)

    def commentary(self) -> str:
        if self.animations:
            return guidance.on_the_move(self.rules, self.frame.view, self.animations[0])
        if self.hand.shows_only_mission:
            return "Your secret mission"
        if self.seat is None and (awaited := guidance.awaited(self.rules, self.panel, self.frame)):
            return awaited
        return guidance.in_hand(self.rules, self.panel)

    def advice(self) -> str:
        if self.finder.text.strip():
            return self.finder.report
        if self.animations or self.frame.view.phase is Phase.OVER:
            return ""
        if self.by_continent:
            means = "A tap" if device.now.is_touched else "W, or Esc,"
            return f"The view by continent. {means} brings the players’ colours back"
        if self.panel.is_confirming and (land := self._aimed) is not None:
            return f"{self._world.names[land]}? Tap it again to be sure"
        if (lost := self._missed()) and not self.hand.is_open:
            return words.losses_text(self.rules, lost)
        return guidance.advice(self.rules, self.panel, self.hand, self.seat)

    def stages(self) -> Stages:
        phase = self.frame.view.phase
        if phase in OPENING:
            return Stages(("Setting up",), 0)
        playing = next(iter(self.animations), None)
        fortifying = playing.marched.fortifies if isinstance(playing, March) else False
        current = 2 if fortifying or self.orders.fortifying else int(phase is not Phase.REINFORCE)
        return Stages(("Reinforce", "Attack", "Fortify"), None if phase is Phase.OVER else current)

    def controls(self) -> list[Widget]:
        """A mission is held up for its owner before their first decision."""
        if self.seat is not None and self.hand.has_mission and not self._has_read_mission:
            self._has_read_mission = True
            self.hand.open(on_mission=True)
        self.panel.is_confirming = self._aimed is not None and not self.hand.is_open
        if self.panel.is_confirming:
            self._confirm.label = _FOR_GOOD[self.frame.view.phase]
            return [*self.panel.widgets(), self._confirm]
        sweeping = self.panel.for_sweeping(self.frame, is_waiting=self.seat is None)
        return sweeping or ([] if self.seat is None else self.panel.widgets())

    def rare_controls(self) -> list[Widget]:
        self._continents.label = f"View by {'player' if self.by_continent else 'continent'}"
        return [*([] if self.seat is None else self.panel.rare_widgets()), self._continents]

    def fittings(self) -> list[Widget]:
        if self.hand.is_open:
            return [self.hand]
        if self._are_missions_out and device.now.is_phone:
            return []
        return [*[self.hand] * (not self.hand.is_empty), *super().fittings(), *self._finders]

    def cancel(self) -> bool:
        if self.hand.close() or self.panel.stop_sweeping():
            return True
        if self.by_continent or self._are_missions_out:
            self.by_continent = self._are_missions_out = False
            return True
        return self._step_back()

    def interrupted(self) -> None:
        if not self.aside:
            self.hand.close()
        self._step_back()

    def suggest(self, sketch: Sketch) -> None:
        while self.cancel():
            pass
        self.sketch, self._lying = sketch, None
        if self.seat is None:
            self.panel.orders = Orders(self.rules, self.frame.view)
        action = parse(self._world, sketch.action)
        if action.verb == TRADE and self.frame.view.viewer == self.frame.view.turn:
            if not self.aside:  # as in the rule book, where nobody can open it
                self.hand.open()
            self.hand.show_set(action.cards)
        for land in action.lands:
            self.bring_into_view(land)

    def choices(self) -> list[Territory]:
        return self.orders.choices()

    def in_hand(self) -> list[Territory]:
        return self.orders.route if self._aimed is None else [self._aimed]

    def offered(self) -> dict[str, bool]:
        return {} if self.hand.is_open else super().offered()

    def is_in_view(self, at: Vector2) -> bool:
        is_covered = not self.hand.is_empty and self.hand.resting_place.collidepoint(at)
        return super().is_in_view(at) and not is_covered

    def tap(self, land: Territory, *, is_again: bool) -> None:
        if is_again or self._aimed is None:
            super().tap(land, is_again=is_again)

    @property
    def _aimed(self) -> Territory | None:
        """The territory that a finger has chosen for good, and has yet to confirm."""
        view, land = self.frame.view, self.cursor
        if not device.now.is_touched or view.phase not in _FOR_GOOD or None in (self.seat, land):
            return None
        owner = UNCLAIMED if view.phase is Phase.CLAIM else view.turn
        return land if view.owners[land] == owner else None

    def choose(self, land: Territory) -> None:
        state = self.frame.view
        if state.phase in (Phase.CLAIM, Phase.CAPITAL):
            self._act(write(self._world, state.phase, land))
        elif state.phase in _PLACING:
            self.panel.place(land)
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

    def shortcut(self, key: str) -> bool:
        if key == _BY_CONTINENT:
            self._switch_view()
        elif key not in _CARDS:
            return super().shortcut(key)
        elif self.frame.view.phase is Phase.OVER and self.frame.view.missions:
            self._are_missions_out ^= True
        elif not self.hand.close():
            self.hand.open()
        return True

    def handle(self, event: Input) -> bool:
        is_viewing = self._are_missions_out or (self.by_continent and device.now.is_touched)
        if isinstance(event, Release) and is_viewing:
            return self.cancel()
        if (
            isinstance(event, Press)
            and not device.now.is_touched
            and self._is_a_continents_name(event.at)
        ):
            self._switch_view()
            return True
        if isinstance(event, Key) and self.hand.is_open:
            return event.name != "Space" and self.hand.handle(event)
        if isinstance(event, Key) and self.seat is not None and self._panel_key(event):
            return True
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        """A table that stands alone has nobody to draw its fittings, so it draws the hand."""
        self.hand.follow(self.animations[0].state if self.animations else self.frame.view)
        super().draw(canvas)
        if self.aside:
            self._draw_goal(canvas, self.aside)
        elif not self.hand.is_empty:
            self.hand.draw(canvas)

    def paint(self, canvas: Canvas) -> None:
        by_continent = self.by_continent or self.pointed_out is not None
        first, *others = (one.rect for one in (*self.viewing_aids(), *self._finders))
        kept = [first.unionall(others)]
        kept += [] if self.hand.is_empty else [self.hand.resting_place]
        painter = Painter(
            canvas, self.map, self.rect, self.styles, self._rims, self.clouds, by_continent, kept
        )
        state = self.frame.view
        if self.animations:
            self.animations[0].draw(painter)
        elif self._are_missions_out and self.aside and not by_continent:
            Reveal(state, self.hand.dealer).draw_turned(painter)
        else:
            self._paint_still(painter)
        if self.finder.found:
            marks.draw_found(painter, self.finder.found[0])
        if by_continent:
            draw_races(painter, self.rules, state, self.figures())

    def _paint_still(self, painter: Painter) -> None:
        state = self.frame.view
        painter.land(state)
        if wanted := self._pointed_out():
            marks.draw_wanted(painter, state, wanted)
            return
        choices = None if self.seat is None else self.choices()
        for fought in self._missed():
            painter.light(fought.target, self.styles[fought.seat].colour)
        marks.draw_decision(painter, self.rules, self.panel, choices, self.pointed, self.sketch)
        if self._lying and not (self.hand.is_open or painter.by_continent):
            fighting = self._lying.source, self._lying.target
            painter.tray(self._tray(self._lying), 1, fighting)

    def _missed(self) -> list[Fought]:
        """The land that fell behind the curtain, until its owner begins to place armies."""
        view, is_curtained = self.frame.view, self.hand.is_private and self.rules.variants.has_fog
        if not (is_curtained and view.phase is Phase.REINFORCE and self.seat == view.turn):
            return []
        if self._lost is None and self.recall and not view.placed:
            self._lost = lost_since_last_turn(self.frame, self.recall)
        return self._lost or []

    def _pointed_out(self) -> list[Territory]:
        """What is being looked for: by name, in the ledger, on a card or for the mission."""
        if self.finder.found:
            return self.finder.found
        if self.pointed_out is not None:
            return self._world.continents[self.pointed_out].territories
        if (land := self.hand.pointed_land) is not None:
            return [land]
        if self.hand.is_open and self.viewer is not None:
            return aims.wanted_lands(self.rules, self.frame.view, self.viewer)
        return []

    def _draw_goal(self, canvas: Canvas, rect: FRect) -> None:
        """The viewer's, or else that of the seat in turn."""
        view = self.animations[0].state if self.animations else self.frame.view
        is_shown = self.hand.is_face_up
        if not self._strip or self._strip[0] is not view or self._strip[1] != is_shown:
            seat = view.turn if self.viewer is None or self.viewer in view.out else self.viewer
            is_secret = bool(view.mission and not view.missions and not is_shown)
            meter = None if is_secret else aims.meter(self.rules, view, seat)
            self._strip = view, is_shown, meter or aims.secret_meter(is_yours=is_secret), seat
        *_, meter, seat = self._strip
        canvas.keep(draw_goal_strip, rect, meter, self.styles[seat], worth_text(self.rules, view))

    def _act(self, action: str) -> None:
        self.hand.close()
        self.submit(action)

    def _step_back(self) -> bool:
        return not self.animations and self.seat is not None and self.orders.step_back()

    def _is_a_continents_name(self, at: Vector2) -> bool:
        if self.geography.coming or self.map.land_at(pixel := self.map.pixel(at)) is not None:
            return False
        return any(box.collidepoint(pixel) for box in sign_boxes(self.map).values())

    def _switch_view(self) -> None:
        self.by_continent = not self.by_continent

    def _go_to(self, land: Territory | None) -> None:
        self.calls_focus = True
        if land is not None:
            self.cursor = land
            self.bring_into_view(land)

    def _panel_key(self, key: Key) -> bool:
        """Keys that work the controls while the focus stays on the map."""
        panel, orders, phase = self.panel, self.orders, self.frame.view.phase
        if panel.moving:
            return panel.move.activate() if key.name == "Enter" else panel.count.handle(key)
        if key.name in ("1", "2", "3") and phase in _PLACING:
            return panel.batch.choose(list(panel.batch.labels)[int(key.name) - 1])
        if phase is not Phase.ATTACK or not orders.way:
            return False
        if key.name in ("1", "2", "3"):
            return panel.dice.choose(int(key.name))
        attack = panel.sweep if orders.onward else panel.roll
        return key.name == "Enter" and self.cursor == orders.route[-1] and attack.activate()

    def _tray(self, fought: Fought) -> Tray:
        if self._thrown is None or self._thrown[0] is not fought:
            colours = self.styles[fought.seat].colour, self.styles[fought.defender].colour
            self._thrown = fought, Tray(words.last_throw(self._world, fought, colours))
        return self._thrown[1]
