"""The lessons and puzzles that ship, and the way to one of them on the page."""

import json
from functools import cache

from game.computer.endgame import Solver
from game.course.puzzle import Puzzle
from tests.support.games import ROOT

FOLDER = ROOT / "web/puzzles"
ROWS = [row for file in FOLDER.glob("part-*.json") for row in json.loads(file.read_text("utf-8"))]
ROWS.sort(key=lambda row: (row["rating"], row["id"]))
LESSONS = json.loads((FOLDER / "lessons.json").read_text("utf-8"))
PUBLISHED_LINK = (ROOT / "tests/formats/samples/puzzle-link-1.txt").read_text("utf-8").strip()


@cache
def steps_of(theme):
    return [Puzzle(row) for row in LESSONS[theme]["steps"]]


def first_of(kind, wanted=lambda puzzle: True):
    """The easiest."""
    return next(filter(wanted, (Puzzle(row) for row in ROWS if row["kind"] == kind)))


def place_of(puzzle):
    """What a reload comes back to."""
    return {"screen": "puzzles", "id": puzzle.id}


def open_puzzle(tab, puzzle):
    tab.context.store.set_place(place_of(puzzle) | {"address": tab.platform.address.whole})
    return tab.reload()


def make(tab, *moves):
    """Plays them on the table's screen, whatever it is."""
    for move in moves:
        tab.platform.loop.run(tab.context.table.screen.play, move)
    return tab


def on_table(tab):
    return tab.context.table.screen.puzzle


def solve(tab):
    """Plays the solver's moves of the solution, and lets the opponent reply."""
    screen = tab.context.table.screen
    while screen.may_move():
        if screen.puzzle.kind == "endgame":
            make(tab, Solver(screen.position).solve(screen.position)[0])
        else:
            make(tab, screen.puzzle.solution[len(screen.played)])
        tab.think().wait(5000)
    return tab


def run_in_page(table, call):
    source = f"from web.main import context\ncontext.platform.loop.run(lambda: {call})"
    table.page.evaluate("async source => void (await patchworkBoot.ready).runPython(source)", source)


def resumed(way, screen, place):
    """The same question every time, whatever has been answered."""
    way.menu("menu.tutorial").until(".lesson-list")
    run_in_page(way.table, f"context.router.feature('course').resume_{screen}({place!r})")
    return way


def wrong_place(way):
    """A scene for the guide: an exercise on holes, after the tempting answer."""
    resumed(way, "lesson", {"theme": "holes", "step": 1})
    way.until(".puzzle-place").table.by_mouse(steps_of("holes")[1].wrong[0].move)
    way.until(".trouble")
