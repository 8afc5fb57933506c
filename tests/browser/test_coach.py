import datetime
import re

from playwright.sync_api import expect

from game import Game, Move, computer_move, shuffled_circle
from game.coach.puzzles import solutions
from game.coach.setups import set_up
from tests.browser.table import fragment
from tests.browser.test_play import FRIENDS
from tests.engine.test_coach import PUZZLES
from tests.formats.test_stored import sample
from tests.games import CIRCLE


def test_the_tutorial_has_the_player_do_each_thing_and_ends_in_a_game(visit):
    table = visit()
    note = table.page.locator("#note")
    table.button("Learn to play").click()
    table.press("pass_turn")
    expect(table.notice).to_contain_text("Not this time")
    table.card("a").click()
    expect(note).to_contain_text("Turn it once")
    table.button("Turn").click()
    table.button("Sew").click()
    lessons = [
        ("You paid its cost", "RADA"),
        ("your turn again", "."),
        ("time into buttons", "VBAA"),
        ("paid you one", "QFFA hGHA"),
    ]
    for words, moves in [*lessons, ("only way", "bFBC"), ("bonus is yours", ".")]:
        expect(note).to_contain_text(words)
        table.button("Next").click()
        for move in moves.split():
            table.by_mouse(move)
    expect(note).to_contain_text("That makes 40, against −21")
    table.button("Play level 1").click()
    assert table.game().tags["SecondLevel"] == "1"


def test_a_hint_names_the_move_and_then_its_place(visit):
    game = Game.from_record(sample("record-1.patchwork"))
    table = visit(fragment(" ".join([game.circle, *map(str, game.moves[:30])])))
    table.button("Hint").click()
    expect(table.page.locator("#note")).to_contain_text("Buy patch b. It completes the 7×7 for seven points.")
    table.button("Hint").click()
    expect(table.page.locator(".better")).to_be_visible()
    table.button("Sew").click()
    assert (table.game().position.bonus, table.game().tags["Assisted"]) == (0, "yes")


def test_the_overlay_shows_worth_and_holes(visit):
    table = visit(FRIENDS)
    for move in ("BAAA", ".", "DAIB", "."):
        table.play(move)
    table.menu("Worth and holes")
    expect(table.card("F").locator(".badge")).to_have_text("+6")
    expect(table.page.locator(".hole")).to_have_count(1)
    help_text = table.notice.filter(has_text="Rings mark holes")
    expect(help_text).to_be_visible()
    table.menu("Learn to play")
    expect(help_text).to_have_count(0)


def reviewed(visit, record):
    game = Game.from_record(record)
    game.resign(0)
    table = visit(fragment(game))
    note = table.page.locator("#note")
    table.button("Review").click()
    expect(note).to_contain_text("The moments that decided the game")
    return table, note


def test_a_review_fills_in_and_leads_to_exploring_and_another_try(visit):
    table, note = reviewed(visit, f"{CIRCLE} . . DBBA")
    graph = table.page.get_by_role("slider")
    graph.click(position={"x": graph.bounding_box()["width"] * 2 / 3, "y": 20})
    expect(table.status).to_have_text("Move 3 of 3")
    expect(note).to_contain_text(re.compile(r"Points lost: [\d.]+ \(choice [\d.]+, placement [\d.]+\)"))
    table.button("Explore").click()
    expect(note).to_contain_text("Chance of winning")
    note.get_by_role("button").first.click()
    table.has_moves(3)
    table.button("Back to the review").click()
    table.button("Try again from here").click()
    assert table.moves() == ". ."


def test_a_review_sums_up_the_mistakes_and_is_kept_for_when_the_player_comes_back(visit):
    table, note = reviewed(visit, "aDUMEJHPKRegTCLBNSfFZXbGOVYQWdcIA aAGA UACA . EAEA")  # The last loses about 15.
    expect(note.get_by_role("listitem").last).to_have_text(re.compile(r"^Player 2 Mistakes: \d · choice −\d+ · "))
    expect(table.page.locator("#moves li").last).to_contain_text("EAEA?")
    summary = note.inner_text()
    table.button("Leave").click()
    table.button("Review").click()
    expect(table.status).to_have_text("Review")
    assert note.inner_text() == summary


def open_puzzle(table, number):
    table.menu("Puzzles")
    table.button(f"Puzzle {number + 1}").click()


def test_puzzles_accept_any_answer_that_works_and_progress_is_saved(visit):
    table = visit(FRIENDS)
    note = table.page.locator("#note")
    for kind in ("fit", "seven"):
        puzzle = next(puzzle for puzzle in PUZZLES if puzzle["kind"] == kind)
        start = set_up(puzzle).position
        open_puzzle(table, PUZZLES.index(puzzle))
        expect(table.page.locator("#tools .icon").first).to_have_css("stroke-dasharray", "none")
        *_, other = solutions(kind, start, start.turn)
        for move in other[::-1] if kind == "fit" else other:
            table.by_mouse(move)
        expect(note).to_contain_text("Solved!")
    table.reload().menu("Puzzles")
    expect(table.sheet).to_contain_text("Solved: 2 of 120")


def test_an_endgame_is_defended_perfectly(visit):
    table, puzzle = visit(FRIENDS), next(puzzle for puzzle in PUZZLES if puzzle["kind"] == "endgame")
    game = set_up(puzzle)
    player = game.position.turn
    open_puzzle(table, PUZZLES.index(puzzle))
    for move in map(Move.parse, puzzle["solution"].split()):
        if game.position.turn == player:
            table.has_moves(len(game.moves))
            table.by_mouse(move)
        game.play(move)
    expect(table.page.locator("#note")).to_contain_text("Solved!")


def test_the_daily_circle_is_the_same_for_everyone_and_its_result_can_be_copied(visit):
    table = visit(FRIENDS, timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time(datetime.datetime(2027, 3, 1, 23, tzinfo=datetime.UTC))
    table.menu("Daily circle")
    game = table.game()
    assert (game.circle, game.tags["SecondLevel"], game.tags["Seed"]) == (shuffled_circle(20270301), "4", "20270301")
    table.play(computer_move(game.position, 3))
    table.menu("Daily circle")
    assert table.game().tags["Id"] == game.tags["Id"]
    table.menu("Resign")
    table.button("Resign").click()
    table.button("Share today's result").click()
    assert table.sheet.get_by_role("textbox").input_value().startswith("Patchwork, daily circle 2027-03-01: a loss")
