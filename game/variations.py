"""A game with its variations as a tree that can be edited."""

from game.errors import wrong_argument
from game.game import Game
from game.notes import MAX_DEPTH, MAX_MOVES, NO_NOTE, Note, too_deep, too_many_moves
from game.rules.move import Move, as_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.notes import Line
    from game.rules.position import Position


class Node:
    """The ``position`` after a ``move``, which is None at the root. Its line goes on with its first child.

    ``number`` is the move's, from 1. ``note`` holds its comment, mark and time. Change it only through its `Tree`.
    """

    def __init__(self, parent: "Node | None", move: "Move | None", position: "Position") -> None:
        self.parent, self.move, self.position = parent, move, position
        self.number: int = parent.number + 1 if parent else 0
        self.children: list[Node] = []
        self.note = NO_NOTE

    def line(self) -> "list[Node]":
        """The nodes from the first move to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        nodes.reverse()
        return nodes

    def moves(self) -> "list[Move]":
        return [node.move for node in self.line() if node.move]

    def end(self) -> "Node":
        """Where its line ends."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    @property
    def branches(self) -> bool:
        """Whether a variation starts with it."""
        return self.parent is not None and self.parent.children[0] is not self

    @property
    def depth(self) -> int:
        """How many variations it lies inside: 0 on the main line."""
        return len([node for node in self.line() if node.branches])

    def __repr__(self) -> str:
        return "<Node " + (" ".join([str(move) for move in self.moves()]) or "at the start") + ">"


class Tree:
    """A copy of a game, in which any move can have others beside it. An error changes nothing."""

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise wrong_argument("game", "a Game", game)
        self._source = game.copy()
        self.root = Node(None, None, game.positions[0])
        self.size = 0
        """How many moves it holds."""
        notes = game.notes
        self.root.note = notes.get(0, NO_NOTE)
        self._graft(self.root, tuple([(move, notes.get(index + 1, NO_NOTE)) for index, move in enumerate(game.moves)]))
        end = self.find(game.moves)
        stops = end.children or game.resigned is not None or game.out_of_time is not None
        self._stop = end if stops and game.moves else None
        """Where the game stopped, if moves from there are only what might have followed."""

    def game(self) -> Game:
        """The main line, with every note and variation.

        An early ending stays while the main line leads to it. Moves after it become a variation of the last move.
        """
        end = self.root.end()
        stop = self._stop if self._stop in end.line() else None
        game = self.game_to(stop or end)
        if game.moves == self._source.moves:
            game.tags = dict(self._source.tags)
        steps = _steps(self.root.children[0], stop) if game.moves else ()
        notes = [self.root.note] + [note for _, note in steps]
        game._notes = {number: note for number, note in enumerate(notes) if note != NO_NOTE}
        return game

    def game_to(self, node: Node) -> Game:
        """The game that leads to the node, with no notes and no early ending."""
        _check_node(node)
        game = self._source.copy(0)
        game._notes = {}
        game.moves += node.moves()
        game.positions += [each.position for each in node.line()]
        return game

    def find(self, moves: "list[Move] | list[str]") -> Node:
        """The node that these moves lead to, or the last one on the way that there is."""
        node = self.root
        for move in moves:
            child = _child(node, as_move(move))
            if child is None:
                break
            node = child
        return node

    def add(self, node: Node, move: "Move | str") -> Node:
        """The node after this move, which is made if it is new: as a variation, if the node has a move already."""
        move = as_move(move)
        _check_node(node)
        if _child(node, move) is None:
            if node.depth + bool(node.children) + (self._stop in node.line()) > MAX_DEPTH:
                raise too_deep()
            if self._stop and self.size + 1 >= MAX_MOVES:  # The last move is written twice.
                raise too_many_moves()
        return self._add(node, move)

    def annotate(
        self, node: Node, comment: "str | None" = None, mark: "str | None" = None, intro: "str | None" = None
    ) -> None:
        """Set what is given, and keep the rest. An empty text removes it. The root takes only a comment.

        ``intro`` is the comment that stands before the move, where a variation starts.
        """
        _check_node(node)
        if (mark or intro) and node.parent is None:
            raise wrong_argument("node", "one with a move, for a mark or an intro", node)
        node.note = node.note.but(comment, mark, intro=intro)

    def promote(self, node: Node, to_main: bool = False) -> None:
        """Let the variation that holds the node take its parent line's place, or go all the way to the main line."""
        _check_node(node)
        starts = [each for each in node.line() if each.branches]
        before = [(each.parent, each.parent.children[:]) for each in starts if each.parent]
        for start in starts if to_main else starts[-1:]:
            if start.parent:
                start.parent.children.remove(start)
                start.parent.children.insert(0, start)
        stop = None if (to_main or not starts) and self._stop in node.line()[:-1] else self._stop
        if max([depth for _, depth in _below(self.root, stop)]) > MAX_DEPTH:
            for parent, children in before:
                parent.children = children
            raise too_deep()
        self._stop = stop

    def delete(self, node: Node) -> Node:
        """Remove the node's move and all that follows it. Gives the node before it."""
        _check_node(node)
        if node.parent is None or node not in node.parent.children:
            raise wrong_argument("node", "one with a move, that is still in the tree", node)
        node.parent.children.remove(node)
        self.size = len(_below(self.root)) - 1
        return node.parent

    def _add(self, node: Node, move: Move) -> Node:
        child = _child(node, move)
        if child is None:
            if self.size >= MAX_MOVES:
                raise too_many_moves()
            child = Node(node, move, node.position.after(move))
            node.children.append(child)
            self.size += 1
        return child

    def _graft(self, node: Node, line: "Line") -> None:
        """Lines that start alike become one."""
        others = []
        for move, note in line:
            others += [(node, variation) for variation in note.variations]
            node = self._add(node, move)
            node.note = _merged(node.note, note)
        for start, variation in others:
            self._graft(start, variation)


def _check_node(node: Node) -> None:
    if not isinstance(node, Node):
        raise wrong_argument("node", "a Node", node, "Tree.find gives the one after some moves")


def _child(node: Node, move: Move) -> "Node | None":
    for child in node.children:
        if child.move == move:
            return child
    return None


def _joined(first: str, second: str) -> str:
    return first if first == second else (first + " " + second).strip()


def _merged(old: Note, new: Note) -> Note:
    if old is NO_NOTE:
        return new.but(variations=()) if new.variations else new
    time_left = new.time_left if old.time_left is None else old.time_left
    return Note(_joined(old.comment, new.comment), old.mark or new.mark, time_left, (), _joined(old.intro, new.intro))


def _steps(node: Node, stop: "Node | None" = None) -> "Line":
    steps = []
    while node.move and node.parent:
        note = node.note
        if not node.branches:
            if note.intro:  # Only a variation has room for a comment before its move.
                note = note.but(comment=_joined(note.intro, note.comment), intro="")
            if len(node.parent.children) > 1:
                note = note.but(variations=tuple([_steps(other) for other in node.parent.children[1:]]))
        if node is stop and node.children:
            continued = ((node.move, NO_NOTE),) + _steps(node.children[0])
            note = note.but(variations=(continued,) + note.variations)
        steps.append((node.move, note))
        if node is stop or not node.children:
            break
        node = node.children[0]
    return tuple(steps)


def _below(root: Node, stop: "Node | None" = None) -> "list[tuple[Node, int]]":
    """Every node, with its depth as it is written."""
    found, waiting = [], [(root, 0)]
    while waiting:
        node, depth = waiting.pop()
        found.append((node, depth))
        waiting += [(child, depth + min(index, 1) + (node is stop)) for index, child in enumerate(node.children)]
    return found
