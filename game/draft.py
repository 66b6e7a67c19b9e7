"""A setup while it is being chosen."""

import os
from contextlib import suppress
from pathlib import Path

from game.boards.finding import map_named, own_maps
from game.core.errors import BadInput
from game.core.game import Game, GameMap
from game.core.limits import NAME_CHARACTERS
from game.core.setup import Player, Setup
from game.core.words import from_system, one_of, plain_text
from game.storage.settings import LastSetup


class Draft:
    """The choices on the setup screen.

    They start from the last setup, as far as that still makes sense, and else from the defaults.
    """

    def __init__(self, game: Game, last: LastSetup | None, game_map: GameMap | None = None) -> None:
        self._game = game
        last = last or LastSetup([], "", {})
        self.maps = {name: game.open_map(name) for name in game.maps}
        """By name, or by file if the name would not find it."""
        # Only a file is read unasked: the last map may have come through a pipe.
        elsewhere = [Path(last.map)] if os.path.isabs(last.map) and os.path.isfile(last.map) else []
        for file in (*own_maps(), *elsewhere):
            with suppress(BadInput):  # another game's, or broken: opening it says which
                self._add(game.open_map(str(file)))
        if game_map:
            self._add(game_map)
        self.counts = sorted({count for one in self.maps.values() for count in one.seatings})

        self.names = list(game.seat_names)
        self.kinds = game.usual_kinds(len(self.names))
        for seat, player in enumerate(last.players[: len(self.names)]):
            self.names[seat] = plain_text(player.name)[:NAME_CHARACTERS]
            if player.kind in game.offered_kinds:
                self.kinds[seat] = player.kind
        self.options = {option.name: option.values[0] for option in game.options}
        for option in game.options:
            if last.options.get(option.name) in option.values:
                self.options[option.name] = last.options[option.name]
        known = self.maps.get(last.map) or self.maps.get(last.map.lower())
        self.map = game_map or known or self.maps[game.maps[0]]
        wanted = len(last.players) or game.usual_seats
        self.count = min(self.map.seatings, key=lambda count: abs(count - wanted))

    @property
    def map_key(self) -> str:
        return next(key for key, one in self.maps.items() if one is self.map)

    def set_count(self, count: int) -> None:
        """Change the number of players, and the map too if it does not seat them."""
        self.count = count
        self.map = next(one for one in (self.map, *self.maps.values()) if count in one.seatings)

    def unfit_maps(self) -> dict[str, str]:
        """The maps that do not seat this many, each with the reason."""
        return {
            name: f"the {one.title} board is for {one_of(one.seatings)} players"
            for name, one in self.maps.items()
            if self.count not in one.seatings
        }

    def setup(self) -> Setup:
        return self._game.setup(self._players(), self.map, self.options)

    def seconds(self) -> float:
        """How long the game would take."""
        game = self._game
        setup = game.setup(game.players(self.kinds[: self.count]), self.map, self.options)
        return game.pace.seconds(game.rules(setup))

    def remembered(self) -> LastSetup:
        return LastSetup(self._players(), self.map_key, dict(self.options))

    def _add(self, one: GameMap) -> None:
        self.maps[one.name if map_named(one.name) == one.file else from_system(str(one.file))] = one

    def _players(self) -> list[Player]:
        defaults = self._game.seat_names
        return [
            Player(self.names[seat].strip() or defaults[seat], self.kinds[seat])
            for seat in range(self.count)
        ]
