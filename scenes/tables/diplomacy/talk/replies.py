"""How machines answer typed text.

An answer is worked out on its reader's screen, from the message and that reader's view. So it needs
nothing from a host, gives away no secret, and comes again in a replay. It never promises anything:
only a deal that has been sent reaches the machine's own judgement.
"""

from collections.abc import Iterator, Sequence

from game.core.chat import Said
from game.core.setup import Seat
from game.core.words import one_of, sentence
from game.diplomacy import deals, legal
from game.diplomacy.realm import RACES
from game.diplomacy.rules import Diplomacy
from game.diplomacy.state import DiplomacyView, Terms
from scenes.tables.diplomacy.talk import wording
from scenes.tables.diplomacy.talk.offers import Offers, makes_deals
from scenes.tables.diplomacy.talk.reading import Intent, Meaning, read
from scenes.tables.talk import Remark

_SHOWN = (Terms.PEACE, Terms.ALLIANCE, Terms.SUPPORT)
"""The kinds of deal that a puzzled machine gives examples of."""
_NO_CONDITIONS = "Deals have no conditions, and hand over no land."
_BOTH_BESIDE = "A deal about a move needs an army of each side beside its goal."
_HOW_TO_DRAW = "“Offer draw” is in the menu."


def meaning_of(rules: Diplomacy, text: str) -> Meaning:
    return read(text, rules.realm.names, [player.name for player in rules.setup.players])


def replies_to(rules: Diplomacy, view: DiplomacyView, said: Said) -> Iterator[Remark]:
    """Machines that are spoken to by name answer. Else one does, unless a person could."""
    players = rules.setup.players
    hearers = [seat for seat in said.audience or rules.setup.seats if seat != said.seat]
    machines = [seat for seat in hearers if players[seat].is_machine]
    if players[said.seat].is_machine or not machines:
        return
    meaning = meaning_of(rules, said.text)
    speakers = [seat for seat in machines if seat in meaning.named]
    if not speakers and machines == hearers:
        speakers = [_spokesman(rules, view, said, meaning, machines)] if machines[1:] else machines
    for seat in speakers:
        if remark := _reply(rules, view, said, meaning, seat):
            yield remark


def _spokesman(
    rules: Diplomacy, view: DiplomacyView, said: Said, meaning: Meaning, machines: Sequence[Seat]
) -> Seat:
    """One that could make the deal, if any could. They take it in turns."""
    playing = [seat for seat in machines if seat in legal.survivors(view.position)]
    dealers = [seat for seat in playing if makes_deals(rules.setup.players[seat])]
    fitting = Offers(rules.realm, view, said.seat).meant(meaning, dealers) if meaning.terms else []
    friends = [seat for seat in dealers if seat not in meaning.enemies]
    able = sorted({deal.partner for deal in fitting}) or friends or playing or machines
    return able[(view.position.turn + len(said.text)) % len(able)]


def _reply(
    rules: Diplomacy, view: DiplomacyView, said: Said, meaning: Meaning, seat: Seat
) -> Remark | None:
    intent, pair = meaning.intent, (said.seat, seat)
    is_private = set(said.audience or ()) == set(pair)
    if seat not in legal.survivors(view.position):
        return Remark(seat, said.audience, "gone")
    if not makes_deals(rules.setup.players[seat]):
        return Remark(seat, said.audience, "never_deals")
    if seat in meaning.enemies and (meaning.terms == {Terms.ALLIANCE} or intent is Intent.WARNING):
        return Remark(seat, said.audience, Intent.THREAT)
    if intent is Intent.DEAL:
        return _about_a_deal(rules, view, said, meaning, seat)
    if intent is Intent.FEELINGS:  # which is between the two of them, wherever it was asked
        if view.seat != said.seat:
            return None
        if trust := wording.trust_of(rules, view, seat):
            why = " ".join(wording.grounds(rules, trust) * bool(trust.deeds))
            return Remark(seat, pair, f"feeling_{trust.feeling}", small_print=why)
        intent = Intent.UNKNOWN
    is_asking = any(one.proposer == seat for one in deals.offers_to(view.deals, said.seat))
    if meaning.is_answer and is_private and is_asking:
        return None  # the offer is answered next, and it will speak of that
    if intent is Intent.UNKNOWN:
        small_print = _examples(rules, view, said, seat)
    elif intent is Intent.HAGGLING:
        small_print = f"{_NO_CONDITIONS} {_examples(rules, view, said, seat)}".strip()
    elif intent is Intent.STANDINGS:
        goal = sentence(f"{rules.aim} win at once")
        small_print = f"{wording.standings(rules, view.position)} {goal}"
    else:
        small_print = _HOW_TO_DRAW * (intent is Intent.DRAW)
    return Remark(seat, said.audience, intent, small_print=small_print)


def _about_a_deal(
    rules: Diplomacy, view: DiplomacyView, said: Said, meaning: Meaning, seat: Seat
) -> Remark:
    offers = Offers(rules.realm, view, said.seat)
    if offers.meant(meaning, [seat]):
        hearers = set(said.audience or rules.setup.seats) - {said.seat}
        dealers = [one for one in hearers if makes_deals(rules.setup.players[one])]
        is_plain = len(offers.meant(meaning, dealers)) == 1
        return Remark(seat, said.audience, "listening" if is_plain else "which")
    topic, place = offers.snag(meaning.terms, [min(one) for one in meaning.places], seat)
    facts = {"place": "" if place is None else rules.realm.names[place]}
    is_unpaired = topic == "too_far_for_you" and Terms.HELP in meaning.terms
    return Remark(seat, said.audience, topic, facts, _BOTH_BESIDE * is_unpaired)


def _examples(rules: Diplomacy, view: DiplomacyView, said: Said, partner: Seat) -> str:
    """Things to type, each of which would lead to a deal, and wrong nobody who can read it."""
    race, position, found = said.seat, view.position, ["“peace?”"]
    possible = Offers(rules.realm, view, race).to([partner], _SHOWN)
    foes = {one.enemy for one in possible if one.enemy is not None}
    foes -= set(said.audience or rules.setup.seats)
    moves = (one.move for one in possible if one.move and position.holders[one.move[1]] != race)
    if foes:
        strongest = max(sorted(foes), key=lambda foe: rules.strength(position, foe))
        found.append(f"“let’s fight the {RACES[strongest]}”")
    if move := next(moves, None):
        found.append(f"“help me take {rules.realm.names[move[1]]}”")
    return f"Try {one_of(found)}." if possible else ""
