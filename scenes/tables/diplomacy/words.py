"""Deals and doubtful orders, put into words."""

from game.core.setup import Seat
from game.core.words import armies_text
from game.diplomacy import legal
from game.diplomacy.deals import breaches, last_turn
from game.diplomacy.orders import hold, matches
from game.diplomacy.realm import RACES, Realm
from game.diplomacy.reasons import told
from game.diplomacy.state import Deal, DiplomacyView, Phase, Terms


def terms(realm: Realm, deal: Deal) -> str:
    """What a deal is, as a noun."""
    if deal.move:
        return f"support for {realm.names[deal.move[0]]} → {realm.names[deal.move[1]]}"
    if deal.place is not None:
        return f"an empty {realm.names[deal.place]} to the end of turn {last_turn(deal)}"
    what = (
        "peace"
        if deal.terms is Terms.PEACE
        else f"an alliance against the {RACES[deal.enemy or 0]}"
    )
    return f"{what} to the end of turn {last_turn(deal)}"


def doubts(realm: Realm, view: DiplomacyView, race: Seat) -> list[str]:
    """What a player should hear before ending a turn."""
    position, names = view.position, realm.names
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
    return worries + [
        f"this breaks your word to the {RACES[deal.other(race)]}: {terms(realm, deal)}"
        for deal in breaches(realm, view, view.orders)
    ]
