"""Orders and their outcomes in plain words."""

from collections.abc import Mapping, Sequence

from game.diplomacy.adjudicator import Cause, Clash, Outcome, strengths
from game.diplomacy.orders import Order, Verb
from game.diplomacy.realm import Province


def told(order: Order, names: Sequence[str]) -> str:
    """An order as a clause.

    >>> from game.diplomacy.orders import support
    >>> told(support(0, 1, 2), ["Bree", "Wold", "Dale"])
    'Bree supports Wold → Dale'
    """
    here, there = names[order.at], names[order.to]
    if order.helped is not None:
        aim = "" if order.helped == order.to else f" → {there}"
        return f"{here} supports {names[order.helped]}{aim}"
    return {
        Verb.HOLD: f"{here} holds",
        Verb.MOVE: f"{here} → {there}",
        Verb.RETREAT: f"{here} retreats to {there}",
        Verb.DISBAND: f"{here} disbands",
        Verb.BUILD: f"A new army in {here}",
    }[order.verb]


def reason(outcome: Outcome, turn: Sequence[Outcome], names: Sequence[str]) -> str:
    """Why an order failed, and by whom the army was dislodged. Empty if all went well."""
    parts, orders = [], {one.order.at: one.order for one in turn}
    if outcome.failure:
        clash = _as_it_ended(outcome.order, outcome.failure, turn)
        other, score = names[clash.other], f"{clash.ours} against {clash.theirs}"
        lost = "bounced with" if clash.ours == clash.theirs else "outfought by"
        parts.append(
            {
                Cause.BOUNCED: f"{lost} {other}, {score}",
                Cause.REPELLED: f"held off by {other}, {score}",
                Cause.MET: f"met {other} head-on, {score}",
                Cause.OWN_ARMY: f"blocked by its own army, which stayed in {other}",
                Cause.OWN_SUPPORT: f"only {score}, as no race’s support counts toward dislodging "
                f"its own army in {other}",
                Cause.VOID: f"void, as {_instead(clash.other, orders, names)}",
                Cause.CUT: f"support cut by the attack from {other}",
            }[clash.cause]
        )
    if rout := outcome.rout:
        parts.append(f"dislodged by {names[rout.attacker]}, {rout.attack} against {rout.defence}")
    return "; ".join(parts)


def reasons(outcomes: Sequence[Outcome], names: Sequence[str]) -> dict[Province, str]:
    """The reason for each order that did not go well."""
    failed = (one for one in outcomes if one.failure or one.rout)
    return {one.order.at: reason(one, outcomes, names) for one in failed}


def _as_it_ended(order: Order, clash: Clash, turn: Sequence[Outcome]) -> Clash:
    """A dislodged army is in nobody's way: its victor is. Rivals meet at their full strength."""
    rout = next((one.rout for one in turn if one.order.at == order.to), None)
    if clash.cause is Cause.OWN_ARMY and rout:
        clash = Clash(Cause.BOUNCED, rout.attacker)
    if clash.cause is not Cause.BOUNCED:
        return clash
    strength = strengths(turn)
    return Clash(Cause.BOUNCED, clash.other, strength[order.at], strength[clash.other])


def _instead(at: Province, orders: Mapping[Province, Order], names: Sequence[str]) -> str:
    if at not in orders:
        return f"there is no army in {names[at]}"
    if orders[at].verb is Verb.MOVE:
        return f"{names[at]} was ordered to {names[orders[at].to]}"
    return f"{names[at]} was not ordered to move"
