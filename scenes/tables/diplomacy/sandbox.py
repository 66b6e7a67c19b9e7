"""Slug Diplomacy's sandbox on screen: one person gives the orders of every race."""

from game.core.match import AnyMatch
from game.core.setup import Seat
from game.diplomacy import legal, sandbox
from game.diplomacy.actions import READY
from game.diplomacy.orders import Verb
from game.diplomacy.realm import RACES
from game.diplomacy.reasons import told
from game.diplomacy.state import Phase
from scenes.tables.diplomacy import prompts
from scenes.tables.diplomacy.narrator import DiplomacyNarrator
from scenes.tables.diplomacy.table import DiplomacyTable
from scenes.tables.diplomacy.turns import DiplomacyFrame
from scenes.tables.layouts import Council
from scenes.tables.look import Look, Sandbox
from scenes.tables.narrator import Caption
from scenes.tables.table import AnyTable
from scenes.ui.button import Button
from scenes.ui.widget import Widget


class SandboxTable(DiplomacyTable):
    """A table at which any army can be given an order, and nobody need be waited for."""

    is_crowded = True

    def prompt(self) -> str:
        position = self.frame.view.position
        if question := prompts.question_in_hand(self._realm, position.phase, self.draft):
            return question
        if position.phase is Phase.ORDERS:
            return "give orders for any race, then resolve them"
        if position.phase is Phase.RESULTS:
            return "step back to try again, or resolve to go on"
        dues = ((race, legal.adjustment(self._realm, position, race)) for race in self._races())
        return "build or disband: " + ", ".join(f"{RACES[race]} {due:+}" for race, due in dues)

    def handy_controls(self) -> list[Widget]:
        return []

    def formality(self) -> None:
        return None

    def _races(self) -> tuple[Seat, ...]:
        return self.frame.waiting

    def _ending(self) -> Button:
        return Button("Resolve", lambda: self.submit(READY), "E")

    def _why_not_end(self) -> None:
        return None

    def _is_done(self) -> bool:
        return self.frame.view.position.phase is Phase.ORDERS

    def _votes(self) -> list[Widget]:
        return []

    def _idle_armies(self) -> list[int]:
        return [] if self.frame.view.position.phase is Phase.ORDERS else super()._idle_armies()


class SandboxNarrator(DiplomacyNarrator):
    """The words around the sandbox."""

    def progress_text(self, frame: DiplomacyFrame) -> str:
        return f"Sandbox  ·  {super().progress_text(frame)}"

    def pending(self, frame: DiplomacyFrame) -> list[Caption]:
        realm, view, turn = self.rules.realm, frame.view, frame.view.position.turn
        rows = [
            Caption(turn, legal.commander(realm, view.position, one.at), told(one, realm.names))
            for one in view.orders
        ]
        return [Caption(turn, None, "Orders to try"), *rows] if rows else []


class SilentCouncil(Council):
    """The council's layout, with the chat's room given to the cards."""

    has_chat = False


def _begin(table: AnyTable) -> AnyMatch:
    """With a resolution on show, from just before it and with its orders, which are public."""
    assert isinstance(table, DiplomacyTable)
    view, turn = table.frame.view, table.turn_on_show
    if turn:
        orders = (one.order for one in turn.outcomes if one.order.verb is not Verb.HOLD)
        return sandbox.begin(table.rules, turn.before, orders)
    return sandbox.begin(table.rules, view.position, view.orders)


SANDBOX = Sandbox(
    Look(SandboxTable, SandboxNarrator, SilentCouncil, ()), _begin, sandbox.action_to_copy
)
