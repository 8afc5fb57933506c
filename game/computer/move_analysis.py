"""The final lead that each decision in a position leads to: estimated by search, or solved near the end."""

from game.chance import SeededRandom
from game.compat import milliseconds
from game.computer.endgame import QUARTERS, Solver, spaces_left
from game.computer.expert import MAX_DEPTH, MAX_NODES, SLICE, SOLVABLE_SPACES, warm_up, without_gc
from game.computer.features import POINT
from game.computer.odds import chance_of_winning
from game.computer.playouts import best_play, likely_play
from game.computer.search import LEVEL_5, PausedError, Search, SearchParams, expected_line
from game.computer.tree import INFINITY, QUILT, Tree, move_of, value_of
from game.rules.move import Move
from game.rules.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from game.computer.tree import Child

# One depth's value hangs on the one place that the search gave each later patch, and jumps by a point or two from depth
# to depth. A running mean cuts the error in a loss by about a tenth, which searching eight times as long does not.
_NEWEST_SHARE = 0.3
# From each of these depths on, so many places for each patch stay in the running.
_PLACES_KEPT = {3: 4, 6: 2, 11: 1}
# Later patches get more places than in play, because a judgement often turns on whether the 7x7 can still be made.
_PARAMS = SearchParams(LEVEL_5.margin, 5, root_width=8, reduction=2, lazy_places=False, blend_static=False)
_UNTRUSTED_MOVES = 3
"""The last moves of a searched line are chosen almost without looking, so a line that is shown leaves them out."""


class _Candidate:
    def __init__(self, move: Move, child: "Child") -> None:
        self.move = move
        self.child = child
        self.lead = value_of(child) / POINT
        self.depth = 1


class MoveAnalysis:
    """Searches every decision, and the move ``played``, in the same way, so that their leads can be compared.

    Each generator yields None after a short slice of work. It stops after so much ``work``, which gives the same answer
    on every machine, or after ``ms`` if that comes first.
    """

    def __init__(self, position: Position, played: "Move | None" = None) -> None:
        self._position, self._played = position, played
        self._solver = Solver(position)
        self._search: Search | None = None
        self._candidates: dict[Move, _Candidate] = {}
        self._running: list[_Candidate] = []
        self._dropped: dict[Move, float] = {}
        """The moves that are searched no more, each with its lead over the move played."""
        self._solved: dict[Move, float] = {}
        self.depth = 1

    @property
    def exact(self) -> bool:
        return bool(self._solved)

    def leads(self) -> dict[Move, float]:
        """The mover's final lead after each decision in its best place, after the move played, and maybe after others.

        An exact lead holds a quarter of a point for finishing first.
        """
        leads = self._solved or {candidate.move: candidate.lead for candidate in self._running}
        if self._played:
            for move, gap in self._dropped.items():
                leads[move] = leads[self._played] + gap
        return leads

    def chance(self, lead: float) -> float:
        """The mover's chance of winning, with this lead."""
        return float(lead > 0) if self.exact else chance_of_winning(lead, spaces_left(self._position))

    def static_lead(self) -> float:
        """The mover's final lead by the network alone, with no search."""
        return Tree(self._position).node_at(self._position).value / POINT

    def search(self, work: int, ms: "float | None" = None) -> "Iterator[None]":
        """Solves the position if that is within reach, and otherwise estimates it."""
        warm_up()  # Before the clock starts, or the first position would get hardly any search.
        if spaces_left(self._position) <= SOLVABLE_SPACES:
            yield from without_gc(self._solve(work, ms))
            ms = ms and ms / 2
        if not self.exact:
            yield from without_gc(self._deepen(work, ms))

    def search_contenders(self, gap: float, work: int, ms: "float | None" = None) -> "Iterator[None]":
        """Searches on, but only the move played and those that seem ``gap`` points better."""
        played, leads = self._played, self.leads()
        if played and not self.exact:
            lead = leads[played]
            self._dropped = {move: leads[move] - lead for move in leads if move != played and leads[move] < lead + gap}
            self._running = [candidate for candidate in self._running if candidate.move not in self._dropped]
            yield from without_gc(self._deepen(work, ms))

    def line(self, move: Move) -> "Generator[None, None, list[Move]]":
        """One of the moves analysed, and the play that is expected after it. An exact line runs to the end."""
        if self.exact:
            return [move] + (yield from best_play(self._solver, self._position.after(move)))
        candidate = self._candidates[move]
        (node, _, _, _, _), trusted = candidate.child, max(2, candidate.depth - _UNTRUSTED_MOVES)
        return [move] + (expected_line(node, node.children[0], trusted) if node.children else [])

    def play_on(self, line: list[Move], seed: int) -> "Generator[None, None, list[Move]]":
        """The line, and one likely way for the game to go on from there to its end."""
        position = self._position
        for move in line:
            position = position.after(move)
        return line + (yield from likely_play(self._started_search(), position, SeededRandom(seed)))

    def solve(self) -> "Generator[None, None, tuple[Move, bool]]":
        """A best move, and whether the mover wins, however long that takes. It needs no network."""
        while True:
            self._solver.pause_at = self._solver.work + SLICE // 3
            try:
                move, lead = self._solver.solve(self._position)
                return move, lead > 0
            except PausedError:
                yield None

    def _started_search(self) -> Search:
        if self._search is None:
            position, played = self._position, self._played
            search = self._search = Search(Tree(position), _PARAMS)
            root = search.tree.node_at(position)
            self._running = [_Candidate(move_of(root, child), child) for child in search.open_root(root)]
            if played and not any([candidate.move == played for candidate in self._running]):
                after = position.after(played)
                node, sign = search.tree.node_at(after), 1 if (after.turn or 0) == position.turn else -1
                self._running.append(_Candidate(played, (node, sign, 0, "", node.me[QUILT])))
            self._candidates = {candidate.move: candidate for candidate in self._running}
        return self._search

    def _keep_best(self, places: int) -> None:
        """Keeps the best places for each patch, and the move played."""
        played, running = self._played, self._running
        kept: list[_Candidate] = []
        # The index breaks ties, because MicroPython's sort is not stable.
        for _, index in sorted([(-candidate.lead, index) for index, candidate in enumerate(running)]):
            move = running[index].move
            if move == played or sum([k.move.patch == move.patch and k.move != played for k in kept]) < places:
                kept.append(running[index])
        self._running = kept

    def _deepen(self, work: int, ms: "float | None") -> "Iterator[None]":
        started, search = milliseconds(), self._started_search()
        tree = search.tree
        enough = search.work + tree.made + work
        while self.depth < min(MAX_DEPTH, spaces_left(self._position) + 20):
            if self.depth in _PLACES_KEPT:
                self._keep_best(_PLACES_KEPT[self.depth])
            values: list[int] = []
            while len(values) < len(self._running):
                if search.work + tree.made >= enough or _late(started, ms) or len(tree) > MAX_NODES:
                    return
                search.pause_at = search.work + tree.made + SLICE
                try:
                    values.append(search.child_value(self._running[len(values)].child, self.depth, -INFINITY, INFINITY))
                except PausedError:
                    pass
                yield None
            self.depth += 1
            for candidate, value in zip(self._running, values):
                candidate.lead += max(_NEWEST_SHARE, 1 / self.depth) * (value / POINT - candidate.lead)
                candidate.depth = self.depth

    def _solve(self, work: int, ms: "float | None") -> "Iterator[None]":
        started, position, solver = milliseconds(), self._position, self._solver
        enough = min(solver.work + work, MAX_NODES)
        groups: list[list[Move]] = []
        for move in position.legal_moves():
            if not groups or groups[-1][0].patch != move.patch:
                groups.append([])
            groups[-1].append(move)
        leads = {}
        for group in groups + ([[self._played]] if self._played else []):
            best, chosen, index = -INFINITY, group[0], 0
            while index < len(group):
                solver.pause_at = solver.work + SLICE
                try:
                    lead = solver.lead(position.after(group[index]), position.turn or 0, best)
                except PausedError:
                    pass
                else:
                    if lead > best:
                        best, chosen = lead, group[index]
                    index += 1
                yield None
                if solver.work > enough or _late(started, ms):
                    return
            leads[chosen] = best / QUARTERS
        self._solved = leads


def _late(started: float, ms: "float | None") -> bool:
    return ms is not None and milliseconds() - started > ms
