"""Exact search for puzzles' solutions."""

from game.compat import bit_count
from game.computer.features import SEVENS
from game.course.puzzle import outcome
from game.rules.circle import after_buying
from game.rules.move import Move
from game.rules.patches import PATCHES
from game.rules.position import Position
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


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
