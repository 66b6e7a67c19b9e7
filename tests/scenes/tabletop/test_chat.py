"""The chat's threads, on a board and on a network game's sheet."""

from game.core.setup import REMOTE
from scenes.cast.lines import talk_lines
from scenes.lan.board import LanBoard
from scenes.play.hotseat import CurtainScene
from scenes.tables.catalog import LOOKS
from scenes.tables.diplomacy.narrator import DiplomacyNarrator
from scenes.tabletop.chat.threads import Threads
from tests.chat import choose, done_by, go_to, on_show, unread, write
from tests.diplomacy import DWARVES, ELVES, HOBBITS, HUMANS, ORCS, diplomacy, end_round
from tests.lan import new_match
from tests.support import actions

ALONE = ("human", *["dumbbot"] * 4)


def after(*said, kinds=ALONE):
    match = diplomacy(*kinds)
    for seat, action in said:
        match.submit(seat, action)
    return match


def test_each_thread_counts_what_is_unread_until_it_is_opened(user):
    match = after((ELVES, "say 1 psst"), (ELVES, "say 1 you there?"), (ORCS, "say 1,3 we three"))
    chat = user.sit_at(match).tabletop.chat
    assert (unread(chat), on_show(chat)) == ([0, 2, 0, 0, 0, 1], "")
    go_to(user, chat, HOBBITS, ELVES)
    assert (unread(chat), on_show(chat)) == ([0, 0, 0, 0, 0, 1], "Turn 1 psst you there?")
    match.submit(ORCS, "say 1,2,3,4 hear ye")
    user.until(lambda: unread(chat) == [1, 0, 0, 0, 0, 1])


def test_replies_stay_in_their_thread(user):
    match = after((ELVES, "say 1 psst"), (ORCS, "say 1,3 we three"))
    chat = user.sit_at(match).tabletop.chat
    go_to(user, chat, HOBBITS, ELVES)
    write(user, chat, "one")
    write(user, chat, "two")
    go_to(user, chat)
    choose(user, chat, "Dwarves and Orcs")
    write(user, chat, "three")
    go_to(user, chat, *range(5))
    write(user, chat, "four")
    assert done_by(match, HOBBITS) == [
        "say 2 one",
        "say 2 two",
        "say 3,5 three",
        "say 2,3,4,5 four",
    ]


def test_a_group_needs_two_others(user):
    chat = user.sit_at(match := after()).tabletop.chat
    go_to(user, chat)
    choose(user, chat, "Elves", "Start the group")
    assert "at least two" in user.notice
    choose(user, chat, "Humans", "Start the group")
    user.type("at dawn")
    user.press("Enter")
    assert done_by(match, HOBBITS) == ["say 2,4 at dawn"]
    assert chat.threads.groups() == [{HOBBITS, ELVES, HUMANS}]


def test_a_half_written_message_never_moves_to_another_thread(user):
    chat = user.sit_at(after()).tabletop.chat
    go_to(user, chat, HOBBITS, ELVES)
    user.click(chat.field.rect.center)
    user.type("about the Orcs")
    go_to(user, chat, HOBBITS, ORCS)
    assert chat.field.text == ""
    go_to(user, chat, HOBBITS, ELVES)
    assert chat.field.text == "about the Orcs"


def test_a_card_opens_its_thread_which_takes_the_other_cards_room_until_esc(user):
    board = user.sit_at(after())
    chat, cards = board.tabletop.chat, board.tabletop.layout.cards
    user.click(cards[DWARVES].center)
    assert chat.talk.thread == {HOBBITS, DWARVES}
    assert chat.rect.collidelistall(cards) == [2, 3, 4]
    user.press("E", "Esc", "Esc")
    assert (user.scene, chat.rect.collidelistall(cards)) == (board, [])


def test_a_new_round_goes_back_to_everybody_unless_somebody_is_writing(user):
    board = user.sit_at(match := after())
    chat = board.tabletop.chat
    for is_writing in (False, True):
        go_to(user, chat, HOBBITS, ELVES)
        if not is_writing:
            user.press("Esc")
        end_round(match)
        user.until(lambda: board.caught_up and not board.table.animations)
        assert (chat.talk.thread == {HOBBITS, ELVES}) is is_writing


def test_the_keyboard_reaches_the_news_and_answers_it(user):
    user.sit_at(match := after((HUMANS, "say 1 psst")))
    user.press("C", "Up")
    user.type("zzz")
    user.press("Enter", "Down", "Right", "Up")
    user.type("qqq")
    user.press("Enter")
    assert done_by(match, HOBBITS) == ["say 4 zzz", "say 5 qqq"]


def test_a_long_thread_scrolls_back_to_its_first_line_and_no_further(user):
    chat = user.sit_at(after(*((ELVES, f"say 1 number {n}") for n in range(40)))).tabletop.chat
    go_to(user, chat, HOBBITS, ELVES)
    user.scene.form.move_focus(transcript := chat.transcript)
    assert transcript.in_view()[-1].text == "number 39"
    page = len(transcript.in_view())
    user.press(*["PageUp"] * 9)
    assert (transcript.in_view()[0].text, len(transcript.in_view()) >= page) == ("Turn 1", True)


def test_in_a_game_taken_up_again_only_this_turns_messages_are_news(user):
    match = after((ELVES, "say 1 old"))
    end_round(end_round(match)).submit(ORCS, "say 1 new")
    assert unread(user.sit_at(match).tabletop.chat) == [0, 0, 0, 0, 1, 0]


def test_the_next_person_at_the_screen_finds_no_trace_and_keeps_their_own_count(user):
    match = after((ORCS, "say 1 a"), (HUMANS, "say 2 b"), kinds=("human", *ALONE[:4]))
    user.arcade.play(match)
    board = user.scene
    chat = board.tabletop.chat
    for expected in ([0, 0, 0, 0, 1, 0], [0, 0, 0, 1, 0, 0], [0] * 6):
        user.until_scene(CurtainScene)
        assert (chat.tabs in board.form.widgets, on_show(chat)) == (False, "")
        assert chat.rect.collidelistall(board.tabletop.layout.cards) == []
        user.click_button("Show my view")
        assert (unread(chat), chat.talk.thread) == (expected, chat.talk.everybody)
        user.press("C", "P")


def test_any_network_game_has_threads_and_opens_on_the_news(user, lan):
    lan.host(new_match("tsuro", *[REMOTE] * 4))
    others = [lan.guest(name) for name in ("Ann", "Bo", "Cy")]
    user.arcade.join(lan.guest("Di"))

    def wait(done):
        user.until(lambda: [one.poll() for one in others] and done())

    wait(lambda: isinstance(user.scene, LanBoard) and all(one.mirror for one in others))
    board = user.scene
    others[0].act(0, "say 2,3,4 hello all")
    wait(lambda: board.unread == 1)
    others[1].act(1, "say 4 just us")
    wait(lambda: board.unread == 2)
    user.press("T")
    assert on_show(user.scene.chat).endswith("just us")
    user.type("indeed")
    user.press("Enter", "Esc")
    wait(lambda: actions(lan.match())[-1] == "say 2 indeed")
    assert (user.scene, board.unread) == (board, 1)


def test_what_was_undone_is_gone_for_every_viewer():
    match = after((HOBBITS, "hold hobbiton"), (ELVES, "say 1 first"), kinds=["human"] * 5)
    threads = Threads(match, DiplomacyNarrator(match.rules))

    def read_by(viewer):
        threads.catch_up(viewer, match.step, match.step)
        return [one.text for one in threads.messages]

    assert read_by(ELVES) == read_by(HOBBITS) == ["first"]
    match.undo([HOBBITS])
    assert read_by(HOBBITS) == []
    match.submit(HOBBITS, "hold buckland")
    match.submit(ELVES, "say 1 second")
    assert read_by(ELVES) == ["second"]


def test_in_a_game_without_deals_a_regular_excuses_itself_from_private_chat():
    match = new_match("tsuro", "human", "human", "owl")
    match.submit(0, "say 2,3 hello all")
    match.submit(0, "say 3 hello Owl")
    threads = Threads(match, LOOKS["tsuro"].narrator(match.rules))
    threads.catch_up(0, match.step, match.step)
    assert [one.text for one in threads.messages[2:]] == list(talk_lines("owl", "not_chatting"))
