"""A position's best lines, for Python."""

from typing import NamedTuple

from game.coach.judge import finished, judge
from game.errors import check_ms, wrong_argument
from game.rules.move import Move
from game.rules.position import Position, check_position


class Line(NamedTuple):
    """The ``moves`` that are expected, and the mover's final ``lead`` in points and ``chance`` of winning.

    An ``exact`` line is best play by both sides to the end of the game.
    """

    moves: list[Move]
    lead: float
    chance: float
    exact: bool


def analyse(position: Position, ms: float | None = None, lines: int = 3) -> list[Line]:
    """The best lines, best first: at most one for each patch on offer, in its best place, and one for the pass.

    It thinks for ``ms``. Without that it does a fixed amount of work, and gives the same answer on every machine.
    """
    check_position(position)
    if ms is not None:
        check_ms(ms)
    if type(lines) is not int or lines < 1:
        raise wrong_argument("lines", "a whole number from 1", lines)
    found = finished(judge(position, None, ms))
    return [Line(option.line, option.lead, option.chance, found.exact) for option in found.options[:lines]]
