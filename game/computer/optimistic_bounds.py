"""Finding a patch's place is most of the search's cost. So a patch waits, with an optimistic bound on its value."""

from game.computer.features import HOLE_COUNTS, POINT
from game.computer.tree import BOUND, PURCHASE, QUILT, TIME, Node, Tree, value_of
from game.rules.patches import PATCHES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.side import Side

# What sewing may add to a position in which the patch is only paid for. The values were tuned in self-play.
_OPTIMISM, _LEATHER, _SEVEN = POINT * 9 // 5, 2 * POINT, 5 * POINT
_SQUARE, _TIGHT_SQUARE = POINT * 7 // 5, POINT * 9 // 5
_TIGHT = 35
"""A quilt is tight with fewer empty squares than this."""


def expand_lazily(tree: Tree, node: Node) -> None:
    """Gives the node its children, but for each patch that has no place yet and does not look the best."""
    pending, sewn = [], node.me[QUILT].sewn
    for purchase in tree.purchases(node):
        letter, side, circle = purchase
        if letter in sewn:
            tree.add_places(node, purchase, 0, 1)
        else:
            pending.append((_bound(tree, node, PATCHES[letter].size, side, circle), purchase))
    pending.sort()
    node.children.append(tree.pass_child(node))
    node.pending, node.width = pending, 1
    while pending and pending[-1][BOUND] > max(map(value_of, node.children)):
        tree.add_places(node, pending.pop()[PURCHASE], 0, 1)


def _bound(tree: Tree, node: Node, size: int, side: "Side", circle: str) -> int:
    (quilt, _, _, time, _), rival = side, node.rival
    value = tree.evaluator.value
    bound = value(side, rival, circle) if time <= rival[TIME] else -value(rival, side, circle)
    bound += _OPTIMISM + size * (_TIGHT_SQUARE if quilt.empty < _TIGHT else _SQUARE)
    if quilt.race and quilt.race // HOLE_COUNTS <= size + 1 and rival[QUILT].race:
        bound += _SEVEN
    return bound + _LEATHER * (time >= node.leather)
