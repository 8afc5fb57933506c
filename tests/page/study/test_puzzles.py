"""The puzzles."""

import json
import re

import pytest

from game.course.themes import THEMES
from tests.support.puzzles import ROWS, first_of, make, on_table, open_puzzle, solve
from tests.support.samples import sample
from tests.support.tabs import FRIENDS, Browser
from tests.support.texts import CATALOGUES


def solving(puzzle, browser=None):
    return open_puzzle((browser or Browser()).open(FRIENDS), puzzle)


def figures(tab):
    """The rating, the streak, and how many are solved."""
    found = tuple(map(int, re.findall(r"\d+", tab.press("Themes").sheet)[:3]))
    tab.press("Close")
    return found


def test_puzzles_opens_one_near_my_rating_from_only_one_part():
    tab, fetched = Browser().open(FRIENDS), []
    download = tab.platform.release.download
    tab.platform.release.download = lambda name, *rest: (fetched.append(name), download(name, *rest))
    tab.menu("Puzzles")
    assert (tab.sheet, tab.text("caption")) == ("", "Puzzle rating: 900")
    assert abs(on_table(tab).rating - 900) <= 100
    assert len([name for name in fetched if "part-" in name]) == 1


def test_puzzles_that_cannot_be_fetched_say_so():
    tab = Browser().open(FRIENDS).menu("Rules")
    tab.platform.release.reachable = False
    assert tab.menu("Puzzles").notice
    tab.platform.release.reachable = True
    assert tab.menu("Puzzles").status == "Puzzle"


def test_success_raises_the_rating_the_streak_and_the_puzzles_and_a_miss_ends_the_streak():
    tab, met = Browser().open(FRIENDS).menu("Puzzles"), []
    for _ in range(6):
        met.append(on_table(tab))
        assert "Well done!" in solve(tab.wait(1000)).text("note")
        tab.press("Next puzzle")
    rating, streak, solved = figures(tab)
    assert (streak, solved, len({puzzle.id for puzzle in met})) == (6, 6, 6)
    assert min(rating, on_table(tab).rating) > met[0].rating + 150
    assert len({puzzle.theme for puzzle in met}) >= 3
    after_miss = figures(tab.press("Solution").reload())
    assert (after_miss[0] < rating, after_miss[1:]) == (True, (0, 6))


def test_only_the_first_attempt_is_rated():
    puzzle = first_of("choice")
    tab = make(solving(puzzle), puzzle.wrong[0].move)
    rating = figures(tab)[0]
    assert rating < 900
    assert figures(solve(tab.press("Try again"))) == (rating, 0, 1)


def test_the_attempts_of_two_devices_add_up():
    here, there = solve(solving(first_of("choice"))), solve(solving(first_of("fit")))
    backup = there.back_up()
    assert figures(here.bring(backup).wait(60_000).menu("Puzzles"))[1:] == (2, 2)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_gives_puzzles_on_it_and_each_can_be_solved(theme):
    name = CATALOGUES["en"][f"course.{theme}.theme"]
    tab = Browser().open(FRIENDS).menu("Puzzles").press("Themes", name)
    for _ in range(2):
        assert (on_table(tab).theme, tab.status) == (theme, name)
        solve(tab).reload().press("Next puzzle")


def test_the_puzzle_of_the_day_is_the_same_for_everybody_and_changes_daily():
    def daily(day, seed):
        tab = Browser(seed=seed).open(FRIENDS)
        tab.platform.time.today = lambda: day
        return tab.menu("Puzzles").press("Themes", "Puzzle of the day")

    today = daily("2027-03-01", 1)
    assert on_table(today).id == on_table(daily("2027-03-01", 2)).id != on_table(daily("2027-03-02", 1)).id
    assert "Puzzle of the day: solved" in solve(today).press("Themes").sheet


def test_the_key_for_passing_does_nothing_in_a_fit():
    tab = solving(first_of("fit"))
    assert tab.key("p").context.table.screen.played == []


def test_a_reload_comes_back_to_the_puzzle_half_solved():
    puzzle = first_of("fit")
    tab = make(solving(puzzle), puzzle.solution[0]).reload()
    assert (on_table(tab).id, tab.context.table.screen.played) == (puzzle.id, puzzle.solution[:1])
    assert figures(solve(tab).reload())[2] == 1


@pytest.mark.parametrize("more", [{"moves": "ZZZZ"}, {"moves": 7, "series": []}, {"moves": ". " * 99, "revealed": 1}])
def test_a_damaged_place_gives_the_puzzle_afresh(more):
    tab = solving(first_of("choice"))
    tab.context.store.set_place(tab.context.store.place() | more)
    assert tab.reload().context.table.screen.may_move()


def test_the_defence_goes_on_after_a_reload():
    puzzle = first_of("endgame", lambda p: p.game().position.after(p.solution[0]).turn == 1 - p.game().position.turn)
    tab = make(solving(puzzle), puzzle.solution[0]).reload().think()
    assert len(tab.context.table.screen.played) > 1


def test_a_wrong_choice_is_played_on_and_the_right_one_may_be_sewn_anywhere():
    def fits(puzzle):
        wrong, now = puzzle.wrong[0], puzzle.game().position
        return puzzle.solution[0].patch and wrong.replies[0].patch and now.after(wrong.move).turn != now.turn

    puzzle = first_of("choice", fits)
    wrong = puzzle.wrong[0]
    tab = make(solving(puzzle), wrong.move).wait(10_000)
    assert f"loses about {int(wrong.loss + 0.5)} points. Your opponent answers with" in tab.text("note")
    assert tab.context.table.screen.played == [wrong.move, *wrong.replies]
    elsewhere = [m for m in puzzle.game().position.legal_moves() if m.patch == puzzle.solution[0].patch][-1]
    assert "Well done!" in make(tab.press("Try again"), elsewhere).wait(10_000).text("note")


def test_trying_again_stops_the_wrong_line():
    puzzle = first_of("choice")
    tab = make(solving(puzzle), puzzle.wrong[0].move).press("Try again").wait(10_000)
    assert tab.context.table.screen.played == []


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("fit", "no room for"),
        ("seven", "still lacks"),
        ("endgame", "your opponent wins"),
        ("place", "touches along|closed in"),
    ],
)
def test_every_kind_of_wrong_answer_is_shown_what_it_leads_to(kind, words):
    puzzle = first_of(kind)
    tab = solving(puzzle)
    screen = tab.context.table.screen
    while screen.may_move():
        wanted = puzzle.solution[0].patch if kind == "place" else None
        legal = [move for move in screen.position.legal_moves() if move not in puzzle.solution + puzzle.places]
        make(tab, [move for move in legal if (move.patch or screen.may_pass()) and wanted in (None, move.patch)][-1])
        tab.think()
    assert re.search(words, tab.text("note"))
    assert figures(tab)[2] == 0


@pytest.mark.parametrize(
    "then", [lambda tab: tab, lambda tab: tab.reload(), lambda tab: open_puzzle(tab, on_table(tab))]
)
def test_a_solution_that_was_shown_does_not_count_that_day(then):
    puzzle = first_of("seven")
    tab = then(solving(puzzle).press("Solution"))
    assert "That’s the solution" in solve(tab).text("note")
    assert figures(tab)[2] == 0
    tab = open_puzzle(tab, puzzle)
    tab.platform.time.today = lambda: "2099-01-01"
    assert figures(solve(tab))[2] == 1


def test_a_solved_puzzle_stays_solved_whatever_is_done_with_it():
    puzzle = first_of("choice")
    tab = solve(solving(puzzle))
    before = figures(tab)
    assert figures(make(open_puzzle(tab, puzzle), puzzle.wrong[0].move).press("Solution").reload()) == before


def test_what_earlier_releases_kept_still_counts():
    browser, released = Browser(), sample("puzzle-ids-2.txt").split()
    browser.storage.items["patchwork.puzzles"] = " ".join(released)
    kept = json.loads(sample("coach-1.json"))
    browser.storage.items |= {"patchwork.kept." + name: json.dumps(entries) for name, entries in kept.items()}
    tab = browser.open(FRIENDS).menu("Puzzles")
    rating, _, solved = figures(tab)
    assert (solved, rating > 900, on_table(tab).id in released) == (335, True, False)


def test_with_every_puzzle_solved_there_is_still_one_to_play():
    browser = Browser()
    browser.storage.items["patchwork.puzzles"] = " ".join(row["id"] for row in ROWS)
    tab = browser.open(FRIENDS).menu("Puzzles")
    first = on_table(tab).id
    assert on_table(solve(tab).press("Next puzzle")).id != first
