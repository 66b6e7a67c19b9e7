"""`parlour diplomacy judge`: the adjudicator alone, on any map."""

import json
from argparse import ArgumentParser, Namespace

import msgspec

from game.core import codec
from game.core.errors import BadInput
from game.core.game import Game
from game.core.text import answer_lines
from game.core.words import quoted
from game.diplomacy.adjudicator import Borders, adjudicate
from game.diplomacy.orders import Order, hold, move, support
from game.diplomacy.realm import Province
from game.diplomacy.reasons import reasons


class _Case(msgspec.Struct):
    """One line of input: a map, its armies and their orders."""

    borders: list[tuple[str, str]]
    armies: dict[str, str]
    orders: dict[str, str | None] = {}


def add_commands(game: Game, parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    judging = commands.add_parser(
        "judge", help="resolve turns, a JSON line each, from standard input"
    )
    judging.set_defaults(run=_judge_each)


def _judge_each(args: Namespace) -> None:
    answer_lines(lambda line: json.dumps(judge(line)))


def judge(line: str) -> dict[str, object]:
    """Names are matched in any letter case, and answered as they were first spelt."""
    case = codec.convert(codec.parse(line, depth=1), _Case, "the turn")
    spelt = [*case.armies, *(name for pair in case.borders for name in pair)]
    names = sorted({name.casefold(): name for name in reversed(spelt)}.values())
    index = {name.casefold(): province for province, name in enumerate(names)}
    races = list({race.casefold(): race for race in reversed(case.armies.values())}.values())
    race_index = {race.casefold(): number for number, race in enumerate(races)}
    near: list[set[Province]] = [set() for _ in names]
    for one, other in ((index[a.casefold()], index[b.casefold()]) for a, b in case.borders):
        near[one].add(other)
        near[other].add(one)
    borders = [sorted(others - {province}) for province, others in enumerate(near)]
    armies = {index[at.casefold()]: race_index[race.casefold()] for at, race in case.armies.items()}
    if len(armies) < len(case.armies):
        raise BadInput("two armies are in one province")

    orders, faults = {}, {}
    for name, text in case.orders.items():
        if (at := index.get(name.casefold(), -1)) not in armies:
            faults[name] = "ignored, as there is no army there"
        elif isinstance(order := _read(at, text or "hold", index, borders), Order):
            orders[at] = order
        else:
            faults[names[at]] = f"illegal, so it holds: {order}"
    outcomes = adjudicate(borders, armies, orders)
    for at, reason in reasons(outcomes, names).items():
        faults[names[at]] = "; ".join(filter(None, (faults.get(names[at]), reason)))
    standing = sorted((one.end, one.race) for one in outcomes if not one.rout)
    dislodged = {
        names[one.order.at]: {
            "race": races[one.race],
            "from": names[one.rout.attacker],
            "retreats": [names[way] for way in one.rout.retreats],
        }
        for one in outcomes
        if one.rout
    }
    after = {names[at]: races[race] for at, race in standing}
    return {"armies": after, "dislodged": dislodged, "reasons": dict(sorted(faults.items()))}


def _read(at: Province, text: str, index: dict[str, Province], borders: Borders) -> Order | str:
    """An order, or why it is illegal."""
    verb, *words = text.split() or ["hold"]
    if unknown := [word for word in words if word.casefold() not in index]:
        return f"there is no province {quoted(unknown[0])}"
    match verb.lower(), [index[word.casefold()] for word in words]:
        case "hold", []:
            return hold(at)
        case "move", [to]:
            order = move(at, to)
        case "support", [helped]:
            order = support(at, helped, helped)
        case "support", [helped, to] if helped != at and to in borders[helped]:
            order = support(at, helped, to)
        case "support", [_, _]:
            return "it supports itself, or a move that cannot be made"
        case _:
            return f"{quoted(text)} is not “hold”, “move TO”, “support ARMY” or “support ARMY TO”"
    return order if order.to in borders[at] else f"it has no border with {words[-1]}"
