"""My devices on the whole page, through the relay pool and simulated relays."""

import json

import pytest

from tests.support.games import sensible_game
from tests.support.linked_tabs import MINUTE, backup_of, devices, go, link_of, linked
from tests.support.tabs import COMPUTER, FRIENDS


def test_nothing_is_contacted_until_a_person_links(browser, internet):
    tab = devices(browser.open(FRIENDS).play("BAAA")).wait(MINUTE)
    other = browser.another().open("#device=1" + "ab" * 32 + b"Ana".hex()).wait(MINUTE)
    assert ("#device" in tab.sheet, "games of Ana" in other.sheet) == (False, True)
    assert [relay.connections for relay in internet] == [0, 0]
    assert "sync.group" not in str(other.press("Not now").browser.storage.items)


def test_a_link_leaves_the_address_at_once_and_says_that_it_is_a_key(browser):
    phone = browser.open()
    link = link_of(phone)
    assert "key to all" in phone.sheet
    for tab in (browser.another().open(link), browser.another().open(FRIENDS).go(link)):
        assert ("#" in tab.platform.address.whole, tab.offers("Link this device")) == (False, True)


def test_a_pasted_link_works_and_one_cut_short_says_so(browser):
    link = link_of(browser.open())
    assert browser.another().open().bring(f"Here: {link}\n").offers("Link this device")
    assert "cut short" in browser.another().open(link[:-40]).notice


def test_a_game_against_the_computer_left_on_the_phone_is_waiting_on_the_laptop(browser):
    phone, laptop = linked(browser)
    phone.close()
    phone = phone.browser.open(COMPUTER).wait(MINUTE).play("DAAA").think()
    moves, phone.platform.device.hidden = phone.moves, True
    phone.platform.events.fire("visibilitychange")
    phone.wait(1000).close()
    assert laptop.press("Close").wait(1000).press("Continue").moves == moves


def test_a_move_from_another_device_reaches_the_open_table(browser):
    phone, laptop = linked(browser, FRIENDS)
    phone.press("Close").play("BAAA").wait(10 * MINUTE)
    go(laptop, "games").press("Resume").play(".").wait(10 * MINUTE)
    assert (phone.moves, len(phone.browser.saves())) == ("BAAA .", 1)


def test_each_device_lists_the_other_and_can_be_renamed(browser):
    phone, laptop = linked(browser)
    assert ("Safari on iPhone" in laptop.sheet, "Everything is synced" in laptop.sheet) == (True, True)
    laptop.press("Rename").fill("This device's name", "Študij <b>").press("Save").wait(MINUTE)
    assert "Študij <b>" in phone.sheet


@pytest.mark.parametrize(
    ("fault", "words"),
    [("stop", "Not connected"), ("ban", "not taking changes"), ("shadow", "not taking changes")],
)
def test_the_page_never_says_synced_while_a_game_has_not_reached_a_relay(browser, internet, fault, words):
    phone, _ = linked(browser)
    for relay in internet:
        setattr(relay, "shadows", True) if fault == "shadow" else getattr(relay, fault)()
    phone.wait(MINUTE).call("load", sensible_game(1).record())
    sheet = devices(phone).wait(5 * MINUTE).sheet
    assert (words in sheet, "Games waiting to be sent: 1" in sheet, "Everything" in sheet) == (True, True, False)


def test_what_waited_is_sent_when_a_relay_is_back(browser, internet):
    phone, laptop = linked(browser)
    for relay in internet:
        relay.stop(forget=True)
    phone.call("load", sensible_game(1).record())
    phone.wait(5 * MINUTE)
    for relay in internet:
        relay.behave()
    assert ("Everything is synced" in devices(phone).wait(5 * MINUTE).sheet, len(laptop.browser.saves())) == (True, 1)


def test_relays_see_only_ciphertext_and_a_backup_holds_no_link(browser, internet):
    phone, _ = linked(browser, FRIENDS)
    secret = json.loads(phone.browser.storage.items["patchwork.sync.group"])["secret"]
    seen = json.dumps([relay.stored for relay in internet])
    assert [word for word in ("Circle", "iPhone", secret, phone.context.store.author.device) if word in seen] == []
    assert secret not in go(phone, "games").press("Back up all").files.downloaded[0].text()


def test_the_newest_hundred_games_pass_strict_relays_within_two_minutes(browser):
    phone = browser.open().bring(backup_of(250))
    laptop = browser.another().open(link_of(phone)).press("Link this device").wait(2 * MINUTE)
    keys = laptop.context.store.games.keys()
    assert {laptop.context.store.games.summary(key).updated for key in keys} >= set(range(151, 251))


def test_a_first_sync_that_was_cut_short_is_not_called_whole(browser):
    phone = browser.open().bring(backup_of(250))
    laptop = browser.another().open(link_of(phone)).press("Link this device").wait(15_000)
    phone.close()
    assert ("has more to send" in laptop.wait(MINUTE).sheet, "Everything" in laptop.sheet) == (True, False)
    phone.browser.open().wait(5 * MINUTE)
    assert ("Everything is synced" in laptop.sheet, len(laptop.context.store.games.keys())) == (True, 250)


def test_a_device_with_less_room_says_so(browser):
    phone = browser.open().bring(backup_of(80))
    small = browser.another()
    small.storage.fill(leaving=50_000)
    tab = small.open(link_of(phone)).press("Link this device").wait(5 * MINUTE)
    assert "room only for your newest games" in tab.notice
    assert f"Left on your other devices: {80 - len(small.saves())}." in tab.sheet


def test_an_unlinked_device_is_told_and_the_old_link_stops_working(browser):
    phone, laptop = linked(browser)
    old = link_of(phone)
    devices(phone).press("Unlink", "Unlink").wait(MINUTE)
    assert "no longer linked" in laptop.notice
    phone.call("load", sensible_game(1).record())
    late = browser.another().open(old).press("Link this device").wait(MINUTE)
    assert ("no longer linked" in late.notice, late.browser.saves(), laptop.browser.saves()) == (True, [], [])


def test_a_device_that_stops_syncing_keeps_its_games_and_hangs_up(browser, internet):
    phone, laptop = linked(browser, FRIENDS)
    phone.close()
    laptop.press("Stop syncing", "Stop syncing").wait(MINUTE)
    assert [key for key in laptop.browser.storage.items if ".sync." in key and not key.endswith(".tab")] == []
    connections = [relay.connections for relay in internet]
    assert len(laptop.reload().wait(MINUTE).browser.saves()) == 1
    assert [relay.connections for relay in internet] == connections


def test_with_online_play_switched_off_nothing_is_contacted_and_the_page_says_why(browser, internet):
    phone, laptop = linked(browser)
    laptop.close()
    phone.context.store.settings.online = False
    phone.context.store.settings.write()
    connections = [relay.connections for relay in internet]
    assert "switched off in Settings" in devices(phone.reload()).wait(MINUTE).sheet
    assert [relay.connections for relay in internet] == connections


def test_an_embed_never_syncs_and_takes_no_link(browser, internet):
    phone, laptop = linked(browser)
    link = link_of(phone)
    phone.close(), laptop.close()
    connections = [relay.connections for relay in internet]
    frame = devices(browser.open(FRIENDS + "&embed", {"save": "post"}).play("BAAA").go(link)).wait(MINUTE)
    assert (frame.sheet, [relay.connections for relay in internet]) == ("", connections)
    assert link.partition("=")[2][1:65] not in str(frame.platform.host.told)
