"""The positions that the search visits, in a form built for speed, with the network's value of each.

This repeats the rules of `game.rules.position` without their checks and events. The tests hold the two together.
"""

from game.compat import bit_count
from game.computer.buckets import large_dict
from game.computer.contact import snuggest
from game.computer.features import CIRCLE_ROWS, HOLE_COUNTS, POINT, ROOMY
from game.computer.fit import BITS
from game.computer.network import DEAREST, RIVAL_SHIFT, Circle, network, output, race
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import BONUS_POINTS, Position
from game.rules.quilt import Squares, has_seven_by_seven
from game.rules.track import LAST_SPACE, incomes_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Quilt, buttons, income, time, and the 7x7 bonus with the tie-break, in 128ths of a point.
    Side = tuple["Quilt", int, int, int, int]
    # A patch that is paid for and not yet sewn, its buyer's side, and the circle that is left.
    Purchase = tuple[str, Side, str]

TIE_BREAK = POINT // 4
"""What reaching the end first is worth. It decides a tie and nothing else."""
INFINITY = 1 << 20
_CLOSE_RACE = 6
"""No place is dropped for its shape if the patch could leave the 7x7 this near."""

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


class Node:
    """A position, from the side of the player to move. ``value`` is the best guess so far at the final lead."""

    __slots__ = (
        "children",
        "circle",
        "depth",
        "high",
        "hopes",
        "leather",
        "low",
        "me",
        "owed",
        "rival",
        "sight",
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
        self.value = self.sight = value
        """The ``sight`` stays as the network first gave it."""
        self.children: list[Child] = []
        self.hopes: list[tuple[int, Purchase]] | None = None
        """The patches that are not yet children, the most promising last: see `game.computer.hopes`."""
        self.width = 0
        """How many places for each patch the children hold."""
        self.depth = 0
        self.low = -INFINITY
        self.high = INFINITY
        """The bounds that a search to ``depth`` has proved."""


if TYPE_CHECKING:
    # The node, 1 if the same player moves there or else -1, the place's rank, the patch or ".", and the mover's quilt.
    Child = tuple[Node, int, int, str, Quilt]


_moves: dict[tuple[str, Squares], Move] = large_dict()
"""Each move met so far, of about 7,400. A search reports the same few again and again."""


def move_of(node: Node, child: "Child") -> Move:
    key = child[3], child[4].squares ^ node.me[0].squares
    move = _moves.get(key)
    if move is None:
        move = _moves[key] = Move.covering(*key) if key[1] else PASS
    return move


class Tree:
    """Every position seen so far, once each, for one leather layout."""

    def __init__(self, position: Position, candidates: int = 5, worth_a_look: int = POINT) -> None:
        self._candidates = candidates
        """How many of a patch's snuggest places the network chooses among."""
        self._worth_a_look = worth_a_look
        """A place is dropped if its shape alone makes it this much worse than another."""
        self._network = network()
        self.leather = position.leather
        self._leather_after = [min([s for s in self.leather if s > time] + [99]) for time in range(LAST_SPACE + 1)]
        self._quilts: dict[Squares, Quilt] = large_dict()
        self._nodes: dict[tuple[Side, Side, str, bool], Node] = large_dict()
        self._circles: dict[str, Circle] = large_dict()
        self._tracks: dict[int, int] = {}
        self.made = 0
        """How many positions have been judged: the measure of work."""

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

        For the root, so many places are weighed ``afresh``, and none is dropped for its shape.
        """
        while node.hopes:
            self.add_places(node, node.hopes.pop()[1], 0, 1)
        for purchase in self.purchases(node):
            self.add_places(node, purchase, node.width, width, afresh)
        if not node.width and not node.owed:
            self.add_pass(node)
        node.width = max(width, node.width)

    def purchases(self, node: Node) -> "list[Purchase]":
        (quilt, buttons, income, start, extra), circle, found = node.me, node.circle, []
        for slot, letter in enumerate(LEATHER if node.owed else circle[:3]):
            cost, spaces, gain, _ = _PRICES[letter]
            if cost <= buttons and not quilt.misfits & _BITS[letter]:
                time = min(start + spaces, LAST_SPACE)
                purse = buttons - cost + (income + gain) * (_INCOMES[start] - _INCOMES[time])
                home = extra + TIE_BREAK if time == LAST_SPACE > node.rival[3] and start < time else extra
                rest = circle if node.owed else circle[slot + 1 :] + circle[:slot]
                found.append((letter, (quilt, purse, income + gain, time, home), rest))
        return found

    def add_places(self, node: Node, purchase: "Purchase", had: int, width: int, afresh: int = 0) -> None:
        """Adds a child for each of the patch's ``width`` best places, of which the node ``had`` some."""
        (letter, unsewn, rest), rival, children = purchase, node.rival, node.children
        quilt, purse, earning, time, home = unsewn
        racing = home < _BONUS and rival[4] < _BONUS
        options = quilt.sewn.get(letter)
        if options is None or afresh:
            options = self._rank(letter, unsewn, rival, rest, _PRICES[letter][3], afresh)
        # Two patches of one shape make the same quilts, so only this patch's children count as known.
        known = [child[4] for child in children if child[3] == letter] if afresh else ()
        leather = time >= node.leather
        for rank in range(0 if known else had, min(width, len(options))):
            sewn = options[rank]
            if sewn not in known:
                side = (sewn, purse, earning, time, home + _BONUS if racing and not sewn.race else home)
                children.append(self._child(side, rival, rest, leather, rank, letter))

    def add_pass(self, node: Node) -> None:
        (quilt, buttons, income, start, extra), rival = node.me, node.rival
        time = min(rival[3] + 1, LAST_SPACE)
        purse = buttons + time - start + income * (_INCOMES[start] - _INCOMES[time])
        side = (quilt, purse, income, time, extra + TIE_BREAK if time == LAST_SPACE > rival[3] else extra)
        node.children.append(self._child(side, rival, node.circle, time >= node.leather, 0, "."))

    def _child(self, side: "Side", rival: "Side", circle: str, leather: bool, rank: int, letter: str) -> "Child":
        owed = leather and side[0].empty > 0
        if owed or side[3] <= rival[3]:
            return self._node(side, rival, circle, owed), 1, rank, letter, side[0]
        return self._node(rival, side, circle, False), -1, rank, letter, side[0]

    def _node(self, me: "Side", rival: "Side", circle: str, owed: bool) -> Node:
        key = me, rival, circle, owed
        node = self._nodes.get(key)
        if node is None:
            self.made += 1
            leather = self._leather_after[me[3] if me[3] > rival[3] else rival[3]]
            value = 0 if owed else self.judge(me, rival, circle)
            node = self._nodes[key] = Node(me, rival, circle, owed, leather, value)
            if owed:
                self.widen(node, 1)
                node.value = node.children[0][0].value * node.children[0][1]
            elif me[3] == LAST_SPACE:
                node.low = node.high = node.value
                node.depth = INFINITY
        return node

    def judge(self, me: "Side", rival: "Side", circle: str) -> int:
        """The final lead of the player to move, at first sight."""
        (quilt, buttons, income, time, extra), (other, purse, earning, ahead, more) = me, rival
        plain = buttons - purse + 2 * (other.empty - quilt.empty) + ahead - time
        value = (plain + income * _INCOMES[time] - earning * _INCOMES[ahead]) * POINT + extra - more
        if time == LAST_SPACE:
            return value
        coming = self._circles.get(circle[:_SEEN]) or self._circle(circle[:_SEEN])
        hidden = self._facts(me, rival, coming) + quilt.shape + (other.shape << RIVAL_SHIFT)
        if quilt.misfits & coming.seen:
            hidden += self._network.too_large(coming, 0, quilt.misfits & coming.seen)
        if other.misfits & coming.seen:
            hidden += self._network.too_large(coming, 1, other.misfits & coming.seen)
        if extra < _BONUS and more < _BONUS:
            hidden += self._network.race[0][quilt.race] + self._network.race[1][other.race]
        return value + output(hidden)

    def _circle(self, letters: str) -> Circle:
        circle = self._circles[letters] = self._network.circle(letters)
        return circle

    def _facts(self, me: "Side", rival: "Side", circle: Circle) -> int:
        """The hidden layer without the quilts' shapes, what fits on them, and the race for the 7x7."""
        weights = self._network
        track = self._tracks.get(me[3] << 6 | rival[3])
        if track is None:
            track = self._tracks[me[3] << 6 | rival[3]] = weights.track(me[3], rival[3], self.leather_past(rival[3]))
        patches = circle.gains.get(_INCOMES[me[3]]) or weights.offer(circle, _INCOMES[me[3]])
        if me[1] < DEAREST:
            dear = circle.dear[0].get(me[1])
            patches += weights.too_dear(circle, 0, me[1]) if dear is None else dear
        if rival[1] < DEAREST:
            dear = circle.dear[1].get(rival[1])
            patches += weights.too_dear(circle, 1, rival[1]) if dear is None else dear
        buttons, income, empty = weights.buttons, weights.income, weights.empty
        mine = buttons[0][me[1]] + income[0][me[2]] + empty[0][me[0].empty]
        return track + patches + mine + buttons[1][rival[1]] + income[1][rival[2]] + empty[1][rival[0].empty]

    def _quilt(self, squares: Squares, empty: int, racing: bool, shape: int = 0) -> Quilt:
        key = squares if racing else ~squares
        quilt = self._quilts.get(key)
        if quilt is None:
            misfits = 0 if empty > ROOMY else self._network.misfits(squares)
            quilt = Quilt(
                squares, empty, shape or self._network.shape(squares), race(squares) if racing else 0, misfits
            )
            self._quilts[key] = quilt
        return quilt

    def _rank(self, letter: str, side: "Side", rival: "Side", circle: str, size: int, afresh: int) -> list[Quilt]:
        """Orders a patch's snuggest places by the network. The order is kept for every position with this quilt."""
        quilt, buttons, income, time, extra = side
        racing = extra < _BONUS and rival[4] < _BONUS
        squares, empty, weights = quilt.squares, quilt.empty - size, self._network
        close = racing and 0 < quilt.race // HOLE_COUNTS <= size + _CLOSE_RACE
        thorough, most = close or afresh, afresh or self._candidates
        if letter == LEATHER:
            most += 3
        masks = snuggest(letter, squares, most)
        if close and quilt.race // HOLE_COUNTS <= size + 3 and len(masks) == most:
            finishing = [mask for mask in snuggest(letter, squares, 99) if has_seven_by_seven(squares | mask)]
            masks += [mask for mask in finishing[:2] if mask not in masks]
        # A quilt's race is worked out while any position that holds it could still be racing.
        options = [self._quilt(squares | mask, empty, quilt.race > 0) for mask in masks[:1]]
        if len(masks) > 1:
            first, role = options[0], int(time > rival[3])
            me = (first, buttons, income, time, extra)
            coming = self._circles.get(circle[:_SEEN]) or self._circle(circle[:_SEEN])
            hidden = self._facts(rival, me, coming) if role else self._facts(me, rival, coming)
            hidden += weights.too_large(coming, 1 - role, rival[0].misfits & coming.seen)
            shift, sign = RIVAL_SHIFT * role, (2 * role - 1) * (time < LAST_SPACE)
            hidden += rival[0].shape << RIVAL_SHIFT - shift
            races, racer = weights.race[role], weights.race[1 - role][rival[0].race]

            def beside_shape(option: Quilt) -> int:
                total = hidden + racer + races[option.race] if racing and option.race else hidden
                misfits = option.misfits & coming.seen
                return total + weights.too_large(coming, role, misfits) if misfits else total

            # The race and what fits cost more than the shape, so they are worked out only for places that may be best.
            like_first = beside_shape(first)
            shapes = [first.shape] + [weights.shape(squares | mask) for mask in masks[1:]]
            guesses = [sign * output(like_first + (shape << shift)) for shape in shapes]
            limit = INFINITY if thorough else min(guesses) + self._worth_a_look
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
