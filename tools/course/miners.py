"""Finds a puzzle of each kind in a position of self-play. Each miner gives a proved row, or None."""

import math
from collections.abc import Callable
from itertools import combinations, islice

from game import PATCHES, Move, computer_move
from game.computer.contact import placements
from game.computer.endgame import Solver, spaces_left
from game.computer.search import PausedError
from game.course.geometry import missing_from_seven, small_holes, touching
from game.course.puzzle import with_only
from game.course.solutions import solutions
from tools.course.bot import RuleBot
from tools.course.choices import Row, choice_row, readings, replies
from tools.course.proof import EXACT_SPACES, LEAST_LOSS, proved_losses
from tools.course.selfplay import Turn
from tools.referee.playouts import searched_leads

_PROMISING_GAP = 7.5
"""The search picks the candidates, so no luck in the picking is in the referee's measure."""
_LOPSIDED = 15
_MOST_WORK = 2500
"""Small enough for MicroPython to find the defence at once."""


def _text(moves: list[Move]) -> str:
    return " ".join(map(str, moves))


def _rating(effort: float, easy: float, hard: float) -> int:
    """Places an effort on the scale, with ``easy`` at 700 and ``hard`` at 1900."""
    return 10 * round(min(2100, max(600, 700 + 1200 * (effort - easy) / (hard - easy))) / 10)


def choice(turn: Turn, wanted: Callable[[str, bool], bool]) -> Row | None:
    """``wanted`` is asked about each theme that fits, and whether the theme's rule is what finds the answer."""
    position, moves, leads = turn.position, list(turn.leads), list(turn.leads.values())
    gap = LEAST_LOSS["choice"] if spaces_left(position) <= EXACT_SPACES else _PROMISING_GAP
    if len(moves) < 3 or leads[0] - leads[1] < gap or abs(leads[0]) > _LOPSIDED:
        return None
    lines = {move: replies(position, move) for move in moves}
    for reading in readings(position, moves, lines):
        if wanted(reading.theme, reading.by_rule):
            losses = proved_losses(position, moves[0], moves[1:], "choice", turn.record)
            if not losses:
                return None
            return choice_row(position, moves, losses, lines, reading) | {"by_rule": reading.by_rule}
    return None


def _place_row(turn: Turn, theme: str, right: list[Move], wrong: Move, places: int) -> Row | None:
    losses = proved_losses(turn.position, right[0], [wrong], "place", turn.record)
    if not losses:
        return None
    row = {"kind": "place", "theme": theme, "solution": str(right[0]), "places": _text(right), "by_rule": True}
    return row | {"wrong": [f"{losses[0]} {wrong}"], "rating": _rating(math.log(places / len(right)), 1, 8)}


def snug_place(turn: Turn) -> Row | None:
    """A young quilt has a nook for the patch. The referee holds it against a place of middling snugness."""
    position, best = turn.position, next(iter(turn.leads))
    quilt = position.players[position.turn or 0].quilt
    if not best.patch or PATCHES[best.patch].size < 4 or not 8 <= quilt.bit_count() <= 32:
        return None
    places = sorted(placements(best.patch, quilt), key=lambda squares: -touching(squares, quilt))
    most = touching(places[0], quilt)
    if places[0] != best.squares or touching(places[1], quilt) > most - 2:
        return None
    return _place_row(turn, "packing", [best], Move.covering(best.patch, places[len(places) // 2]), len(places))


def tidy_place(turn: Turn) -> Row | None:
    """All but a place or two close in a hole. The referee holds the answer against the snuggest of the others."""
    position, best = turn.position, next(iter(turn.leads))
    quilt = position.players[position.turn or 0].quilt
    if not best.patch or position.owed or quilt.bit_count() < 40:
        return None
    places, before = placements(best.patch, quilt), small_holes(quilt)
    tidy = [squares for squares in places if small_holes(quilt | squares) & ~before == 0]
    if len(places) < 6 or len(tidy) > 2 or best.squares not in tidy:
        return None
    snuggest = max((squares for squares in places if squares not in tidy), key=lambda s: touching(s, quilt))
    wrong, leads = Move.covering(best.patch, snuggest), searched_leads(position, 6, 8)
    if wrong not in leads or leads.get(best, -math.inf) - leads[wrong] < 3:
        return None
    right = [best] + [Move.covering(best.patch, squares) for squares in tidy if squares != best.squares]
    return _place_row(turn, "holes", right, wrong, len(places))


def fit(turn: Turn) -> Row | None:
    position, size = turn.position, 2 + turn.seed % 2
    player = position.turn or 0
    me = position.players[player]
    if position.owed or not 5 * size + 3 <= me.empty <= 5 * size + 10:
        return None
    places = {letter: len(placements(letter, me.quilt)) for letter in position.circle if PATCHES[letter].size > 3}
    for letters in islice(combinations([letter for letter in places if places[letter] > 2], size), 10):
        ways = list(islice(solutions("fit", with_only(position, "".join(letters)), player), 4))
        if 0 < len(ways) <= 3:
            effort = math.log(math.prod(places[letter] for letter in letters) / len(ways))
            row = {"kind": "fit", "theme": "packing", "patches": "".join(letters), "solution": _text(ways[0])}
            return row | {"rating": _rating(effort, 2, 10)}
    return None


def seven(turn: Turn) -> Row | None:
    position, player = turn.position, turn.position.turn or 0
    me, opponent = position.players[player], position.players[1 - player]
    if position.bonus is not None or position.owed or opponent.time - me.time > 2:
        return None
    if missing_from_seven(me.quilt).bit_count() > 12 or me.empty > 30:
        return None
    ways = list(islice(solutions("seven", position, player), 13))
    if not 0 < len(ways) <= 12:
        return None
    line = min(ways, key=len)
    effort = 3 * len(line) + math.log(len(position.legal_moves()) / len(ways))
    by_rule = position.after(RuleBot()(position)).bonus == player
    row = {"kind": "seven", "theme": "seven", "solution": _text(line), "by_rule": by_rule}
    return row | {"rating": _rating(effort, 4, 14)}


def endgame(turn: Turn) -> Row | None:
    """The mover can win, and the move that a casual player would make does not."""
    position, player = turn.position, turn.position.turn or 0
    if not 5 <= spaces_left(position) <= 20 or position.owed or not -1 < max(turn.leads.values()) < 7:
        return None
    solver, moves = Solver(position), position.legal_moves()
    solver.pause_at = _MOST_WORK
    try:
        winning = [move for move in moves if solver.lead(position.after(move), player, -1, 1) > 0]
        if not winning or len(moves) < 4 or 2 * len(winning) > len(moves) or computer_move(position, 3) in winning:
            return None
        line = []
        while not position.over:
            line.append(solver.solve(position)[0])
            position = position.after(line[-1])
    except PausedError:
        return None
    row = {"kind": "endgame", "theme": "ending", "solution": _text(line)}
    return row | {"rating": _rating(math.log(solver.work) + len(line) / 2, 2, 12)}
