"""The rows of Slug Diplomacy's log."""

from collections.abc import Iterator

from game.diplomacy.orders import Verb
from game.diplomacy.reasons import reasons, told
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Left, Regrouped, Resolved
from scenes.tables.diplomacy.names import title
from scenes.tables.diplomacy.turns import DiplomacyFrame
from scenes.tables.narrator import Caption


def log_rows(rules: Diplomacy, frame: DiplomacyFrame) -> Iterator[Caption]:
    names, viewer = rules.realm.names, frame.view.seat
    for event in frame.events:
        if isinstance(event, Resolved):
            whys = reasons(event.outcomes, names)
            yield Caption(event.turn, None, f"Turn {event.turn}")
            # The viewer's own come last, where the log is scrolled to.
            for one in sorted(event.outcomes, key=lambda o: (o.race == viewer, o.race)):
                why = whys.get(one.order.at, "")
                yield Caption(event.turn, one.race, told(one.order, names), why)
        elif isinstance(event, Regrouped):
            what = "Retreats" if _are_retreats(event, frame) else "Armies"
            yield Caption(event.turn, None, f"{what} after turn {event.turn}")
            for race, order, why in event.changes:
                yield Caption(event.turn, race, told(order, names), why)
        elif isinstance(event, Left):
            yield Caption(event.turn, event.seat, departure(rules, event))


def departure(rules: Diplomacy, left: Left) -> str:
    return f"{title(rules.setup, left.seat)} {'quit' if left.quit else 'have fallen'}"


def _are_retreats(regrouped: Regrouped, frame: DiplomacyFrame) -> bool:
    """Whether its armies are the dislodged ones, and not those of the adjustment."""
    routed = {(one.race, one.order.at) for one in frame.view.position.outcomes if one.rout}
    race, order, _ = regrouped.changes[0]
    return order.verb is not Verb.BUILD and (race, order.at) in routed
