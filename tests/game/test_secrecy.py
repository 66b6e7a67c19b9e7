"""Two matches that differ only in a secret must look the same to everybody who is not in on it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from random import Random
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.commands.simulate import play_out
from game.conquest.rules import Conquest
from game.conquest.state import Phase
from game.core import chat, codec
from game.core.errors import ParlourError
from game.core.match import Match
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Dealt
from game.net.frame_feed import FrameFeed, viewers_for
from game.tsuro.rules import Tsuro
from tests.conquest import play, roll, staged
from tests.diplomacy import DWARVES, ELVES, HOBBITS, ORCS, diplomacy, end_round
from tests.lan import new_match
from tests.support import same, under_each_option


class Twins(NamedTuple):
    one: Match
    other: Match
    insiders: Iterable[int]


def after(match, *entries):
    twin = match.branch(match.step)
    for seat, action in entries:
        twin.submit(seat, action)
    return twin


def all_that_is_told(match, viewer):
    """What a table or a machine is given at each step, and every byte that a guest is sent."""
    frames = [match.frame(step, viewer) for step in range(match.step + 1)]
    options = [match.rules.options(one.view, viewer) for one in frames if viewer in one.waiting]
    feed = FrameFeed(match, viewers_for(() if viewer is None else (viewer,)))
    sent = [feed.messages(number) for number in range(feed.count())]
    return codec.encode([frames, options, replace(feed.opening(0), id="")]), sent


def who_can_tell(twins):
    viewers = (None, *twins.one.setup.seats)
    told = ((v, all_that_is_told(twins.one, v), all_that_is_told(twins.other, v)) for v in viewers)
    return {viewer for viewer, one, other in told if one != other}


def leaks(pairs):
    """The outsiders that can tell any twins apart. The insiders must, or it was no secret."""
    found, pairs = set(), list(pairs)
    assert pairs
    for twins in pairs:
        viewers = who_can_tell(twins)
        assert viewers >= set(twins.insiders) != set()
        found |= viewers - set(twins.insiders)
    return found


def tsuro_hands():
    """One step of a game draws other tiles, and it goes on alike for as long as it can."""
    for board, seats in (("course", 3), ("classic", 3), ("classic", 6)):
        match = new_match("tsuro", *["safe"] * seats, board=board)
        play_out(GAMES["tsuro"], match)
        header, entries = match.header(), match.record().entries
        twin = Match(match.rules, opening=(*header.dice[:-1], 1 + (header.dice[-1] == 1)))
        match.practice = twin.practice = True  # as a branch from an earlier step is
        yield _going_on(match, twin)
        for step in (n for n, entry in enumerate(entries) if entry.dice and entry.dice[-1] > 1):
            twin, entry = match.branch(step), entries[step]
            twin.repeat(entry._replace(dice=(*entry.dice[:-1], entry.dice[-1] - 1)))
            yield _going_on(match, twin)


def _going_on(match, twin):
    """A later draw from another pile is another secret, so the twins stop short of one."""
    original, entries = match.branch(twin.step), match.record().entries
    hands = zip(original.state.hands, twin.state.hands, strict=True)
    insiders = [seat for seat, (one, other) in enumerate(hands) if one != other]
    with suppress(ParlourError):  # it lays a tile that the twin does not hold
        for entry in takewhile(lambda entry: not entry.dice, entries[twin.step :]):
            twin.repeat(entry)
    return Twins(match.branch(twin.step), twin, insiders)


def diplomacy_orders():
    """One race gives either of two orders, and all the others are ready."""
    match = diplomacy()
    for _ in range(2):
        for race in match.waiting:
            orders = Random(race).sample(match.rules.options(match.view(race), race), 2)
            ready = [(other, "ready") for other in match.waiting if other != race]
            yield Twins(*(after(match, (race, order), *ready) for order in orders), [race])
        end_round(match)
        end_round(match)  # past the results


def diplomacy_deals():
    match, peace = diplomacy(), (HOBBITS, "offer elves peace")
    alliance, offered = (HOBBITS, "offer elves alliance orcs"), after(match, peace)
    yield Twins(after(match, peace), after(match, alliance), [HOBBITS, ELVES])
    yield Twins(
        offered, after(match, (DWARVES, "offer orcs peace")), [HOBBITS, ELVES, DWARVES, ORCS]
    )
    answered = [after(offered, (ELVES, f"{answer} hobbits")) for answer in ("accept", "decline")]
    yield Twins(*answered, [HOBBITS, ELVES])
    for twin in answered:
        end_round(twin)
    yield Twins(*answered, [HOBBITS, ELVES])


def private_chat():
    for game in GAMES.values():
        match = new_match(game.name, *["human"] * game.usual_seats)
        yield Twins(*(after(match, (0, chat.say([1], text))) for text in ("yes", "no")), [0, 1])


def conquest_cards():
    """A turn ends by drawing another card, and the game goes on alike until a card matters."""
    for options in ({"cards": "rising"}, {"cards": "fixed", "fog": "on", "teams": "2"}):
        match = new_match("conquest", *["sweeper"] * 4, rounds="3", **options)
        play_out(GAMES["conquest"], match)
        entries = match.record().entries
        for step, entry in enumerate(entries[:-1]):
            if entry.action.split()[0] in ("end", "fortify") and entry.dice > (1,):
                twin = match.branch(step)
                twin.repeat(entry._replace(dice=(1,)))
                for later in entries[step + 1 : -1]:
                    if later.action.split()[0] in ("end", "fortify", "trade"):
                        break
                    twin.repeat(later)
                yield Twins(match.branch(twin.step), twin, [entry.seat])


def conquest_missions():
    match = new_match("conquest", *["human"] * 4, goal="missions")
    dice = match.header().dice
    twin = Match(match.rules, opening=(*dice[:-1], 1 + (dice[-1] == 1)))
    placing = [(seat, "auto") for seat in (*match.state.order, match.state.order[0])]
    yield Twins(after(match, *placing), after(twin, *placing), [match.state.order[-1]])


def conquest_fog():
    """Things differ in Argentina and Peru, which only their owner, seat 0, can see."""
    home = "0: argentina 9, peru {}, brazil 1, venezuela 1; 1: north-africa 4"
    for options in ({}, {"cards": "rising", "goal": "share", "fortify": "connected"}):
        start = partial(staged, phase=Phase.REINFORCE, fog="on", **options)
        placing = start(home.format(1), reserve=3)
        for one, other in (
            (["place peru 3"], ["place argentina 3"]),
            (["place peru 1, brazil 1"], ["place brazil 1, argentina 1"]),
            (["place peru 3", "fortify argentina peru 2"], ["place peru 3", "end"]),
        ):
            yield Twins(*(play(after(placing), *moves) for moves in (one, other)), [0])
        yield Twins(start(home.format(1), reserve=3), start(home.format(5), reserve=7), [0])
    war = "0: argentina 9, brazil 1, venezuela 1; 1: peru 3; 2: china 1"
    fights = [play(staged(war, fog="on"), "attack argentina peru 3") for _ in range(2)]
    roll(fights[0], "defend 2", 6, 6, 6, 1, 1), roll(fights[1], "always", 1, 1, 1, 6, 6)
    yield Twins(*fights, [0, 1])


SECRETS = {
    "tsuro": [tsuro_hands],
    "diplomacy": [diplomacy_orders, diplomacy_deals],
    "conquest": [conquest_cards, conquest_missions, conquest_fog],
}


@pytest.mark.parametrize(
    "secret", [private_chat, *(one for own in SECRETS.values() for one in own)]
)
def test_only_those_who_are_in_on_a_secret_can_tell_what_it_is(secret):
    assert leaks(secret()) == set()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_its_secrets_listed_here_or_shows_everybody_everything(name):
    game = GAMES[name]
    for setup in under_each_option(game):
        match = game.start(setup, 1)
        if match.rules.has_secrets:
            assert name in SECRETS
            continue
        seats = match.setup.seats
        play_out(game, match, until=60)
        for step in range(match.step + 1):
            assert all(same(match.frame(step, s), match.frame(step, None)) for s in seats)
            shown = codec.plain(match.frame(step, None).view)
            state = codec.plain(match.branch(step).state)
            assert all(shown.get(field) == value or not value for field, value in state.items())


def leaky_view(rules, leak):
    honest = rules.view
    return rules, "view", lambda self, state, seat: leak(state, seat, honest(self, state, seat))


def spoken_aloud(seat, action, seats, said=chat.said):
    return replace(said(seat, action, seats), audience=None)


PLANTED = {
    "the whole state to spectators": (
        tsuro_hands,
        leaky_view(Tsuro, lambda state, seat, view: state if seat is None else view),
    ),
    "the pile in its size": (
        tsuro_hands,
        leaky_view(Tsuro, lambda state, seat, view: replace(view, pile_size=sum(state.pile))),
    ),
    "one race's orders to spectators": (
        diplomacy_orders,
        leaky_view(
            Diplomacy, lambda state, seat, view: replace(view, orders=state.orders[seat or 0])
        ),
    ),
    "every deal in the view": (
        diplomacy_deals,
        leaky_view(Diplomacy, lambda state, seat, view: replace(view, deals=state.deals)),
    ),
    "a deal's event to all": (diplomacy_deals, (Dealt, "visible_to", lambda event, seat: True)),
    "the top of the deck to spectators": (
        conquest_cards,
        leaky_view(Conquest, lambda state, seat, view: replace(view, hand=state.deck[:1])),
    ),
    "every mission in the view": (
        conquest_missions,
        leaky_view(Conquest, lambda state, seat, view: replace(view, missions=state.missions)),
    ),
    "reserves through the fog": (
        conquest_fog,
        leaky_view(Conquest, lambda state, seat, view: replace(view, reserves=state.reserves)),
    ),
    "a drawn card to all": (conquest_cards, (Conquest, "witnessed", lambda *told: told[2])),
    "events through the fog": (conquest_fog, (Conquest, "witnessed", lambda *told: told[2])),
    "chat to all": (private_chat, (chat, "said", spoken_aloud)),
}


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_leak_is_caught(monkeypatch, name):
    secret, patch = PLANTED[name]
    monkeypatch.setattr(*patch)
    assert None in leaks(secret())
