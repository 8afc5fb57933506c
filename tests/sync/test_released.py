"""A browser as a regular player of the second release left it. That release's own page wrote the frozen sample."""

import json

import pytest

from tests.support.linked_tabs import MINUTE, go, link_of
from tests.support.samples import sample
from web.store.collections import PUZZLES_SOLVED


def upgraded(browser):
    browser.storage.items |= {"patchwork." + name: text for name, text in json.loads(sample("profile-2.json")).items()}
    return browser.open().wait(MINUTE)


def restored(browser):
    return browser.another().open().bring(upgraded(browser).back_up()).wait(MINUTE)


def linked_to_it(browser):
    return browser.another().open(link_of(upgraded(browser))).press("Link this device").wait(2 * MINUTE)


@pytest.mark.parametrize("arrive", [upgraded, restored, linked_to_it])
def test_all_of_it_is_there(browser, arrive):
    tab = arrive(browser)
    assert sorted(len(save.game.moves) for save in tab.browser.saves())[:3] == [1, 2, 3]
    assert "Nedelja ☀" in go(tab, "games").sheet
    assert "You won 1 of 1" in go(tab, "statistics").sheet
    assert all(words in go(tab, "friends").sheet for words in ("Bor", "Won 1, lost 0", "Cene"))
    assert go(tab, "board").game.notes[1].variations[0][0][1].comment == "Quick"
    assert list(tab.context.store.collection(PUZZLES_SOLVED).all()) == ["6a7e857b"]
    assert tab.context.store.settings.sound is (arrive is not upgraded)
    tab.platform.loop.run(tab.context.go, "open_online", "478740840d7d")
    assert tab.wait(MINUTE).play(".").moves == "QGGD XAEB HACD ."
