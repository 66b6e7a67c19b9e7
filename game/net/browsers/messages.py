"""What passes between the page, the host and a browser's process.

The page is always served by the host that it talks to, so none of this has a version. Places are in
the pixels of the page's canvas.
"""

import struct
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

from game.core.limits import CANVAS_PIXELS_A_SIDE, NAME_CHARACTERS
from game.net.addresses import Address

_Side = Annotated[int, msgspec.Meta(ge=200, le=CANVAS_PIXELS_A_SIDE)]
_Pixel = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]
_Word = Annotated[str, msgspec.Meta(max_length=64)]
Box = tuple[int, int, int, int]

LENGTH = struct.Struct(">I")
PIPE_HEADER = struct.Struct(">II")
"""Before each packet from a process: its length, and the number of the `Attach` that it is for."""


class Message(msgspec.Struct, frozen=True, tag=str.lower, rename="camel", omit_defaults=True):
    """The base class of messages. The class's name, in lower case, is the `type` on the wire."""


# From the page.


class Viewport(Message, frozen=True):
    """The page's canvas."""

    width: _Side
    height: _Side
    density: Annotated[float, msgspec.Meta(ge=0.25, le=4)]
    is_touched: bool
    is_hidden: bool


class Newcomer(msgspec.Struct, frozen=True):
    """What the join form asks for."""

    name: Annotated[str, msgspec.Meta(max_length=NAME_CHARACTERS)]
    face: _Word
    watch: bool


class Hello(Message, frozen=True):
    """The page's first message. A stranger who is no `newcomer` yet is told of the `Door`."""

    code: _Word
    viewport: Viewport
    tab: _Word
    """A random name for this load of the page, whose inputs count from 1."""
    token: _Word = ""
    newcomer: Newcomer | None = None
    preferences: Annotated[str, msgspec.Meta(max_length=4096)] = ""


class Ping(Message, frozen=True):
    """A check that the connection is alive, and the host's answer."""


class Seen(Message, frozen=True):
    """The page has drawn a picture."""


class Input(Message, frozen=True, kw_only=True):
    """The base class of what a person does. Each is numbered, so that none counts twice."""

    number: int
    meaning: int | None = None
    """If it is being sent again, that of the picture which it was meant for."""


class Point(Input, frozen=True):
    """A finger or a mouse."""

    what: Literal["move", "down", "up", "secondary"]
    at: tuple[_Pixel, _Pixel]
    is_finger: bool


class Scroll(Input, frozen=True):
    """A mouse's wheel."""

    at: tuple[_Pixel, _Pixel]
    notches: Annotated[float, msgspec.Meta(ge=-20, le=20)]


class Gesture(Input, frozen=True):
    """A whole drag or pinch, which the page has shown already."""

    at: tuple[_Pixel, _Pixel]
    factor: Annotated[float, msgspec.Meta(ge=0.01, le=100)]
    by: tuple[_Pixel, _Pixel]


class Keystroke(Input, frozen=True):
    """A key, named as buttons show it."""

    name: Annotated[str, msgspec.Meta(pattern=r"\A(\w{1,9} ){0,3}(\w{1,9}|[+-])\Z")]


class Text(Input, frozen=True):
    """All that is now in a text field."""

    key: _Word
    text: Annotated[str, msgspec.Meta(max_length=4096)]


class Upload(Input, frozen=True):
    """The files that were asked for, by name."""

    files: Annotated[dict[str, bytes], msgspec.Meta(max_length=8)]


FromPage = Viewport | Ping | Seen | Point | Scroll | Gesture | Keystroke | Text | Upload


# From the host to a process.


class Seat(msgspec.Struct, frozen=True):
    """How a guest's process joins its table."""

    address: Address
    token: str
    newcomer: Newcomer
    preferences: str


class Start(Message, frozen=True):
    """A process's first message. With no seat, it runs the whole arcade."""

    seat: Seat | None


class Attach(Message, frozen=True):
    """A page has connected, and holds no sprites."""

    number: int
    tab: str
    viewport: Viewport


class Detach(Message, frozen=True):
    """The page has gone, perhaps only for a moment."""


ToProcess = FromPage | Start | Attach | Detach


# To the page.


class Door(Message, frozen=True):
    """What the join form needs to know."""

    game: str
    state: Literal["open", "full", "over"]
    faces: list[str]
    """In the order of `faces.webp`."""
    taken: list[str]


class Welcome(Message, frozen=True):
    """Pictures will follow. The token brings this browser back to its place."""

    token: str


class Closed(Message, frozen=True):
    """The last message, for a plain page."""

    why: Literal["code", "refused", "ended", "finished", "left", "elsewhere", "broken"]
    text: str = ""


class Element(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    """Something on the picture that has a labelled element over it."""

    key: str
    role: str
    label: str
    box: Box
    is_on: bool = False
    is_greyed: bool = False
    text: str = ""
    most: int = 0
    colours: tuple[str, ...] = ()
    """These three are a text field's: what it holds and can hold, and its ground and ink."""


class Outline(Message, frozen=True):
    """What is on the picture, sent when that changes."""

    status: str
    notices: str
    elements: list[Element]
    zones: list[tuple[Box, bool, bool]]
    """Each widget's place, the topmost first, and whether it `is_pinched` and `is_panned`."""


class Picture(Message, frozen=True):
    """A frame, as what has changed since the last one."""

    strokes: list[tuple[int, ...]]
    """Each is (first, count) of the last frame's, or a new one: (sprite, x, y, alpha)."""
    handled: int
    """The number of the last input."""
    meaning: int
    """It changes whenever a press would come to mean something else."""
    sprites: list[tuple[int, int, int, int]] = []
    """For each image that follows the message: its sprite, its length, and its size when drawn."""
    dropped: list[int] = []
    is_first: bool = False
    """Whether the page is to forget its sprites, and send again what has not been handled."""
    size: tuple[int, int] | None = None
    """The canvas's, if that has changed."""
    outline: Outline | None = None


class Sound(Message, frozen=True):
    """An effect or, if it loops, the music."""

    name: str
    volume: float
    loops: bool = False


class Call(Message, frozen=True):
    """It is this browser's turn."""


class Keep(Message, frozen=True):
    """Preferences for the browser to store, and to bring next time."""

    preferences: str


class AskForFile(Message, frozen=True):
    """The arcade wants a file of one of these kinds."""

    title: str
    suffixes: Sequence[str]


class Download(Message, frozen=True):
    """A file for the browser to save, which follows the message."""

    name: str


def packet(message: Message, *attached: bytes) -> bytes:
    """A message as the page is sent it: its length, its JSON, and any files."""
    text = msgspec.json.encode(message)
    return b"".join((LENGTH.pack(len(text)), text, *attached))
