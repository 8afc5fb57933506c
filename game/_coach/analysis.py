"""Judges a position's options, and a move against the best of them."""

from game._coach.verdicts import chance_of_winning
from game._coach.weighing import estimated, solved
from game._compat import milliseconds
from game._computer._endgame import spaces_left
from game._computer._expert import SOLVABLE_SPACES, warm_up
from game._move import Move
from game._position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from game._coach.weighing import Leads

    Findings = dict[str, Any]


def analyse(position: Position, played: "str | None", ms: float) -> "Iterator[Findings | None]":
    """Yields None while it works, and then its findings. Leads are the mover's, in points; the chance is player 0's."""
    warm_up()  # Before the clock starts, or a review's first move would be judged with hardly any search.
    started, move = milliseconds(), Move.parse(played) if played else None
    leads = None
    if spaces_left(position) <= SOLVABLE_SPACES:
        leads = yield from solved(position, move, started + 0.5 * ms)
    exact = leads is not None
    yield _findings(position, move, leads or (yield from estimated(position, move, started + ms)), exact)


def judge(position: Position, played: "str | None", ms: float) -> "Findings":
    """The findings of `analyse`, for a caller that can wait."""
    return next(found for found in analyse(position, played, ms) if found)


def _findings(position: Position, played: "Move | None", leads: "Leads", exact: bool) -> "Findings":
    def chance(move: Move) -> float:
        share = float(leads[move] > 0) if exact else chance_of_winning(leads[move], spaces_left(position))
        return round(1 - share if position.turn else share, 4)

    def shown(move: Move) -> float:
        return float(round(leads[move])) if exact else round(leads[move], 1)

    # The best place for each decision, the best decision first. The move played wins a tie.
    decisions: dict[str | None, Move] = {}
    for move in sorted(leads, key=lambda move: (-leads[move], move != played)):
        decisions.setdefault(move.patch, move)
    best = next(iter(decisions.values()))
    findings: Findings = {"lead": shown(best), "exact": exact, "chance": chance(best), "best": str(best)}
    findings["options"] = [{"move": str(move), "lead": shown(move)} for move in decisions.values()]
    if played:
        same = decisions[played.patch]
        findings["choice"] = round(shown(best) - shown(same), 1)
        findings["placement"] = round(shown(same) - shown(played), 1)
        findings["loss"] = round(findings["choice"] + findings["placement"], 1)
        findings["swing"] = round(abs(chance(best) - chance(played)), 4)
    return findings
