"""The sums that a strong player does in the head."""

from game import Position
from game.rules.quilt import SIDE, STRIDE
from game.rules.track import LAST_SPACE, incomes_left

_SEVEN = 7
_ROW_OF_SEVEN = (1 << _SEVEN) - 1


def outlook(position: Position, player: int) -> int:
    """The final score of a player who only passes from now on, without any leather on the way."""
    me = position.players[player]
    return position.scores[player] + me.income * incomes_left(me.time) + LAST_SPACE - me.time


def lead(position: Position, player: int) -> int:
    return outlook(position, player) - outlook(position, 1 - player)


def short_of_seven(quilt: int) -> int:
    """The fewest empty squares in any 7x7 part of the quilt."""
    rows, corners = [quilt >> STRIDE * row & 0x1FF for row in range(SIDE)], range(SIDE - _SEVEN + 1)
    most = 0
    for left in corners:
        covered = [bin(row >> left & _ROW_OF_SEVEN).count("1") for row in rows]
        most = max([most] + [sum(covered[top : top + _SEVEN]) for top in corners])
    return _SEVEN * _SEVEN - most
