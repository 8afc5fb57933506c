"""Exact search for puzzles: their solutions, and the best defence in an endgame."""

from game.circle import after_buying
from game.coach.setups import outcome
from game.compat import bit_count
from game.computer.endgame import Solver
from game.computer.features import SEVENS
from game.computer.search import PausedError
from game.move import Move
from game.patches import PATCHES
from game.position import Position
from game.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def defend(position: Position) -> "Iterator[dict[str, object] | None]":
    """Yields None while it works, and then the mover's best move and who wins."""
    solver = Solver(position)
    while True:
        solver.pause_at = solver.work + 100
        try:
            move, lead = solver.solve(position)
        except PausedError:
            yield None
        else:
            yield {"move": str(move), "winner": (position.turn or 0) ^ (lead < 0)}
            return


def _within_reach(position: Position, player: int) -> bool:
    """Whether the player could cover enough squares this turn, if every patch fitted perfectly."""
    me, rival = position.players[player], position.players[1 - player]

    def most(circle: str, time: int) -> int:
        if time > rival.time or time == LAST_SPACE:
            return 0
        return max([PATCHES[x].size + most(after_buying(circle, x), time + PATCHES[x].time) for x in circle[:3]] + [0])

    missing = min([bit_count(seven & ~me.quilt) for seven in SEVENS])
    return missing <= most(position.circle, me.time) + 1 + position.owed


def solutions(kind: str, position: Position, player: int) -> "Iterator[list[Move]]":
    """Every way to solve a ``fit`` or ``seven`` puzzle. The order of a fit's patches is no part of a way."""
    verdict = outcome(kind, position, player)
    if verdict:
        yield []
    elif verdict is None:
        for move in position.legal_moves() if kind == "fit" or _within_reach(position, player) else ():
            if kind == "seven" or move.patch == position.circle[0]:
                for rest in solutions(kind, position.after(move), player):
                    yield [move] + rest
