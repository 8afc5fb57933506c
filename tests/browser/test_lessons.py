"""Lessons and puzzles, by real input. tests/page has the many smaller cases."""

import re

import pytest
from playwright.sync_api import expect

from game import Move
from game.course.solutions import solutions
from tests.support.puzzles import PUBLISHED_LINK, first_of, place_of, run_in_page, steps_of
from tests.support.table import FRIENDS, inside
from tests.support.texts import CATALOGUES
from web.features.course.sentences import pictured


def test_the_tutorial_has_the_player_do_each_thing_and_ends_in_a_game(visit):
    table = visit()
    note = table.page.locator("#note")
    table.button("Learn to play", exact=False).click()
    table.button("Start").click()
    lessons = [
        ("The higher score wins", "aAGA"),
        ("You paid its price", "HBFC"),
        ("from 3 buttons to 5", "."),
        ("buy or pass", "NAAB"),
        ("your turn again", "QFFA hGHA"),
        ("Nothing but leather", "KDAD"),
        ("on top", "bFBC"),
        ("bonus is yours", "."),
    ]
    for words, moves in lessons:
        expect(note).to_contain_text(words)
        table.button("Next").click()
        for move in moves.split():
            table.by_mouse(move)
    expect(note).to_contain_text("That makes 40, against −21")
    table.button("Play a first game").click()
    assert table.game().tags["SecondLevel"] == "1"


def test_a_second_enter_on_next_does_not_pass_in_the_next_exercise(visit):
    table = visit(FRIENDS)
    run_in_page(table, "context.go('practise', 'worth')")
    table.button("Let’s try it").click()
    table.by_mouse(steps_of("worth")[0].solution[0])
    expect(table.button("Next")).to_be_focused()
    for _ in range(2):
        table.page.keyboard.press("Enter")
        table.settle()
    expect(table.page.locator("#caption")).to_have_text("Exercise 1 of 5")
    expect(table.page.locator("#note")).to_contain_text("Which patch is worth the most?")


def open_puzzle(table, puzzle):
    resume = f"context.router.feature('course').resume_puzzle({place_of(puzzle)!r})"
    run_in_page(table, f"context.router.when_ready('puzzles', lambda: {resume})")
    expect(table.page.locator(f".puzzle-{puzzle.kind}")).to_be_visible()


def test_puzzles_accept_any_answer_that_works_and_progress_is_saved(visit):
    table = visit(FRIENDS)
    for kind in ("fit", "seven"):
        start = first_of(kind).game().position
        open_puzzle(table, first_of(kind))
        *_, other = solutions(kind, start, start.turn)
        for move in other[::-1] if kind == "fit" else other:
            table.settle()
            table.by_mouse(move)
        expect(table.page.locator("#note")).to_contain_text("Well done!")
    expect(table.reload().page.locator("#caption")).to_contain_text("2 in a row")


@pytest.mark.long
def test_an_endgame_that_is_thrown_away_is_played_to_its_end(visit):
    puzzle = first_of("endgame", lambda puzzle: puzzle.solution[0].patch and len(puzzle.solution) > 3)
    table = visit(FRIENDS)
    open_puzzle(table, puzzle)
    table.by_mouse(".")
    expect(table.page.locator("#note")).to_contain_text("That way your opponent wins")


@pytest.mark.long
def test_puzzles_and_lessons_that_were_never_opened_work_offline(visit, server):
    table = visit(service_workers="allow")
    expect(table.page.locator("html")).to_have_attribute("data-offline", re.compile("partial|whole"))
    server.stop()
    table.reload().button("Puzzles", exact=False).click()
    expect(table.page.locator("#caption")).to_contain_text("Puzzle rating")
    open_puzzle(table, first_of("endgame", lambda puzzle: puzzle.rating > 1700))
    run_in_page(table, "context.go('practise', 'holes')")
    expect(table.sheet).to_contain_text("The holes that stay")


def test_a_published_puzzle_can_be_solved_in_the_element_and_in_a_plain_frame(embed, server):
    frame = f'<iframe src="{server.url}#puzzle={PUBLISHED_LINK}" width="100%" height="640"></iframe>'
    for code in (f'<patchwork-game puzzle="{PUBLISHED_LINK}"></patchwork-game>', frame):
        table = inside(embed(code))
        expect(table.frame.locator("#note")).to_have_text("Can you move twice, Žiga?")
        for move in ("NAAB", "."):
            table.by_mouse(Move.parse(move))
        expect(table.frame.locator("#note")).to_contain_text("The long one takes a single space.")


def longest(key, texts):
    """The sentence with large values in it, after the praise or before the instruction that goes with it."""
    text = texts[key]
    if key.startswith("answer."):
        text = max(f"{texts['puzzle.seen']} {text}", f"{text} {texts['lesson.buy']}", key=len)
    elif key.startswith("wrong."):
        text = f"{texts['wrong.title']} {text} {texts['wrong.reply.buys'] if key == 'wrong.choice' else ''}"
    text = re.sub("{{(best|other|next)}}", "[G:patch]", text)
    text = re.sub(r"{{\w*(buttons|spaces|points|edges)}}", texts["course.buttons_other"], text)
    return pictured(re.sub("{{.*?}}", "40", text))[0].markup


def test_every_sentence_on_the_table_fits_the_smallest_screens_in_every_language(visit):
    sentences = [
        longest(key, texts)
        for texts in CATALOGUES.values()
        for key in texts
        if key.startswith(("tutorial.", "answer.", "wrong.", "lesson.ask.", "lesson.sum", "puzzle."))
    ]
    too_long = """sentences => sentences.filter(sentence => {
        const note = document.getElementById('note');
        note.querySelector('.lesson p').innerHTML = sentence;
        return note.scrollHeight > note.clientHeight + 1;
    }).map(sentence => sentence.replace(/<.*?>/g, ''))"""
    table = visit()
    table.button("Puzzles", exact=False).click()
    expect(table.page.locator(".lesson p")).to_be_visible()
    cut = []
    for width, height in ((320, 460), (568, 300), (390, 664)):
        table.page.set_viewport_size({"width": width, "height": height})
        cut += table.page.evaluate(too_long, sentences)
    assert cut == [], "\n".join(cut)
    assert table.page.evaluate(too_long, ["word " * 200])
