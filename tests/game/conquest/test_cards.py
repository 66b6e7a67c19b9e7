"""Conquest's cards."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest
from msgspec.structs import replace

from game.commands.simulate import play_out
from game.conquest.cards import Card, deck_of, sets_in
from game.conquest.entry import CONQUEST
from game.conquest.state import Drew, Phase, Seized, Traded
from game.conquest.trading import Market
from game.conquest.variants import Trading
from game.conquest.world import CardPlan, Symbol, World
from game.core import codec
from tests.conquest import at, cards, conquest, events, play, refused, roll, staged

FRONT = "0: brazil 6, peru 1; 1: north-africa 1, egypt 1"
LAST_LAND = "0: brazil 9; 1: peru 1"


def holding(names, scale="fixed", held=FRONT, reserve=3, **given):
    given = {"hands": (cards(names), (), ()), **given}
    return staged(held, phase=Phase.REINFORCE, reserve=reserve, given=given, cards=scale)


def trade(match):
    """Of the first three cards in hand."""
    return play(match, "trade " + " ".join(card.name for card in match.state.hands[0][:3]))


def test_the_deck_has_a_card_for_each_territory_a_third_of_each_symbol_and_two_wild():
    match = conquest(cards="fixed")
    deck = match.state.deck
    assert sorted(card.name for card in deck) == sorted([*match.rules.world.keys, "wild", "wild"])
    assert sorted(Counter(card.symbol for card in deck).values()) == [2, 14, 14, 14]


def test_without_cards_a_conquest_earns_none_and_nothing_can_be_traded():
    match = play(roll(staged(FRONT), "attack brazil north-africa 3", 6, 6, 6, 1), "occupy 3", "end")
    assert match.view(0).hand_sizes == (0, 0, 0)
    refused(match, "trade peru brazil wild", "this game has no cards")


def test_a_turn_earns_one_card_if_it_took_any_land_and_only_its_owner_sees_which():
    match = staged(FRONT, cards="rising")
    play(roll(match, "attack brazil north-africa 3", 6, 6, 6, 1), "occupy 5")
    play(roll(match, "attack north-africa egypt 3", 6, 6, 6, 1), "occupy 3", "end")
    [card] = match.view(0).hand
    assert match.frame(match.step, 0).events[0] == Drew(0, 1, card)
    assert match.frame(match.step, 1).events[0] == events(match)[0] == Drew(0, 1, None)
    assert (match.view(1).hand, card in match.state.deck) == ((), False)
    assert play(match, "auto", "end").view(None).hand_sizes == (1, 0, 0)


def test_a_card_is_sent_as_its_name_and_its_symbol():
    sent = codec.plain(holding("north-africa wild").view(0))
    assert [list(card) for card in sent["hand"]] == [["name", "symbol"]] * 2
    assert [card["name"] for card in sent["hand"]] == ["north-africa", "wild"]
    assert (sent["hand_sizes"], sent["trades"], sent["mission"]) == ([2, 0, 0], 0, None)


@pytest.mark.parametrize(
    ("names", "worth"),
    [
        ("infantry infantry infantry", 4),
        ("cavalry cavalry cavalry", 6),
        ("artillery artillery artillery", 8),
        ("infantry cavalry artillery", 10),
        ("infantry infantry wild", 4),
        ("artillery wild artillery", 8),
        ("infantry cavalry wild", 10),
        ("infantry wild wild", 10),
    ],
)
def test_a_fixed_set_is_worth_what_its_symbols_pay(names, worth):
    match = trade(holding(names))
    assert (match.state.reserves[0], match.state.hands[0]) == (3 + worth, ())


@pytest.mark.parametrize(("trades", "worth"), [*enumerate([4, 6, 8, 10, 12, 15, 20, 25]), (20, 90)])
def test_a_rising_set_is_worth_more_for_every_trade_before_it(trades, worth):
    match = holding("infantry cavalry artillery", "rising", trades=trades)
    assert match.rules.market.next_worth(match.view(None)) == worth
    assert (trade(match).state.reserves[0], match.view(None).trades) == (3 + worth, trades + 1)


def test_only_a_set_from_ones_own_hand_can_be_traded():
    match = holding("infantry infantry cavalry wild")
    one, other, odd, _ = (card.name for card in match.state.hands[0])
    refused(match, f"trade {one} {other} {odd}", "three cards alike, or one of each")
    refused(match, f"trade {one} wild siam", "you hold no card “siam”")
    refused(match, f"trade {one} wild wild", "so many of the card “wild”")
    refused(match, f"trade {one} wild", "trade CARD CARD CARD")
    assert play(match, f"Trade WILD, {one}, {odd}").state.reserves[0] == 13


def test_sets_are_traded_only_while_reinforcing():
    match = play(holding("peru wild wild"), "place brazil 3")
    refused(match, "trade peru wild wild", "while you reinforce")
    assert play(match, "take brazil 1", "trade peru wild wild").state.reserves[0] == 11


def test_five_cards_always_hold_a_set_and_one_must_be_traded_first():
    for symbols in combinations_with_replacement(Symbol, 5):
        assert any(sets_in([Card("", symbol) for symbol in symbols]))
    match = holding("infantry infantry infantry cavalry cavalry")
    for action in ("place brazil 1", "auto", "end"):
        refused(match, action, "you hold 5 cards, so you must trade")
    assert [option.split()[0] for option in match.rules.options(match.view(0), 0)] == ["trade"]
    assert play(trade(match), "auto").state.phase is Phase.ATTACK


def test_once_a_turn_two_armies_go_onto_the_first_of_ones_own_lands_that_a_set_shows():
    match = holding("china peru wild brazil egypt wild", "rising")
    play(match, "trade china wild peru")
    assert (at(match, "peru"), match.state.reserves[0]) == ((0, 3), 7)
    assert events(match)[0].bonus == match.rules.world.by_key["peru"]
    play(match, "trade brazil egypt wild")
    assert (at(match, "brazil"), at(match, "egypt"), events(match)[0].bonus) == (
        (0, 6),
        (1, 1),
        None,
    )
    assert not play(match, "auto", "end").state.has_bonus


def test_the_best_set_pays_most_keeps_wild_cards_and_puts_its_bonus_at_the_front():
    match = holding("wild infantry cavalry artillery", held="0: siam 1; 1: china 1")
    assert "wild" not in match.rules.market.offers(match.view(0))[0].action
    assert match.rules.market.offers(match.view(1)) == []
    match = holding("argentina brazil wild", held="0: argentina 1, peru 1, brazil 1; 1: china 1")
    assert match.rules.market.offers(match.view(0))[0].bonus == match.rules.world.by_key["brazil"]


def knockout(own, theirs):
    hand = cards("infantry cavalry artillery " * 3)
    given = {"hands": (hand[:own], hand[own : own + theirs], ())}
    return roll(staged(LAST_LAND, given=given, cards="rising"), "attack brazil peru 1", 6, 1)


def test_a_knockout_takes_the_victims_cards_and_five_can_wait():
    match = knockout(2, 3)
    assert (events(match)[-1], match.view(2).hand_sizes) == (Seized(0, 1, 1, 3), (5, 0, 0))
    assert play(match, "occupy 1").state.phase is Phase.ATTACK


@pytest.mark.parametrize(("theirs", "trades"), [(2, 1), (3, 1), (4, 2), (5, 2)])
def test_with_six_cards_a_conqueror_trades_down_to_four_places_and_fights_on(theirs, trades):
    match = play(knockout(4, theirs), "occupy 1")
    for _ in range(trades):
        refused(match, "attack brazil argentina 3", "must trade")
        trade(match)
    refused(match, "trade wild wild wild", "only until you hold four")
    play(match, f"place brazil {4 + 6 * (trades - 1)}", "attack brazil argentina 3")
    assert match.state.turn == 0


def test_traded_cards_are_the_new_deck_and_with_none_left_nobody_draws():
    for discards in (cards("peru"), ()):
        given = {"deck": (), "discards": discards, "has_conquered": True}
        match = play(staged(FRONT, given=given, cards="fixed"), "end")
        assert (match.state.hands[0], match.state.discards) == (discards, ())


def test_a_resigned_players_cards_go_back():
    match = holding("peru wild")
    match.submit(0, "resign")
    assert (match.state.discards, match.view(1).hand_sizes) == (cards("peru wild"), (0, 0, 0))


def test_a_maps_own_deck_may_have_several_cards_of_one_name():
    match = holding("")
    plans = [CardPlan(symbol, 0) for symbol in ("infantry", "infantry", "cavalry", "artillery")]
    world = World(replace(match.rules.world.plan, cards=tuple(plans)))
    best = Market(world, Trading.FIXED).named(match.state, deck_of(world), [world.keys[0]] * 3)
    assert best.worth == 10


def test_no_card_is_ever_lost_or_made():
    match = conquest(*["sweeper"] * 5, cards="rising", outnumber="off")
    play_out(CONQUEST, match)
    kinds = {type(event) for step in range(match.step) for event in match.frame(step, 0).events}
    assert {Drew, Traded, Seized} <= kinds
    for step in range(0, match.step, 7):
        state = match.branch(step).state
        held = [card for hand in state.hands for card in hand]
        assert sorted([*held, *state.deck, *state.discards]) == sorted(match.rules.market.deck)
