"""The daily challenge."""

from game import Game, computer_move, shuffled_circle
from tests.support.history import keep, played_out
from tests.support.tabs import FRIENDS

DAY, DAY_MS = "2027-01-15", 86_400_000


def daily(browser):
    return browser.open().press("Daily challenge")


def streak(tab):
    return tab.controls("Daily challenge")[0].attributes.get("data-flag")


def test_a_day_has_one_game(browser):
    tab = daily(browser)
    first = tab.play(".").game
    assert (first.circle, first.tags["Daily"]) == (shuffled_circle(20270115), DAY)
    assert browser.open().menu("Daily challenge").game.tags["Id"] == first.tags["Id"]
    tab.platform.time.error = DAY_MS
    assert tab.menu("Home").press("Daily challenge").game.tags["Daily"] == "2027-01-16"


def test_par_is_what_level_3_scores_in_my_place_and_finding_it_is_no_help_to_me(browser):
    game = Game(shuffled_circle(20270115))
    while not game.over:
        game.play(computer_move(game.position, 4 if game.position.turn else 3, seed=20270115))
    tab = daily(browser).think()
    assert f"Par {game.position.scores[0]}" in tab.text("caption").replace("−", "-")
    assert (tab.moves, "Assisted" in tab.game.tags) == ("", False)
    assert browser.saves()[0].parts["daily"] == {"par": game.position.scores[0]}


def test_the_opponent_does_not_wait_for_the_par(browser):
    tab = daily(browser).wait(500).play(".")
    tab.workers.answer()
    assert len(tab.wait(2000).game.moves) > 1
    assert "daily" not in browser.saves()[0].parts


def test_a_resigned_challenge_is_shared_with_no_score_and_starts_no_streak(browser):
    tab = daily(browser).think().menu("Resign").press("Resign").menu("Home")
    assert streak(tab) is None
    assert tab.press("Daily challenge").offered_text().splitlines()[1:-1] == ["🧶 I resigned against Bruno"]


def test_a_shared_result_has_the_score_against_par_and_nothing_of_the_game(browser):
    tab = daily(browser).think()
    game, par = tab.game, browser.saves()[0].parts["daily"]["par"]
    while not game.over:
        game.play(computer_move(game.position, 1 if game.position.turn else 3))
    tab.call("load", game.record())
    score = game.position.scores[0]
    gap = (
        f"{score - par} above par" if score > par else f"{par - score} short of par" if par - score else "Right on par"
    )
    title, *lines, site = tab.menu("Home").press("Daily challenge").offered_text().replace("−", "-").splitlines()
    assert title.startswith("Patchwork daily challenge")
    verdict = "🧶 Bruno won this time" if game.winner else "🏆 I beat Bruno"
    assert (lines, site) == ([verdict, f"🧵 Score {score} · {gap} ({par})"], tab.platform.address.site)


def test_a_streak_counts_days_in_a_row_and_lasts_through_the_next_day(browser):
    tab = browser.open(FRIENDS).menu("Home")
    game = played_out(False, {"SecondLevel": "4"})
    for day, flag in ((11, None), (13, None), (14, "2 days in a row"), (15, "✓ 3 days in a row")):
        keep(tab, Game.from_record(f'[Daily "2027-01-{day}"]\n' + game.record()))
        assert streak(tab) == flag
    assert "🔥 3 days in a row" in tab.press("Daily challenge").offered_text()
    tab.platform.time.error = DAY_MS
    assert streak(tab.menu("Home")) == "3 days in a row"
    tab.platform.time.error = 2 * DAY_MS
    assert streak(tab.press("Menu", "Close")) is None
