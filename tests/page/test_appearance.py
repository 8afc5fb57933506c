import pytest

from game import Game
from tests.support.games import CIRCLE
from tests.support.tabs import FRIENDS, fragment
from web.ui.words import isolated


def root(tab, attribute):
    return tab.dom.attribute(":root", attribute)


def test_a_change_of_theme_language_or_fabrics_reaches_a_second_tab(browser):
    first, second = browser.open(FRIENDS), browser.open(FRIENDS)
    first.menu("Settings").choose("Dark").choose("Indigo").choose("Deutsch").wait()
    assert (root(second, "data-theme"), root(second, "lang")) == ("dark", "de")
    assert second.platform.release.fabrics == "indigo"


def test_a_theme_that_the_address_asks_for_stands(browser):
    first, second = browser.open(FRIENDS), browser.open(FRIENDS + "&theme=light")
    first.menu("Settings").choose("Dark").wait()
    assert root(second, "data-theme") != "dark"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Žiga – “Bo” 李", "Žiga – “Bo” 李"),
        ("שרה", "\u2068שרה\u2069"),
        ("Ana\u202e", "\u2068Ana\u2069"),
        ("\u2069\u2067Ana", "\u2068\u2067Ana\u2069\u2069"),
        ("by \u2068שרה\u2069", "\u2068by \u2068שרה\u2069\u2069"),
    ],
)
def test_a_text_that_could_turn_a_sentence_round_is_isolated(text, expected):
    assert isolated(text) == expected


def test_a_name_cannot_reverse_the_status_line(browser):
    status = browser.open(fragment(Game(CIRCLE, 20, {"First": "Ana\u202e", "Second": "Bo"}))).status
    assert "Ana" in status and "\u202e" not in status
