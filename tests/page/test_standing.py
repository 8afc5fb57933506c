import pytest

from game import Game, Position
from game.levels import TABLE
from game.rules.head_start import with_head_start
from tests.support.games import CIRCLE, sensible_game
from tests.support.tabs import FRIENDS
from web.store.save import Save


@pytest.fixture
def tab(browser):
    return browser.open(FRIENDS)


def finish(tab, won, setup=CIRCLE, played=True, me=0, **tags):
    game = Game(setup, tags=tags or {"SecondLevel": "2"})
    game.resign(me ^ won)
    save = tab.context.plays.begin(game) if played else Save(game)
    tab.wait(1000).context.store.games.write(save)
    return save


def standing(tab):
    found = tab.context.ratings
    found.finish()
    return found


def statistics(tab):
    return tab.menu("My games").press("Statistics").sheet


def test_only_games_that_i_played_count(tab):
    finish(tab, True, played=False, SecondLevel="6")
    assert "Finish a game against the computer" in statistics(tab)
    finish(tab, True, SecondLevel="6")
    assert [result.level for result in standing(tab).results] == [6]


def test_an_imported_game_against_level_6_is_not_mine(tab):
    tab.bring(sensible_game(1, tags={"SecondLevel": "6"}).record())
    assert not standing(tab).results


def test_assisted_games_move_match_me_but_not_the_rating(tab):
    finish(tab, True, SecondLevel="3", Assisted="yes")
    assert standing(tab).rating is None
    assert standing(tab).form.points > 1200
    assert "to get a rating" in statistics(tab)


def test_the_rating_shows_its_trend_once_it_is_no_longer_provisional(tab):
    finish(tab, True)
    assert f"About {round(standing(tab).rating.points, -1):.0f} Provisional" in statistics(tab)
    for number in range(11):
        finish(tab, number % 2 == 1)
    assert "in your last 10 games" in statistics(tab)
    assert ("Provisional" in tab.sheet, "You won 6 of 12" in tab.sheet) == (False, True)


def test_a_head_start_and_the_first_move_count_against_the_rating(tab):
    finish(tab, True, with_head_start(CIRCLE, 20, 10))
    finish(tab, True)
    finish(tab, True, with_head_start(CIRCLE, 20, 10), me=1, FirstLevel="2")
    helped, plain, hindered = [result.opposition for result in standing(tab).results]
    assert helped < plain < TABLE[2].rating < hindered


def test_a_game_from_a_made_up_position_is_not_rated(tab):
    start = Position.from_text("9/9/9/9/9/9/9/9/9:90:0:50 9/9/9/9/9/9/9/9/9:0:0:50 B 0 - - -")
    finish(tab, True, Game.from_position(start).setup)
    assert len(standing(tab).results) == 1
    assert standing(tab).rating is None


def test_a_backup_restores_the_rating(tab, browser):
    for won in (True, False, True):
        finish(tab, won)
    other = browser.another().open(FRIENDS).bring(tab.back_up())
    assert standing(other).rating.points == standing(tab).rating.points


def test_many_games_are_read_in_slices(tab):
    for _ in range(30):
        finish(tab, True)
    tab.platform.time.tick = 5
    assert not tab.context.ratings.is_ready()
    assert len(tab.wait(5000).context.ratings.results) == 30


def test_the_dial_of_a_game_stays_whatever_happens_in_others(tab):
    tab.call("load", Game(CIRCLE, tags={"FirstLevel": "3", "FirstDial": "320"}).record())
    finish(tab, True)
    worker = tab.reload().wait(300).workers.running(False)
    assert (worker.request["dial"], worker.learned) == (320, True)
