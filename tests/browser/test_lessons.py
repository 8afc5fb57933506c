"""The tutorial and the daily circle, by real input."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from game import computer_move, shuffled_circle
from game.site.texts import catalogues
from tests.support.games import ROOT
from tests.support.table import FRIENDS
from web.features.lessons.tutorial import pictured


def test_the_tutorial_has_the_player_do_each_thing_and_ends_in_a_game(visit):
    table = visit()
    note = table.page.locator("#note")
    table.button("Learn to play", exact=False).click()
    table.button("Pass", exact=False).click()
    expect(table.notice).to_contain_text("Not this time")
    table.card("a").click()
    expect(note).to_contain_text("Turn it once")
    table.button("Turn").click()
    table.button("Sew").click()
    lessons = [
        ("You paid its cost", "HBFC"),
        ("rose from 3 to 5", "."),
        ("time into buttons", "NAAB"),
        ("your turn again", "QFFA hGHA"),
        ("only way", "KDAD"),
        ("on top", "bFBC"),
        ("bonus is yours", "."),
    ]
    for words, moves in lessons:
        expect(note).to_contain_text(words)
        table.button("Next").click()
        for move in moves.split():
            table.by_mouse(move)
    expect(note).to_contain_text("That makes 40, against −21")
    table.button("Play level 1").click()
    assert table.game().tags["SecondLevel"] == "1"


@pytest.mark.long
def test_the_daily_circle_is_the_same_for_everyone_and_its_result_can_be_copied(visit):
    table = visit(FRIENDS, timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time(datetime.datetime(2027, 3, 1, 23, tzinfo=datetime.UTC))
    table.menu("Daily circle")
    expect(table.page.locator("#caption")).to_contain_text("Daily circle, Mar 1, 2027")
    game = table.game()
    assert (game.circle, game.tags["SecondLevel"], game.tags["Seed"]) == (shuffled_circle(20270301), "4", "20270301")
    table.play(computer_move(game.position, 3))
    table.menu("Daily circle")
    assert table.game().tags["Id"] == game.tags["Id"]
    table.menu("Resign")
    table.button("Resign").click()
    table.button("Share today's result").click()
    assert table.sheet.get_by_role("textbox").input_value().startswith("Patchwork, daily circle 2027-03-01: a loss")


def test_every_sentence_of_every_lesson_fits_the_smallest_screens_in_every_language(visit):
    sentences = [
        pictured(re.sub("{{.*?}}", "40", text))[0].markup
        for texts in catalogues(ROOT).values()
        for key, text in texts.items()
        if key.startswith("tutorial.")
    ]
    too_long = """sentences => sentences.filter(sentence => {
        const note = document.getElementById('note');
        note.querySelector('.lesson p').innerHTML = sentence;
        return note.scrollHeight > note.clientHeight + 1;
    }).map(sentence => sentence.replace(/<.*?>/g, ''))"""
    table = visit()
    table.button("Learn to play", exact=False).click()
    expect(table.page.locator(".lesson p")).to_be_visible()
    cut = []
    for width, height in ((320, 460), (568, 300), (390, 664)):
        table.page.set_viewport_size({"width": width, "height": height})
        cut += table.page.evaluate(too_long, sentences)
    assert cut == [], "\n".join(cut)
    assert table.page.evaluate(too_long, ["word " * 200])
