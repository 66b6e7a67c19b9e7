"""The sandbox: a game apart, from a public position, in which one person orders every race."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.core.dice import Dice
from game.core.errors import IllegalAction
from game.core.frame_source import Frame
from game.core.match import AnyMatch, Match
from game.core.setup import Seat
from game.core.words import armies_text
from game.diplomacy import actions, legal
from game.diplomacy.actions import CANCEL, READY
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import RACES
from game.diplomacy.rules import Diplomacy, Step
from game.diplomacy.state import DiplomacyState, DiplomacyView, Position


class SandboxRules(Diplomacy):
    """Any seat sees and gives every order, and its “ready” ends the round for all."""

    def view(self, state: DiplomacyState, seat: Seat | None) -> DiplomacyView:
        orders = tuple(order for given in state.orders for order in given)
        return DiplomacyView(state.position, None, orders, ())

    def apply(self, state: DiplomacyState, seat: Seat, action: str, dice: Dice) -> Step:
        for words in actions.clauses(action):
            if words == [READY]:
                return self._resolve(state, dice)
            if words[0] not in (CANCEL, *Verb):
                raise IllegalAction("the sandbox takes only orders")
            at = actions.read_province(self.realm, words[1])
            if (race := legal.commander(self.realm, state.position, at)) is None:
                raise IllegalAction(f"nobody has an order to give in {self.realm.names[at]}")
            state, _ = super().apply(state, race, " ".join(words), dice)
        return state, ()

    def _resolve(self, state: DiplomacyState, dice: Dice) -> Step:
        step: Step = state, ()
        for race in self.waiting(state):
            if self.why_not_ready(state.position, race, state.orders[race]):
                due = armies_text(-legal.adjustment(self.realm, state.position, race))
                raise IllegalAction(f"the {RACES[race]} must disband {due} first")
            step = super().apply(step[0], race, READY, dice)
        return step


def begin(rules: Diplomacy, position: Position, orders: Iterable[Order]) -> AnyMatch:
    """It is given no state, and so can know no secret but the orders that it is handed."""
    position = replace(position, ready=(), votes=())
    races = {order: legal.commander(rules.realm, position, order.at) for order in orders}
    given = tuple(tuple(one for one in races if races[one] == race) for race in rules.setup.seats)
    return Match.staged(SandboxRules(rules.setup), DiplomacyState(position, given))


def action_to_copy(sandbox: AnyMatch, real: Frame[DiplomacyView]) -> str:
    """What makes a race's real orders those that it has in the same round of a sandbox."""
    rules, view = sandbox.rules, real.view
    assert isinstance(rules, SandboxRules)
    views = [sandbox.frame(step, None).view for step in range(sandbox.step + 1)]
    if view.seat is None or rules.turn(views[0]) != rules.turn(view):
        raise IllegalAction("the sandbox began from another round than the one being played")
    if view.seat in view.position.ready:
        raise IllegalAction("you have ended your turn: go back and choose “Change my orders” first")
    if view.seat not in real.waiting:
        raise IllegalAction("you have no orders to give now")
    *_, tried = (one for one in views if rules.turn(one) == rules.turn(view))
    own = legal.commands(rules.realm, view.position, view.seat)
    if not (orders := [order for order in tried.orders if order.at in own]):
        raise IllegalAction("you have given your own armies no orders here")
    return actions.write_turn(rules.realm, orders, view.orders).removesuffix(f"; {READY}")
