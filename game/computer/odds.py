"""From a lead in points to a chance of winning."""

import math

# Fitted by tools/benchmarks/calibration.py: how many points of lead multiply the odds by e, with so many spaces left.
SPREAD = (-1.45, 0.988, -0.037)


def chance_of_winning(lead: float, spaces_left: int, spread: tuple[float, float, float] = SPREAD) -> float:
    """For the player who expects this final lead, when both tokens together have so many spaces to go."""
    scale = max(0.1, spread[0] + spread[1] * math.sqrt(spaces_left) + spread[2] * spaces_left)
    return 1 / (1 + math.exp(max(-50.0, min(50.0, -lead / scale))))
