"""A first run, from the opening through the title and setup into one game. It prints its figures.

python -m tools.benchmark_cold GAME, in a new process, with an empty player's folder and cache.
"""

import json
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from threading import Thread
from typing import Any

import pygame

import main
from scenes.opening import Opening
from scenes.shell.window import Window

_SCRIPT = {1.0: "click", 2.0: "escape", 3.0: "return", 9.0: "quit"}
"""Seconds from the title's coming up. The pointer is on the game's box from the start."""


class _Run:
    """The times of one run, from its first frame."""

    def __init__(self, name: str) -> None:
        self._name, self._script = name, dict(_SCRIPT)
        self.turns: list[float] = []
        """When the opening's loop, and then the arcade's, came round."""
        self.title = self.moved = 0.0

    def watch(self) -> None:
        _after(Window, "flip", lambda _: self.turns.append(time.perf_counter()))
        _after(Opening, "wait_for", lambda _: self._watch_the_arcade())

    def _watch_the_arcade(self) -> None:
        from scenes.app import App

        if App.attend.__name__ == "attend":
            _after(App, "attend", self._stepped)

    def _stepped(self, app: Any) -> None:  # noqa: ANN401 (App is not imported until the opening is up)
        self.turns.append(now := time.perf_counter())
        if not self.title:
            self.title = now
            self._begin(app)
        elif self._script and now - self.title >= min(self._script):
            self._do(self._script.pop(min(self._script)))

    def _begin(self, app: Any) -> None:  # noqa: ANN401
        from game.catalog import GAMES

        game, top = GAMES[self._name], app.arcade.top
        box = next(one for one in top.form.widgets if getattr(one, "game", None) is game)
        self._box = top.canvas.pixels(box.rect).center
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=self._box))

        def ask() -> None:
            match = game.start(game.setup(game.players(["medium"] * game.usual_seats)))
            answer = app.services.worker.ask(match, match.waiting[0])
            answer.result()
            self.moved = time.perf_counter()

        Thread(target=ask, daemon=True).start()

    def _do(self, what: str) -> None:
        if what == "quit":
            pygame.event.post(pygame.Event(pygame.QUIT))
        elif what == "click":
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=self._box, button=1))
        else:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(what), mod=0))


def _after(kind: type, name: str, then: Callable[[Any], object]) -> None:
    method = getattr(kind, name)

    def watched(self: object, *arguments: object) -> object:
        result = method(self, *arguments)
        then(self)
        return result

    setattr(kind, name, watched)


if __name__ == "__main__":
    (run := _Run(sys.argv[1])).watch()
    main.main(["--size", "1920x1080"])
    first, gaps = run.turns[0], [(b - a, a) for a, b in pairwise(run.turns[:-1])]
    figures = {"title": run.title - first, "moved": run.moved - first, "gap": max(gaps)[0]}
    print(json.dumps(figures | {"gap_at": max(gaps)[1] - run.title}))
