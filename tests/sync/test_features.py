"""What each feature keeps, made on one device through its own controls, and used on the other."""

import pytest

from game import computer_move
from tests.support.club_tabs import Evening, clubs_of
from tests.support.linked_tabs import MINUTE, backup_of, go, link_of, linked
from tests.support.tabs import COMPUTER


def home(tab):
    return go(tab.press("Close") if tab.sheet else tab, "home")


def leave(tab):
    """As when a phone is put away."""
    tab.platform.device.hidden = True
    tab.platform.events.fire("visibilitychange")
    tab.wait(MINUTE).close()


def play_a_friend(tab, is_host=True):
    """Gives the friend's tab. The host moves first."""
    friend = tab.browser.another().open()
    host, guest = (tab, friend) if is_host else (friend, tab)
    home(host).press("Play a friend").choose("Friend online").fill("Your name", "Ana" if is_host else "Bor")
    link = host.press("More options").choose("I do").press("Create the invitation").offered_text()
    home(guest).go(link).fill("Your name", "Bor" if is_host else "Ana").press("Join").wait(MINUTE)
    return friend


def move(*tabs, count=1, pause=20_000):
    for _ in range(count):
        tab = next(tab for tab in tabs if tab.context.plays.current.may_move)
        tab.play(computer_move(tab.game.position, 1)).wait(pause)


@pytest.mark.parametrize("is_host", [True, False])
def test_an_online_game_goes_on_from_the_other_device(browser, is_host):
    phone, laptop = linked(browser)
    laptop.close()
    friend = play_a_friend(phone, is_host)
    move(phone, friend, count=3)
    leave(phone)
    laptop = go(laptop.browser.open().wait(MINUTE), "games").press("Resume").wait(MINUTE)
    move(laptop, friend, count=5)
    friend.menu("Resign").press("Resign").wait(MINUTE)
    phone = phone.browser.open().wait(5 * MINUTE)
    records = [save.game.record() for tab in (phone, laptop) for save in tab.browser.saves()]
    assert (records, len(friend.game.moves)) == (2 * [friend.game.record()], 8)


def test_two_devices_that_are_both_at_one_online_game_keep_one_game_and_fall_quiet(browser, internet):
    phone, laptop = linked(browser)
    friend = play_a_friend(phone)
    go(laptop.wait(MINUTE), "games").press("Resume").wait(MINUTE)
    for _ in range(3):
        move(phone, friend, count=2)
        move(laptop, friend, count=2)
    friend.menu("Resign").press("Resign").wait(20 * MINUTE)
    records = [save.game.record() for tab in (phone, laptop) for save in tab.browser.saves()]
    assert records == 2 * [friend.game.record()]
    friend.close(), home(phone), home(laptop).wait(5 * MINUTE)
    writes = [relay.writes for relay in internet]
    phone.wait(60 * MINUTE)
    assert [relay.writes for relay in internet] == writes


@pytest.mark.parametrize("linked_first", [True, False])
def test_a_friend_made_on_one_device_can_challenge_me_on_the_other(browser, linked_first):
    phone, laptop = linked(browser) if linked_first else (browser.open(), browser.another().open())
    if not linked_first:
        # So each device has a lasting key of its own, and the laptop's is the older.
        play_a_friend(laptop).close()
    friend = play_a_friend(phone)
    friend.menu("Resign").press("Resign").wait(MINUTE)
    if not linked_first:
        home(laptop).go(link_of(home(phone))).press("Link this device").wait(MINUTE)
    leave(phone)
    home(friend).press("Play a friend", "Friends", "Challenge Ana", "Challenge").wait(MINUTE)
    assert "Bor challenges you" in home(laptop).wait(MINUTE).notice
    laptop.press("Have a look", "Join").wait(MINUTE)
    move(laptop, friend, count=2)
    friend.menu("Resign").press("Resign").wait(MINUTE)
    assert "Won 2, lost 0" in laptop.sheet


def test_a_first_sync_holds_up_no_move_of_an_online_game(browser):
    phone = browser.open().bring(backup_of(400))
    friend = play_a_friend(phone)
    link_of(phone)
    phone.press("Close")
    for _ in range(6):
        phone.wait(15_000)
        move(phone, friend, pause=300)
        assert phone.moves == friend.moves
    assert phone.context.router.feature("devices")._syncer.session.writer.waiting()


@pytest.mark.parametrize("thinking", [4000, 40_000])
def test_a_whole_game_against_the_computer_costs_at_most_three_events(browser, internet, thinking):
    phone, laptop = linked(browser)
    phone.close()
    phone = phone.browser.open(COMPUTER + "&level=1").wait(1000)
    before = max(relay.writes for relay in internet)
    while not phone.think().game.over:
        move(phone, pause=thinking)
    home(phone.wait(MINUTE).think()).wait(10 * MINUTE)
    assert max(relay.writes for relay in internet) - before <= 3
    assert [save.game.record() for save in laptop.browser.saves()] == [phone.browser.saves()[0].game.record()]


def test_an_organiser_goes_on_with_an_event_on_the_other_device():
    evening = Evening()
    ana, *_ = evening.join("Ana", "Bor", "Cas")
    evening.start()
    laptop = evening.visit(link_of(home(evening.olga))).press("Link this device").wait(MINUTE)
    leave(evening.olga)
    clubs_of(home(laptop)).press("Tuesday Quilters").wait(5000).press("Set the result of table 1")
    for box, score in zip(laptop.dom.find(".field span"), ("47", "10"), strict=True):
        laptop.fill(box.text, score)
    laptop.press("Save the result").wait(MINUTE)
    assert "47" in ana.sheet


def test_a_clubs_link_can_be_pasted():
    evening = Evening()
    assert evening.browser.another().open().bring(f"Come along: {evening.link} See you!").offers("Join")
