"""Judges a position's options, and a move against the best of them."""

from game.coach.verdicts import chance_of_winning
from game.coach.weighing import Estimate, solved
from game.compat import milliseconds
from game.computer.endgame import spaces_left
from game.computer.expert import SOLVABLE_SPACES, uncollected, warm_up
from game.move import Move
from game.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from game.coach.weighing import Leads

    Findings = dict[str, Any]


_DOUBTFUL = 3, 10
"""A loss in this range gets a second look."""
_RIVAL = 2
"""The second look weighs the move played only against those that seem this many points better."""


def analyse(position: Position, played: "str | None", ms: float, more_ms: float = 0) -> "Iterator[Findings | None]":
    """Yields None while it works, and then its findings. Leads are the mover's, in points; the chance is player 0's.

    It takes up to ``more_ms`` longer if the move played may or may not be a mistake, and then says ``rechecked``.
    """
    warm_up()  # Before the clock starts, or a review's first move would be judged with hardly any search.
    return uncollected(_analysed(position, Move.parse(played) if played else None, ms, more_ms))


def _analysed(position: Position, played: "Move | None", ms: float, more_ms: float) -> "Iterator[Findings | None]":
    if spaces_left(position) <= SOLVABLE_SPACES:
        leads = yield from solved(position, played, milliseconds() + ms)
        if leads:
            yield _findings(position, played, leads, True)
            return
        ms /= 2
    deadline, estimate = milliseconds() + ms, Estimate(position, played)
    yield from estimate.deepen(deadline)
    findings = _findings(position, played, estimate.leads(), False)
    if played and more_ms and _DOUBTFUL[0] <= findings["loss"] <= _DOUBTFUL[1]:
        estimate.focus(played, _RIVAL)
        yield from estimate.deepen(deadline + more_ms)
        findings = dict(_findings(position, played, estimate.leads(), False), rechecked=True)
    yield findings


def judge(position: Position, played: "str | None", ms: float, more_ms: float = 0) -> "Findings":
    """The findings of `analyse`, for a caller that can wait."""
    [findings] = filter(None, analyse(position, played, ms, more_ms))
    return findings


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
