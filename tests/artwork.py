"""Small sets of players' maps with their pictures, made where a test wants them."""

import shutil

import numpy as np
from PIL import Image, ImageDraw

from game.boards.finding import shipped_folder

SIZE = 240, 120
PAPER, LEGEND = (250, 240, 200), (200, 0, 200)
BOXES = {7: (20, 20, 79, 59), 3: (80, 20, 139, 59), 9: (20, 60, 139, 99), 4: (170, 30, 219, 89)}
"""Each territory's id and its rectangle. The last is an island."""

DOMINATION = """; a map of our own
name Mill Valley

[files]
pic valley_pic.png
map valley_map.gif
crd valley.cards

[continents]
Shore 2 red
Isle 1 blue

[countries]
7 Mill 1 30 30
3 Weir 1 110 40
9 Meadow 1 80 80
4 Holm 2 195 60

[borders]
7 3 9
3 7 9 4
9 7 3 4
4 3
"""

CONQUEST = """[Map]
author=Parlour
image=Valley.BMP

[Continents]
Shore=2
Isle=1

[Territories]
Mill,30,30,Shore,Weir,Meadow
Weir,110,40,Shore,Mill,Meadow,Holm
Meadow,80,80,Shore,Mill,Weir,Holm
Holm,195,60,Isle,Weir
"""

CARDS = """; for this map, and for a larger one
[cards]
Infantry 7
Cavalry 3
Cannon 9
Cannon 9
Infantry 55
wildcard

[missions]
0\t0 0\t2 * 0\tTake the isle, and one more
0\t3 2\t0 0 0\tHold three with two on each
2\t4 1\t0 0 0\tKnock out PLAYER2
0\t0 0\t1 5 0\tNo such continent
0\t30 1\t0 0 0\tToo many
0\t0 0\t* * *\tToo many continents
"""


def painting(size=SIZE):
    """Outlined green lands on paper, with a legend in the corner."""
    picture = Image.new("RGB", SIZE, PAPER)
    pen = ImageDraw.Draw(picture)
    for box in BOXES.values():
        pen.rectangle(box, (120, 190, 120), "black")
    pen.rectangle((150, 104, 230, 116), LEGEND)
    return picture.resize(size, Image.Resampling.NEAREST)


def key(boxes=BOXES, size=SIZE):
    """Only its blue channel counts."""
    picture = Image.new("RGB", SIZE, "white")
    for number, box in boxes.items():
        ImageDraw.Draw(picture).rectangle(box, (99, 0, number))
    return picture.resize(size, Image.Resampling.NEAREST)


def domination_set(folder):
    folder.mkdir(exist_ok=True, parents=True)
    painting().save(folder / "valley_pic.png")
    key().save(folder / "valley_map.gif")
    (folder / "valley.cards").write_text(CARDS, "utf-8")
    (folder / "valley.map").write_text(DOMINATION, "utf-8")
    return folder / "valley.map"


def conquest_set(folder):
    folder.mkdir(exist_ok=True, parents=True)
    painting().save(folder / "valley.bmp")
    (folder / "valley.map").write_text(CONQUEST, "utf-8")
    return folder / "valley.map"


def repainted(folder, name, tileset):
    """A copy of a shipped board, under its own name, whose tiles have their colours inverted."""
    folder.mkdir(exist_ok=True, parents=True)
    for file in (f"{name}.tmx", f"{tileset}.tsx"):
        shutil.copy(shipped_folder() / file, folder)
    pixels = np.array(Image.open(shipped_folder() / f"{tileset}.png").convert("RGBA"))
    pixels[..., :3] ^= 255
    Image.fromarray(pixels).save(folder / f"{tileset}.png")
    return folder / f"{name}.tmx"
