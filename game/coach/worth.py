"""What a patch is worth at face value, and which squares can no longer be covered."""

from game.rules.patches import PATCHES
from game.rules.position import EMPTY_PENALTY, Position
from game.rules.quilt import ALL_SQUARES, Squares, places
from game.rules.track import LAST_SPACE, incomes_left


def payback(position: Position, player: int, letter: str) -> int:
    """The buttons that a patch bought now pays by the end."""
    return PATCHES[letter].income * incomes_left(position.players[player].time)


def worth(position: Position, player: int, letter: str) -> int:
    """Points for its squares and its income to come, less its cost and the buttons that its time would earn."""
    patch, spaces = PATCHES[letter], LAST_SPACE - position.players[player].time
    return EMPTY_PENALTY * patch.size + payback(position, player, letter) - patch.cost - min(patch.time, spaces)


def holes(position: Position, player: int) -> Squares:
    """The empty squares that no patch left in the circle can cover."""
    quilt = position.players[player].quilt
    left = ALL_SQUARES ^ quilt
    for letter in position.circle:
        for shape in PATCHES[letter].shapes if left else ():
            corners = places(quilt, shape)
            for offset in shape.offsets if corners else ():
                left &= ~(corners << offset)
    return left
