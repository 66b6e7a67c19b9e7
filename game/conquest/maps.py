"""The reader of Conquest's maps: Tiled ones, and players' `.map` files."""

from game.boards.atlas import Atlas
from game.boards.finding import find_map
from game.boards.growing import grow
from game.boards.named import agreed
from game.boards.objects import Shape
from game.boards.territories import survey
from game.boards.tmx import TileMap, read_tmx
from game.conquest.mapfiles import read_map_file
from game.conquest.world import ContinentPlan, Plan, TerritoryPlan, World
from game.core import codec
from game.core.errors import BadInput, located
from game.core.game import COLOUR_NAMES, GameMap
from game.core.text import read_text
from game.core.words import quoted

CONTINENTS_LAYER = "continents"


def open_map(name_or_file: str) -> GameMap:
    path = find_map(name_or_file)
    title = path.stem.replace("_", " ")
    with located(file=path):
        text = read_text(path)
        if text.lstrip().startswith("<"):
            tilemap = read_tmx(path)
            world, title = World(_plan_of(tilemap)), tilemap.properties.get("title") or title
        else:
            world = read_map_file(text)
    seatings = dict.fromkeys(range(2, min(len(COLOUR_NAMES), world.size) + 1), "")
    board = codec.plain(world.plan)
    return GameMap(path.stem.lower(), title, path, board, seatings, world.counts())


def atlas_of(world: World) -> Atlas:
    """The shapes to draw. Growing them takes a moment, and the rules never need them."""
    if world.plan.atlas:
        return world.plan.atlas
    places = [one.at for one in world.plan.territories if one.at]
    usable = len(places) == world.size and len(set(places)) > world.size / 2
    return grow(places if usable else None, world.borders, world.continent_of)


def _plan_of(tilemap: TileMap) -> Plan:
    tilemap.check_game("conquest")
    found = survey(tilemap, signs=CONTINENTS_LAYER)
    signs: dict[str, list[Shape]] = {}
    for shape in tilemap.objects.get(CONTINENTS_LAYER, ()):
        signs.setdefault(shape.name.casefold(), []).append(shape)
    continents = tuple(map(_continent, signs.values()))
    indexes = {continent.name.casefold(): index for index, continent in enumerate(continents)}
    territories = []
    for name, about, borders in zip(found.names, found.properties, found.borders, strict=True):
        continent = " ".join(about.get("continent", "").split())
        if continent.casefold() not in indexes:
            raise BadInput(
                f"{quoted(name)} is in the continent {quoted(continent)}, but the object layer "
                f"“{CONTINENTS_LAYER}” has no point of that name"
            )
        territories.append(TerritoryPlan(name, indexes[continent.casefold()], borders))
    return Plan(continents, tuple(territories), found.atlas)


def _continent(signs: list[Shape]) -> ContinentPlan:
    """A continent, whose name may be written in several places."""
    name = signs[0].name
    owner = f"the continent {quoted(name)}"
    bonus = agreed((sign.properties for sign in signs), owner).get("bonus")
    if bonus is None and (kind := signs[0].kind):
        raise BadInput(
            f"{owner} has no “bonus” of its own, and a map does not hold the defaults of its "
            f"class {quoted(kind)}: set the property on the object"
        )
    return codec.convert({"name": name, "bonus": (bonus or "0").strip()}, ContinentPlan, owner)
