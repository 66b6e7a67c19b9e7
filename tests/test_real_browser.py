"""The page in Chromium, with a phone's screen and touches."""

import re

import pytest

from game.catalog import GAMES
from game.core.chat import is_chat
from game.net.addresses import Address
from game.net.host_settings import host_settings_beside
from game.net.hosting import Hosting
from game.storage import folders
from tests import thumb
from tests.chromium import Tab, chromium, phone
from tests.lan import CODE, match_in, new_match, until
from tests.support import DATA, actions, command

on_a_tablet = pytest.mark.parametrize("open_tab", [(1024, 768)], indirect=True, ids=["tablet"])


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_tab(browser, request):
    """All the tabs of a test are one phone's, or one tablet's."""
    tabs = []
    with phone(browser, getattr(request, "param", (360, 640))) as context:
        yield lambda link: tabs.append(Tab(context, link)) or tabs[-1]
    assert [fault for tab in tabs for fault in tab.faults] == []


def my_turn():
    """Fortify, in which the one remote seat starts."""
    match = new_match("fortify", "remote", "easy")
    return match if match.waiting == (0,) else new_match("fortify", "easy", "remote")


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_by_touch_with_its_replay_and_a_rematch(lan, open_tab, name):
    lan.host(thumb.short_table(name))
    tab, first = open_tab(lan.link).join(), lan.match().step

    def play_on():
        if thumb.is_asked(tab):
            thumb.decide(tab, lan.match())
        tab.page.wait_for_timeout(30)
        return "Play again" in tab.offered()

    until(play_on, patience=240)
    played = lan.match().record().entries[first:]
    assert len([one for one in played if one.seat == thumb.SEAT and not one.by_machine]) >= 2
    assert lan.match().result
    for press, wanted in (("Replay", "Back"), ("Back", "Play again")):
        until(lambda: tab.tap(press) or wanted in tab.offered())  # noqa: B023 (called at once)
    until(lambda: tab.tap("Play again") or lan.match().waiting)


def test_a_pinch_moves_the_picture_at_once_and_the_sharp_one_follows(lan, open_tab):
    lan.host(thumb.short_table("diplomacy"))
    tab, lens = open_tab(lan.link).join(), "#lens canvas"
    before = tab.element("Hobbiton").bounding_box()
    x, y = before["x"] + before["width"] / 2, before["y"] + before["height"] / 2
    tab.touch("Start", (x - 20, y), (x + 20, y))
    tab.touch("Move", (x - 10, y + 30), (x + 50, y + 30))
    tab.page.locator(f"{lens}[style*='scale(1.5)']").wait_for()
    tab.touch("End")
    tab.page.locator(lens).wait_for(state="hidden")
    after = tab.element("Hobbiton").bounding_box()
    assert after["y"] + after["height"] / 2 == pytest.approx(y + 30, abs=4)
    assert not lan.match().actions_by(thumb.SEAT)


def test_a_wrong_code_a_full_table_and_an_ended_game_get_plain_pages(lan, open_tab):
    lan.host(new_match("fortify", "remote", "remote"))
    tab = open_tab(lan.link.replace(CODE, "WRONG"))
    tab.wait_for_heading("That code did not work")
    guests = [lan.guest(), lan.guest()]
    tab.page.get_by_label("The code").fill(f" {CODE.lower()}")
    tab.page.keyboard.press("Enter")
    tab.wait_for_heading("The table is full")
    tab.page.get_by_role("button", name="Watch").tap()
    tab.wait_for_table()
    until(lambda: guests[0].lobby.watchers == 1, *guests)
    lan.hosting.close()
    tab.wait_for_heading("The game has ended")


def test_a_seat_wants_a_name_and_watching_does_not(lan, open_tab):
    lan.host(new_match("fortify", "remote", "remote"))
    tab = open_tab(lan.link)
    for name in ("", "  "):
        tab.page.get_by_label("Your name").fill(name)
        tab.page.get_by_role("button", name="Take a seat").tap()
        assert tab.page.locator("#join #name:invalid").is_visible()
    tab.page.get_by_role("button", name="Just watch").tap()
    assert tab.wait_for_table().status.startswith("You are watching")


def test_a_place_survives_a_reload_a_second_tab_a_turned_phone_and_a_killed_host(lan, open_tab):
    lan.host(my_turn())
    name = "<img src=x>Zoë"
    first = open_tab(lan.link).join(name)
    first.wait_for_status(f"{name}, your turn")
    assert "Your turn" in first.page.title()
    assert first.page.locator("img").count() == 0
    first.page.reload()
    first.wait_for_status(f"{name}, your turn")

    second = open_tab(lan.link).wait_for_table()
    first.wait_for_heading("Open in another tab")
    second.page.set_viewport_size({"width": 640, "height": 360})
    second.page.wait_for_function("() => document.querySelector('#picture').width === 640")

    old, match = lan.hosting, lan.match()
    old.abandon()
    old.wait()
    second.page.locator("#trouble").wait_for()
    [record] = folders.autosaves().glob("*.parlour")
    settings = host_settings_beside(record)
    lan.callback((host := Hosting(match, settings, None, opened_from=record)).wait)
    lan.callback(host.close)
    second.wait_for_table().wait_for_status(f"{name}, your turn")


@on_a_tablet
def test_a_touch_that_the_wifi_lost_is_played_once(lan, open_tab):
    lan.host(match := my_turn())
    relay = lan.relay()
    tab = open_tab(Address(*relay.address).link(CODE)).join()
    tab.wait_for_status("your turn")
    for way, count in (("up", 1), ("down", 2)):
        tab.wait_for_status("your turn")
        relay.loses = way
        box = tab.element("Roll").bounding_box()
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        tab.page.locator("#trouble").wait_for()
        relay.loses = None
        tab.wait_for_table()
        until(lambda count=count: lan.match().actions_by(match.waiting[0]) >= count)
        assert lan.match().actions_by(match.waiting[0]) == count


@on_a_tablet
def test_chat_is_typed_into_a_real_field(lan, open_tab):
    lan.host(new_match("halma", "remote", "remote"))
    other = lan.guest("Bob")
    tab = open_tab(lan.link).join()
    tab.wait_for_status(re.compile("your turn|Bob"))
    tab.tap("Chat")
    field = tab.page.locator("#elements input")
    field.tap()
    field.press_sequentially("<b>hi</b> 名前")
    field.evaluate("it => { it.value += '\\ud83d'; it.dispatchEvent(new Event('input')) }")
    field.press("Enter")
    until(lambda: any(map(is_chat, actions(lan.match()))), other)
    assert actions(lan.match())[-1].endswith(" <b>hi</b> 名前")
    tab.wait_for_table()
    assert field.input_value() == ""


def test_in_the_whole_arcade_files_come_by_upload_and_go_by_download(lan, browser):
    server, golden = lan.process(command("web", "--no-open")), DATA / "tsuro" / "golden.parlour"
    with browser.new_context(viewport={"width": 1024, "height": 640}) as context:
        tab = Tab(context, server.stdout.readline().split()[1]).wait_for_table()
        tab.element("Load").click()
        tab.page.get_by_role("heading", name="Load a game").wait_for()
        tab.page.get_by_label("Files").set_input_files(golden)
        tab.element("Save").wait_for()
        with tab.page.expect_download() as download:
            tab.page.keyboard.press("Control+s")
        assert download.value.suggested_filename.endswith(".parlour")
        saved = match_in(download.value.path().read_text("utf-8"))
    assert actions(saved) == actions(match_in(golden.read_text("utf-8")))
    assert not tab.faults
