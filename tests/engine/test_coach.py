import json
from collections import Counter

import pytest

from game import PATCHES, Move
from game._coach import verdicts
from game._coach.analysis import analyse
from game._coach.hints import reason
from game._coach.setups import outcome, set_up
from game._computer._endgame import Solver, spaces_left, whole_points
from game._quilt import block, square
from tests.games import ROOT, all_but, position, sensible_game

PUZZLES = json.loads((ROOT / "web/coach/puzzles.json").read_text())


def findings(now, move, ms=60_000):
    return next(found for found in analyse(now, str(move), ms) if found)


@pytest.mark.parametrize("seed", range(5))
def test_late_losses_are_exact_and_split_into_choice_and_placement(seed):
    now = next(p for p in sensible_game(seed).positions if spaces_left(p) <= 9)
    solver = Solver(now)
    leads = {move: whole_points(solver.lead(now.after(move), now.turn)) for move in now.legal_moves()}
    for move in list(leads)[::5]:
        found = findings(now, move)
        same = max(lead for other, lead in leads.items() if other.patch == move.patch)
        assert (found["choice"], found["placement"]) == (max(leads.values()) - same, same - leads[move])
        assert leads[Move.parse(found["best"])] == max(leads.values())


def test_spoiling_the_seven_by_seven_is_a_fault_of_placement():
    quilt = block(7, 7) ^ square(3, 3)
    now = position({"quilt": quilt, "time": 50}, {"quilt": all_but(), "time": 53}, "", owed=True, first_home=1)
    found = findings(now, "hIIA")
    assert (found["best"], found["choice"], found["placement"]) == ("hDDA", 0, 7)


def test_the_chance_of_winning_rises_with_the_lead_and_as_time_runs_out():
    chance = verdicts.chance_of_winning
    assert chance(0, 50) == 0.5 < chance(3, 100) < chance(3, 20) < chance(9, 20) < 1


@pytest.mark.parametrize(
    ("now", "move", "expected"),
    [
        (position({"buttons": 0}), ".", ("nothing", 0)),
        (position({}, {"time": 3}), ".", ("pass", 4)),
        (position({}, {"time": 3}), "CAAA", ("again", 0)),
        (position({"buttons": 9}, {}, "fBC"), "fAAA", ("payback", 27)),
        (position({"time": 18}, {"time": 18}, leather=(20,)), "DAAA", ("leather", 0)),
        (position({}, {"buttons": 0}), "DAAA", ("denies", 0)),
        (position(), "DAAA", ("covers", 3)),
        (position({"quilt": block(3, 3) ^ square(1, 1)}, owed=True), "hBBA", ("hole", 0)),
    ],
)
def test_a_hint_gives_a_true_reason(now, move, expected):
    assert reason(now, Move.parse(move)) == expected


def test_there_are_over_a_hundred_different_puzzles_of_three_kinds():
    assert Counter(puzzle["kind"] for puzzle in PUZZLES) == {"fit": 40, "seven": 40, "endgame": 40}
    assert len({puzzle["id"] for puzzle in PUZZLES}) == 120


def test_every_puzzle_is_solved_by_its_solution_against_the_best_defence():
    for puzzle in PUZZLES:
        now = set_up(puzzle).position
        player, solver = now.turn, Solver(now)
        for move in puzzle["solution"].split():
            assert outcome(puzzle["kind"], now, player) is None
            assert puzzle["kind"] != "endgame" or solver.lead(now, player, -1, 1) > 0
            now = now.after(move)
        assert outcome(puzzle["kind"], now, player) is True
        assert set(puzzle.get("patches", "")) <= set(PATCHES)
