"""Keep a new game's golden record, with its frames: python -m tools.make_golden GAME"""

import sys
from pathlib import Path

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.core import codec
from game.core.match import AnyMatch

DATA = Path(__file__).parent.parent / "tests" / "data"


def transcript(match: AnyMatch) -> list[bytes]:
    """Every frame as a spectator sees it, and then the result."""
    frames = [match.frame(step, None) for step in range(match.step + 1)]
    return [codec.encode(one) for one in (*frames, match.result)]


def main(name: str) -> None:
    game, folder = GAMES[name], DATA / name
    if (record := folder / "golden.parlour").exists():
        sys.exit(f"{record} exists, and is there to stay the same")
    match = game.start(game.setup(game.players(["medium"] * game.usual_seats)), seed=1)
    play_out(game, match)
    folder.mkdir(exist_ok=True)
    record.write_bytes(match.record().encode())
    (folder / "golden.frames.jsonl").write_bytes(b"\n".join([*transcript(match), b""]))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in GAMES:
        sys.exit(f"name one game: {', '.join(GAMES)}")
    main(sys.argv[1])
