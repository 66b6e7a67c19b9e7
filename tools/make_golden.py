"""Keep a golden record of a game's newest rules: python -m tools.make_golden GAME"""

import sys
from pathlib import Path

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core import codec
from game.core.match import AnyMatch
from game.core.setup import Seat

DATA = Path(__file__).parent.parent / "tests" / "data"


def transcript(match: AnyMatch, viewer: Seat | None = None) -> list[bytes]:
    """Every frame as a seat or a spectator sees it, and then the result."""
    frames = [match.frame(step, viewer) for step in range(match.step + 1)]
    return [codec.encode(one) for one in (*frames, match.result)]


def golden_files(name: str, version: int) -> tuple[Path, Path]:
    """Where the record and the frames are kept for one version of a game's rules."""
    stem = "golden" if version == 1 else f"golden-{version}"
    return DATA / name / f"{stem}.parlour", DATA / name / f"{stem}.frames.jsonl"


def main(name: str) -> None:
    game = GAMES[name]
    record, frames = golden_files(name, game.rules.version)
    if record.exists():
        sys.exit(f"{record} exists, and is there to stay the same")
    match = game.start(game.setup(game.players(["medium"] * game.usual_seats)), seed=1)
    play_out(game, match)
    record.parent.mkdir(exist_ok=True)
    record.write_bytes(match.record().encode())
    frames.write_bytes(b"\n".join([*transcript(match), b""]))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in GAMES:
        sys.exit(f"name one game: {', '.join(GAMES)}")
    main(sys.argv[1])
