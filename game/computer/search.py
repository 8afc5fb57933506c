"""Alpha-beta over decisions, with a few places for each patch, that looks deepest where the game is closest."""

from game.computer.features import POINT
from game.computer.hopes import open_with_hopes
from game.computer.tree import INFINITY, Node, Tree, move_of
from game.rules.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.tree import Child

ROOT_CANDIDATES = 40
ROOT_WIDTH = 8


class Manner:
    """How a search spends its work."""

    def __init__(
        self, margin: int, depth_per_place: int, root_width: int = ROOT_WIDTH, reduction: int = 2, keen: bool = False
    ) -> None:
        self.margin = margin
        """A line is dropped while it lies outside the window by more than this for each decision of depth left."""
        self.depth_per_place = depth_per_place
        """Below the root, a patch gets a second place with this much depth left, a third with twice that, and so on."""
        self.root_width = root_width
        self.reduction = reduction
        """Each place but a patch's best is first tried with this much less depth."""
        self.keen = keen
        """Whether patches wait as hopes, and a shallow value is drawn back towards the first sight of its position.

        The best of several guesses is likely to be too high, so the second keeps the network's errors from the root.
        """


STEADY = Manner(POINT * 7 // 8, 9)
"""Level 5's, whose strength must not change."""
KEEN = Manner(POINT * 2 // 3, 8, root_width=6, reduction=4, keen=True)
"""Level 6's, tuned in self-play."""


class PausedError(Exception):
    """The slice's work is done. What it learned is in the tree, so starting again costs little."""


class Search:
    def __init__(self, tree: Tree, manner: Manner = STEADY) -> None:
        self.tree = tree
        self.manner = manner
        self.work = 0
        self.pause_at = 0

    def open_root(self, root: Node) -> "list[Child]":
        """The root's children, the likeliest first."""
        self.tree.widen(root, self.manner.root_width, ROOT_CANDIDATES)
        return _ordered(root.children)

    def through(self, child: "Child", depth: int, alpha: int, beta: int) -> int:
        """The child's value for the player who moves to it."""
        if child[1] > 0:
            return self._value(child[0], depth, alpha, beta)
        return -self._value(child[0], depth, -beta, -alpha)

    def challenge(self, child: "Child", depth: int, alpha: int, beta: int) -> int:
        """Like `through`, for a child that is expected to be no better than alpha."""
        if child[2] and depth > 0:
            value = self.through(child, depth - self.manner.reduction, alpha, alpha + 1)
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
        margin = self.manner.margin * (depth + 1)
        if value - margin >= beta and (node.low > -INFINITY or not node.depth):
            return value
        if value + margin <= alpha and (node.high < INFINITY or not node.depth):
            return value
        self.work += 1
        if self.work + self.tree.made > self.pause_at:
            raise PausedError
        width, keen = 1 + depth // self.manner.depth_per_place, self.manner.keen and not node.owed
        if node.width < width:
            if keen and width == 1:
                open_with_hopes(self.tree, node)
            else:
                self.tree.widen(node, width)
            node.children = _ordered(node.children)
        if keen:
            # The first sight counts as one part, against so many of what the search finds. The window moves likewise.
            parts, sight = 3 * depth - 2, node.sight
            floor, ceiling = alpha + (alpha - sight) // parts, beta - (sight - beta) // parts
            found = self._best(node, depth - 1, floor, ceiling)
            best = (parts * found + sight) // (parts + 1)
        else:
            best = self._best(node, depth if node.owed else depth - 1, alpha, beta)
        if depth >= node.depth:
            node.depth = depth
            node.low = best if best > alpha else -INFINITY
            node.high = best if best < beta else INFINITY
            node.value = best
        return best

    def _best(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        """The best child's value at this depth. If that is above alpha, the child goes first."""
        children, hopes = node.children, node.hopes
        chosen, index = 0, 1
        best = self.through(children[0], depth, alpha, beta)
        while best < beta:
            floor = best if best > alpha else alpha
            if index < len(children):
                child = children[index]
                value = self.challenge(child, depth, floor, beta) if depth else child[0].value * child[1]
                if value > best:
                    best, chosen = value, index
                index += 1
            elif hopes and hopes[-1][0] + self.manner.margin * depth > floor:
                self.tree.add_places(node, hopes.pop()[1], 0, 1)
            else:
                best = max(best, hopes[-1][0]) if hopes else best
                break
        if best > alpha and chosen:
            children.insert(0, children.pop(chosen))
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
