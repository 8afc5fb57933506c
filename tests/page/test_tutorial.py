"""The lessons."""

import re

import pytest

from game import Move
from game.site.texts import catalogues
from tests.support.games import ROOT
from tests.support.tabs import FRIENDS

COURSE = ("aAGA", "HBFC", ".", "NAAB", "QFFA hGHA", "KDAD", "bFBC", ".")


def sew(tab, text):
    table, move = tab.context.table, Move.parse(text)
    if move.patch is None:
        return tab.press("Pass")
    if move.patch != "h":
        tab.press(f"Patch {move.patch}.", "Turn")
    tab.platform.loop.run(table.hand.hold, move)
    return tab.press("Sew")


def at_lesson(browser, number):
    tab = browser.open(FRIENDS).menu("Learn to play")
    for moves in COURSE[: number - 1]:
        for move in moves.split():
            sew(tab, move)
        tab.press("Next")
    assert tab.status == f"Lesson {number} of 8"
    return tab


def test_the_income_lesson_changes_the_purse_and_says_by_how_much(browser):
    assert "rose from 3 to 5" in sew(at_lesson(browser, 2), "HBFC").text("note")


def test_one_lesson_moves_again_from_behind_and_one_from_on_top(browser):
    for number, gap, words in ((4, 1, "still behind"), (6, 0, "on top")):
        tab = sew(at_lesson(browser.another(), number), COURSE[number - 1])
        position = tab.context.table.screen.position
        assert (position.turn, position.players[1].time - position.players[0].time) == (0, gap)
        assert words in tab.text("note")


def test_the_right_patch_in_the_wrong_place_is_told_so(browser):
    tab = at_lesson(browser, 7)
    position = tab.context.table.screen.position
    wrong = next(move for move in position.legal_moves() if move.patch == "b" and position.after(move).bonus is None)
    assert "Right patch, wrong place" in sew(tab, str(wrong)).notice
    assert "Not this time" in tab.press("Put back", "Pass").notice


def test_the_last_lesson_teaches_the_tie(browser):
    assert "If the scores are equal, the first to arrive wins" in at_lesson(browser, 8).text("note")


def test_a_reload_comes_back_to_the_same_moment_of_the_lesson(browser):
    tab = at_lesson(browser, 4).reload()
    assert (tab.status, tab.offers("Next")) == ("Lesson 4 of 8", False)
    assert "still behind" in sew(tab, "NAAB").reload().text("note")
    sew(tab.press("Next"), "QFFA").reload()
    assert "The leather is yours" in tab.text("note")


def test_lessons_that_were_left_go_on_from_there_and_finished_ones_begin_again(browser):
    at_lesson(browser, 4).close()
    tab = browser.open(FRIENDS).menu("Learn to play")
    assert tab.status == "Lesson 4 of 8"
    assert tab.press("Skip the lessons").game.tags["SecondLevel"] == "1"
    assert tab.menu("Learn to play").status == "Lesson 1 of 8"


@pytest.mark.parametrize("place", [{"lesson": "99"}, {"lesson": [], "moves": 7}, {"lesson": "0", "moves": "ZZZZ aIIA"}])
def test_a_damaged_place_begins_the_lessons(browser, place):
    tab = browser.open(FRIENDS)
    tab.context.store.set_place({"screen": "tutorial", "address": tab.platform.address.whole} | place)
    assert tab.reload().status == "Lesson 1 of 8"
    assert not tab.offers("Next")


def test_every_language_pictures_the_same_things_in_a_lesson():
    texts = catalogues(ROOT)
    lessons = [key for key in texts["en"] if key.startswith("tutorial.")]
    pictured = {lang: [sorted(re.findall(r"\[(\w+):", texts[lang][key])) for key in lessons] for lang in texts}
    assert all(names == pictured["en"] for names in pictured.values())
    sprite = (ROOT / "web/art/icons.svg").read_text("utf-8")
    names = {name for names in pictured["en"] for name in names}
    assert len(names) > 5
    assert [name for name in names if not re.search(f'id="(i-)?{name}"', sprite)] == []
