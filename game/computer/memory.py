"""What level 6 keeps from one search to the next, for a caller that lets it think ahead."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.tree import Tree
    from game.position import Position


class Memory:
    def __init__(self) -> None:
        self.tree: Tree | None = None
        self.spent: dict[Position, float] = {}
        """The milliseconds that the tree has had for each position. They count towards a later search of it."""

    def forget(self) -> None:
        self.tree, self.spent = None, {}
