"""Find an opponent, through the page's own controls, on the fake platform."""

import pytest

from game import computer_move
from tests.support.fakes.network import Internet
from tests.support.fakes.platform import Clock
from tests.support.tabs import COMPUTER, Browser

HOUR = 3_600_000


@pytest.fixture
def internet():
    return Internet(Clock())


@pytest.fixture
def visitor(internet):
    first = Browser(internet.clock, platform=internet.platform)
    return lambda address="": first.another().open(address)


def lobby(tab):
    at_home = tab if tab.controls("Play a friend") else tab.menu("Home")
    return at_home.press("Find an opponent").wait(100)


def look(tab, pace="Live"):
    return lobby(tab).choose(pace).press("Start looking").wait(3000)


def name_of(tab):
    return tab.dom.find(".me")[0].text.removeprefix("Others see you as").strip()


def game_id(tab):
    return tab.game.tags.get("Id")


def connections(internet):
    return sum(relay.connections for relay in internet)


def play_some(*tabs, count):
    for _ in range(count):
        tab = next(tab for tab in tabs if tab.context.plays.current.may_move)
        tab.play(computer_move(tab.game.position, 1)).wait(3000)


def test_nothing_is_contacted_before_the_player_asks(visitor, internet):
    tab = lobby(visitor()).wait(60_000)
    assert connections(internet) == 0 and "Nobody" not in tab.sheet
    assert "Nobody is waiting" in tab.press("See who is waiting").wait(2000).sheet
    tab.press("Close").wait(60_000)
    assert not any(socket.alive for socket in tab.platform.fake_network.sockets)


def test_an_empty_lobby_says_so_and_starts_no_game(visitor):
    tab = look(visitor()).wait(10 * 60_000)
    assert "Nobody is waiting" in tab.sheet and tab.browser.saves() == []


def test_the_game_opens_by_itself_under_generated_names(visitor):
    one, other = lobby(visitor()), lobby(visitor())
    names = {name_of(one), name_of(other)}
    one.context.store.settings.name = "Typed by me"
    for tab in (one, other):
        tab.press("Start looking").wait(5000)
    play_some(one, other, count=4)
    assert one.call("record") == other.call("record") and len(one.game.moves) == 4
    assert {other.game.tags[seat] for seat in ("First", "Second")} == names
    assert (one.sheet, other.sheet, one.notice) == ("", "", "")


def test_a_waiting_player_is_listed_and_their_offer_can_be_taken(visitor):
    waiting = lobby(visitor())
    name = name_of(waiting)
    waiting.press("Start looking").wait(3000)
    taker = lobby(visitor()).press("See who is waiting").wait(2000)
    assert name in taker.sheet
    taker.press("Play " + name).wait(6000)
    assert game_id(taker) == game_id(waiting) and name in taker.game.tags.values()


def test_a_game_against_the_computer_waits_for_whoever_is_called_away(visitor):
    tab = visitor(COMPUTER).play("BAAA").think()
    left = tab.moves
    look(tab).press("Close").press("Continue")
    assert "Looking for an opponent" in tab.notice and tab.moves == left
    other = look(visitor()).wait(5000)
    assert game_id(tab) == game_id(other) and "Looking" not in tab.notice
    assert left in [" ".join(map(str, save.game.moves)) for save in tab.browser.saves()]


def test_a_search_goes_on_after_a_reload_and_ends_when_it_is_stopped(visitor):
    tab = look(visitor()).reload().wait(5000)
    assert "Looking for an opponent" in tab.notice
    tab.press("Show", "Stop looking").wait(3000).reload().wait(5000)
    assert tab.notice == "" and "Nobody is waiting" in look(visitor()).sheet


def test_a_live_search_that_ran_out_while_the_page_was_closed_says_so(visitor):
    tab = look(visitor())
    tab.close()
    assert "ended while the page was closed" in tab.wait(HOUR).browser.open().wait(5000).notice


def test_a_second_tab_takes_the_search_over_and_there_is_one_game(visitor):
    first = look(visitor())
    second = first.browser.open().wait(5000)
    other = look(visitor()).wait(8000)
    assert game_id(second) == game_id(other) and "Looking" not in first.sheet + first.notice
    assert len(first.browser.saves()) == 1


def test_a_wish_over_days_stands_while_the_page_is_closed(visitor):
    early = look(visitor(), "Over days")
    assert "stands for a day" in early.sheet
    early.close()
    late = look(visitor().wait(5 * HOUR), "Over days")
    assert "to come back" in late.sheet
    back = early.wait(HOUR).browser.open().wait(20_000)
    assert [save.key for save in back.browser.saves()] == [save.key for save in late.browser.saves()] != []


def test_a_blocked_player_is_neither_listed_nor_paired_until_unblocked(visitor):
    rude = lobby(visitor())
    name = name_of(rude)
    rude.press("Start looking").wait(3000)
    tab = lobby(visitor()).press("See who is waiting").wait(2000).press("Block " + name, "Start looking").wait(60_000)
    assert "Nobody is waiting" in tab.sheet and tab.browser.saves() == rude.browser.saves() == []
    tab.press("Stop looking", "Blocked players", "Unblock", "Start looking").wait(90_000)
    assert game_id(tab) == game_id(rude) is not None


def test_a_game_in_which_somebody_never_moves_is_called_off_and_costs_nothing(visitor):
    one, other = look(visitor()), look(visitor()).wait(5000)
    idle, waiting = (one, other) if one.context.plays.current.may_move else (other, one)
    idle.close()
    waiting.wait(5 * 60_000)
    assert waiting.status.startswith("Called off") and not waiting.game.over


def test_with_no_connection_it_does_not_say_that_nobody_is_waiting(visitor, internet):
    for relay in internet:
        relay.stop()
    tab = look(visitor()).wait(30_000)
    assert "No connection" in tab.sheet and "Nobody is waiting" not in tab.sheet


def test_a_site_with_no_lobby_does_not_offer_it(visitor):
    tab = visitor(COMPUTER)
    tab.platform.release.lobby = False
    assert tab.menu("Home").controls("Play a friend") and not tab.controls("Find an opponent")
