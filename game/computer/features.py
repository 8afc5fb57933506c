"""What the network sees of a position. The trainer and the player share these definitions.

The network has one hidden layer of ``2 * LANES`` units. Each fact (a time, a purse, a patch that will not fit)
selects one row of weights, and the rows are summed. A quilt adds one row for each of its 49 windows of 3x3 squares: the
mover's to the first half of the units, the rival's to the second.
"""

from game.rules.patches import Patch
from game.rules.quilt import block

LANES = 64
POINT = 128
"""Values are whole numbers, in 128ths of a point."""

MOST_BUTTONS = 40
MOST_INCOME = 30
MOST_RACE = 40
HOLE_COUNTS = 3
"""The race tells apart no lone hole, one, and more."""
RACES = (MOST_RACE + 1) * HOLE_COUNTS
MOST_GAP = 7
MOST_LEATHER_DISTANCE = 12
CIRCLE_ROWS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8)
"""The run of rows for each slot of the circle that the network sees."""
REACHES = (0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2)
"""Whether each slot is on offer, next, or further on."""
NEAR_SLOTS = 6
"""These are also seen by what their patches gain, and by whether each player can pay for them."""
MOST_GAIN = 23
MOST_WORTH = 23
WORTHS = MOST_WORTH + 1
LEATHER_WORTH, SECOND_TURN_COST = 2, 6
EVEN, EXCHANGES = MOST_WORTH + SECOND_TURN_COST, 3 * WORTHS + SECOND_TURN_COST
"""Among the rows for what an exchange is worth: the one for nothing, and how many there are."""
ROOMY = 50
"""With more empty squares than this, every patch is taken to fit."""

# The first row of each fact. Those up to GAP have one run of rows for the mover and then one for the rival.
TIME = 0
BUTTONS = TIME + 2 * 54
INCOME = BUTTONS + 2 * (MOST_BUTTONS + 1)
EMPTY = INCOME + 2 * (MOST_INCOME + 1)
RACE = EMPTY + 2 * 82
MISFIT = RACE + 2 * RACES
TOO_DEAR = MISFIT + 2 * 3 * 33
GAP = TOO_DEAR + 2 * 2 * 33
LEATHER_DISTANCE = GAP + MOST_GAP + 1
LEATHER_LEFT = LEATHER_DISTANCE + MOST_LEATHER_DISTANCE + 1
CIRCLE = LEATHER_LEFT + 6
GAIN = CIRCLE + 33 * (CIRCLE_ROWS[-1] + 1)
# The mover's choices: see `game.computer.outlook`.
PURCHASE = GAIN + NEAR_SLOTS * (MOST_GAIN + 1)
AGAIN = PURCHASE + 3 * 4 * WORTHS
EXCHANGE = AGAIN + 33
PASSING = EXCHANGE + 2 * EXCHANGES
BEST_WORTH = PASSING + 4 * WORTHS
BEST_EXCHANGE = BEST_WORTH + WORTHS
FACTS = BEST_EXCHANGE + EXCHANGES
WINDOW_ROWS = 10 << 9
"""Ten kinds of window, each with a row for every pattern."""

SEVENS = [block(7, 7) << 10 * row + column for row in range(3) for column in range(3)]
LONE_HOLE_COST = 3
"""In the race for the 7x7, a hole that only leather can fill counts as this many more squares."""


def gain(patch: Patch, incomes_left: int) -> int:
    """About what the patch adds to a score, against passing for as long."""
    return max(0, min(MOST_GAIN, 2 * patch.size - patch.cost - patch.time + patch.income * incomes_left - 1))


def worth(patch: Patch, incomes_left: int) -> int:
    """Like `gain`, but against other patches: a player who buys well makes about three points of each space."""
    return max(0, min(MOST_WORTH, 2 * patch.size - patch.cost - 3 * patch.time + patch.income * incomes_left + 5))


def _turned(column: int, row: int, last: int, symmetry: int) -> tuple[int, int]:
    if symmetry & 1:
        column = last - column
    if symmetry & 2:
        row = last - row
    return (row, column) if symmetry & 4 else (column, row)


class Windows:
    """A quilt is worth the same turned or flipped, so windows that a symmetry maps onto each other share their rows."""

    def __init__(self) -> None:
        images = []
        for symmetry in range(8):
            image = [0]
            for bit in range(9):
                column, row = _turned(bit % 3, bit // 3, 2, symmetry)
                image += [pattern | 1 << 3 * row + column for pattern in image]
            images.append(image)
        self._homes: list[tuple[int, list[list[int]]]] = []
        for window in range(49):
            places = [_turned(window % 7, window // 7, 6, symmetry) for symmetry in range(8)]
            home = min(places)
            twins = [images[symmetry] for symmetry in range(8) if places[symmetry] == home]
            self._homes.append((home[1] * (home[1] + 1) // 2 + home[0] << 9, twins))

    def row(self, window: int, pattern: int) -> int:
        """The row of weights for a window's empty squares. Both are numbered in reading order."""
        first, twins = self._homes[window]
        return first + min([image[pattern] for image in twins])
