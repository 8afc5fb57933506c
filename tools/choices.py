"""Mines the puzzles of choice: buy or pass, and which patch. The referee's play-outs prove each answer."""

import random
from collections import Counter
from collections.abc import Iterator
from statistics import fmean, stdev
from typing import Any

from game import Game, Move, Position, computer_move, shuffled_circle
from game.coach.judge import finished, judge
from game.coach.puzzle import Rival
from game.coach.reasons import reasons
from game.computer.endgame import spaces_left
from tools.clauses import is_true
from tools.referee.playouts import final_leads

LEAST_GAP = 4
"""The answer leads every other decision by this many points, with a standard error to spare."""
_LEAST_SPACES = 36
_BATCH, _MOST_PLAY_OUTS = 32, 128
_SURE = 3
"""A rival needs no more play-outs once it is this many standard errors clear of the gap, on either side."""
# How many are wanted, by difficulty, and by whether the answer is to pass.
_WANTED = {(1, False): 55, (2, False): 60, (2, True): 25, (3, False): 50, (3, True): 25}


def _difficulty(position: Position, answer: Move) -> int:
    """1 if rules of thumb find the answer, 2 if they do so one way of two, and 3 if they never do."""
    return 1 + sum(computer_move(position, level).patch != answer.patch for level in (2, 3))


def _gaps(position: Position, moves: list[Move], chance: random.Random) -> list[float] | None:
    """What each move loses against the first, or None if one of them may lose less than `LEAST_GAP`."""

    def played_out(move: Move, games: int) -> list[int]:
        return list(map(int, final_leads(position.after(move), position.turn or 0, games, chance.getrandbits(32))))

    best, gaps = played_out(moves[0], 3 * _BATCH), [0.0]
    for move in moves[1:]:
        leads: list[int] = []
        while True:
            leads += played_out(move, _BATCH)
            gap = fmean(best) - fmean(leads)
            error = (stdev(best) ** 2 / len(best) + stdev(leads) ** 2 / len(leads)) ** 0.5
            if abs(gap - LEAST_GAP) > _SURE * error or len(leads) >= _MOST_PLAY_OUTS:
                break
        if gap - error < LEAST_GAP:
            return None
        gaps.append(round(gap, 1))
    return gaps


def explained(position: Position, moves: list[Move], gaps: list[float]) -> list[str]:
    """Each rival of the first move with its reasons, or nothing if the coach cannot say why the nearest is worse."""
    rivals: list[str] = []
    for gap, move in sorted(zip(gaps[1:], moves[1:]), key=lambda pair: pair[0]):
        found = finished(judge(position, move))
        if not found.played or found.best.patch != moves[0].patch:
            return []
        better, worse = found.options[0].line, found.played.line
        seven = any(reason.kind.startswith("seven") for reason in found.reasons)
        why = reasons(position, better, worse, gap, seven=seven)
        if not (why or rivals) or not all(is_true(reason, position, better, worse) for reason in why):
            return []
        rivals.append(Rival.text(move, gap, why))
    return rivals


def mine_choices(seed: int) -> Iterator[dict[str, Any]]:
    """At most one from each game. The search picks the candidates, so no luck in the picking is in the measure."""
    wanted = Counter(_WANTED)
    while wanted.total():
        seed += 1
        chance = random.Random(seed)
        game = Game(shuffled_circle(seed))
        while spaces_left(game.position) >= _LEAST_SPACES:
            game.play(computer_move(game.position, 4, seed))
        for stop in chance.sample(range(len(game.moves)), len(game.moves) // 2):
            position = game.positions[stop]
            glance = finished(judge(position, None, work=0)).options
            if len(glance) < 3 or glance[0].lead - glance[1].lead < 2.5 or abs(glance[0].lead) > 15:
                continue
            answer = glance[0].move
            shelf = _difficulty(position, answer), answer.patch is None
            if not wanted[shelf]:
                continue
            options = finished(judge(position, None, work=1500)).options
            moves = [option.move for option in options]
            if moves[0].patch != answer.patch or not 5 <= options[0].lead - options[1].lead <= 14:
                continue
            gaps = _gaps(position, moves, chance)
            if gaps and (rivals := explained(position, moves, gaps)):
                wanted[shelf] -= 1
                record = " ".join([game.circle, *map(str, game.moves[:stop])])
                row = {"kind": "choice", "record": record, "solution": str(moves[0])}
                yield row | {"difficulty": shelf[0], "rivals": rivals}
                break
