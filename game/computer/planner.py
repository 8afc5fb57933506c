"""Packs the patches that level 6 expects to buy together, where its search places each without regard to the next.

It follows the expected line with other places for the mover's patches, and keeps the best few ways at each step. A way
that ends in a better quilt is added to the tree, for the search to test against the rival's other replies.
"""

from game.computer.features import POINT
from game.computer.search import Search
from game.computer.tree import LETTER, Node, Tree, static_value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.computer.side import Quilt
    from game.computer.tree import Child

    # A step of a line, with 1 if it is the planning player's or else -1.
    Step = tuple[Child, int]

_PATCHES = 4
"""How many of the mover's patches are packed together."""
_FIRST_PLACES, _LATER_PLACES = 16, 4
_WAYS = 4
_LEAST_GAIN = POINT // 4


def plan_places(search: Search, root: Node, children: "list[Child]", depth: int) -> "Iterator[None]":
    """Yields after each short slice of work. A new move for the root goes second among its ``children``."""
    line = _expected_steps(children[0], depth - 2)
    if not line:
        return
    ways: list[list[Child]] = [[]]
    for (_, _, _, letter, sewn), side in line:
        longer: dict[Node, list[Child]] = {}
        found: list[tuple[int, int, Node]] = []
        for index, way in enumerate(ways):
            node = way[-1][0] if way else root
            most = _LATER_PLACES if way else _FIRST_PLACES
            for child in _children(search.tree, node, letter, sewn if side < 0 else None, most):
                if child[0] not in longer:
                    longer[child[0]] = way + [child]
                    found.append((-side * static_value_of(child), len(found), child[0]))
            if index % _WAYS == _WAYS - 1:
                yield None
        if not found:
            return
        kept = len(found) if side < 0 or letter == "." else max(_WAYS, depth // 3) if ways[0] else _FIRST_PLACES
        ways = [longer[node] for _, _, node in sorted(found)[:kept]]
    if static_value_of(ways[0][-1]) >= static_value_of(line[-1][0]) + _LEAST_GAIN:
        _add_line(search, children, ways[0], [child[0] for child, _ in line])


def _expected_steps(child: "Child", most: int) -> "list[Step]":
    """The expected line as far as the mover's last patch in it, or nothing if the mover buys fewer than two."""
    line: list[Step] = []
    ends: list[int] = []
    side = 1
    while len(line) < most and len(ends) < _PATCHES:
        node, sign, _, letter, _ = child
        line.append((child, side))
        if side > 0 and letter != ".":
            ends.append(len(line))
        if not node.children:
            break
        child, side = node.children[0], side * sign
    return line[: ends[-1]] if len(ends) > 1 else []


def _children(tree: Tree, node: Node, letter: str, sewn: "Quilt | None", most: int) -> "list[Child]":
    """Where a decision leads: with the quilt ``sewn`` if that is given, or else with the patch's best places."""
    if letter == ".":
        return [tree.pass_child(node)]
    for purchase in tree.purchases(node):
        if purchase[LETTER] == letter:
            options = [sewn] if sewn else tree.places(node, purchase)[:most]
            return [tree.sewn_child(node, purchase, option, 0) for option in options]
    return []


def _add_line(search: Search, children: "list[Child]", way: "list[Child]", expected: list[Node]) -> None:
    """Each move is searched as a patch's best place is. It goes second in the expected line, and first elsewhere."""
    if way[0][0] is not children[0][0]:
        _put(children, way[0], 1)
    for (node, _, _, _, _), child in zip(way, way[1:]):
        if not node.width:
            search.expand(node, 1)
        if node not in expected:
            _put(node.children, child, 0)
            node.depth = 0
        elif child[0] is not node.children[0][0]:
            _put(node.children, child, 1)


def _put(children: "list[Child]", child: "Child", index: int) -> None:
    children[:] = [other for other in children if other[0] is not child[0]]
    children.insert(index, child)
