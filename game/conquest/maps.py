"""The reader of Conquest's maps: Tiled ones, and players' `.map` files."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.boards.atlas import Atlas
from game.boards.finding import file_beside, find_map
from game.boards.growing import grow
from game.boards.named import agreed
from game.boards.objects import Shape
from game.boards.territories import survey
from game.boards.tmx import TileMap, read_tmx
from game.boards.tracing import Tracing, trace
from game.conquest.cardfiles import read_card_file
from game.conquest.mapfiles import MapFile, read_map_file
from game.conquest.world import ContinentPlan, Plan, TerritoryPlan, World
from game.core import codec
from game.core.artwork import Artwork
from game.core.errors import BadInput, located
from game.core.game import COLOUR_NAMES, GameMap
from game.core.text import read_text
from game.core.words import quoted

CONTINENTS_LAYER = "continents"


def open_map(name_or_file: str) -> GameMap:
    path = find_map(name_or_file)
    with located(file=path):
        if (text := read_text(path)).lstrip().startswith("<"):
            tilemap = read_tmx(path)
            return _game_map(path, tilemap.properties.get("title"), World(_plan_of(tilemap)))
        return _with_its_files(path, read_map_file(text))


def _with_its_files(path: Path, map_file: MapFile) -> GameMap:
    """A map can do without its pictures or its card file, and then a note says why it must."""
    world, artwork, notes = map_file.world, None, []
    if map_file.files.keys() - {"crd"}:
        from game.conquest.mapart import artwork_beside  # Pillow is slow to import

        try:
            artwork = artwork_beside(path, map_file)
        except BadInput as error:
            unused = f"the picture {quoted(str(error.file))} is not used, as {error.cause}"
            notes.append(f"{unused}: the shapes are grown from the points")
    if name := map_file.files.get("crd"):
        try:
            cards, missions = read_card_file(read_text(file_beside(path, name)), map_file)
            world = World(replace(world.plan, cards=cards, missions=missions))
        except BadInput as error:
            cause = f"at its line {error.line}, " * bool(error.line) + error.cause
            notes.append(f"the card file {quoted(name)} is not used, as {cause}")
    return _game_map(path, map_file.title, world, artwork, "; ".join(notes))


def _game_map(
    path: Path, title: str | None, world: World, artwork: Artwork | None = None, note: str = ""
) -> GameMap:
    plan = world.plan
    return GameMap(
        name=path.stem,
        title=title or path.stem.replace("_", " "),
        file=path,
        board=codec.plain(plan),
        seatings=dict.fromkeys(range(2, min(len(COLOUR_NAMES), world.size) + 1), ""),
        facts=world.counts(),
        extras={"cards": len(plan.cards), "missions": len(plan.missions), "artwork": bool(artwork)},
        artwork=artwork,
        note=note or None,
    )


def atlas_of(world: World) -> Atlas:
    """The shapes to draw. Growing them takes a moment, and the rules never need them."""
    if world.plan.atlas:
        return world.plan.atlas
    places = [one.at for one in world.plan.territories if one.at]
    usable = len(places) == world.size and len(set(places)) > world.size / 2
    return grow(places if usable else None, world.borders, world.continent_of)


def tracing_of(world: World, artwork: Artwork | None) -> Tracing | None:
    """The author's own shapes. A record or a host may bring pictures that are no use."""
    with suppress(BadInput):
        if artwork:
            return trace(artwork, [one.at for one in world.plan.territories], world.borders)
    return None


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
