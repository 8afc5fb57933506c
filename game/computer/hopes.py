"""Finding a patch's place is most of the search's cost. So a patch can wait as a hope: a high guess at its value."""

from game.computer.features import HOLE_COUNTS, POINT
from game.computer.tree import Node, Tree
from game.rules.patches import PATCHES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.tree import Purchase

# What sewing may add to a position in which the patch is only paid for. The values were tuned in self-play.
_OPTIMISM, _LEATHER, _SEVEN = POINT * 9 // 5, 2 * POINT, 5 * POINT
_SQUARE, _TIGHT_SQUARE = POINT * 7 // 5, POINT * 9 // 5
_TIGHT = 35
"""A quilt is tight with fewer empty squares than this."""


def open_with_hopes(tree: Tree, node: Node) -> None:
    """Gives the node its children, but for each patch that has no place yet and does not look the best."""
    hopes = []
    for purchase in tree.purchases(node):
        if purchase[0] in node.me[0].sewn:
            tree.add_places(node, purchase, 0, 1)
        else:
            hopes.append((_hope(tree, node, purchase), purchase))
    hopes.sort()
    tree.add_pass(node)
    node.hopes, node.width = hopes, 1
    while hopes and hopes[-1][0] > max([child[0].value * child[1] for child in node.children]):
        tree.add_places(node, hopes.pop()[1], 0, 1)


def _hope(tree: Tree, node: Node, purchase: "Purchase") -> int:
    (letter, side, circle), rival = purchase, node.rival
    quilt, size = side[0], PATCHES[letter].size
    hope = tree.judge(side, rival, circle) if side[3] <= rival[3] else -tree.judge(rival, side, circle)
    hope += _OPTIMISM + size * (_TIGHT_SQUARE if quilt.empty < _TIGHT else _SQUARE)
    if quilt.race and quilt.race // HOLE_COUNTS <= size + 1 and rival[0].race:
        hope += _SEVEN
    return hope + _LEATHER * (side[3] >= node.leather)
