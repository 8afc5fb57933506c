"""Alpha-beta over decisions, with a few places for each patch, that looks deepest where the game is closest."""

from game.computer.features import POINT
from game.computer.tree import INFINITY, Node, Tree, move_of
from game.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.tree import Child

# A line is dropped while it lies outside the window by more than this for each decision of depth left, and so is taken
# up again as the search deepens.
MARGIN = POINT * 7 // 8
# Below the root, a second place for a patch is tried with this much depth left, a third with twice as much, and so on.
DEPTH_PER_PLACE = 9
PLACE_REDUCTION = 2
ROOT_CANDIDATES = 40
ROOT_WIDTH = 8


class PausedError(Exception):
    """The slice's work is done. What it learned is in the tree, so starting again costs little."""


class Search:
    def __init__(self, tree: Tree, depth_per_place: int = DEPTH_PER_PLACE) -> None:
        self.tree = tree
        self._depth_per_place = depth_per_place
        self.work = 0
        self.pause_at = 0

    def open_root(self, root: Node, width: int = ROOT_WIDTH) -> "list[Child]":
        """The root's children, the likeliest first."""
        self.tree.widen(root, width, ROOT_CANDIDATES)
        return _ordered(root.children)

    def through(self, child: "Child", depth: int, alpha: int, beta: int) -> int:
        """The child's value for the player who moves to it."""
        if child[1] > 0:
            return self._value(child[0], depth, alpha, beta)
        return -self._value(child[0], depth, -beta, -alpha)

    def challenge(self, child: "Child", depth: int, alpha: int, beta: int) -> int:
        """Like `through`, for a child that is expected to be no better than alpha."""
        if child[2] and depth > 0:
            value = self.through(child, depth - PLACE_REDUCTION, alpha, alpha + 1)
            if value <= alpha:
                return value
        value = self.through(child, depth, alpha, alpha + 1)
        return self.through(child, depth, alpha, beta) if alpha < value < beta else value

    def _value(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        value = node.value
        if depth <= 0:
            return value
        if node.depth >= depth:
            if node.low >= beta or node.low == node.high:
                return node.low
            if node.high <= alpha:
                return node.high
        margin = MARGIN * (depth + 1)
        if value - margin >= beta and (node.low > -INFINITY or not node.depth):
            return value
        if value + margin <= alpha and (node.high < INFINITY or not node.depth):
            return value
        self.work += 1
        if self.work + self.tree.made > self.pause_at:
            raise PausedError
        width = 1 + depth // self._depth_per_place
        if node.width < width:
            self.tree.widen(node, width)
            node.children = _ordered(node.children)
        children = node.children
        below = depth if node.owed else depth - 1
        chosen = children[0]
        best = self.through(chosen, below, alpha, beta)
        if best < beta:
            for child in children[1:]:
                floor = best if best > alpha else alpha
                value = self.challenge(child, below, floor, beta) if below else child[0].value * child[1]
                if value > best:
                    best, chosen = value, child
                    if best >= beta:
                        break
            if best > alpha and chosen is not children[0]:
                children.remove(chosen)
                children.insert(0, chosen)
        if depth >= node.depth:
            node.depth = depth
            node.low = best if best > alpha else -INFINITY
            node.high = best if best < beta else INFINITY
            node.value = best
        return best


def _ordered(children: "list[Child]") -> "list[Child]":
    # The index breaks ties, because MicroPython's sort is not stable.
    keys = [(-child[0].value * child[1], index) for index, child in enumerate(children)]
    keys.sort()
    return [children[index] for _, index in keys]


def expected_line(root: Node, child: "Child", most: int = 12) -> list[Move]:
    line = [move_of(root, child)]
    node = child[0]
    while node.children and len(line) < most:
        line.append(move_of(node, node.children[0]))
        node = node.children[0][0]
    return line
