"""From points to verdicts: the chance of winning, what counts as a mistake, and the moments that decided a game."""

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MISTAKE = 5.0
MISPLACEMENT = 3.0
"""Less than `MISTAKE`: the search is surer of a place than of a choice, and understates what a bad one loses."""
BLUNDER = 8.0
REVIEW_MS = 14_000
"""The time for a first look at a whole game, shared among its moves."""
MOST_MS_A_MOVE = 320
# A second look at a doubtful move takes this many first looks' time, and a game has only so many.
SECOND_LOOK, SECOND_LOOKS = 3.5, 12

# Fitted by tools/benchmarks/calibration.py: how many points of lead multiply the odds by e, with so many spaces left.
SPREAD = (-1.15, 0.938, -0.037)


def chance_of_winning(lead: float, spaces_left: int, spread: tuple[float, float, float] = SPREAD) -> float:
    scale = max(0.1, spread[0] + spread[1] * math.sqrt(spaces_left) + spread[2] * spaces_left)
    return 1 / (1 + math.exp(max(-50.0, min(50.0, -lead / scale))))


def ms_a_move(moves: int) -> int:
    return min(MOST_MS_A_MOVE, REVIEW_MS // max(1, moves))


def more_ms(ms: int, findings: "list[dict[str, Any]]") -> int:
    """The time for a second look at the next move, after the findings so far."""
    return int(SECOND_LOOK * ms) if sum(["rechecked" in found for found in findings]) < SECOND_LOOKS else 0


def label(found: "dict[str, Any]") -> str:
    if found["loss"] >= BLUNDER:
        return "blunder"
    return "mistake" if found["loss"] >= MISTAKE or found["placement"] >= MISPLACEMENT else ""


def turning_points(findings: "list[dict[str, Any]]") -> list[int]:
    """The indexes, in order, of the three moves that gave away the most chance of winning.

    Points break a tie in whole per cent, so once a game is as good as over, the large losses are the ones named.
    """
    ranked = sorted(
        [(int(100 * found["swing"]), found["loss"], index) for index, found in enumerate(findings) if found["loss"] > 0]
    )
    return sorted([index for _, _, index in ranked[-3:]])


def tally(findings: "list[dict[str, Any]]") -> tuple[int, int, int]:
    """How many of these moves are mistakes, and the whole points that those lost by choice and by placement.

    Smaller losses are left out: they are within the search's error, which would add up over a game.
    """
    slips = [found for found in findings if label(found)]
    return len(slips), round(sum([slip["choice"] for slip in slips])), round(sum([slip["placement"] for slip in slips]))
