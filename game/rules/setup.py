"""Where a game begins."""

from game.compat import Frozen
from game.rules.position import Position, check_position


class Setup(Frozen):
    """A circle and a leather layout, or any position. Two set-ups are equal if they have the same ``start``."""

    start: Position
    circle: str
    """As it was written. After `from_position`, the patches that are left."""
    leather: int
    """The layout, 20 or 26. After `from_position`, one that holds the leather that is left."""
    usual: bool
    """Whether it was given as a circle and a layout, and is written so."""

    def __init__(self, start: Position, circle: str, leather: int, usual: bool) -> None:
        self._fill(start=start, circle=circle, leather=leather, usual=usual)

    @staticmethod
    def from_circle(circle: str, leather: int = 20) -> "Setup":
        return Setup(Position.start(circle, leather), circle, leather, True)

    @staticmethod
    def from_position(position: Position) -> "Setup":
        """Raises `InvalidSetupError` if the position contradicts the rules."""
        from game.rules.position_text import check

        check_position(position)
        check(position)
        return Setup(position, position.circle, 26 if 38 in position.leather else 20, False)

    def tags(self) -> "dict[str, str]":
        """The tags that stand for it in a record."""
        return {"Circle": self.circle, "Leather": str(self.leather)} if self.usual else {"Position": self.start.text()}

    def _key(self) -> object:
        return self.start

    def __repr__(self) -> str:
        if self.usual:
            return f"Setup.from_circle({self.circle!r}, {self.leather})"
        return f"Setup.from_position({self.start!r})"
