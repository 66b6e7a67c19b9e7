"""Using the chat panel as a person does, and a position that is worth talking about."""

from scenes.tables.diplomacy.narrator import DiplomacyNarrator
from scenes.tabletop.chat.threads import Threads
from tests.diplomacy import HOBBITS, staged

FRONT = "hobbits: bree, tharbad, hobbiton; elves: eregion, trollshaws; orcs: south-downs, udûn"
TABLE = ("human", "fox", "toad", "bear", "cat")


def heard(match, viewer=HOBBITS):
    threads = Threads(match, DiplomacyNarrator(match.rules))
    threads.catch_up(viewer, match.step, match.step)
    return threads.messages


def on_the_front(*said, kinds=TABLE, **options):
    match = staged(FRONT, *kinds, **options)
    for seat, action in said:
        match.submit(seat, action)
    return match


def go_to(user, chat, *seats):
    """Click the tab of the thread of these seats, or with none, that of the groups."""
    user.click(chat.tabs.places()[frozenset(seats) or None].center)


def choose(user, chat, *labels):
    for label in labels:
        chat.choices.select(chat.choices.labels.index(label))
        user.click(chat.choices.places()[label].center)


def write(user, chat, text):
    user.click(chat.field.rect.center)
    user.type(text)
    user.press("Enter")


def on_show(chat):
    return " ".join(line.text for line in chat.transcript.lines)


def unread(chat):
    return [tab.unread for tab in chat.tabs.tabs]


def done_by(match, seat):
    return [entry.action for entry in match.record().entries if entry.seat == seat]
