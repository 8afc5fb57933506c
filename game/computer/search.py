"""Alpha-beta over decisions, with a few places for each patch, that looks deepest where the game is closest."""

from game.computer.features import POINT
from game.computer.optimistic_bounds import expand_lazily
from game.computer.tree import BOUND, INFINITY, PURCHASE, Node, Tree, move_of, value_of
from game.rules.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.tree import Child

ROOT_CANDIDATES = 40


class SearchParams:
    """How a search spends its work."""

    def __init__(
        self, margin: int, depth_per_place: int, root_width: int, reduction: int, lazy_places: bool, blend_static: bool
    ) -> None:
        self.margin = margin
        """A line is dropped while it lies outside the window by more than this for each decision of depth left."""
        self.depth_per_place = depth_per_place
        """Below the root, a patch gets a second place with this much depth left, a third with twice that, and so on."""
        self.root_width = root_width
        self.reduction = reduction
        """Each place but a patch's best is first tried with this much less depth."""
        self.lazy_places = lazy_places
        """Whether a patch's place is found only once an optimistic bound says that the patch could matter."""
        self.blend_static = blend_static
        """Whether shallow values are averaged with the static one, as the best of several noisy values is too high."""


LEVEL_5 = SearchParams(POINT * 7 // 8, 9, root_width=8, reduction=2, lazy_places=False, blend_static=False)
LEVEL_6_EARLY = SearchParams(POINT * 9 // 16, 20, root_width=6, reduction=3, lazy_places=True, blend_static=True)
LEVEL_6_LATE = SearchParams(POINT * 25 // 32, 7, root_width=6, reduction=3, lazy_places=True, blend_static=True)
"""On roomy quilts depth is worth most, and on tight ones more places."""


class PausedError(Exception):
    """The slice's work is done. What it learned is in the tree, so starting again costs little."""


class Search:
    def __init__(self, tree: Tree, params: SearchParams = LEVEL_5) -> None:
        self.tree = tree
        self.params = params
        self.work = 0
        self.pause_at = 0

    def open_root(self, root: Node) -> "list[Child]":
        """The root's children, the likeliest first."""
        self.tree.widen(root, self.params.root_width, ROOT_CANDIDATES)
        return _ordered(root.children)

    def expand(self, node: Node, width: int) -> None:
        if width == 1 and self.params.lazy_places and not node.owed:
            expand_lazily(self.tree, node)
        else:
            self.tree.widen(node, width)
        node.children = _ordered(node.children)

    def child_value(self, child: "Child", depth: int, alpha: int, beta: int) -> int:
        """The child's value for the player who moves to it."""
        node, sign, _, _, _ = child
        return self._value(node, depth, alpha, beta) if sign > 0 else -self._value(node, depth, -beta, -alpha)

    def scout(self, child: "Child", depth: int, alpha: int, beta: int) -> int:
        """Like `child_value`, but with a null window first, for a child that is expected to be no better than alpha."""
        _, _, rank, _, _ = child
        if rank and depth > 0:
            value = self.child_value(child, depth - self.params.reduction, alpha, alpha + 1)
            if value <= alpha:
                return value
        value = self.child_value(child, depth, alpha, alpha + 1)
        return self.child_value(child, depth, alpha, beta) if alpha < value < beta else value

    def _value(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        value, correction, foreseen = node.value, node.correction, 0
        if correction and correction.depth > node.depth:
            value, foreseen = node.static_value + correction.amount, min(correction.depth, depth)
        if depth <= 0:
            return value
        if node.depth >= depth:
            if node.low >= beta or node.low == node.high:
                return node.low
            if node.high <= alpha:
                return node.high
        # A value that a like position's search has corrected is surer, and gets less of a margin.
        margin = self.params.margin * (4 * depth + 4 - foreseen) // 4
        if value - margin >= beta and (node.low > -INFINITY or not node.depth):
            return value
        if value + margin <= alpha and (node.high < INFINITY or not node.depth):
            return value
        self.work += 1
        if self.work + self.tree.made > self.pause_at:
            raise PausedError
        width = 1 + depth // self.params.depth_per_place
        if node.width < width:
            self.expand(node, width)
        if self.params.blend_static and not node.owed:
            # The static value counts as two parts, against so many of what the search finds. The window moves likewise.
            parts, static = 5 * depth - 4, node.static_value
            floor, ceiling = alpha + 2 * (alpha - static) // parts, beta - 2 * (static - beta) // parts
            found = self._best(node, depth - 1, floor, ceiling)
            best = (parts * found + 2 * static) // (parts + 2)
        else:
            best = self._best(node, depth if node.owed else depth - 1, alpha, beta)
        if depth >= node.depth:
            node.depth = depth
            node.low = best if best > alpha else -INFINITY
            node.high = best if best < beta else INFINITY
            node.value = best
            if correction and depth >= correction.depth:
                known = node.static_value + correction.amount
                # A bound that the known value keeps to is no news.
                if not (correction.depth and (known < best <= alpha or beta <= best < known)):
                    correction.amount = best - node.static_value
                correction.depth = depth
        return best

    def _best(self, node: Node, depth: int, alpha: int, beta: int) -> int:
        """The best child's value at this depth. If that is above alpha, the child goes first."""
        children, pending = node.children, node.pending
        chosen, index = 0, 1
        best = self.child_value(children[0], depth, alpha, beta)
        while best < beta:
            floor = best if best > alpha else alpha
            if index < len(children):
                child = children[index]
                value = self.scout(child, depth, floor, beta) if depth else value_of(child)
                if value > best:
                    best, chosen = value, index
                index += 1
            elif pending and pending[-1][BOUND] + self.params.margin * depth > floor:
                self.tree.add_places(node, pending.pop()[PURCHASE], 0, 1)
            else:
                best = max(best, pending[-1][BOUND]) if pending else best
                break
        if best > alpha and chosen:
            children.insert(0, children.pop(chosen))
        return best


def _ordered(children: "list[Child]") -> "list[Child]":
    # The index breaks ties, because MicroPython's sort is not stable.
    keys = sorted([(-value_of(child), index) for index, child in enumerate(children)])
    return [children[index] for _, index in keys]


def expected_line(node: Node, child: "Child", most: int = 12) -> list[Move]:
    line: list[Move] = []
    while True:
        line.append(move_of(node, child))
        node, _, _, _, _ = child
        if not node.children or len(line) >= most:
            return line
        child = node.children[0]
