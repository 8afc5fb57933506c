from game import PASS, Game
from game.rules.quilt import cells
from tests.support.games import CIRCLE
from tests.support.tabs import FRIENDS, fragment
from web.table.narration import square_name


def hinted(browser):
    """The one patch that is free is on offer, and is by far the best move."""
    tab = browser.open(fragment(Game("H" + CIRCLE.replace("H", "")))).press("Hint")
    assert "thinking" in tab.text("note")
    tab.workers.running(False).answer()
    return tab.wait(), tab.context.playing.suggested()


def pick(tab, letter):
    tab.platform.loop.run(tab.context.table.pick, letter)
    return tab.text("note")


def test_a_hint_names_a_patch_and_then_shows_its_place(browser):
    tab, letter = hinted(browser)
    assert f"Buy {letter} (" in tab.text("note")
    tab.press("Hint")
    squares = ", ".join(square_name(*cell) for cell in cells(tab.context.table.hand.move.squares))
    assert tab.dom.announced[-1].startswith(f"Sew it on {squares}.")
    assert tab.press("Sew").game.moves[0].patch == letter
    assert "Sew it" not in tab.text("note")


def test_a_hint_says_to_ask_again_only_while_the_button_is_there(browser):
    tab, letter = hinted(browser)
    assert "Ask again" in tab.text("note")
    assert "Buy " in pick(tab, letter)
    assert not tab.offers("Hint")
    assert "Ask again" not in tab.text("note")


def test_a_hint_makes_way_for_another_patch_and_comes_back(browser):
    tab, _ = hinted(browser)
    assert "Buy " not in pick(tab, CIRCLE[0])
    assert "Buy " in tab.press("Put back").text("note")


def test_a_hint_that_comes_after_the_move_is_dropped_and_assists_nobody(browser):
    tab = browser.open(FRIENDS).press("Hint").play(PASS).think()
    assert "Buy " not in tab.text("note")
    assert "Assisted" not in tab.game.tags


def test_the_overlay_assists_and_outlasts_a_reload(browser):
    tab = browser.open(FRIENDS)
    tab.platform.loop.run(tab.context.link("worth"))
    tab.wait()
    assert tab.game.tags["Assisted"] == "yes"
    assert "Rings mark holes" in tab.notice
    assert "Rings mark holes" not in tab.menu("Learn to play").press("Learn by playing").notice
    tab = browser.open(FRIENDS)
    tab.platform.loop.run(tab.context.link("worth"))
    tab.wait()
    assert tab.reload().context.playing.place() == {"overlay": True}


def test_help_for_one_player_gives_the_other_no_hint_and_takes_back_only_the_ones_moves(browser):
    tab = browser.open(fragment(Game(CIRCLE, 20, {"SecondHelp": "no"})))
    assert tab.offers("Hint")
    tab.play(PASS)
    assert not tab.offers("Hint")
    assert "Hints are off" in tab.key("h").notice
    assert not tab.play(PASS).press("Undo").game.moves


def test_help_can_be_off_for_both(browser):
    tab = browser.open(fragment(Game(CIRCLE, 20, {"FirstHelp": "no", "SecondHelp": "no"}))).play(PASS, PASS)
    assert not tab.offers("Hint")
    assert not tab.offers("Undo")
