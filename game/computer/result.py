"""The best move that a search has found so far."""

from game.rules.move import Move


class SearchResult:
    """The ``line`` of play that it expects, and the mover's final ``lead`` in points, which may be ``exact``."""

    def __init__(self, line: list[Move], lead: float, depth: int, nodes: int, exact: bool = False) -> None:
        self.line = line
        self.move = line[0]
        self.lead = lead
        self.depth = depth
        self.nodes = nodes
        self.exact = exact
