"""The daily circle."""

from game import computer_move, shuffled_circle
from tests.support.tabs import FRIENDS

DAY, DAY_MS = "2027-01-15", 86_400_000


def test_a_day_has_one_game_which_says_its_day(browser):
    tab = browser.open(FRIENDS).menu("Daily circle")
    first = tab.play(".").game
    assert (first.circle, first.tags["Daily"]) == (shuffled_circle(20270115), DAY)
    assert f"Daily circle, {DAY}" in tab.reload().text("caption")
    assert browser.open(FRIENDS).menu("Daily circle").game.tags["Id"] == first.tags["Id"]
    tab.platform.time.error = DAY_MS
    assert tab.menu("Daily circle").game.tags["Daily"] == "2027-01-16"


def test_a_resigned_daily_is_shared_as_a_loss_with_no_scores(browser):
    tab = browser.open(FRIENDS).menu("Daily circle")
    tab.play(computer_move(tab.game.position, 3))
    assert tab.game.position.scores[0] > tab.game.position.scores[1]
    shared = tab.menu("Resign").press("Resign", "Share today's result").offered_text().splitlines()
    assert shared[0] == f"Patchwork, daily circle {DAY}: a loss, by resignation."
    assert "".join(shared).count("🟧") == 81 - tab.game.position.players[0].empty


def test_a_daily_that_was_played_out_is_shared_with_its_scores(browser):
    tab = browser.open(FRIENDS).menu("Daily circle")
    game = tab.game
    while not game.over:
        game.play(computer_move(game.position, 1 if game.position.turn else 3))
    tab.call("load", game.record())
    mine, theirs = (str(score).replace("-", "−") for score in game.position.scores)
    shared = tab.press("Result", "Share today's result").offered_text()
    assert shared.startswith(f"Patchwork, daily circle {DAY}: {('a win', 'a loss')[game.winner]}, {mine} to {theirs}.")
