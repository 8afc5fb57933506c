"""The New game sheet, and rematches."""

import pytest

from game import Game, Position, shuffled_circle
from game.levels import dial_for
from game.rules.head_start import with_head_start
from tests.support.fakes.dom import FakeInput
from tests.support.games import CIRCLE
from tests.support.history import keep
from tests.support.tabs import FRIENDS
from web.features.new_game.rematch import rematch_of
from web.table.names import name_of

MORE_FOR_ME = "One button towards me"


@pytest.fixture
def sheet(browser):
    return browser.open().press("Options")


def enter(tab):
    tab.platform.events.fire("keydown", FakeInput(tab.controls("Your name", "input")[0], key="Enter"))
    return tab.wait()


def resigned(tab):
    return tab.menu("Resign").press("Resign").menu("Home")


def test_an_opponent_is_a_character_and_the_record_keeps_its_number(sheet):
    assert sheet.context.say("opponent.5.style") in sheet.choose("Vera Level 5").sheet
    assert sheet.press("Start").game.tags["SecondLevel"] == "5"


def test_the_large_button_keeps_the_last_level_and_name_but_never_the_last_friend_or_circle(browser):
    tab = browser.open(f"?circle={CIRCLE}").choose("Milo").choose("This screen").fill("Your name", "Ana").press("Start")
    assert tab.game.circle == CIRCLE
    game = resigned(tab).press("Play Against Milo").game
    assert (game.tags["First"], game.tags["SecondLevel"], game.circle == CIRCLE) == ("Ana", "3", False)


def test_the_addresss_options_fill_in_the_sheet_whatever_was_played_last(browser):
    browser.open().press("Options").choose("This screen").press("Start").close()
    browser.storage.put("patchwork.current", None)
    game = browser.open("?level=5&first=computer&leather=26").press("Start").game
    assert (game.tags["FirstLevel"], game.leather) == ("5", 26)


def test_enter_in_a_name_starts_the_game(sheet):
    enter(sheet.choose("This screen").fill("Your friend’s name", "Bo\0"))
    assert (sheet.sheet, sheet.game.tags["Second"]) == ("", "Bo")


def test_rare_options_are_folded_away_and_named_while_they_are_in_force(sheet):
    assert [fold for fold in sheet.dom.find(".folded") if "hidden" not in fold.attributes] == []
    game = sheet.press("More options").choose("From space 26").choose("They do").press("Start").game
    assert (game.leather, game.tags["FirstLevel"]) == (26, "2")
    assert sheet.menu("New game").offers("More options They start, Leather from space 26")


def test_a_circle_can_be_entered_patch_by_patch(sheet):
    circle = Position.start(shuffled_circle(5)).circle
    sheet.press("More options", "Enter a circle")
    for letter in circle[:-1]:
        sheet.platform.events.fire("click", FakeInput(sheet.dom.find(f'[data-patch="{letter}"]')[0]))
    assert sheet.press("Done", "Start").game.positions[0].circle == circle


def test_match_me_is_remembered_and_a_head_start_is_not(sheet):
    game = sheet.choose("Echo Match me").press("Head start", MORE_FOR_ME, MORE_FOR_ME, "Start").game
    assert ("SecondDial" in game.tags, game.position.players[0].buttons) == (True, 7)
    sheet.menu("New game").press("Head start None", MORE_FOR_ME, "Close")
    game = resigned(sheet).press("Play Against Echo").game
    assert ("SecondDial" in game.tags, game.position.players[0].buttons) == (True, 5)


def test_match_me_follows_my_results_between_games(sheet):
    dials = []
    for won in (True, True, False, False):
        tags = sheet.choose("Echo").press("Start").game.tags
        dials.append(int(tags["SecondDial"]))
        game = Game(CIRCLE, tags={name: tags[name] for name in ("SecondLevel", "SecondDial")})
        game.resign(int(won))
        keep(sheet, game)
        sheet.menu("New game")
    assert dials[0] == dial_for(1000)
    assert dials[0] < dials[1] < dials[2] > dials[3]


def test_two_ratings_suggest_a_head_start_and_help_can_be_for_one_player(sheet):
    sheet.choose("This screen").press("Head start").fill("My rating", "1500").fill("Their rating", "1175")
    game = sheet.press("Even it out: 5 buttons for my opponent", "More options").choose("Only them").press("Start").game
    assert ([player.buttons for player in game.position.players], game.tags["FirstHelp"]) == ([5, 10], "no")


def test_opponents_that_are_watched_cannot_match_anyone(sheet):
    sheet.choose("Echo").press("More options").choose("Watch two opponents")
    assert "Match me" not in sheet.sheet
    assert sheet.press("Start").game.tags["FirstLevel"] == "4"


def test_each_kind_of_game_keeps_its_own_clock_and_the_large_button_brings_none(sheet):
    sheet.choose("This screen").press("Clock").choose("5 min, +5 s a move")
    assert sheet.press("Start").game.tags["Clock"] == "300+5"
    sheet.menu("New game").choose("Computer").press("Clock No clock").choose("3 min, +2 s a move")
    assert sheet.press("Start").game.tags["Clock"] == "180+2"
    assert "Clock" not in resigned(sheet).press("Play Against").game.tags
    assert sheet.menu("New game").choose("This screen").offers("Clock 5 min, +5 s a move")


def test_a_clock_that_makes_no_sense_starts_nothing_and_says_why(sheet, browser):
    sheet.choose("This screen").press("Clock").choose("Custom").fill("Minutes each", "1,5")
    assert sheet.offers("Clock 1 min 30 s, +10 s a move")
    enter(sheet.fill("Minutes each", "soon").press("Head start"))
    assert (sheet.offers("Start"), browser.saves(), "Give up to" in sheet.sheet) == (False, [], True)


def test_without_relays_a_friend_is_played_by_link(browser):
    tab = browser.open()
    tab.platform.release.relays = list
    assert "Friend online" not in tab.press("Play a friend").sheet
    tab.press("Start")
    assert browser.saves()[0].seats == ("here", "link")


@pytest.mark.parametrize("circle", [None, CIRCLE[::-1]])
def test_a_rematch_changes_sides_and_each_keeps_what_they_were_given(sheet, circle):
    old = Game(with_head_start(CIRCLE, 26, 4), tags={"First": "Ana", "SecondHelp": "no", "Assisted": "yes"})
    new = rematch_of(sheet.context, old, circle)
    assert new.tags == {"First": "Player 2", "Second": "Ana", "FirstHelp": "no"}
    assert [player.buttons for player in new.position.players] == [5, 9]
    assert (new.position.circle == old.position.circle, new.leather) == (circle is None, 26)


def test_unnamed_players_keep_their_labels_through_rematches(browser):
    tab = browser.open(FRIENDS).wait(3000)
    game = tab.game
    for labels in (["Player 2", "Player 1"], ["Player 1", "Player 2"]):
        game = rematch_of(tab.context, game, None)
        assert [name_of(tab.context.ui.words, game, player) for player in range(2)] == labels
    assert rematch_of(tab.context, Game(CIRCLE, tags={"SecondLevel": "2"}), None).tags == {"FirstLevel": "2"}


def test_against_the_computer_only_my_time_runs_and_never_while_i_am_at_home(sheet):
    sheet.press("Clock").choose("3 min").press("Start").play(".").think().play(".")
    assert sheet.wait(5000).context.plays.current.clock.left(1) == 180_000
    assert not sheet.menu("Home").think().wait(600_000).press("Continue").game.over
    assert sheet.press("Start the clock").wait(200_000).game.out_of_time == 0
