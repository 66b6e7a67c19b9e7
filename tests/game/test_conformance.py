"""What must hold for every game, on every map, for every number of players."""

from functools import cache
from random import Random
from threading import Event

import pytest

from docs.pig.entry import PIG
from game import catalog
from game.commands.simulate import play_out
from game.core import codec
from game.core.budget import Budget
from game.core.errors import IllegalAction
from game.core.match import RESIGN
from game.core.record import parse_record
from game.documents import open_document
from game.net import protocol
from game.net.frame_feed import FrameFeed, viewers_for
from game.net.vetting import Vetter
from tests.lan import lobby_of
from tests.support import goes_as_kept, same, under_each_option
from tools.make_golden import golden_files

GAMES = catalog.GAMES | {PIG.name: catalog.GAMES.get(PIG.name, PIG)}
SEATINGS = [
    (game.name, name, seats)
    for game in GAMES.values()
    for name in game.maps
    for seats in game.open_map(name).seatings
]
every_seating = pytest.mark.parametrize("seating", SEATINGS, ids=lambda s: "-".join(map(str, s)))
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


@pytest.fixture(autouse=True)
def _with_the_example(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, PIG.name, GAMES[PIG.name])


def start(seating, seed=1, options=None):
    name, game_map, seats = seating
    game = GAMES[name]
    setup = game.setup(game.players(["random"] * seats), game.open_map(game_map), options)
    return game.start(setup, seed)


@cache
def random_game(seating):
    match = start(seating)
    play_out(GAMES[seating[0]], match)
    return match


def moments(seating, count=5):
    match = random_game(seating)
    return [match.branch(step) for step in Random(0).sample(range(match.step), count)]


def reloaded(match):
    return GAMES[match.setup.game].resume(parse_record(match.record().encode().decode()))


@every_seating
def test_random_play_ends_with_no_seat_ranked_twice(seating):
    match = random_game(seating)
    ranked = [seat for rank in match.result.ranks for seat in rank]
    assert match.waiting == ()
    assert len(set(ranked)) == len(ranked)
    assert set(ranked) <= set(match.setup.seats)


@every_game
def test_random_play_ends_under_every_option(game):
    for setup in under_each_option(game):
        play_out(game, match := game.start(setup, 1))
        assert match.result is not None


@every_seating
def test_every_offered_action_applies_and_leaves_the_old_state_alone(seating):
    for match in moments(seating, 3):
        before = codec.encode(match.state)
        for seat in match.waiting:
            options = match.rules.options(match.view(seat), seat)
            assert len(set(options)) == len(options) > 0
            for action in options:
                match.submit(seat, action)
                match.undo([seat])
                assert codec.encode(match.state) == before


@every_seating
def test_a_refused_action_gives_a_reason_and_changes_nothing(seating):
    for match in moments(seating):
        before = codec.encode(match.state), match.record(), match.waiting
        waiting = match.waiting[0]
        legal = match.rules.options(match.view(waiting), waiting)[0]
        refused = [(waiting, text) for text in ("", "nonsense", "\0", "9" * 5000, f"{legal}-")]
        refused += [(s, legal) for s in (-1, *match.setup.seats, 99) if s not in match.waiting]
        for seat, action in refused:
            with pytest.raises(IllegalAction, match=r"\w+ \w+"):
                match.submit(seat, action)
        assert (codec.encode(match.state), match.record(), match.waiting) == before


@every_seating
def test_a_record_reloads_to_an_equal_state(seating):
    for match in (start(seating), *moments(seating, 2), random_game(seating)):
        again = reloaded(match)
        assert same(again.state, match.state)
        assert again.result == match.result
        assert again.record() == match.record()


@every_seating
def test_a_view_survives_the_trip_to_a_machines_process(seating):
    for match in moments(seating):
        seat = match.waiting[0]
        view = match.view(seat)
        arrived = codec.decode(codec.encode(view), match.rules.view_type)
        assert match.rules.options(arrived, seat) == match.rules.options(view, seat)


@every_seating
def test_every_frame_passes_a_guests_checks_and_arrives_whole(seating):
    match = random_game(seating)
    match = GAMES[seating[0]].reseat(match, match.setup.with_kinds({0: "remote"}).players)
    for seats in ((), (0,)):
        feed, vetter = FrameFeed(match, viewers_for(seats)), Vetter()
        for message in (lobby_of(match.setup, seats), feed.opening(0)):
            vetter.vet(codec.encode(message))
        for number in range(min(feed.count(), 600)):
            [data] = feed.messages(number)
            sent, frame = codec.decode(data, protocol.Frame), vetter.vet(data).frame
            assert same([frame.events, frame.view], [sent.events, sent.view])


@every_seating
def test_seats_resign_in_any_order_until_the_game_ends(seating):
    match = start(seating)
    for seat in Random(0).sample(match.setup.seats, len(match.setup.seats)):
        if match.waiting:
            match.submit(seat, RESIGN)
            assert seat not in match.waiting
    assert reloaded(match).result == match.result is not None


@every_game
def test_every_machine_plays_legally_and_repeats_with_its_seed(game):
    def opening(kind):
        match = game.start(game.setup(game.players([kind] * game.usual_seats)), seed=5)
        play_out(game, match, until=8)
        return match.record()

    for kind in game.machine_kinds:
        assert opening(kind) == opening(kind)


@every_game
def test_the_golden_playthrough_of_each_version_of_the_rules_goes_as_it_always_has(game):
    for version in range(1, game.rules.version + 1):
        record, frames = golden_files(game.name, version)
        match = open_document(record).match
        assert match.setup.version == version
        assert goes_as_kept(match, frames)


@every_seating
def test_a_master_advises_legally_judges_any_action_and_shares_out_the_chances(seating):
    game = GAMES[seating[0]]
    for match in moments(seating, 3):
        seat = match.waiting[0]
        master, view = game.master(match.rules, seat, 0), match.view(seat)
        chances = master.chances(match.view(None))
        assert len(chances) == seating[2]
        assert min(chances) >= 0
        assert sum(chances) <= 1 + 1e-9
        options, advised = match.rules.options(view, seat), master.advise(view, Budget(0.003))
        for action in (advised, *Random(0).sample(options, min(3, len(options)))):
            if criticism := master.criticise(view, action, Budget(0.003)):
                assert abs(criticism.cost) < 1e6
                match.branch(match.step).submit(seat, criticism.better)
        match.submit(seat, advised)


@every_game
def test_a_master_that_is_told_to_stop_answers_without_spending_its_budget(game):
    options = {"placement": "choose"} if game.name == "fortify" else {}
    match, stop = start((game.name, game.maps[0], game.usual_seats), options=options), Event()
    seat, budget = match.waiting[0], Budget(1000, stop=stop)
    stop.set()
    match.submit(seat, game.master(match.rules, seat, 0).advise(match.view(seat), budget))
    stop.clear()
    assert budget.used < 1e-4
