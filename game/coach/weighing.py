"""The final lead that each decision in a position leads to: estimated by search, or solved near the end."""

from game.compat import milliseconds
from game.computer.endgame import QUARTERS, Solver, spaces_left
from game.computer.expert import DEEPEST, MOST_NODES, SLICE
from game.computer.features import POINT
from game.computer.search import PausedError, Search
from game.computer.tree import INFINITY, Tree, move_of
from game.move import Move
from game.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from game.computer.tree import Child

    # The mover's lead in points after each decision in its best place, after the move played, and maybe after others.
    Leads = dict[Move, float]

# One depth's value hangs on the one place that the search gave each later patch, and jumps by a point or two from depth
# to depth. A running mean cuts the error in a loss by about a tenth, which searching eight times as long does not.
_NEWEST_SHARE = 0.3
# From each of these depths on, so many places for each patch stay in the running.
_PLACES_KEPT = {3: 4, 6: 2, 11: 1}
# Later patches get more places than in play, because a judgement often turns on whether the 7x7 can still be made.
_DEPTH_PER_PLACE = 5


class _Option:
    def __init__(self, move: Move, child: "Child") -> None:
        self.move = move
        self.child = child
        self.lead = child[0].value * child[1] / POINT


def _options(position: Position, played: "Move | None", search: Search) -> list[_Option]:
    root = search.tree.node_at(position)
    options = [_Option(move_of(root, child), child) for child in search.open_root(root)]
    if played and not any([option.move == played for option in options]):
        after = position.after(played)
        node = search.tree.node_at(after)
        options.append(_Option(played, (node, 1 if (after.turn or 0) == position.turn else -1, 0, "", node.me[0])))
    return options


def _thinned(options: list[_Option], played: "Move | None", places: int) -> list[_Option]:
    """The best places for each patch, and the move played."""
    kept: list[_Option] = []
    for option in sorted(options, key=lambda option: -option.lead):
        rivals = [other for other in kept if other.move.patch == option.move.patch and other.move != played]
        if len(rivals) < places or option.move == played:
            kept.append(option)
    return kept


class Estimate:
    """Searches every option in the same way and to the same depths, so that their leads can be compared."""

    def __init__(self, position: Position, played: "Move | None") -> None:
        self._played = played
        self._search = Search(Tree(position), _DEPTH_PER_PLACE)
        self._options = _options(position, played, self._search)
        self._depth, self._deepest = 1, min(DEEPEST, spaces_left(position) + 20)
        self._resting: Leads = {}
        """The moves that are searched no more, each with its lead over the move played."""

    def leads(self) -> "Leads":
        leads = {option.move: option.lead for option in self._options}
        if self._played:
            for move, gap in self._resting.items():
                leads[move] = leads[self._played] + gap
        return leads

    def focus(self, played: Move, gap: float) -> None:
        """Gives all further time to the move played, and to those that seem this much better."""
        leads = self.leads()
        self._resting = {
            m: lead - leads[played] for m, lead in leads.items() if m != played and lead < leads[played] + gap
        }
        self._options = [option for option in self._options if option.move not in self._resting]

    def deepen(self, deadline: float) -> "Iterator[None]":
        search, tree = self._search, self._search.tree
        while self._depth < self._deepest:
            if self._depth in _PLACES_KEPT:
                self._options = _thinned(self._options, self._played, _PLACES_KEPT[self._depth])
            values: list[int] = []
            while len(values) < len(self._options):
                if milliseconds() > deadline or len(tree) > MOST_NODES:
                    return
                search.pause_at = search.work + tree.made + SLICE
                try:
                    values.append(search.through(self._options[len(values)].child, self._depth, -INFINITY, INFINITY))
                except PausedError:
                    pass
                yield None
            self._depth += 1
            for option, value in zip(self._options, values):
                option.lead += max(_NEWEST_SHARE, 1 / self._depth) * (value / POINT - option.lead)


def solved(position: Position, played: "Move | None", deadline: float) -> "Generator[None, None, Leads | None]":
    """Exact leads, with a quarter of a point for finishing first. None if the time runs out."""
    solver, turn = Solver(position), position.turn or 0
    decisions: dict[str | None, list[Move]] = {}
    for move in position.legal_moves():
        decisions.setdefault(move.patch, []).append(move)
    leads = {}
    for group in list(decisions.values()) + ([[played]] if played else []):
        best, chosen, index = -INFINITY, group[0], 0
        while index < len(group):
            solver.pause_at = solver.work + SLICE
            try:
                lead = solver.lead(position.after(group[index]), turn, max(best, -9999))
            except PausedError:
                pass
            else:
                if lead > best:
                    best, chosen = lead, group[index]
                index += 1
            yield None
            if milliseconds() > deadline:
                return None
        leads[chosen] = best / QUARTERS
    return leads
