"""The referee's word on an answer: by exact search near the end, and else by playing the game out many times."""

import random
from collections.abc import Iterator
from statistics import fmean, variance

from game import Move, Position
from game.computer.endgame import Solver, spaces_left, whole_points
from game.computer.search import PausedError
from tools.referee.playouts import final_leads

LEAST_LOSS = {"choice": 4, "place": 2}
"""A wrong answer loses at least this many points, with a standard error to spare."""
EXACT_SPACES, _EXACT_WORK = 16, 20_000
_BATCH, _MOST_PLAY_OUTS = 24, 72
_SURE = 2.5
"""A wrong answer needs no more play-outs once it is this many standard errors clear of the least loss, either way."""


def _exact_losses(position: Position, answer: Move, others: list[Move]) -> list[float] | None:
    """Each other decision is given its best place."""
    solver, turn = Solver(position), position.turn or 0
    solver.pause_at = _EXACT_WORK
    moves = position.legal_moves()
    try:
        best = solver.lead(position.after(answer), turn)
        leads = []
        for other in others:
            places = [other] if other.patch == answer.patch else [move for move in moves if move.patch == other.patch]
            leads.append(max(solver.lead(position.after(move), turn) for move in places))
    except PausedError:
        return None
    return [whole_points(best) - whole_points(lead) for lead in leads]


def measure(
    position: Position, answer: Move, others: list[Move], least: int, seed: str
) -> Iterator[tuple[float, float]]:
    """What each other move loses against the answer, and the standard error."""
    exact = _exact_losses(position, answer, others) if spaces_left(position) <= EXACT_SPACES else None
    if exact is not None:
        yield from [(loss, 0.0) for loss in exact]
        return
    chance = random.Random(seed)

    def played_out(move: Move, games: int) -> list[int]:
        return list(map(int, final_leads(position.after(move), position.turn or 0, games, chance.getrandbits(32))))

    best = played_out(answer, 2 * _BATCH)
    for move in others:
        leads: list[int] = []
        while True:
            leads += played_out(move, _BATCH)
            loss, error = fmean(best) - fmean(leads), (variance(best) / len(best) + variance(leads) / len(leads)) ** 0.5
            if abs(loss - least) > _SURE * error or len(leads) >= _MOST_PLAY_OUTS:
                break
        yield loss, error


def proved_losses(position: Position, answer: Move, others: list[Move], kind: str, seed: str) -> list[float] | None:
    """What each other move loses, or None if one of them may lose less than `LEAST_LOSS`."""
    losses = []
    for loss, error in measure(position, answer, others, LEAST_LOSS[kind], seed):
        if loss - error < LEAST_LOSS[kind]:
            return None
        losses.append(round(loss, 1))
    return losses
