"""Making deals through real input: by the list, by the map and by typing."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.setup import REMOTE
from game.diplomacy.actions import write_answer
from game.diplomacy.entry import DIPLOMACY
from game.diplomacy.orders import move
from game.machines.seats import MachineSeats
from scenes.lan.board import LanBoard
from scenes.shell.dialog import Dialog
from scenes.tables.diplomacy.painter import Painter
from scenes.tables.diplomacy.talk.desk import DealDesk
from scenes.tables.diplomacy.talk.offers import Offers
from tests.chat import choose, done_by, go_to, on_show, on_the_front, write
from tests.diplomacy import DWARVES, ELVES, HOBBITS, ORCS, end_round
from tests.lan import new_match
from tests.support import actions

PROPOSE, TO_FOX = "Propose a deal…", "Send to Fox’s Elves"


@pytest.fixture
def sit(user, monkeypatch):
    """The machines keep still, so that a test says all that they do."""
    for method in ("act", "think"):
        monkeypatch.setattr(MachineSeats, method, lambda _: False)

    def sit(match, partner=ELVES):
        board = user.sit_at(match)
        if partner is not None:
            go_to(user, board.tabletop.chat, HOBBITS, partner)
        return board, board.tabletop.chat

    return sit


def click(user, *keys):
    table = user.scene.table
    for key in keys:
        user.click(table.centre(table.rules.realm.by_key[key]))


@pytest.mark.parametrize(
    ("kind", "clicks", "action"),
    [
        ("Peace", "eregion", "peace"),
        ("An alliance", "eregion udûn", "alliance orcs"),
        ("Ask for support", "south-downs tharbad", "support tharbad south-downs"),
        ("Offer my support", "south-downs eregion", "help eregion south-downs"),
        ("Leave a province empty", "dunland eregion", "empty dunland"),
    ],
)
def test_every_deal_is_made_by_pointing_at_the_map(user, sit, kind, clicks, action):
    board, chat = sit(on_the_front(), None)
    choose(user, chat, PROPOSE, kind)
    click(user, *clicks.split())
    choose(user, chat, TO_FOX)
    assert done_by(board.match, HOBBITS) == [f"offer elves {action}"]
    assert (chat.talk.thread, chat.choices.labels) == ({HOBBITS, ELVES}, [])


def test_pointing_first_leaves_the_deals_about_that_province(user, sit):
    board, chat = sit(on_the_front(), None)
    click(user, "eregion")
    choose(user, chat, PROPOSE)
    click(user, "south-downs")
    assert chat.choices.labels == ["An alliance", "Ask for support", "Offer my support", "Back"]
    user.press("Esc")
    click(user, "hobbiton", "fornost")
    assert done_by(board.match, HOBBITS) == ["move hobbiton fornost"]


def test_a_click_that_fits_no_deal_says_why(user, sit):
    _, chat = sit(on_the_front())
    choose(user, chat, PROPOSE, "Ask for support")
    click(user, "eregion")
    assert "Eregion belongs to Fox’s Elves" in user.notice


def test_enter_sends_a_deal_that_was_made_by_pointing(user, sit):
    board, chat = sit(on_the_front())
    choose(user, chat, PROPOSE, "Leave a province empty")
    click(user, "dunland")
    user.press("Enter")
    assert done_by(board.match, HOBBITS) == ["offer elves empty dunland"]


def test_a_deal_is_made_by_keyboard_alone(user, sit):
    board, _ = sit(on_the_front(), None)
    user.press("C", "Right", "Up", "Up", "Enter", "Down", "Enter", "Down", "Enter", "Enter")
    assert done_by(board.match, HOBBITS) == ["offer elves alliance humans"]


@pytest.mark.parametrize("confirmation", ["", "yes"])
def test_a_plain_wish_is_filled_in_and_waits_to_be_sent(user, sit, confirmation):
    board, chat = sit(on_the_front())
    write(user, chat, "Help me take Dunland")
    assert (chat.choices.labels[0], len(done_by(board.match, HOBBITS))) == (TO_FOX, 1)
    write(user, chat, confirmation)
    assert done_by(board.match, HOBBITS)[-1] == "offer elves support tharbad dunland"


def test_an_unclear_wish_gets_a_question_and_a_refusal_none(user, sit):
    _, chat = sit(on_the_front())
    write(user, chat, "help me take the south downs")
    assert chat.choices.labels == ["Bree", "Tharbad", "Never mind"]
    write(user, chat, "no peace")
    assert chat.choices.labels == [PROPOSE]


@pytest.mark.parametrize("partner", [None, ORCS])
def test_a_request_for_support_is_never_addressed_to_its_victim(user, sit, partner):
    _, chat = sit(on_the_front(), partner)
    write(user, chat, "help me take south downs from bree")
    assert chat.choices.labels == [TO_FOX, "Never mind"]
    write(user, chat, "help me take eregion from tharbad")
    assert chat.choices.labels == (["Send to Cat’s Orcs", "Never mind"])


def test_an_offer_is_accepted_declined_or_countered(user, sit):
    offers = [(race, "offer hobbits peace") for race in range(1, 5)]
    board, chat = sit(on_the_front(*offers), None)
    choose(user, chat, "4 offers for you", "Accept")
    go_to(user, chat, HOBBITS, DWARVES)
    write(user, chat, "no thanks")
    go_to(user, chat, HOBBITS, ORCS)
    choose(user, chat, "Make another offer…", "An alliance", "Bear’s Humans")
    choose(user, chat, "Send to Cat’s Orcs")
    assert done_by(board.match, HOBBITS) == [
        *("accept elves", "say 3 no thanks", "decline dwarves"),
        "decline orcs; offer orcs alliance humans",
    ]


def test_a_typed_warning_reaches_a_machine_and_a_question_does_not(user, sit):
    board, chat = sit(on_the_front())
    write(user, chat, "is Cat winning?")
    write(user, chat, "watch out for Cat")
    assert done_by(board.match, HOBBITS)[1:] == ["say 2 watch out for Cat", "warn elves orcs"]


def test_a_wish_that_they_attack_far_away_becomes_an_alliance(user, sit):
    board, chat = sit(on_the_front())
    write(user, chat, "take Udûn from them")
    choose(user, chat, TO_FOX)
    assert done_by(board.match, HOBBITS)[-1] == "offer elves alliance orcs"


def test_a_deal_that_is_ready_waits_in_its_thread_through_small_talk(user, sit):
    board, chat = sit(on_the_front())
    write(user, chat, "peace?")
    write(user, chat, "bananas")
    go_to(user, chat, HOBBITS, ORCS)
    assert chat.choices.labels == [PROPOSE]
    go_to(user, chat, HOBBITS, ELVES)
    choose(user, chat, TO_FOX)
    assert (done_by(board.match, HOBBITS)[-1], chat.choices.labels) == ("offer elves peace", [])


def test_a_pact_can_go_to_everybody_but_its_enemy(user, sit):
    board, chat = sit(on_the_front(), None)
    choose(user, chat, PROPOSE, "An alliance", "All of them", "Back", "All of them", "Cat’s Orcs")
    choose(user, chat, "Send to three races")
    races = ("elves", "dwarves", "humans")
    assert done_by(board.match, HOBBITS) == [f"offer {race} alliance orcs" for race in races]


def test_an_alliance_against_a_friend_recalls_the_pact(user, sit):
    _, chat = sit(on_the_front((HOBBITS, "offer orcs peace"), (ORCS, "accept hobbits")))
    write(user, chat, "let's fight the orcs")
    assert chat.talk.prompt().text.endswith("You have promised not to attack them.")


def test_one_betrayal_is_confirmed_once(user, sit):
    board, _ = sit(on_the_front((HOBBITS, "offer orcs peace"), (ORCS, "accept hobbits")), None)
    click(user, "bree", "south-downs")
    user.click_button("Give the order")
    click(user, "tharbad", "south-downs", "hobbiton", "hobbiton")
    user.click_button("End Turn")
    assert HOBBITS not in board.match.waiting


def test_on_one_screen_each_side_of_a_pact_is_warned_for_itself():
    pact = (HOBBITS, "offer orcs peace"), (ORCS, "accept hobbits")
    match, viewers = on_the_front(*pact, kinds=["human"] * 5), [HOBBITS]
    desk = DealDesk(match.rules, lambda: match.view(viewers[-1]), print)
    bree, downs = (match.rules.realm.by_key[key] for key in ("bree", "south-downs"))
    desk.forswear(move(bree, downs))
    assert not desk.needs_warning(move(bree, downs))
    viewers.append(ORCS)
    assert desk.needs_warning(move(downs, bree))


def test_a_half_made_deal_does_not_outlast_the_round(user, sit):
    board, chat = sit(on_the_front())
    choose(user, chat, PROPOSE)
    user.click(chat.field.rect.center)
    end_round(board.match)
    user.until(lambda: board.caught_up and not board.table.animations)
    assert (board.table.desk.pointing, chat.choices.labels) == (None, [])


def test_a_regular_shows_how_it_feels_and_why(user, sit):
    match = on_the_front(held="elves: fornost, grey-havens")
    end_round(end_round(match, hobbits="move hobbiton grey-havens"))
    board, _ = sit(match)
    about = board.table.desk.about(ELVES)
    assert (about.headline, about.warmth) == ("Wary of you", -1)
    assert about.notes[0] == "You took Grey Havens in turn 1."


def test_standing_deals_show_on_the_map(user, sit, monkeypatch):
    agreed = [(ELVES, "offer hobbits alliance orcs"), (HOBBITS, "accept elves")]
    agreed += [(DWARVES, "offer hobbits empty dunland"), (HOBBITS, "accept dwarves")]
    board, _ = sit(on_the_front(*agreed))
    realm, signs = board.table.rules.realm, set()
    monkeypatch.setattr(Painter, "mark", lambda _, icon, at, *__: signs.add((icon, realm.keys[at])))
    user.point(board.table.centre(realm.by_key["dunland"]))
    assert signs > {("heart", "eregion"), ("target", "udûn"), ("keep-out", "dunland")}
    assert board.table.advice().startswith("Agreed with Toad’s Dwarves: Dunland left empty")


def test_a_promised_support_is_one_press_away_and_any_other_order_warns(user, sit):
    asked = [(ELVES, "offer hobbits support eregion dunland"), (HOBBITS, "accept elves")]
    board, chat = sit(on_the_front(*asked))
    click(user, "tharbad", "buckland")
    assert isinstance(user.scene, Dialog)
    assert "your word to Fox’s Elves: your support for Eregion → Dunland" in user.scene.text
    user.click_button("Cancel")
    choose(user, chat, "Give the promised support")
    assert done_by(board.match, HOBBITS)[1:] == ["support tharbad eregion dunland"]
    assert chat.choices.labels == [PROPOSE]


def test_a_guest_talks_with_the_hosts_machines(user, lan):
    lan.host(new_match("diplomacy", REMOTE, "rabbit", *["dumbbot"] * 3))
    user.arcade.join(lan.guest("Bo"))
    board = user.until_scene(LanBoard)
    chat = board.tabletop.chat
    user.until(lambda: board.table.seat == HOBBITS)
    go_to(user, chat, HOBBITS, ELVES)
    write(user, chat, "peace?")
    user.until(lambda: any(one.topic == "listening" for one in chat.threads.messages))
    user.press("Enter")
    user.until(lambda: "Agreed." in on_show(chat))


def test_pointing_at_a_rivals_army_says_who_plays_it(user, sit):
    board, _ = sit(on_the_front(), None)
    user.point(board.table.centre(board.table.rules.realm.by_key["eregion"]))
    assert board.table.advice().startswith("Fox’s Elves")


def test_a_game_without_chat_has_nothing_to_choose_or_send(user, sit):
    board, chat = sit(on_the_front(chat="off"))
    write(user, chat, "peace?")
    assert "without chat" in user.notice
    assert (chat.choices.labels, done_by(board.match, HOBBITS)) == ([], [])


def test_only_the_first_three_kinds_are_offered_to_a_host_of_the_first_release():
    match = on_the_front()
    view = replace(match.view(HOBBITS), deeds=None)
    kinds = {deal.terms for deal in Offers(match.rules.realm, view, HOBBITS).to([ELVES])}
    assert kinds == {"peace", "alliance", "support"}


def test_a_baseline_says_that_it_makes_no_deals_and_is_offered_none(user, sit):
    board, chat = sit(on_the_front(kinds=["human", "dumbbot", "random", "easy", "owl"]))
    write(user, chat, "peace?")
    assert ("no deals" in on_show(chat), chat.choices.labels) == (True, [])
    assert [board.table.desk.about(race).warmth for race in range(1, 5)] == [None, None, 0, 0]


def test_the_lesson_on_deals_is_acted_out_in_sight(user):
    user.arcade.teach(DIPLOMACY)
    user.press(*["PageDown"] * (len(user.scene.lessons) - 1), "H")
    user.until(lambda: "Shall we have peace?" in on_show(user.scene.tabletop.chat))


def test_a_monkey_talks_through_several_turns_and_breaks_nothing(user, sit):
    board, chat = sit(on_the_front())
    random, realm, match = Random(2), board.table.rules.realm, board.match
    wishes = (
        "help me take {}",
        "stay out of {}",
        "{}?",
        "I'll help you to {}",
        "yes",
        "no",
        "ally",
    )
    for count in range(1, 151):
        land, luck = random.randrange(realm.size), random.random()
        if user.scene is not board:
            user.press("Esc")
        elif luck < 0.45 and chat.choices.labels:
            choose(user, chat, random.choice(chat.choices.labels[:6]))
        elif luck < 0.65 and chat.field in board.form.widgets:
            write(user, chat, random.choice(wishes).format(realm.names[land]))
        elif luck < 0.85:
            user.click(board.table.centre(random.choice(board.table.choices() or [land])))
        else:
            user.click(random.choice(list(chat.tabs.places().values())).center)
        for offer in (one for one in match.state.deals if one.status == "offered"):
            match.submit(offer.partner, write_answer(offer, yes=random.random() < 0.7))
        if count % 50 == 0:
            end_round(end_round(match))
            while match.rules.why_no_chat(match.view(HOBBITS)):
                end_round(match)
    assert len({action.split()[2] for action in actions(match) if action.startswith("offer")}) >= 3
