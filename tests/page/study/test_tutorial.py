"""The lessons that teach the rules."""

import re

import pytest

from game import Move
from game.course.basics import FIRST_STEPS, basic_step
from tests.support.games import ROOT
from tests.support.tabs import FRIENDS
from tests.support.texts import CATALOGUES

MOVES = ("", "aAGA", "HBFC", ".", "NAAB", "QFFA hGHA", "KDAD", "bFBC", ".")


def sew(tab, text):
    table, move = tab.context.table, Move.parse(text)
    if move.patch is None:
        return tab.press("Pass")
    if move.patch != "h":
        tab.platform.loop.run(table.pick, move.patch)
    tab.platform.loop.run(table.hand.hold, move)
    return tab.press("Sew")


def go_through(tab, steps):
    for moves in steps:
        for move in moves.split():
            sew(tab, move)
        tab.press("Next")
    return tab


def at_step(browser, number):
    tab = go_through(browser.open(FRIENDS).menu("Rules").press("Learn by playing"), MOVES[: number - 1])
    assert tab.text("caption") == f"{number} of 9"
    return tab


def test_the_goal_comes_first(browser):
    tab = at_step(browser, 1)
    assert (tab.status, "The higher score wins" in tab.text("note")) == ("The goal", True)


def test_the_income_lesson_changes_the_purse_and_says_by_how_much(browser):
    assert "from 3 buttons to 5" in sew(at_step(browser, 3), "HBFC").text("note")


def test_one_lesson_moves_again_from_behind_and_one_from_on_top(browser):
    for number, gap, words in ((5, 1, "still behind"), (7, 0, "on top")):
        tab = sew(at_step(browser.another(), number), MOVES[number - 1])
        position = tab.context.table.screen.position
        assert (position.turn, position.players[1].time - position.players[0].time) == (0, gap)
        assert words in tab.text("note")


def test_the_right_patch_in_the_wrong_place_is_told_so(browser):
    tab = at_step(browser, 8)
    position = tab.context.table.screen.position
    wrong = next(move for move in position.legal_moves() if move.patch == "b" and position.after(move).bonus is None)
    assert "Right patch, wrong place" in sew(tab, str(wrong)).notice
    assert "Not this time" in tab.press("Put back", "Pass").notice


def test_the_last_lesson_teaches_the_tie_and_counts_the_score(browser):
    tab = at_step(browser, 9)
    assert "If the scores are equal, whoever got there first wins" in tab.text("note")
    assert "That makes 40, against −21" in sew(tab, ".").text("note")


def test_a_reload_comes_back_to_the_same_moment_of_the_lesson(browser):
    tab = at_step(browser, 5).reload()
    assert (tab.text("caption"), tab.offers("Next")) == ("5 of 9", False)
    assert "still behind" in sew(tab, "NAAB").reload().text("note")
    sew(tab.press("Next"), "QFFA").reload()
    assert "The leather is yours" in tab.text("note")


def test_lessons_that_were_left_go_on_from_there_and_finished_ones_begin_again(browser):
    at_step(browser, 4).close()
    tab = browser.open(FRIENDS).menu("Rules").press("Learn by playing")
    assert tab.text("caption") == "4 of 9"
    assert tab.press("Skip the lessons").game.tags["SecondLevel"] == "1"
    assert tab.menu("Rules").press("Learn by playing").text("caption") == "1 of 9"


@pytest.mark.parametrize("place", [{"lesson": "99"}, {"lesson": [], "moves": 7}, {"lesson": "0", "moves": "ZZZZ aIIA"}])
def test_a_damaged_place_begins_the_lessons(browser, place):
    tab = browser.open(FRIENDS)
    tab.context.store.set_place({"screen": "tutorial", "address": tab.platform.address.whole} | place)
    assert tab.reload().text("caption") == "1 of 9"


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: sew(go_through(tab, MOVES[:3]), ".").press("I’m ready"),
        lambda tab: tab.press("Next", "Skip the lessons"),
        lambda tab: tab.press("Next").back(),
        lambda tab: tab.key("Escape"),
    ],
)
def test_an_invited_beginner_returns_to_the_game_however_the_first_lesson_ends(browser, leave):
    tab, calls = browser.open(FRIENDS).play("."), []
    game_screen = tab.context.table.screen
    tab.platform.loop.run(tab.context.go, "first_lesson", lambda: calls.append(tab.context.table.screen))
    assert tab.wait().text("caption") == "1 of 4"
    assert (leave(tab).moves, calls) == (".", [game_screen])


def test_the_first_lesson_is_three_moves_and_less_than_a_minute_of_reading():
    steps = [basic_step(number) for number in range(FIRST_STEPS)]
    shown = ["tutorial.place"] + [f"tutorial.{step.id}{end}" for step in steps for end in ("", ".done")]
    assert sum(len(step.solution) for step in steps) == 3
    assert max(len(" ".join(texts.get(key, "") for key in shown).split()) for texts in CATALOGUES.values()) < 200


def test_every_rule_has_a_picture(browser):
    tab = browser.open(FRIENDS).menu("Rules")
    pictures = [any(part.matches("svg") for part in art.descendants()) for art in tab.dom.find("#sheet .art")]
    assert pictures == [True] * 8


def test_every_language_pictures_the_same_things_in_a_lesson():
    lessons = [key for key in CATALOGUES["en"] if key.startswith("tutorial.")]
    pictured = {
        lang: [sorted(re.findall(r"\[(\w+):", texts[key])) for key in lessons] for lang, texts in CATALOGUES.items()
    }
    assert all(names == pictured["en"] for names in pictured.values())
    sprite = (ROOT / "web/art/icons.svg").read_text("utf-8")
    names = {name for names in pictured["en"] for name in names}
    assert len(names) > 5
    assert [name for name in names if not re.search(f'id="(i-)?{name}"', sprite)] == []
