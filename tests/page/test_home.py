"""The home screen: the way to a first move, and what it remembers of a player."""

import datetime
import json

import pytest

from game import Game, Move
from game.rules.head_start import with_head_start
from game.site.cover import QUILT
from tests.support.games import CIRCLE, sensible_game
from tests.support.history import keep, played_out
from tests.support.tabs import COMPUTER, FRIENDS, fragment
from tests.support.texts import CATALOGUES
from web.features.home.guide_keeper import day_number
from web.store.active_games import ActiveOnlineGames
from web.store.save import Summary

GUIDE = "patchwork.home"


def at_home(tab):
    return tab.dom.attribute(":root", "data-view") == "home"


def other_games(tab):
    return [
        button.name for row in tab.dom.find("#home-games") for button in row.descendants() if button.tag == "button"
    ]


def best_patches(tab):
    return [use.attributes["href"][-1] for use in tab.dom.region("best").descendants() if use.tag == "use"]


def test_the_quilt_on_the_cover_is_whole_and_could_be_sewn():
    moves = [Move.parse(move) for move in QUILT.split()]
    covered = 0
    for move in moves:
        assert not covered & move.squares
        covered |= move.squares
    assert (covered.bit_count(), len({move.patch for move in moves})) == (81, len(moves))


@pytest.mark.parametrize(
    ("answer", "level", "expert"),
    [("I’m new", "1", False), ("I play casually", "2", False), ("I’m an expert", "4", True)],
)
def test_a_stranger_is_at_their_first_move_after_two_presses_and_one_download(browser, answer, level, expert):
    tab = browser.open()
    tab.platform.release.reachable = False
    assert (at_home(tab), tab.sheet, browser.saves()) == (True, "", [])
    tab.press("Play Against the computer", answer)
    assert (at_home(tab), tab.status, tab.game.tags["SecondLevel"]) == (False, "Your turn", level)
    assert tab.reload().context.store.settings.expert == expert


def test_the_question_is_asked_until_it_is_answered_and_never_of_someone_who_has_played(browser):
    tab = browser.open().press("Play Against", "Close").reload().press("Play Against", "I’m an expert")
    tab.menu("Resign").press("Resign").menu("Home").press("Play Against Bruno")
    assert (tab.sheet, tab.status) == ("", "Your turn")
    assert not browser.another().open(fragment(sensible_game(1))).menu("Home").press("Play Against Lola").sheet


def test_the_large_button_continues_an_unfinished_game_as_another_tab_has_left_it(browser):
    tab = browser.open(FRIENDS).menu("Home")
    browser.open(FRIENDS).play(".")
    assert tab.wait().press("Continue Player 2 to move").moves == "."


def test_going_home_forgets_the_address_and_loses_no_move_of_the_computers(browser):
    tab = browser.open(COMPUTER).play(".").menu("Home").think()
    assert at_home(tab)
    assert tab.platform.address.options() == {}
    assert tab.press("Continue Your turn · Against").status == "Your turn"


def test_a_finished_or_deleted_game_is_not_offered(browser):
    assert not browser.open(fragment(sensible_game(1))).menu("Home").offers("Continue")
    tab = browser.another().open(FRIENDS).play(".").menu("Home").press("Menu", "My games", "Delete", "Close")
    assert (at_home(tab), tab.offers("Continue"), other_games(tab)) == (True, False, [])


def test_a_damaged_last_game_is_reported_and_a_new_one_can_start(browser):
    browser.open(FRIENDS).play(".").close()
    browser.storage.put(next(key for key in browser.storage.items if ".game." in key), "{")
    tab = browser.open()
    assert "damaged" in tab.notice
    assert tab.press("Play Against").status == "Your turn"


def test_the_tables_keys_do_nothing_at_home(browser):
    tab = browser.open(FRIENDS).menu("Home")
    for key in "1pu":
        tab.key(key)
    assert (tab.context.table.hand.letter, tab.press("Continue").moves) == ("", "")


def test_home_says_when_the_game_that_it_offers_is_not_saved(browser):
    tab = browser.open(FRIENDS).play(".").menu("Home").press("Continue")
    browser.storage.fill()
    tab.play(".").menu("Home")
    assert (tab.text("motto"), tab.offers("Continue Not saved")) == ("Not saved", True)
    browser.storage.room = 1 << 30
    assert "Not saved" not in tab.wait(6000).text("motto") + tab.text("home")


def test_the_next_to_beat_is_above_the_best_win_and_leads_to_that_opponent(browser):
    tab = browser.open()
    keep(tab, played_out(False, {"SecondLevel": "5"}))
    assert "Next to beat: Lola" in tab.text("motto")
    keep(tab, played_out(True, {"SecondLevel": "3"}))
    keep(tab, played_out(True, {"SecondLevel": "5", "SecondDial": "480"}))
    assert tab.press("Next to beat: Bruno", "Start").game.tags["SecondLevel"] == "4"
    keep(tab, played_out(True, {"SecondLevel": "6"}))
    assert "You have beaten Minerva!" in tab.menu("Home").text("motto")


def test_a_head_start_or_an_imported_game_beats_nobody_and_is_no_best_quilt(browser):
    tab = browser.open().bring(played_out(True, {"SecondLevel": "6"}).record())
    game = Game(with_head_start(CIRCLE, 20, 20), tags={"SecondLevel": "5"})
    while not game.over:
        game.play(Move.parse(".") if not game.position.owed else game.position.legal_moves()[0])
    assert game.winner == 0
    keep(tab, game)
    assert "Next to beat: Lola" in tab.menu("Home").text("motto")
    assert not best_patches(tab)


def test_the_rating_is_the_one_of_the_statistics_and_is_rounded_while_provisional(browser):
    tab = browser.open()
    keep(tab, played_out(True, {"SecondLevel": "2"}))
    about = round(tab.context.ratings.rating.points, -1)
    assert tab.press(f"Rating about {about:.0f}").context.ui.dialog.name == "statistics"


def test_the_picture_is_my_best_quilt_until_its_game_is_deleted(browser):
    tab = browser.open()
    saves = [keep(tab, played_out(won, {"SecondLevel": "2"})) for won in (True, False)]
    for save in saves:
        game = save.game
        mine = [move.patch for move, before in zip(game.moves, game.positions) if move.patch and before.turn == 0]
        assert best_patches(tab) == mine
        assert tab.text("best").replace("−", "-") == f"Your best quilt: {game.position.scores[0]}"
        tab.platform.loop.run(lambda save=save: tab.context.store.games.remove(save.key))
    assert (best_patches(tab), tab.text("motto")) == ([], tab.context.say("home.motto"))


def test_games_in_progress_say_whose_turn_it_is_and_those_that_wait_for_me_come_first(browser):
    tab = browser.open().wait(1000)
    online = ActiveOnlineGames(tab.context.store)
    online.note("a", "their_turn", "Katja")
    online.note("b", "my_turn", "Bo")
    keep(tab, sensible_game(1, 1, {"First": "Ana", "Second": "Eva"}))
    keep(tab, sensible_game(1, 1, {"Second": "Luka"}), ("here", "link"))
    keep(tab, sensible_game(1, 0, {"SecondLevel": "1"}))
    assert other_games(tab) == ["Bo Your turn", "Katja Their turn", "Luka Send the link", "Ana against Eva Eva to move"]
    assert tab.press("Ana against Eva").game.tags["Second"] == "Eva"
    assert "Ana against Eva Eva to move" not in other_games(tab.menu("Home"))


def test_a_game_that_was_left_for_another_is_there_at_the_next_visit(browser):
    browser.open(FRIENDS).play(".").menu("New game").press("Start").close()
    tab = browser.open()
    tab.platform.loop.run(tab.context.link("home"))
    assert (other_games(tab), tab.platform.release.whole) == (["Player 1 against Player 2 Player 2 to move"], False)


def test_home_is_whole_at_start_up_without_reading_the_saved_games(browser, monkeypatch):
    tab = browser.open()
    game = played_out(True, {"SecondLevel": "2"})
    for _ in range(20):
        keep(tab, game.copy(len(game.moves)))
    keep(tab, sensible_game(1, 3))
    before = [tab.text(region) for region in ("motto", "best", "home")]
    read, start = [], Summary.__init__
    monkeypatch.setattr(Summary, "__init__", lambda *given: (read.append(given), start(*given))[1])
    tab = browser.open()
    assert ([tab.text(region) for region in ("motto", "best", "home")], read) == (before, [])
    assert not tab.platform.release.whole


@pytest.mark.parametrize(
    "damage", [{"beaten": [9, -4]}, {"beaten": "x"}, {"games": [[1]]}, {"rating": None}, {"version": 2}]
)
def test_a_damaged_guide_is_made_again(browser, damage):
    tab = browser.open()
    keep(tab, played_out(True, {"SecondLevel": "2"}))
    before = tab.text("motto")
    tab.close()
    browser.storage.put(GUIDE, json.dumps(json.loads(browser.storage.items[GUIDE]) | damage))
    assert browser.open().wait(1000).text("motto") == before


def test_a_visit_with_no_game_stores_no_guide(browser):
    assert browser.open().wait(5000).press("Play Against").context.ui.dialog.name == "welcome"
    assert GUIDE not in browser.storage.items


def test_days_are_counted_as_the_calendar_does():
    for number in range(10_000, 50_000, 13):
        assert day_number((datetime.date(1970, 1, 1) + datetime.timedelta(number)).isoformat()) == number
    assert day_number("soon") == 0


def test_two_tabs_in_two_languages_do_not_write_the_guide_in_turns(browser):
    tab = browser.open()
    keep(tab, sensible_game(1, 3))
    other = browser.open()
    other.context.ui.words.use("de", json.dumps(CATALOGUES["de"]))
    other.wait(1000)
    written = browser.storage.items[GUIDE]
    assert "gegen" in written
    tab.press("Menu", "Close").wait(5000)
    assert browser.storage.items[GUIDE] == written
