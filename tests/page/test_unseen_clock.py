"""Nobody at one screen loses on a clock that they could not see."""

from game import Game
from tests.support.games import CIRCLE
from tests.support.tabs import fragment

TIMED = fragment(Game(CIRCLE, 20, {"Clock": "180+2"}))


def test_the_clock_stops_while_home_is_shown(browser):
    tab = browser.open(TIMED).play(".", ".").wait(10_000)
    play = tab.context.plays.current
    tab.platform.loop.run(tab.context.go, "home")
    tab.wait(600_000)
    assert not play.game.over and play.clock.paused and play.clock.left(0) == 170_000


def test_a_clock_does_not_run_out_while_the_page_is_closed(browser):
    tab = browser.open(TIMED).play(".", ".")
    tab.close()
    tab.wait(600_000)._load(tab.platform.address.whole)
    assert not tab.wait(5000).game.over and tab.context.plays.current.clock.paused
