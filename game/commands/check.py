"""`parlour check`: read a file in full and summarise it."""

import json
import sys
from pathlib import Path

from game.core.words import all_of, counted, one_of, plain_text
from game.documents import Document, open_document


def open_and_warn(path: Path) -> Document:
    """Open a file for a command, with any warning on standard error."""
    document = open_document(path)
    if document.warning:
        warn(path, document.warning)
    return document


def warn(path: Path, text: str) -> None:
    print(plain_text(f"{path}: warning: {text}"), file=sys.stderr)


def check(path: Path, *, as_json: bool) -> None:
    document = open_and_warn(path)
    print(json.dumps(_facts(document)) if as_json else plain_text(f"{path}: {_summary(document)}"))


def _facts(document: Document) -> dict[str, object]:
    match, notation = document.match, document.game.notation
    facts: dict[str, object] = {"kind": document.kind, "game": document.game.name}
    if document.game_map:
        facts |= {"seats": list(document.game_map.seatings), **document.game_map.facts}
        facts |= document.game_map.extras
    else:
        facts |= {"actions": match.step, "finished": not match.waiting}
    return facts | (notation.facts(match) if notation else {})


def _summary(document: Document) -> str:
    match, setup = document.match, document.match.setup
    what = f"a {document.game.title} {document.kind}"
    if document.game_map:
        counts = "".join(f"; {noun}: {n:,}" for noun, n in document.game_map.facts.items())
        for noun, n in document.game_map.extras.items():
            counts += f"; with {noun}" if n is True else f"; {noun}: {n:,}" if n else ""
        return f"{what} for {one_of(document.game_map.seatings)} players{counts}"
    if match.result is None:
        standing = f"{' and '.join(map(setup.name, match.waiting))} to play"
    elif not match.result.winners:
        standing = f"finished with no single winner ({match.result.reason})"
    else:
        winners = all_of(map(setup.name, match.result.winners))
        standing = f"finished, won by {winners} ({match.result.reason})"
    size = f"{counted(len(setup.players), 'player')}, {counted(match.step, 'action')}"
    return f"{what} on the {setup.map} map; {size}; {standing}"
