from collections import Counter

from game import Game
from game.coach.puzzle import HARDEST, KINDS
from game.coach.sentences import CLAUSES
from game.computer.endgame import Solver, spaces_left
from tests.support.games import ROOT
from tests.support.puzzles import PUZZLES, first_of


def test_there_are_hundreds_of_different_puzzles_of_each_kind_and_difficulty():
    kinds = Counter(puzzle.kind for puzzle in PUZZLES)
    assert (kinds["fit"], kinds["seven"], kinds["endgame"]) == (40, 40, 40)
    assert kinds["choice"] >= 200
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)
    assert len({(puzzle.kind, puzzle.difficulty) for puzzle in PUZZLES}) == len(KINDS) * HARDEST


def test_the_puzzles_of_the_first_release_keep_their_names_and_numbers():
    names = (ROOT / "tests/formats/samples/puzzle-ids-1.txt").read_text().split()
    assert [puzzle.id for puzzle in PUZZLES[:120]] == names


def test_every_puzzle_is_solved_by_its_solution_against_the_best_defence():
    for puzzle in PUZZLES:
        game = puzzle.game()
        assert Game.from_record(game.record()).position == game.position
        player, solver, verdict = game.position.turn, Solver(game.position), None
        for move in puzzle.solution:
            assert verdict is None
            assert puzzle.kind != "endgame" or solver.lead(game.position, player, -1, 1) > 0
            game.play(move)
            verdict = puzzle.verdict(game, player)
        assert verdict is True


def test_a_choice_leads_every_other_decision_by_four_points_and_says_why():
    for puzzle in [puzzle for puzzle in PUZZLES if puzzle.kind == "choice"]:
        game, rivals = puzzle.game(), puzzle.rivals
        now = game.position
        assert spaces_left(now) >= 36
        decisions = Counter(move.patch for move in [puzzle.solution[0]] + [rival.move for rival in rivals])
        assert decisions == Counter({move.patch for move in now.legal_moves()})
        assert rivals[0].loss == min(rival.loss for rival in rivals) >= 4
        assert rivals[0].reasons
        assert {reason.kind for rival in rivals for reason in rival.reasons} <= set(CLAUSES)
        game.play(rivals[0].move)
        assert puzzle.verdict(game, now.turn) is False


def test_a_fit_shows_the_patches_that_cover_its_quilt():
    puzzle = first_of("fit")
    start = puzzle.game().position
    assert sum(move.squares for move in puzzle.sewn(start.turn)) == start.players[start.turn].quilt
