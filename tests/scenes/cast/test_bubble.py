"""Every remark fits beside its speaker, whole, and hides nobody else."""

import pytest

from game.core.limits import NAME_CHARACTERS
from game.core.regulars import REGULARS
from game.core.rules import Result
from scenes.cast.chatter import Speech
from scenes.cast.lines import script
from scenes.play.podium import HEADROOM, Podium
from scenes.tables.moment import TIE, WIN
from scenes.tabletop.cards import places_in
from scenes.tabletop.tabletop import Tabletop
from scenes.ui import theme
from scenes.ui.button import Button
from scenes.ui.canvas import Canvas
from tests.lan import new_match
from tests.support import decided

FACTS = {"name": "n" * NAME_CHARACTERS, "count": "10", "place": "Northwest Territory"}
TABLES = [
    ("halma", 2),
    ("halma", 6),
    ("conquest", 6),
    ("diplomacy", 5),
    ("tsuro", 8),
    ("fortify", 2),
]


def remarks(wanted=lambda topic: True):
    """The longest first, with the longest names."""
    topics = (one for regular in REGULARS for one in script(regular).items())
    lines = {
        line for topic, parts in topics if wanted(topic) for one in parts.values() for line in one
    }
    filled = (line.format(**FACTS, victim=FACTS["name"]) for line in lines)
    return sorted(filled, key=lambda line: (-len(line), line))


@pytest.fixture(params=[((1024, 640), 1.0), ((1024, 640), 1.5), ((1920, 1080), 1.5)], ids=str)
def canvas(request, user):
    size, user.services.settings.text_size = request.param
    theme.use(user.services.settings)
    user.app.window.resize(size)
    user.tick()
    return Canvas(user.app.window.surface)


def is_whole(bubble, text, canvas):
    fits = all(canvas.measure(line, 21) < bubble.rect.w for line in bubble.lines)
    is_all_there = "".join(bubble.lines).replace(" ", "") == text.replace(" ", "")
    return fits and is_all_there and canvas.area.contains(bubble.rect)


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_at_a_table(canvas, name, seats):
    """Each remark is tried at one seat of one table, and the longest at them all."""
    match, lines = new_match(name, *["random"] * seats), remarks()
    share = lines[TABLES.index((name, seats)) :: len(TABLES)]
    tabletop, buttons = Tabletop(match, 0, print), [Button("", print), Button("", print)]
    for has_moves in (False, True):
        layout = tabletop.place(canvas, [buttons[:1]], [buttons[1:]], moves=has_moves)
        fixed = [layout.heading, layout.status, layout.aside, *(one.rect for one in buttons)]
        in_turn = [(n % seats, line) for n, line in enumerate(share[has_moves::2])]
        for seat, line in (*in_turn, *((seat, lines[0]) for seat in range(seats))):
            bubble = tabletop.bubble(canvas, Speech(seat, line))
            cards = {one: places_in(card) for one, card in tabletop.players.places().items()}
            face, plate = cards.pop(seat)
            kept = [face, *filter(None, fixed), *sum(cards.values(), ())]
            is_signed = is_whole(bubble, f"{match.setup.name(seat)}: {line}", canvas)
            assert is_signed or is_whole(bubble, line, canvas), line
            assert is_signed or not bubble.rect.colliderect(plate), line
            assert not bubble.rect.inflate(-1, -1).collidelistall(kept), (seat, line)


@pytest.mark.parametrize("seats", [2, 3, 5, 8])
def test_on_the_podium(user, canvas, seats):
    user.arcade.celebrate(decided("Ann", "Bob"))
    room, setup = user.scene.podium_room, new_match("tsuro", *["random"] * seats).setup
    result = Result(tuple((seat,) for seat in setup.seats), "", 1)
    podium = Podium(setup, result, theme.SEATS * 2, room)
    for number, line in enumerate(remarks(lambda topic: topic in (WIN, TIE))):
        for seat in setup.seats if number < 3 else [number % seats]:
            bubble = podium.bubble(canvas, Speech(seat, line))
            assert is_whole(bubble, line, canvas), line
            assert room.union(room.move(0, -HEADROOM)).contains(bubble.rect.inflate(-1, -1)), line
            assert not bubble.rect.collidelistall(list(podium.faces.values())), (seat, line)


def test_on_a_crowded_map_it_hides_fewer_armies_than_it_would_by_chance(canvas):
    tabletop = Tabletop(new_match("diplomacy", *["random"] * 5), 0, print)
    tabletop.place(canvas, [], [], moves=False)
    figures, lines = tabletop.table.figures(), remarks()[::40]

    def hidden():
        said = (Speech(seat, line) for seat in range(5) for line in lines)
        return sum(len(tabletop.bubble(canvas, one).rect.collidelistall(figures)) for one in said)

    with_care, tabletop.table.figures = hidden(), list
    assert with_care < hidden()


def test_a_remark_gives_way_to_the_pointer(user):
    board = user.sit_at(new_match("halma", "human", "fox"))
    company = board.tabletop.company
    company.speech, company._speech_ends = (speech := Speech(1, "Mind the gap.")), 1000
    rect = board.tabletop.bubble(board.canvas, speech).rect
    for at, left in ((board.canvas.area.bottomright, speech), (rect.center, None)):
        user.point(at)
        user.wait(0.2)
        assert company.speech is left
