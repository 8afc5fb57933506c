"""What one player has."""

from game.compat import Frozen, bit_count
from game.rules.quilt import SIDE, Squares

STARTING_BUTTONS = 5


class Player(Frozen):
    """A ``quilt`` (bit ``10 * row + column`` is set where it is covered), ``buttons``, ``income`` and ``time``."""

    quilt: Squares
    buttons: int
    income: int
    time: int

    def __init__(self, quilt: Squares = 0, buttons: int = STARTING_BUTTONS, income: int = 0, time: int = 0) -> None:
        self._fill(quilt=quilt, buttons=buttons, income=income, time=time)

    @property
    def empty(self) -> int:
        """How many squares of the quilt are uncovered."""
        return SIDE * SIDE - bit_count(self.quilt)

    def _key(self) -> object:
        return self.quilt, self.buttons, self.income, self.time

    def __repr__(self) -> str:
        return f"Player(quilt={self.quilt:#x}, buttons={self.buttons}, income={self.income}, time={self.time})"
