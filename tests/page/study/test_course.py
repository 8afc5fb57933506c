"""The course, and the puzzles that people publish."""

import re

import pytest

from game import Move
from game.course.published import Published
from game.course.themes import STEPS, THEMES
from tests.support.games import sensible_game
from tests.support.puzzles import LESSONS, PUBLISHED_LINK, make, on_table, solve, steps_of
from tests.support.tabs import FRIENDS
from tests.support.texts import CATALOGUES

ENGLISH = CATALOGUES["en"]


def go(tab, *route):
    tab.platform.loop.run(tab.context.go, *route)
    return tab.wait()


def finish_lesson(tab):
    tab.press("Let’s try it")
    for _ in range(STEPS - 1):
        solve(tab).press("Next")
    return solve(tab).press("Finish")


def test_the_whole_course_can_be_done_from_its_first_button(browser):
    tab = go(browser.open(FRIENDS), "course").press("Start")
    for theme in THEMES:
        assert ENGLISH[f"course.{theme}.rule"] in tab.sheet
        assert f"about {LESSONS[theme]['points']} points" in tab.sheet
        finish_lesson(tab)
        if theme != THEMES[-1]:
            tab.press("Next lesson")
    assert "That was the whole course" in tab.sheet
    assert go(tab.reload(), "course").sheet.count("Done") == len(THEMES)


@pytest.mark.parametrize("lang", sorted(CATALOGUES))
def test_every_step_has_words_for_its_question_and_its_answers_in_every_language(browser, lang):
    tab, seen = go(browser.open(f"{FRIENDS}&lang={lang}"), "course"), []
    course = tab.context.router.feature("course")
    for theme in THEMES:
        for number, step in enumerate(steps_of(theme)):
            tab.platform.loop.run(course.resume_lesson, {"theme": theme, "step": number})
            seen.append(tab.wait().text("note"))
            if number and step.wrong:
                seen.append(make(tab, step.wrong[0].move).wait(9000).text("note"))
                tab.platform.loop.run(tab.context.table.screen.undo)
            seen.append(solve(tab).text("note"))
    assert [text for text in seen if len(text) < 10 or re.search(r"[\[\]{}]", text)] == []


def test_a_worked_example_takes_no_other_move(browser):
    tab = go(browser.open(FRIENDS), "practise", "time").press("Let’s try it")
    assert "Not this time" in make(tab, steps_of("time")[0].wrong[0].move).notice
    assert tab.context.table.screen.played == []


def test_a_question_of_placing_offers_to_pick_up_its_patch(browser):
    tab = go(browser.open(FRIENDS), "practise", "holes").press("Let’s try it", "Pick it up")
    assert tab.context.table.hand.letter == steps_of("holes")[0].solution[0].patch


def test_a_lesson_goes_on_where_it_was_left_and_after_a_reload(browser):
    tab = solve(go(browser.open(FRIENDS), "practise", "income").press("Let’s try it")).press("Next")
    assert "Well done!" in solve(tab).reload().text("note")
    tab.close()
    tab = go(browser.open(FRIENDS), "course")
    assert "2 of 6" in tab.sheet
    assert tab.press("Income early", "Let’s try it").text("caption") == "Exercise 2 of 5"


def test_a_habit_leads_to_its_lesson_and_then_to_its_puzzles(browser):
    tab = finish_lesson(go(browser.open(FRIENDS), "practise", "passing"))
    assert "Puzzle rating" in tab.press("More like this").text("caption")
    assert on_table(go(go(tab, "rules"), "practise", "passing")).theme == "passing"
    assert "Puzzle rating" in tab.text("caption")


def test_the_guide_gives_every_rule(browser):
    sheet = browser.open(FRIENDS).menu("Rules").press("Strategy course", "Strategy tips").sheet
    assert all(ENGLISH[f"course.{theme}.rule"] in sheet for theme in THEMES)


GAME = sensible_game(2, 30)
AT = next(at for at in range(4, 20) if GAME.moves[at].patch not in (None, "h") and not GAME.positions[at + 1].owed)
HOSTILE = '<img src=x onerror="alert(1)"> [A:x] {{best}}'


def publishing(browser, *answer):
    return make(go(browser.open(FRIENDS), "publish_puzzle", GAME, AT), *answer).press("Done")


def opened(browser, link):
    return browser.another().open("#" + link.partition("#")[2])


def test_a_published_puzzle_opens_from_its_link_with_its_words_as_text(browser):
    link = publishing(browser, GAME.moves[AT]).fill("Your question", HOSTILE).fill("Why", HOSTILE).press("Link")
    tab = opened(browser, link.offered_text())
    assert (tab.text("note"), tab.dom.find("#note img")) == (HOSTILE, [])
    assert "isn’t the answer" in tab.press("Pass").text("note")
    elsewhere = [move for move in GAME.positions[AT].legal_moves() if move.patch == GAME.moves[AT].patch][-1]
    assert make(tab.press("Try again"), elsewhere).reload().text("note") == "Well done! " + HOSTILE
    assert "Puzzle rating: 900" in tab.press("More puzzles").text("caption")


def test_the_author_can_ask_for_the_exact_place(browser):
    link = publishing(browser, GAME.moves[AT]).choose("Any place").press("Link").offered_text()
    elsewhere = next(
        m for m in GAME.positions[AT].legal_moves() if m.patch == GAME.moves[AT].patch and m != GAME.moves[AT]
    )
    tab = opened(browser, link)
    assert tab.text("note") == "Find the best move."
    assert "isn’t the answer" in make(tab, elsewhere).text("note")


def test_a_longer_answer_plays_the_opponents_moves_and_ends_with_the_solvers(browser):
    tab = solve(opened(browser, publishing(browser, *GAME.moves[AT : AT + 6]).press("Link").offered_text()))
    played = tab.context.table.screen.played
    assert ("Well done!" in tab.text("note"), played) == (True, GAME.moves[AT : AT + len(played)])
    assert len(played) > 2
    assert GAME.positions[AT + len(played) - 1].turn == GAME.positions[AT].turn


def test_a_puzzle_that_begins_with_leather_can_be_left_or_given_up(browser):
    at = next(at for at, position in enumerate(GAME.positions) if position.owed)
    tab = go(browser.open(FRIENDS), "publish_puzzle", GAME, at)
    assert tab.offers("Leave")
    tab = opened(browser, make(tab, GAME.moves[at]).press("Done", "Link").offered_text())
    assert tab.offers("Leave")
    assert "That’s the solution" in solve(tab.press("Solution")).text("note")


def test_the_analysis_board_leads_to_publishing_and_back(browser):
    tab = go(browser.open(FRIENDS), "analyse", GAME, AT).press("More", "Publish as a puzzle")
    assert (tab.status, tab.context.table.screen.position) == ("Publish as a puzzle", GAME.positions[AT])
    assert "analysis" in tab.back().context.table.screen.kind


def test_the_preview_leads_back_to_the_form_as_it_was(browser):
    tab = publishing(browser, Move.parse(".")).fill("Your question", "Wait?").press("Preview")
    assert (tab.status, tab.text("note")) == ("Preview", "Wait?")
    assert solve(tab).press("Back to editing").controls("Your question", "input")[0].attributes["value"] == "Wait?"


def test_both_embed_codes_hold_the_puzzle(browser):
    tab = publishing(browser, GAME.moves[AT]).press("Embed")
    link = Published(GAME.copy(AT), [GAME.moves[AT]], "", "", True).link()
    assert f'<patchwork-game puzzle="{link}">' in tab.press("Copy").files.clipboard
    assert re.match(f'<iframe src="[^"]*#puzzle={link}"', tab.press("Copy", index=1).files.clipboard)


def test_nothing_is_published_without_an_answer_or_from_a_finished_game(browser):
    tab, over = go(browser.open(FRIENDS), "publish_puzzle", GAME, AT), sensible_game(2)
    assert not tab.offers("Done")
    assert "This game is over" in go(tab, "publish_puzzle", over, len(over.moves)).notice


def test_a_damaged_link_says_so_and_leads_home(browser):
    tab = browser.open("#puzzle=" + PUBLISHED_LINK[:-4])
    assert ("cut short or damaged" in tab.notice, tab.context.table.screen.kind) == (True, "home")


def test_a_link_leaves_the_game_in_progress_alone(browser):
    tab = browser.open(FRIENDS).play(".").go("#puzzle=" + PUBLISHED_LINK)
    assert tab.text("note") == "Can you move twice, Žiga?"
    assert (tab.press("Leave").moves, tab.reload().context.table.screen.closable) == (".", False)


def test_an_embedded_puzzle_has_no_way_out(browser):
    tab = solve(browser.open("?embed#puzzle=" + PUBLISHED_LINK, {"save": "/post#0"}))
    assert [control.name for control in tab.dom.find("#controls button")] == ["Try again"]
