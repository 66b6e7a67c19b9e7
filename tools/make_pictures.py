"""Draw the README's picture of each game, and its GIF: python -m tools.make_pictures"""

from pathlib import Path

from game.core.match import AnyMatch
from scenes.files.gif_maker import GifMaker
from scenes.render import write_picture
from tools.make_posters import among_machines, eventful, moment

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_SIZE, _GIF_SIZE = (1280, 720), (960, 540)


def show(
    gif: GifMaker, match: AnyMatch, step: int, actions: int, viewer: int | None = None
) -> None:
    """A picture of one step, and the actions that follow it in the GIF."""
    write_picture(match, step, PICTURES / f"{match.setup.game}.png", _SIZE, viewer)
    list(gif.shoot(match, step, step + actions, pause=500))


def main() -> None:
    gif = GifMaker(_GIF_SIZE)
    show(gif, among_machines("halma", 4), 70, 4)
    show(gif, among_machines("conquest", 4), 150, 5)
    diplomacy, step = moment("diplomacy", 5, eventful)
    show(gif, diplomacy, step - 1, 1)
    show(
        gif,
        tsuro := among_machines("tsuro", 5, "classic"),
        20,
        3,
        tsuro.frame(20, None).waiting[0],
    )
    show(gif, among_machines("fortify", 2), 36, 3)
    (PICTURES / "parlour.gif").write_bytes(gif.data())


if __name__ == "__main__":
    main()
