"""Pictures of a quilt and of the table."""

from xml.etree import ElementTree

import pytest

from game import PATCHES
from tests.support.games import sensible_game
from tests.support.tabs import fragment
from web.ui.words import signed

NAMES = {"First": "<W>" * 20, "Second": "Ana & co"}
WHOLE_TABLE = 2


def texts_of_picture(browser, game, index):
    tab = browser.open(fragment(game)).menu("Share").press("SVG", index=index)
    return [text.text for text in ElementTree.fromstring(tab.files.downloaded[-1].text()).iterfind(".//{*}text")]


@pytest.mark.parametrize(("player", "name"), [(0, "<W><W>"), (1, "Ana & co")])
def test_a_quilts_picture_holds_its_name_as_text_and_a_score_only_at_the_end(browser, player, name):
    game = sensible_game(1, tags=NAMES)
    who, caption = texts_of_picture(browser, game, player)
    assert (who.startswith(name), caption) == (True, f"Patchwork · Score: {signed(game.position.scores[player])}")
    assert texts_of_picture(browser.another(), game.copy(12), player)[1] == "Patchwork"


def test_the_tables_picture_names_each_figure_and_prices_every_coming_patch(browser):
    game = sensible_game(1, 12, NAMES)
    texts, coming = texts_of_picture(browser, game, WHOLE_TABLE), game.position.circle[3:]
    assert all(f"Buttons {side.buttons} · Income {side.income}" in texts for side in game.position.players)
    prices = [str(part) for letter in coming for part in (PATCHES[letter].cost, PATCHES[letter].time, letter)]
    assert texts[-len(prices) - 1 : -1] == prices
