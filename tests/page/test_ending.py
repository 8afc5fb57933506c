"""The end of a game, and who is "you" in it."""

import pytest

from tests.support.games import CIRCLE, sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, fragment
from web.ui.words import signed


def ending_with_a_bonus(**tags):
    """Player 0 makes the last move."""
    games = (sensible_game(seed, tags=tags) for seed in range(60))
    return next(game for game in games if game.position.bonus is not None and game.positions[-2].turn == 0)


def finish(browser, game, moving=True):
    tab = browser.open(fragment(game.copy(len(game.moves) - 1)))
    tab.platform.device.still = not moving
    return tab.play(game.moves[-1])


def title(tab):
    return tab.dom.find("#sheet-title")[0].text


def totals(tab):
    return [figure.text for figure in tab.dom.find(".total dd")]


def holes(tab):
    return [path.attributes["d"].count("M") for path in tab.dom.find(".holes")]


def test_the_buttons_are_counted_then_the_holes_then_the_bonus_and_only_then_is_the_winner_named(browser):
    game = ending_with_a_bonus()
    sides, tab, seen = game.position.players, finish(browser, game), []
    assert (tab.status, tab.text("caption")) == ("Counting up…", "")
    while not tab.sheet:
        tab.wait(100)
    while title(tab) == "Counting up…":
        assert not any("wins" in words for words in tab.dom.announced) and not tab.dom.find(".winner")
        seen.append((totals(tab), holes(tab), len(tab.dom.find(".finished .tile"))))
        tab.wait(50)
    empty = [side.empty for side in sides]
    stages = [
        (["0", "0"], [0, 0], 0),
        ([str(side.buttons) for side in sides], [0, 0], 0),
        ([signed(side.buttons - 2 * side.empty) for side in sides], empty, 0),
        ([signed(score) for score in game.position.scores], empty, 1),
    ]
    assert [seen.index(stage) for stage in stages] == sorted(seen.index(stage) for stage in stages)
    assert title(tab) == f"Player {game.winner + 1} wins" and tab.dom.announced[-1].startswith(title(tab))
    assert tab.platform.speaker().played[-1] == "win"


def test_a_tap_skips_the_count_and_reduced_motion_has_none(browser):
    game = ending_with_a_bonus()
    skipped = finish(browser, game).wait(2000).press("Tap to skip")
    for tab in (skipped, finish(browser.another(), game, moving=False)):
        assert (title(tab), totals(tab)) == (tab.status, [signed(score) for score in game.position.scores])
        assert [button.name for button in tab.dom.find(".result button")][:2] == ["Play again", "Review"]


def test_closing_half_way_through_the_count_leaves_the_result_and_stays_closed(browser):
    game = ending_with_a_bonus()
    tab = finish(browser, game).wait(2000).press("Close").wait(9000)
    assert (tab.sheet, tab.status) == ("", f"Player {game.winner + 1} wins")
    assert title(tab.press("Result")) == tab.status


def test_play_again_has_new_patches_and_swap_sides_the_same(browser):
    for name, same in (("Play again", False), ("Swap sides", True)):
        tab = browser.another().open(FRIENDS).menu("Resign").press("Resign", name)
        assert (tab.game.over, tab.game.circle == CIRCLE) == (False, same)


@pytest.mark.parametrize("tags", ["", '[First "Ana"]'])
def test_the_one_person_at_the_screen_is_you_with_or_without_a_name(browser, tags):
    tab = browser.open(fragment(f'[Circle "{CIRCLE}"] {tags} [SecondLevel "3"] [SecondDial "280"]')).menu("Resign")
    assert "Give up this game? Echo wins it." in tab.sheet
    tab.press("Resign")
    assert (title(tab), tab.dom.find(".afterword p")[0].text) == ("Echo wins", "You resigned.")


def test_of_two_people_at_the_screen_neither_is_you(browser):
    tab = browser.open(FRIENDS).menu("Resign")
    assert "Player 1, give up this game? Player 2 wins it." in tab.sheet
    assert "Player 1 resigned." in tab.press("Resign").sheet


def test_the_opponent_has_a_word_for_a_win_and_another_for_a_loss(browser):
    assert "Milo: Purrfect." in browser.open(COMPUTER).menu("Resign").press("Resign").sheet
    games = (sensible_game(seed, tags={"SecondLevel": "3"}) for seed in range(60))
    won = next(game for game in games if game.winner == 0)
    assert "Milo: Hm. You shop" in browser.another().open(fragment(won)).press("Result").sheet
