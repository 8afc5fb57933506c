"""The positions that the search visits, in a form built for speed, with the network's value of each.

This repeats the rules of `game.rules.position` without their checks and events. The tests hold the two together.
"""

from game.computer.evaluation import BONUS, Evaluator
from game.computer.features import POINT
from game.computer.fit import BITS
from game.computer.large_dict import large_dict
from game.computer.outlook import INCOMES
from game.computer.quilts import Quilts
from game.computer.side import Quilt
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import Position
from game.rules.quilt import Squares
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from game.computer.side import Side

    # A patch that is paid for and not yet sewn, its buyer's side, and the circle that is left.
    Purchase = tuple[str, Side, str]
    # The node, 1 if the same player moves there or else -1, the place's rank, the patch or ".", and the mover's quilt.
    Child = tuple["Node", int, int, str, "Quilt"]

# The search's records are tuples, which are quickest to make and to hash.
# These index a side, a purchase, and a pending patch.
QUILT: "Final" = 0
TIME: "Final" = 3
EXTRA: "Final" = 4
LETTER: "Final" = 0
BOUND: "Final" = 0
PURCHASE: "Final" = 1
TIE_BREAK = POINT // 4
"""What reaching the end first is worth. It decides a tie and nothing else."""
INFINITY = 1 << 20

_PRICES = {letter: (patch.cost, patch.time, patch.income, patch.size) for letter, patch in PATCHES.items()}
_BITS = {letter: BITS.get(letter, 0) for letter in PATCHES}


class Correction:
    """What a search to ``depth`` added to the static value of a position.

    Positions that differ only in where their patches lie share one: most of what a search finds is about the circle,
    the purses and the time track, and holds for them all.
    """

    __slots__ = ("amount", "depth")

    def __init__(self) -> None:
        self.amount = self.depth = 0


class Node:
    """A position, from the side of the player to move. ``value`` is the best guess so far at the final lead."""

    __slots__ = (
        "children",
        "circle",
        "correction",
        "depth",
        "high",
        "leather",
        "low",
        "me",
        "owed",
        "pending",
        "rival",
        "static_value",
        "value",
        "width",
    )

    def __init__(self, me: "Side", rival: "Side", circle: str, owed: bool, leather: int, value: int) -> None:
        self.me = me
        self.rival = rival
        self.circle = circle
        self.owed = owed
        self.leather = leather
        """The space of the next leather patch."""
        self.value = self.static_value = value
        self.correction: Correction | None = None
        self.children: list[Child] = []
        self.pending: list[tuple[int, Purchase]] | None = None
        """The patches not yet children, the likeliest last: see `game.computer.optimistic_bounds`."""
        self.width = 0
        """How many places for each patch the children hold."""
        self.depth = 0
        self.low = -INFINITY
        self.high = INFINITY
        """The bounds that a search to ``depth`` has proved."""


_moves: dict[tuple[str, Squares], Move] = large_dict()
"""Each move met so far, of about 7,400. A search reports the same few again and again."""


def move_of(node: Node, child: "Child") -> Move:
    _, _, _, letter, sewn = child
    squares = sewn.squares ^ node.me[QUILT].squares
    move = _moves.get((letter, squares))
    if move is None:
        move = _moves[letter, squares] = Move.covering(letter, squares) if squares else PASS
    return move


def value_of(child: "Child") -> int:
    """The best guess so far at the child's value, for the player who moves to it."""
    node, sign, _, _, _ = child
    return sign * node.value


def static_value_of(child: "Child") -> int:
    node, sign, _, _, _ = child
    return sign * node.static_value


class Tree:
    """Every position seen so far, once each, for one leather layout."""

    def __init__(
        self, position: Position, candidates: int = 5, shape_margin: int = POINT, corrected: bool = False
    ) -> None:
        self.evaluator = Evaluator(position.leather)
        self._quilts = Quilts(self.evaluator, candidates, shape_margin)
        self._leather_after = self.evaluator.leather_after
        self._nodes: dict[tuple[Side, Side, str, bool], Node] = large_dict()
        self._corrected = corrected
        """Whether its positions have a `Correction`, as level 6's do."""
        self._corrections: dict[tuple[object, ...], Correction] = large_dict()
        self.made = 0
        """How many positions have been evaluated: the measure of work."""

    def __len__(self) -> int:
        return len(self._nodes)

    def node_at(self, position: Position) -> Node:
        """The node for a position. After the end, player 0 counts as the mover."""
        sides = []
        for index, player in enumerate(position.players):
            quilt = self._quilts.of(player.quilt, position.bonus is None)
            extra = BONUS * (position.bonus == index) + TIE_BREAK * (position.first_home == index)
            sides.append((quilt, player.buttons, player.income, player.time, extra))
        turn = position.turn or 0
        return self._node(sides[turn], sides[1 - turn], position.circle, position.owed)

    def widen(self, node: Node, width: int, afresh: int = 0) -> None:
        """Gives the node its children, with up to ``width`` places for each patch.

        For the root, so many places are ranked ``afresh``, and none is dropped for its shape.
        """
        while node.pending:
            self.add_places(node, node.pending.pop()[PURCHASE], 0, 1)
        for purchase in self.purchases(node):
            self.add_places(node, purchase, node.width, width, afresh)
        if not node.width and not node.owed:
            node.children.append(self.pass_child(node))
        node.width = max(width, node.width)

    def purchases(self, node: Node) -> "list[Purchase]":
        (quilt, buttons, income, start, extra), circle, found = node.me, node.circle, []
        for slot, letter in enumerate(LEATHER if node.owed else circle[:3]):
            cost, spaces, gain, _ = _PRICES[letter]
            if cost <= buttons and not quilt.misfits & _BITS[letter]:
                time = min(start + spaces, LAST_SPACE)
                purse = buttons - cost + (income + gain) * (INCOMES[start] - INCOMES[time])
                home = extra + TIE_BREAK if time == LAST_SPACE > node.rival[TIME] and start < time else extra
                rest = circle if node.owed else circle[slot + 1 :] + circle[:slot]
                found.append((letter, (quilt, purse, income + gain, time, home), rest))
        return found

    def places(self, node: Node, purchase: "Purchase", afresh: int = 0) -> list[Quilt]:
        """The quilts that the patch can make, the best first."""
        letter, unsewn, rest = purchase
        options = unsewn[QUILT].sewn.get(letter)
        if options is None or afresh:
            return self._quilts.rank_places(letter, unsewn, node.rival, rest, afresh)
        return options

    def add_places(self, node: Node, purchase: "Purchase", had: int, width: int, afresh: int = 0) -> None:
        """Adds a child for each of the patch's ``width`` best places, of which the node ``had`` some."""
        options, children = self.places(node, purchase, afresh), node.children
        # Two patches of one shape make the same quilts, so only this patch's children count as known.
        known = [sewn for _, _, _, patch, sewn in children if patch == purchase[LETTER]] if afresh else ()
        for rank in range(0 if known else had, min(width, len(options))):
            if options[rank] not in known:
                children.append(self.sewn_child(node, purchase, options[rank], rank))

    def sewn_child(self, node: Node, purchase: "Purchase", sewn: Quilt, rank: int) -> "Child":
        (letter, (_, purse, earning, time, extra), rest), rival = purchase, node.rival
        if not sewn.race and extra < BONUS and rival[EXTRA] < BONUS:
            extra += BONUS
        return self._child((sewn, purse, earning, time, extra), rival, rest, time >= node.leather, rank, letter)

    def pass_child(self, node: Node) -> "Child":
        (quilt, buttons, income, start, extra), rival = node.me, node.rival
        time = min(rival[TIME] + 1, LAST_SPACE)
        purse = buttons + time - start + income * (INCOMES[start] - INCOMES[time])
        side = (quilt, purse, income, time, extra + TIE_BREAK if time == LAST_SPACE > rival[TIME] else extra)
        return self._child(side, rival, node.circle, time >= node.leather, 0, ".")

    def _child(self, side: "Side", rival: "Side", circle: str, leather: bool, rank: int, letter: str) -> "Child":
        quilt, _, _, time, _ = side
        owed = leather and quilt.empty > 0
        if owed or time <= rival[TIME]:
            return self._node(side, rival, circle, owed), 1, rank, letter, quilt
        return self._node(rival, side, circle, False), -1, rank, letter, quilt

    def _node(self, me: "Side", rival: "Side", circle: str, owed: bool) -> Node:
        key = me, rival, circle, owed
        node = self._nodes.get(key)
        if node is None:
            self.made += 1
            time, rival_time = me[TIME], rival[TIME]
            leather = self._leather_after[time if time > rival_time else rival_time]
            value = 0 if owed else self.evaluator.value(me, rival, circle)
            node = self._nodes[key] = Node(me, rival, circle, owed, leather, value)
            if owed:
                self.widen(node, 1)
                node.value, node.static_value = value_of(node.children[0]), static_value_of(node.children[0])
            elif time == LAST_SPACE:
                node.low = node.high = node.value
                node.depth = INFINITY
            elif self._corrected:
                figures = (circle,) + me[1:] + rival[1:]
                correction = self._corrections.get(figures)
                if correction is None:
                    correction = self._corrections[figures] = Correction()
                node.correction = correction
                node.value += correction.amount
        return node
