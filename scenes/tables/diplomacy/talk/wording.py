"""Deals, deeds and feelings in plain words, which are the same whoever says them."""

from game.core.setup import Seat
from game.core.words import counted, possessive, sentence
from game.diplomacy import deals, legal
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import Act, Deal, Deed, DiplomacyView, Position
from game.diplomacy.trust import Feeling, Trust, nature_of, trust_in
from scenes.tables.diplomacy.names import who
from scenes.tables.diplomacy.talk.offers import makes_deals

HEADLINES = {
    Feeling.HOSTILE: "Angry with you",
    Feeling.WARY: "Wary of you",
    Feeling.NEUTRAL: "Not sure of you",
    Feeling.FRIENDLY: "Likes you",
    Feeling.DEVOTED: "Trusts you",
}
_DEEDS = {
    Act.ATTACKED: "You attacked {place} in turn {turn}.",
    Act.ROBBED: "You took {place} in turn {turn}.",
    Act.BETRAYED: "You broke your word in turn {turn}.",
    Act.HELPED: "You helped at {place} in turn {turn}.",
    Act.KEPT: "You kept your word to turn {turn}.",
}
_MOST_DEEDS = 2


def terms(rules: Diplomacy, deal: Deal, reader: Seat | None) -> str:
    """What a deal is, as a noun. It never runs past the game's last turn."""
    names, last, limit = rules.realm.names, deals.last_turn(deal), rules.goal.last_turn
    if deal.move:
        whose = "your" if deal.backer == reader else possessive(rules.setup.name(deal.backer))
        return f"{whose} support for {names[deal.move[0]]} → {names[deal.move[1]]} this turn"
    until = "to the end of the game" if limit and last >= limit else f"to the end of turn {last}"
    if deal.place is not None:
        return f"{names[deal.place]} left empty {until}"
    if deal.enemy is not None:
        return f"an alliance against {who(rules.setup, deal.enemy)} {until}"
    return f"peace {until}"


def small_print(rules: Diplomacy, deal: Deal, reader: Seat | None) -> str:
    text = terms(rules, deal, reader)
    return f"{text[0].upper()}{text[1:]}."


def breach(rules: Diplomacy, deal: Deal, race: Seat) -> str:
    other = who(rules.setup, deal.other(race))
    return f"this breaks your word to {other}: {terms(rules, deal, race)}"


def trust_of(rules: Diplomacy, view: DiplomacyView, race: Seat) -> Trust | None:
    """How a machine regards the viewer. Nobody can say that of a person."""
    player = rules.setup.players[race]
    if (
        view.seat is None
        or not view.has_all_talk
        or not (player.is_machine and makes_deals(player))
    ):
        return None
    return trust_in(view, view.seat, of=race, nature=nature_of(player.kind))


def grounds(rules: Diplomacy, trust: Trust) -> list[str]:
    """The weightiest reasons for a feeling."""
    told = [_deed(rules, deed) for deed in trust.deeds[:_MOST_DEEDS]]
    is_neutral = trust.feeling is Feeling.NEUTRAL
    return told or ["Will judge you by your deeds." if is_neutral else "Thinks well of everyone."]


def standings(rules: Diplomacy, position: Position) -> str:
    depots = {race: rules.strength(position, race)[0] for race in legal.survivors(position)}
    most = max(depots.values())
    leaders = [race for race in depots if depots[race] == most]
    if len(leaders) > 1:
        return f"The lead is shared, at {counted(most, 'depot')}."
    return sentence(f"in the lead: {who(rules.setup, leaders[0])}, with {counted(most, 'depot')}")


def _deed(rules: Diplomacy, deed: Deed) -> str:
    place = "" if deed.place is None else rules.realm.names[deed.place]
    return _DEEDS[deed.act].format(place=place, turn=deed.turn)
