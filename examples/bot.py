"""A small bot: it buys the patch that earns most for its time, and sews it snugly.

patchwork match examples/bot.py:choose 3     # as a function
patchwork match "python examples/bot.py" 3   # as an engine on the protocol
"""

from game import PATCHES, Move, Position, run_engine

PASSING = 2.0
"""A pass earns one point a space, but it also keeps room and buttons for a better patch."""
INCOME_SPACES = range(5, 54, 6)
QUILT = sum(1 << 10 * row + column for row in range(9) for column in range(9))


def points_a_space(position: Position, move: Move) -> float:
    if move.patch is None:
        return PASSING
    patch, time = PATCHES[move.patch], position.players[position.turn or 0].time
    paydays = sum(space > time for space in INCOME_SPACES)
    return (2 * patch.size + paydays * patch.income - patch.cost) / max(1, min(patch.time, 53 - time))


def raggedness(quilt: int) -> int:
    """The length of the edge round the empty squares. A square's neighbours are 1 and 10 bits away."""
    empty = QUILT & ~quilt
    return (empty ^ empty << 1).bit_count() + (empty ^ empty << 10).bit_count()


def choose(position: Position) -> Move:
    quilt = position.players[position.turn or 0].quilt
    return max(
        position.legal_moves(), key=lambda move: (points_a_space(position, move), -raggedness(quilt | move.squares))
    )


if __name__ == "__main__":
    run_engine(choose)
