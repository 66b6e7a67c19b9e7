"""The reader of Diplomacy's maps."""

from game.boards.finding import find_map
from game.boards.named import is_set
from game.boards.objects import Properties
from game.boards.territories import survey
from game.boards.tmx import read_tmx
from game.core import codec
from game.core.errors import BadInput, located
from game.core.game import GameMap
from game.core.words import one_of, quoted
from game.diplomacy.realm import NOBODY, RACES, Plan, ProvincePlan, Realm

SIGNS_LAYER = "signs"


def open_map(name_or_file: str) -> GameMap:
    path = find_map(name_or_file)
    with located(file=path):
        tilemap = read_tmx(path)
        tilemap.check_game("diplomacy")
        found = survey(tilemap, signs=SIGNS_LAYER)
        provinces = tuple(map(_province, found.names, found.borders, found.properties))
        realm = Realm(Plan(provinces, found.atlas))
        title = tilemap.properties.get("title") or path.stem
    board = codec.plain(realm.plan)
    return GameMap(path.stem.lower(), title, path, board, {len(RACES): ""}, realm.counts())


def _province(name: str, borders: tuple[int, ...], about: Properties) -> ProvincePlan:
    home = about.get("home", "").strip().capitalize()
    if home and home not in RACES:
        raise BadInput(f"{quoted(name)} is home to {quoted(home)}, but a race is {one_of(RACES)}")
    depot = is_set(about, "depot")
    return ProvincePlan(name, borders, depot, RACES.index(home) if home else NOBODY)
