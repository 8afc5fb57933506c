"""Judges a position's options, and a move against the best of them, all searched to one depth."""

from game._coach.verdicts import chance_of_winning
from game._compat import milliseconds
from game._computer._contact import placements
from game._computer._endgame import QUARTERS, Solver, spaces_left
from game._computer._expert import DEEPEST, MOST_NODES, SLICE, SOLVABLE_SPACES
from game._computer._features import POINT
from game._computer._search import PausedError, Search
from game._computer._tree import INFINITY, Tree, move_of
from game._move import PASS, Move
from game._position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from game._computer._tree import Child

    # The lead after the best move of each decision, and after the move played.
    Judgement = tuple[list[tuple[float, Move]], float]


def _searched(position: Position, played: "Move | None", deadline: float) -> "Generator[None, None, Judgement]":
    tree = Tree(position)
    search, root = Search(tree), tree.node_at(position)
    groups: dict[str, list[Child]] = {}
    for child in search.open_root(root):
        groups.setdefault(child[3], []).append(child)
    rivals = list(groups.values())
    if played:
        after = position.after(played)
        node = tree.node_at(after)
        rivals.append([(node, 1 if (after.turn or 0) == position.turn else -1, 0, "", node.me[0])])
    values: list[int] = []
    moves: list[Move] = []
    for depth in range(min(DEEPEST, spaces_left(position) + 10)):
        deeper = []
        for group in rivals:
            best, index = -INFINITY, 0
            while index < len(group):
                search.pause_at = search.work + tree.made + SLICE
                try:
                    value = (search.challenge if index else search.through)(group[index], depth, best, INFINITY)
                except PausedError:
                    pass
                else:
                    if value > best:
                        best = value
                        group.insert(0, group.pop(index))
                    index += 1
                yield None
                if values and (milliseconds() > deadline or len(tree) > MOST_NODES):
                    return _judgement(values, moves, bool(played))
            deeper.append(best)
        values, moves = deeper, [move_of(root, group[0]) for group in groups.values()]
    return _judgement(values, moves, bool(played))


def _judgement(values: list[int], moves: list[Move], played: bool) -> "Judgement":
    return [(values[index] / POINT, move) for index, move in enumerate(moves)], values[-1] / POINT if played else 0.0


def _solved(position: Position, played: "Move | None", deadline: float) -> "Generator[None, None, Judgement | None]":
    solver, turn = Solver(position), position.turn or 0
    quilt = position.players[turn].quilt
    groups = [[Move.covering(x, squares) for squares in placements(x, quilt)] for x in position._affordable()]
    groups = [group for group in groups if group] + [[PASS]] * (not position.owed)
    found = []
    for group in groups + ([[played]] if played else []):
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
        found.append((best / QUARTERS, chosen))
    return found[: len(groups)], found[-1][0]


def analyse(position: Position, played: "str | None", ms: float) -> "Iterator[dict[str, Any] | None]":
    """Yields None while it works, and then its findings. Leads are the mover's, in points; the chance is player 0's."""
    started, move = milliseconds(), Move.parse(played) if played else None
    judgement = None
    if spaces_left(position) <= SOLVABLE_SPACES:
        judgement = yield from _solved(position, move, started + 0.5 * ms)
    exact = judgement is not None
    options, actual = judgement or (yield from _searched(position, move, started + ms))
    if move:
        # The move played counts among its own decision's places, and wins a tie.
        options = [
            (actual, move) if own.patch == move.patch and actual >= lead else (lead, own) for lead, own in options
        ]
    options.sort(key=lambda option: (-option[0], option[1] != move))
    lead = options[0][0]

    def chance(points: float) -> float:
        share = float(points > 0) if exact else chance_of_winning(points, spaces_left(position))
        return round(1 - share if position.turn else share, 4)

    def shown(points: float) -> float:
        return float(round(points)) if exact else round(points, 1)

    findings: dict[str, Any] = {"lead": shown(lead), "exact": exact, "chance": chance(lead), "best": str(options[0][1])}
    findings["options"] = [{"move": str(option), "lead": shown(points)} for points, option in options]
    if move:
        same = next(points for points, option in options if option.patch == move.patch)
        findings["choice"], findings["placement"] = (
            round(shown(lead) - shown(same), 1),
            round(shown(same) - shown(actual), 1),
        )
        findings["loss"] = round(findings["choice"] + findings["placement"], 1)
        findings["swing"] = round(abs(chance(lead) - chance(actual)), 4)
    yield findings
