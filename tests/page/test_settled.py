"""A finished game's result, and whether it was assisted, are settled when it ends."""

import pytest

from tests.support.games import sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, fragment

WHOLE = sensible_game(1)


def finished(browser):
    tab = browser.open(fragment(sensible_game(1, len(WHOLE.moves) - 1, {"Id": "a"})))
    return tab.play(WHOLE.moves[-1]).wait(5000).press("Close")


def stored(browser):
    return {save.key: save.stored for save in browser.saves()}


def test_going_back_from_the_end_goes_on_in_an_assisted_copy(browser):
    tab = finished(browser)
    before = stored(browser)
    assert "Your result stands" in tab.key("u").notice
    assert before.items() < stored(browser).items()
    assert (tab.reload().game.over, tab.game.tags["Assisted"], tab.game.tags["Id"] != "a") == (False, "yes", True)


@pytest.mark.parametrize("way", ["redo", "by hand", "after a reload"])
def test_coming_to_the_same_end_again_leaves_the_one_game_as_it_was(browser, way):
    tab = finished(browser)
    before = stored(browser)
    tab.key("u")
    if way == "after a reload":
        tab.reload()
    tab.play(WHOLE.moves[-1]) if way == "by hand" else tab.key("y")
    assert (stored(browser), tab.reload().game.tags["Id"], tab.game.over) == (before, "a", True)


def test_undo_does_not_erase_a_loss(browser):
    tab = browser.open(COMPUTER).menu("Resign").press("Resign").wait(5000).press("Close").key("u")
    assert not tab.game.over
    tab.context.ratings.finish()
    assert [(result.won, result.assisted) for result in tab.context.ratings.results] == [(False, False)]


def test_a_branch_on_full_storage_loses_neither_game(browser):
    tab = browser.open(FRIENDS).play("BAAA")
    browser.storage.fill()
    tab.menu("Resign").press("Resign").wait(5000).press("Close").key("u").play(".")
    browser.storage.fill(leaving=10_000)
    tab.wait(5000)
    assert sorted((len(save.game.moves), save.game.over) for save in browser.saves()) == [(1, True), (2, False)]


def test_another_tab_stays_with_the_finished_game(browser):
    one = finished(browser)
    two = browser.open(fragment(one.game))
    one.key("u")
    assert (one.game.over, two.game.over) == (False, True)


def test_help_after_the_end_does_not_mark_the_game(browser):
    tab = finished(browser)
    tab.context.playing.active_play.mark_assisted()
    assert "Assisted" not in browser.saves()[0].game.tags
