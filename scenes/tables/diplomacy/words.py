"""Doubtful orders, put into words."""

from collections.abc import Callable

from game.core.setup import Seat
from game.core.words import armies_text
from game.diplomacy import legal
from game.diplomacy.deals import breaches
from game.diplomacy.orders import hold, matches
from game.diplomacy.reasons import told
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Deal, DiplomacyView, Phase
from scenes.tables.diplomacy.talk.wording import breach


def doubts(
    rules: Diplomacy, view: DiplomacyView, race: Seat, is_news: Callable[[Deal], bool]
) -> list[str]:
    """What a player should hear before ending a turn, but for a breach that they know of."""
    position, realm, names = view.position, rules.realm, rules.realm.names
    orders = {order.at: order for order in view.orders}
    own = legal.commands(realm, position, race)
    idle = ", ".join(names[at] for at in own if at not in orders)
    if position.phase is Phase.ADJUST:
        spare = legal.adjustment(realm, position, race) - len(orders)
        return [f"you could build {armies_text(spare)} more"] if spare > 0 else []
    if position.phase is Phase.RESULTS:
        able = (at for at in own if len(list(legal.legal_orders(realm, position, at))) > 1)
        doomed = ", ".join(names[at] for at in able if at not in orders)
        return [f"with no order to retreat, these armies will disband: {doomed}"] if doomed else []
    worries = [f"these armies have no order, and will hold: {idle}"] if idle else []
    for order in view.orders:
        if order.helped is not None and order.helped in own:
            backed = orders.get(order.helped, hold(order.helped))
            if not matches(order, backed):
                worries.append(
                    f"“{told(order, names)}” will be void, "
                    f"as it does not match “{told(backed, names)}”"
                )
    broken = filter(is_news, breaches(realm, view, view.orders))
    return worries + [breach(rules, deal, race) for deal in broken]
