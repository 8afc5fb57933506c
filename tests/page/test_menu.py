"""The game's menu, and the home screen's."""

import pytest

from tests.support.games import sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, fragment

FRAME = {"save": "/post#0"}


def entries(tab):
    return [button.name for button in tab.dom.find("button") if button.name != "Close"]


def opened(browser, address="", embed=None, keyboard=False):
    tab = browser.open(address, embed)
    tab.platform.device.keyboard = keyboard
    return tab.press("Menu")


@pytest.mark.parametrize("embed", [None, FRAME])
@pytest.mark.parametrize("game", ["", fragment(sensible_game(1))], ids=["going", "over"])
def test_the_games_menu_has_at_most_seven_entries(browser, game, embed):
    tab = opened(browser, COMPUTER + ("&embed" if embed else "") + game, embed, True)
    assert 4 < len(entries(tab)) <= 7


def test_what_is_not_about_the_game_is_in_the_home_screens_menu(browser):
    assert {"My games", "Analysis", "Rules", "Settings"} <= set(entries(opened(browser)))


def test_a_frame_has_the_home_screens_places_under_more(browser):
    tab = opened(browser, COMPUTER + "&embed", FRAME)
    assert "Home" not in entries(tab)
    assert {"Daily challenge", "Puzzles", "My games"} <= set(entries(tab.press("More")))


@pytest.mark.parametrize("address", ["", FRIENDS], ids=["home", "game"])
def test_keyboard_help_shows_only_with_a_keyboard_or_once_a_key_was_pressed(browser, address):
    assert "keyboard" in opened(browser.another(), address, keyboard=True).sheet.lower()
    tab = opened(browser, address)
    assert "keyboard" not in tab.sheet.lower()
    assert "keyboard" in tab.key("Tab").press("Close", "Menu").sheet.lower()
