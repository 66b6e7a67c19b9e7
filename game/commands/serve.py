"""`parlour serve`: a host with no window."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.catalog import GAMES, game_named
from game.commands.check import open_and_warn
from game.commands.parser import chosen_setup
from game.core.errors import BadInput, ParlourError
from game.core.match import AnyMatch
from game.core.record import SUFFIX
from game.core.setup import REMOTE, Setup
from game.documents import open_document
from game.machines.worker_client import WorkerClient
from game.net.addresses import USUAL_PORT, PortInUse
from game.net.guards import new_code, plain_code
from game.net.hosting import Hosting
from game.net.tickets import HostSettings, host_settings_beside
from game.storage import folders
from game.storage.library import HOST_SUFFIX


def serve(args: Namespace) -> None:
    with closing(WorkerClient()) as worker:
        hosting = _host(args, worker)
        try:
            print(f"listening on {hosting.addresses[0]} code {hosting.code}", flush=True)
            hosting.wait()
        finally:
            hosting.close()
            hosting.wait()


def _host(args: Namespace, worker: WorkerClient) -> Hosting:
    def host(match: AnyMatch, settings: HostSettings, file: Path | None = None) -> Hosting:
        if match.setup.people != tuple(match.setup.seats):
            worker.warm_up()
        where = {"host": args.host, "opened_from": file, "folder": args.save}
        return Hosting(match, settings, worker, **where, unattended=True, stays=args.stay)

    port = USUAL_PORT if args.port is None else args.port
    settings = HostSettings(args.code or new_code(), port, args.timer)
    if args.game.lower() not in GAMES and Path(args.game).is_file():
        match, file = _saved(args), Path(args.game)
        if left := host_settings_beside(file):
            left.code, left.port = args.code or left.code, args.port or left.port
            left.timer = args.timer or left.timer
        return host(match, left or settings, file)
    game = game_named(args.game)
    if not args.seats:
        raise BadInput("say who plays, as in --seats remote,remote,hard")
    if (setup := chosen_setup(args)).here:
        raise BadInput("serve has no screen for a human: make that seat remote")
    for file, match, left in _interrupted(args, setup):
        with suppress(PortInUse):  # its host is alive after all
            hosting = host(match, left, file)
            print(f"parlour: going on with {file}", file=sys.stderr)
            return hosting
    return host(game.start(setup, args.seed), settings)


def _saved(args: Namespace) -> AnyMatch:
    """The game in a file, in which everybody is now remote unless told otherwise."""
    document = open_and_warn(Path(args.game))
    setup = document.match.setup
    if args.map or args.options or args.seed is not None:
        raise BadInput("a saved game keeps its own map, options and dice", file=document.path)
    if not document.match.waiting:
        raise BadInput("this game is over", file=document.path)
    if args.seats and len(args.seats) != len(setup.players):
        raise BadInput(f"this game has {len(setup.players)} seats", file=document.path)
    setup = setup.with_kinds(dict(enumerate(args.seats or ())))
    players = setup.with_kinds(dict.fromkeys(setup.people, REMOTE)).players
    return document.game.reseat(document.match, players)


def _interrupted(args: Namespace, setup: Setup) -> Iterator[tuple[Path, AnyMatch, HostSettings]]:
    """Games that this same command was hosting when it was killed, newest first."""

    def essence(one: Setup) -> object:
        return one.game, one.map, one.options, [player.kind for player in one.players]

    if not (args.save or args.code):
        return
    for beside in folders.files_in(args.save or folders.autosaves(), (HOST_SUFFIX,)):
        if not (settings := host_settings_beside(file := beside.with_suffix(SUFFIX))):
            continue
        same_code = plain_code(args.code or settings.code) == plain_code(settings.code)
        if same_code and args.port in (None, 0, settings.port):
            try:
                match = open_document(file).match
            except ParlourError:
                continue
            if match.waiting and essence(match.setup) == essence(setup):
                yield file, match, settings
