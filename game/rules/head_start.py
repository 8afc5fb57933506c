"""Extra buttons for one player at the start, and what they are worth in rating points."""

from game.rules.patches import LETTERS
from game.rules.player import STARTING_BUTTONS, Player
from game.rules.position import Position
from game.rules.setup import Setup
from game.rules.track import LEATHER_LAYOUTS

MOST_BUTTONS = 20
# Measured by tools/benchmarks/head_start.py.
BUTTON = 70
FIRST_MOVE = 25


def with_head_start(circle: str, leather: int, buttons: int) -> Setup:
    """The usual set-up with so many more buttons for player 0, or if that is negative for player 1."""
    usual = Setup.from_circle(circle, leather)
    if not buttons:
        return usual
    players = Player(buttons=STARTING_BUTTONS + max(0, buttons)), Player(buttons=STARTING_BUTTONS + max(0, -buttons))
    return Setup.from_position(Position(players, usual.start.circle, leather=usual.start.leather))


def head_start_of(start: Position) -> "int | None":
    """The buttons that `with_head_start` gave, or None if it cannot have made this position."""
    buttons = start.players[0].buttons - start.players[1].buttons
    if len(start.circle) == len(LETTERS) and abs(buttons) <= MOST_BUTTONS:
        for leather in LEATHER_LAYOUTS:
            if with_head_start(start.circle, leather, buttons).start == start:
                return buttons
    return None


def advantage(buttons: int) -> int:
    """What moving first, with this head start, adds to player 0's rating."""
    return FIRST_MOVE + BUTTON * buttons


def fair_head_start(gap: float) -> int:
    """The head start that gives even chances to somebody who is rated ``gap`` points lower."""
    return max(-MOST_BUTTONS, min(MOST_BUTTONS, round(gap / BUTTON)))
