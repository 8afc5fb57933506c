"""What level 6 keeps from one search to the next."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.tree import Tree


class SearchCache:
    """Give `think` the same one throughout a game. It holds a bounded amount, and any position may follow any other."""

    def __init__(self) -> None:
        self.tree: Tree | None = None
