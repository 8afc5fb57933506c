"""The home screen, and the form that starts a game."""

from game import Move, Position, shuffled_circle
from game.site.cover import QUILT
from tests.support.fake_dom import FakeInput
from tests.support.games import CIRCLE, sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, fragment


def at_home(tab):
    return tab.dom.attribute(":root", "data-view") == "home"


def pointed_to_lessons(tab):
    return "data-flag" in tab.controls("Learn to play")[0].attributes


def test_the_quilt_on_the_cover_is_whole_and_could_be_sewn():
    moves = [Move.parse(move) for move in QUILT.split()]
    covered = 0
    for move in moves:
        assert not covered & move.squares
        covered |= move.squares
    assert (covered.bit_count(), len({move.patch for move in moves})) == (81, len(moves))


def test_one_press_starts_a_game_against_the_computer(browser):
    tab = browser.open()
    assert (at_home(tab), tab.sheet, browser.saves()) == (True, "", [])
    tab.press("Play Against the computer, level 2")
    assert (at_home(tab), tab.status, tab.game.tags["SecondLevel"]) == (False, "Your turn", "2")


def test_the_large_button_keeps_the_last_level_and_name_but_never_the_last_friend_or_circle(browser):
    tab = browser.open(f"?circle={CIRCLE}").choose("3").fill("Your name", "Ana").choose("A friend here").press("Start")
    assert tab.game.circle == CIRCLE
    game = tab.menu("Resign").press("Resign").menu("Home").press("Play Against the computer, level 3").game
    assert (game.tags["First"], game.tags["SecondLevel"], game.circle == CIRCLE) == ("Ana", "3", False)


def test_the_large_button_continues_an_unfinished_game_as_another_tab_has_left_it(browser):
    tab = browser.open(FRIENDS).play(".").menu("Home")
    browser.open(FRIENDS).play(".")
    assert tab.wait().press("Continue Player 1 against Player 2 · At move 3").moves == ". ."


def test_going_home_forgets_the_address_and_loses_no_move_of_the_computers(browser):
    tab = browser.open(COMPUTER).play(".").menu("Home").think()
    assert at_home(tab)
    assert tab.platform.address.options() == {}
    assert tab.press("Continue Against Level 3").status == "Your turn"


def test_a_finished_or_deleted_game_is_not_offered(browser):
    assert not browser.open(fragment(sensible_game(1))).menu("Home").offers("Continue")
    tab = browser.another().open(FRIENDS).play(".").menu("Home").press("My games", "Delete", "Close")
    assert (at_home(tab), tab.offers("Continue")) == (True, False)


def test_a_damaged_last_game_is_reported_and_a_new_one_can_start(browser):
    browser.open(FRIENDS).play(".").close()
    browser.storage.put(next(key for key in browser.storage.items if ".game." in key), "{")
    tab = browser.open()
    assert "damaged" in tab.notice
    assert tab.press("Play Against").status == "Your turn"


def test_the_lessons_stay_on_offer_until_they_are_finished_or_skipped(browser):
    tab = browser.open()
    assert pointed_to_lessons(tab)
    tab.press("Learn to play").reload().back()
    assert at_home(tab)
    assert pointed_to_lessons(tab)
    assert not pointed_to_lessons(tab.press("Learn to play", "Skip the lessons").menu("Home"))


def test_the_tables_keys_do_nothing_at_home(browser):
    tab = browser.open(FRIENDS).menu("Home")
    for key in "1pu":
        tab.key(key)
    assert (tab.context.table.hand.letter, tab.press("Continue").moves) == ("", "")


def test_enter_in_a_name_starts_the_game(browser):
    tab = browser.open().press("Play a friend", "On this screen").fill("Your friend's name", "Bo\0")
    tab.platform.events.fire("keydown", FakeInput(tab.controls("Your name", "input")[0], key="Enter"))
    assert (tab.sheet, tab.game.tags["Second"]) == ("", "Bo")


def test_rare_options_are_folded_away_unless_they_are_in_force(browser):
    tab = browser.open().press("Options")
    assert "Leather" not in tab.sheet
    assert "Printed boards differ" in tab.press("More options").sheet
    assert tab.choose("From space 26").press("Start").game.leather == 26
    assert "From space 26" in tab.menu("New game").sheet


def test_a_circle_can_be_entered_patch_by_patch(browser):
    circle = Position.start(shuffled_circle(5)).circle
    tab = browser.open().press("Options", "More options", "Enter a circle")
    tab.press(*[f"Patch {letter}." for letter in circle[:-1]], "Done", "Start")
    assert tab.game.positions[0].circle == circle


def test_match_me_and_a_head_start_come_from_the_form_and_only_the_first_is_remembered(browser):
    tab = browser.open().press("Options").choose("Match me").press("More options")
    more = tab.context.say("fair.more")
    game = tab.press(more, more, "Start").game
    assert ("SecondDial" in game.tags, game.position.players[0].buttons) == (True, 7)
    tab.menu("New game").press("More options", more, "Close")
    game = tab.menu("Resign").press("Resign").menu("Home").press("Play Against the computer, at your strength").game
    assert ("SecondDial" in game.tags, game.position.players[0].buttons) == (True, 5)


def test_levels_that_are_watched_cannot_match_anyone(browser):
    tab = browser.open().press("Options").choose("Match me").choose("Watch two levels")
    assert "Match me" not in tab.sheet
    assert tab.press("Start").game.tags["FirstLevel"] == "4"


def test_a_clock_is_for_two_at_one_screen_and_a_bad_one_starts_nothing(browser):
    tab = browser.open().press("Play a friend", "On this screen").choose("5+5")
    assert tab.press("Start").game.tags["Clock"] == "300+5"
    assert "Clock" not in tab.menu("New game").choose("The computer").press("Start").game.tags
    tab.menu("New game").choose("A friend here").choose(tab.context.say("clock.custom"))
    tab.fill(tab.context.say("clock.minutes"), "soon")
    tab.platform.events.fire("keydown", FakeInput(tab.controls("Your name", "input")[0], key="Enter"))
    assert (tab.offers("Start"), len(browser.saves())) == (False, 2)
