import pytest

from game.commands.simulate import play_out
from game.conquest.state import Phase
from game.diplomacy.actions import TALK
from game.tsuro.entry import TSURO
from tests.conquest import staged
from tests.diplomacy import betrays, tempted
from tests.tsuro import facing_off, holding, tsuro
from tools.league.entrants import StyledGame
from tools.league.games import Fixture, League
from tools.league.styles import styles_of

TABLES = {
    "halma": (2, "star", {}),
    "conquest": (2, "isles", {"cards": "rising", "outnumber": "off"}),
    "diplomacy": (5, "middle-earth", {"turns": "3"}),
    "tsuro": (3, "classic", {}),
    "fortify": (2, "quarters", {"placement": "choose"}),
}


def league_of(name, *entrants, opening=0):
    (seats, board, options), game = TABLES[name], StyledGame.named(name)
    setup = game.setup(game.players(["random"] * seats), game.open_map(board), options)
    return League(setup, seats, entrants, 1, seed=1, opening=opening)


def halma_after(steps, *entrants):
    match = league_of("halma", *entrants).start(Fixture(entrants, 0))
    play_out(StyledGame.named("halma"), match, until=steps)
    return match


@pytest.mark.parametrize(
    ("name", "style"),
    [(name, style) for name in ("halma", "conquest", "fortify") for style in styles_of(name)],
)
def test_a_style_beats_chance(name, style):
    [outcome] = league_of(name, style, "random").outcomes(1)
    assert outcome.winner == style


@pytest.mark.parametrize("board", ["course", "classic"])
def test_tsuros_styles_play_a_whole_game_among_themselves(board):
    match = tsuro(*["safe"] * len(styles := styles_of("tsuro")), board=board)
    match = match.under(TSURO.rules(match.setup.with_kinds(dict(enumerate(styles)))))
    play_out(StyledGame.named("tsuro"), match)
    assert match.result.rounds > 5
    assert not match.state.position.ejected


@pytest.mark.parametrize("style", styles_of("tsuro"))
def test_a_tsuro_style_puts_the_last_rival_out_when_it_can(style):
    (match := facing_off()).submit(2, "resign")
    machine = StyledGame.named("tsuro").machine(style, match.rules, 0, 1)
    match.submit(0, machine.choose(holding(match, 10, 21).view(0), None))
    assert match.result.winner == 0


@pytest.mark.parametrize("name", TABLES)
def test_tuning_leaves_out_the_held_out_styles_and_nobody_else(name):
    game, setup = StyledGame.named(name), league_of(name).setup
    everybody, tuners = (game.entrants(setup, [], is_tuning=flag) for flag in (False, True))
    assert set(everybody) - set(tuners) == set(game.held_out) != set()


def test_a_machine_for_duels_stays_out_of_a_crowd():
    game = StyledGame.named("halma")
    entrants = game.entrants(game.setup(game.players(["random"] * 4)), [], is_tuning=False)
    assert "planner" in entrants
    assert not {"duelist", "duelist7"} & set(entrants)


def test_the_stack_waits_until_it_is_large_enough_and_then_sweeps():
    def turn(pile):
        held = f"0: argentina {pile}; 1: japan 1"
        match = staged(held, phase=Phase.REINFORCE, reserve=3)
        machine = StyledGame.named("conquest").machine("stack", match.rules, 0, 1)
        while match.waiting == (0,):
            match.submit(0, machine.choose(match.view(0), None))
        return match.rules.strength(match.state, 0)

    assert turn(30) == (1, 33)
    assert turn(60)[0] > 10


def diplomacy_actions(style):
    """Those of a style that is alone at a table of Rabbits."""
    match = league_of("diplomacy").start(Fixture((style, "rabbit"), 0))
    match = match.under(match.rules.__class__(match.setup.with_kinds({2: "rabbit", 4: "rabbit"})))
    play_out(StyledGame.named("diplomacy"), match)
    return [entry.action for entry in match.record().entries if entry.seat == 0]


def test_the_silent_style_says_nothing():
    assert {action.split()[0] for action in diplomacy_actions("silent")}.isdisjoint(TALK)


@pytest.mark.parametrize("style", ["stabber", "viper"])
def test_a_false_friend_offers_peace_again_and_again_and_nothing_else(style):
    offers = [action for action in diplomacy_actions(style) if action.startswith("offer")]
    assert len(offers) > len(set(offers))
    assert all(offer.endswith("peace") for offer in offers)


@pytest.mark.parametrize(("turn", "stabs"), [(23, False), (24, True)])
def test_the_stabber_keeps_the_peace_until_the_last_turn(turn, stabs):
    match = tempted(turn=turn)
    assert betrays(match, StyledGame.named("diplomacy").machine("stabber", match.rules, 1)) == stabs


def test_the_camper_keeps_three_pieces_at_home():
    match = halma_after(60, "camper", "greedy")
    assert (match.state.pieces(0) & match.rules.board.camps[0]).sum() == 3


def test_the_doorman_stands_at_its_rivals_door():
    match = halma_after(30, "doorman", "greedy")
    assert (match.state.pieces(0) & (match.rules.board.distance[1] == 1)).sum() >= 3


def test_the_mirror_keeps_the_board_symmetrical():
    first = halma_after(0, "mirror", "greedy").state.first
    state = halma_after(6, *(("mirror", "greedy") if first else ("greedy", "mirror"))).state
    assert state.pieces(0).tolist() == state.pieces(1)[::-1].tolist()


def test_the_blocker_holds_a_planner_back():
    def left(rival):
        match = halma_after(40, "planner", rival)
        return match.rules.distance_left(match.state, 0)

    assert left("blocker") > left("planner")
