"""Puts a puzzle's answer to the referee again, with play-outs that had no part in choosing it."""

from game.computer.endgame import Solver
from game.course.puzzle import Puzzle
from tools.course.proof import LEAST_LOSS, measure

_DOUBT = 2
"""An answer fails if a wrong one is this many standard errors short of the least loss."""


def solution_fault(puzzle: Puzzle) -> str:
    """Plays the solution, and in an endgame holds every step of it to exact search. Gives what is wrong, or ""."""
    game = puzzle.game()
    player, solver, played = game.position.turn or 0, Solver(game.position), puzzle.solution[:0]
    verdict = None
    for move in puzzle.solution:
        if verdict is not None:
            return "the solution goes on past its end"
        if puzzle.kind == "endgame" and solver.lead(game.position, player, -1, 1) <= 0:
            return "the solution does not win against the best defence"
        game.play(move)
        played.append(move)
        verdict = puzzle.verdict(played, game.position, player)
    return "" if verdict else "the solution does not solve it"


def fault(puzzle: Puzzle, seed: int) -> str:
    """What is wrong with the puzzle's answer, or ""."""
    if not puzzle.wrong:
        return solution_fault(puzzle)
    least, others = LEAST_LOSS[puzzle.kind], [wrong.move for wrong in puzzle.wrong]
    losses = measure(puzzle.game().position, puzzle.solution[0], others, least, f"{seed} {puzzle.id}")
    for move, (loss, error) in zip(others, losses, strict=True):
        if loss + _DOUBT * error < least:
            return f"{move} loses only {loss:.1f} ± {error:.1f}"
    return solution_fault(puzzle)
