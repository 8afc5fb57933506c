"""The positions that the search visits, in a form built for speed, with the network's value of each.

This repeats the rules of `game.rules.position` without their checks and events. The tests hold the two together.
"""

from game.compat import bit_count
from game.computer.contact import snuggest
from game.computer.features import CIRCLE_ROWS, HOLE_COUNTS, POINT, ROOMY, SEVENS
from game.computer.fit import BITS
from game.computer.large_dict import large_dict
from game.computer.network import HIGHEST_COST, RIVAL_SHIFT, Circle, half, network, output, race
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import BONUS_POINTS, Position
from game.rules.quilt import Squares
from game.rules.track import LAST_SPACE, incomes_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    # Quilt, buttons, income, time, and the 7x7 bonus with the tie-break, in 128ths of a point.
    Side = tuple["Quilt", int, int, int, int]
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
_CLOSE_RACE = 6
"""No place is dropped for its shape if the patch could leave the 7x7 this near."""
_SQUARE, _INCOME, _SPACE = 24, -55, 20
"""The network learned from shallow play. Between deep searches each of these is worth so much more at the start."""

_BONUS = BONUS_POINTS * POINT
_PRICES = {letter: (patch.cost, patch.time, patch.income, patch.size) for letter, patch in PATCHES.items()}
_BITS = {letter: BITS.get(letter, 0) for letter in PATCHES}
_SEEN = len(CIRCLE_ROWS)
_INCOMES = [incomes_left(time) for time in range(LAST_SPACE + 1)]


class Quilt:
    __slots__ = ("empty", "misfits", "race", "sewn", "shape", "squares")

    def __init__(self, squares: Squares, empty: int, shape: int, distance: int, misfits: int) -> None:
        self.squares = squares
        self.empty = empty
        self.shape = shape
        self.race = distance
        self.misfits = misfits
        self.sewn: dict[str, list[Quilt]] = {}
        """For each patch tried so far, the quilts that it can make, the best first."""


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


def _finishing(letter: str, squares: Squares) -> list[Squares]:
    """The places where the patch completes a 7x7, the snuggest first."""
    size, empty = PATCHES[letter].size, ~squares
    gaps = [seven & empty for seven in SEVENS if bit_count(seven & empty) <= size]
    return [mask for mask in snuggest(letter, squares, 99) if any([gap & mask == gap for gap in gaps])] if gaps else []


class Tree:
    """Every position seen so far, once each, for one leather layout."""

    def __init__(self, position: Position, candidates: int = 5, shape_margin: int = POINT, deep: bool = False) -> None:
        self._candidates = candidates
        """How many of a patch's snuggest places the network chooses among."""
        self._shape_margin = shape_margin
        """A place is dropped if its shape alone makes it this much worse than another."""
        self._deep = deep
        """Whether it is for level 6: its values are adjusted to strong play, and its positions have a `Correction`."""
        self._corrections: dict[tuple[object, ...], Correction] = large_dict()
        self._network = network()
        self.leather = position.leather
        self._leather_after = [min([s for s in self.leather if s > time] + [99]) for time in range(LAST_SPACE + 1)]
        self._quilts: dict[Squares, Quilt] = large_dict()
        self._nodes: dict[tuple[Side, Side, str, bool], Node] = large_dict()
        self._circles: dict[str, Circle] = large_dict()
        self._tracks: dict[int, int] = {}
        self.made = 0
        """How many positions have been evaluated: the measure of work."""

    def __len__(self) -> int:
        return len(self._nodes)

    def leather_past(self, time: int) -> tuple[int, ...]:
        return tuple([space for space in self.leather if space > time])

    def node_at(self, position: Position) -> Node:
        """The node for a position. After the end, player 0 counts as the mover."""
        sides = []
        for index, player in enumerate(position.players):
            quilt = self._quilt(player.quilt, 81 - bit_count(player.quilt), position.bonus is None)
            extra = _BONUS * (position.bonus == index) + TIE_BREAK * (position.first_home == index)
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
                purse = buttons - cost + (income + gain) * (_INCOMES[start] - _INCOMES[time])
                home = extra + TIE_BREAK if time == LAST_SPACE > node.rival[TIME] and start < time else extra
                rest = circle if node.owed else circle[slot + 1 :] + circle[:slot]
                found.append((letter, (quilt, purse, income + gain, time, home), rest))
        return found

    def places(self, node: Node, purchase: "Purchase", afresh: int = 0) -> list[Quilt]:
        """The quilts that the patch can make, the best first."""
        letter, unsewn, rest = purchase
        options = unsewn[QUILT].sewn.get(letter)
        return self._rank_places(letter, unsewn, node.rival, rest, afresh) if options is None or afresh else options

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
        if not sewn.race and extra < _BONUS and rival[EXTRA] < _BONUS:
            extra += _BONUS
        return self._child((sewn, purse, earning, time, extra), rival, rest, time >= node.leather, rank, letter)

    def pass_child(self, node: Node) -> "Child":
        (quilt, buttons, income, start, extra), rival = node.me, node.rival
        time = min(rival[TIME] + 1, LAST_SPACE)
        purse = buttons + time - start + income * (_INCOMES[start] - _INCOMES[time])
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
            value = 0 if owed else self.evaluate(me, rival, circle)
            node = self._nodes[key] = Node(me, rival, circle, owed, leather, value)
            if owed:
                self.widen(node, 1)
                node.value, node.static_value = value_of(node.children[0]), static_value_of(node.children[0])
            elif time == LAST_SPACE:
                node.low = node.high = node.value
                node.depth = INFINITY
            elif self._deep:
                figures = (circle,) + me[1:] + rival[1:]
                correction = self._corrections.get(figures)
                if correction is None:
                    correction = self._corrections[figures] = Correction()
                node.correction = correction
                node.value += correction.amount
        return node

    def evaluate(self, me: "Side", rival: "Side", circle: str) -> int:
        """The static value: the final lead of the player to move, with no search."""
        quilt, buttons, income, time, extra = me
        rival_quilt, rival_buttons, rival_income, rival_time, rival_extra = rival
        plain = buttons - rival_buttons + 2 * (rival_quilt.empty - quilt.empty) + rival_time - time
        value = (plain + income * _INCOMES[time] - rival_income * _INCOMES[rival_time]) * POINT + extra - rival_extra
        if time == LAST_SPACE:
            return value
        if self._deep:
            more = _SQUARE * (rival_quilt.empty - quilt.empty) + _INCOME * (income - rival_income)
            value += (more + _SPACE * (rival_time - time)) * (LAST_SPACE - time) // LAST_SPACE
        coming = self._circles.get(circle[:_SEEN]) or self._circle(circle[:_SEEN])
        hidden = self._facts(me, rival, coming) + quilt.shape + (rival_quilt.shape << RIVAL_SHIFT)
        if quilt.misfits & coming.seen:
            hidden += self._network.too_large(coming, 0, quilt.misfits & coming.seen)
        if rival_quilt.misfits & coming.seen:
            hidden += self._network.too_large(coming, 1, rival_quilt.misfits & coming.seen)
        if extra < _BONUS and rival_extra < _BONUS:
            hidden += self._network.race[0][quilt.race] + self._network.race[1][rival_quilt.race]
        return value + output(hidden)

    def _circle(self, letters: str) -> Circle:
        circle = self._circles[letters] = self._network.circle(letters)
        return circle

    def _facts(self, me: "Side", rival: "Side", circle: Circle) -> int:
        """The hidden layer without the quilts' shapes, what fits on them, and the race for the 7x7."""
        (quilt, buttons, income, time, _), (rival_quilt, rival_buttons, rival_income, rival_time, _) = me, rival
        weights, times = self._network, time << 6 | rival_time
        total = self._tracks.get(times)
        if total is None:
            total = self._tracks[times] = weights.track(time, rival_time, self.leather_past(rival_time))
        total += circle.gains.get(_INCOMES[time]) or weights.offer(circle, _INCOMES[time])
        if buttons < HIGHEST_COST:
            dear = circle.dear[0].get(buttons)
            total += weights.too_dear(circle, 0, buttons) if dear is None else dear
        if rival_buttons < HIGHEST_COST:
            dear = circle.dear[1].get(rival_buttons)
            total += weights.too_dear(circle, 1, rival_buttons) if dear is None else dear
        total += weights.buttons[0][buttons] + weights.income[0][income] + weights.empty[0][quilt.empty]
        total += weights.buttons[1][rival_buttons] + weights.income[1][rival_income]
        return total + weights.empty[1][rival_quilt.empty]

    def _quilt(self, squares: Squares, empty: int, racing: bool, shape: int = 0) -> Quilt:
        key = squares if racing else ~squares
        quilt = self._quilts.get(key)
        if quilt is None:
            misfits = 0 if empty > ROOMY else self._network.misfits(squares)
            shape = shape or self._network.shape(squares)
            quilt = self._quilts[key] = Quilt(squares, empty, shape, race(squares) if racing else 0, misfits)
        return quilt

    def _rank_places(self, letter: str, side: "Side", rival: "Side", circle: str, afresh: int) -> list[Quilt]:
        """Orders a patch's snuggest places by the network. The order is kept for every position with this quilt."""
        (quilt, buttons, income, time, extra), (rival_quilt, _, _, rival_time, rival_extra) = side, rival
        racing, size = extra < _BONUS and rival_extra < _BONUS, PATCHES[letter].size
        squares, empty, weights = quilt.squares, quilt.empty - size, self._network
        close = racing and 0 < quilt.race // HOLE_COUNTS <= size + _CLOSE_RACE
        thorough, most = close or afresh, afresh or self._candidates
        if letter == LEATHER:
            most += 3
        masks = snuggest(letter, squares, most)
        if close and quilt.race // HOLE_COUNTS <= size + 3 and len(masks) == most:
            masks += [mask for mask in _finishing(letter, squares)[:2] if mask not in masks]
        # A quilt's race is worked out while any position that holds it could still be racing.
        options = [self._quilt(squares | mask, empty, quilt.race > 0) for mask in masks[:1]]
        if len(masks) > 1:
            first, role = options[0], int(time > rival_time)
            me = (first, buttons, income, time, extra)
            coming = self._circles.get(circle[:_SEEN]) or self._circle(circle[:_SEEN])
            hidden = self._facts(rival, me, coming) if role else self._facts(me, rival, coming)
            hidden += weights.too_large(coming, 1 - role, rival_quilt.misfits & coming.seen)
            shift, sign = RIVAL_SHIFT * role, (2 * role - 1) * (time < LAST_SPACE)
            hidden += rival_quilt.shape << RIVAL_SHIFT - shift
            races, racer = weights.race[role], weights.race[1 - role][rival_quilt.race]

            def beside_shape(option: Quilt) -> int:
                total = hidden + racer + races[option.race] if racing and option.race else hidden
                misfits = option.misfits & coming.seen
                return total + weights.too_large(coming, role, misfits) if misfits else total

            # The race and what fits cost more than the shape, so they are worked out only for places that may be best.
            like_first = beside_shape(first)
            lanes = half(like_first, role)
            other_lanes = sign * output(like_first) + output(lanes)
            shapes = [first.shape] + [weights.shape(squares | mask) for mask in masks[1:]]
            guesses = [other_lanes - output(lanes + shape) if sign else 0 for shape in shapes]
            limit = INFINITY if thorough else min(guesses) + self._shape_margin
            ranked = []
            for index, loss in enumerate(guesses):
                if loss <= limit or not index:
                    option = self._quilt(squares | masks[index], empty, quilt.race > 0, shapes[index])
                    if option.race != first.race or (option.misfits ^ first.misfits) & coming.seen:
                        loss = sign * output(beside_shape(option) + (option.shape << shift))
                    ranked.append((loss - _BONUS if racing and not option.race else loss, index, option))
            ranked.sort()
            options = [option for _, _, option in ranked]
        quilt.sewn[letter] = options
        return options
