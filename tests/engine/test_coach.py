import gc
import json
from collections import Counter

import pytest

from game import PATCHES, Move
from game.coach import verdicts, weighing
from game.coach.analysis import judge
from game.coach.hints import reason
from game.coach.setups import outcome, set_up
from game.computer import DEFAULT_MS
from game.computer.endgame import Solver, spaces_left, whole_points
from game.computer.expert import SOLVABLE_SPACES
from game.quilt import block, square
from tests.games import ROOT, all_but, position, random_game, sensible_game
from tools.benchmarks.blunders import KINDS, read_cases
from tools.puzzles import SEED, mine

PUZZLES = json.loads((ROOT / "web/coach/puzzles.json").read_text())


def findings(now, move, ms=60_000):
    return judge(now, str(move), ms)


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


@pytest.mark.parametrize("game", [*map(random_game, range(4)), *map(sensible_game, range(4))])
def test_every_move_of_any_game_gets_findings_that_add_up(game):
    for now, move in zip(game.positions, game.moves):
        found = findings(now, move, 2)
        options = [Move.parse(option["move"]) for option in found["options"]]
        assert set(options) <= set(now.legal_moves())
        assert Counter(option.patch for option in options) == Counter({other.patch for other in now.legal_moves()})
        assert (found["best"], found["lead"]) == (str(options[0]), max(option["lead"] for option in found["options"]))
        assert min(found["choice"], found["placement"]) >= 0
        assert found["loss"] == pytest.approx(found["choice"] + found["placement"])
        assert found["loss"] == 0 or options[0] != move


@pytest.mark.parametrize("move", ["BAAA", "CAAA"])
def test_either_of_two_patches_of_one_shape_can_be_judged(move):
    found = findings(position({}, {}, "BCD"), move, 0)
    assert sorted(option["move"][0] for option in found["options"]) == [".", "B", "C", "D"]


def test_a_sample_of_the_referees_cases_is_judged_rightly(monkeypatch):
    monkeypatch.setattr(weighing, "MOST_NODES", 3000)  # Work, and not the clock, ends the search.
    flagged = Counter()
    cases = [case for case in read_cases() if spaces_left(case.game().position) > SOLVABLE_SPACES]
    for kind in KINDS:
        for case in [case for case in cases if case.kind == kind][::2][:20]:
            flagged[kind] += bool(verdicts.label(findings(case.game().position, case.move)))
    assert min(flagged["choice"], flagged["placement"]) >= 12
    assert flagged["good"] + flagged["best"] <= 4


def test_only_a_doubtful_move_gets_a_second_look(monkeypatch):
    monkeypatch.setattr(weighing, "MOST_NODES", 2000)
    game, seen = sensible_game(2), set()
    for now, move in list(zip(game.positions, game.moves))[:24]:
        first, second = judge(now, str(move), 0), judge(now, str(move), 0, 60_000)
        seen.add("rechecked" in second)
        assert ("rechecked" in second) == (3 <= first["loss"] <= 10) == (first != second)
        assert len(second["options"]) == len(first["options"])
        assert min(second["choice"], second["placement"]) >= 0
    assert seen == {True, False}
    assert gc.isenabled()


@pytest.mark.parametrize("moves", [1, 28, 45, 120])
def test_a_review_of_nothing_but_doubtful_moves_is_given_under_fifteen_level_6_moves(moves):
    ms, found, total = verdicts.ms_a_move(moves), [], 0
    for _ in range(moves):
        total += ms + verdicts.more_ms(ms, found)
        found.append({"rechecked": True})
    assert ms < total < 14 * DEFAULT_MS


def test_the_deciding_moments_go_by_chance_and_then_by_points():
    pairs = [(0.004, 2.2), (0.16, 3.0), (0.002, 8.2), (0.0, 0.0), (0.0, 12.8), (0.001, 4.2)]
    assert verdicts.turning_points([{"swing": swing, "loss": loss} for swing, loss in pairs]) == [1, 2, 4]


def test_the_tally_counts_only_mistakes():
    parts = [(2.0, 2.9), (4.0, 1.1), (9.2, 0.0), (0.0, 3.0)]
    moves = [{"choice": choice, "placement": placement, "loss": choice + placement} for choice, placement in parts]
    assert verdicts.tally(moves) == (3, 13, 4)
    assert [verdicts.label(move) for move in moves] == ["", "mistake", "blunder", "mistake"]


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


@pytest.mark.long
def test_the_puzzles_are_those_that_the_tool_mines():
    assert mine(SEED) == PUZZLES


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
