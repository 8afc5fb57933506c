"""What a count of wins says about two players."""

import math

_Z = 1.96
_RISK = 0.05
"""Of either wrong verdict in the sequential test."""
BOUND = math.log((1 - _RISK) / _RISK)
_UNSEEN = 1e-3
"""The weight of a result that has not happened yet, so that none is impossible."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a share of wins."""
    if not games:
        return 0.0, 1.0
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z * _Z / 4)
    low, high = (round((wins + _Z * _Z / 2 + side * spread) / (games + _Z * _Z), 4) for side in (-1, 1))
    return abs(low), high


def elo(share: float) -> float:
    """The difference in rating that wins this share of games."""
    return round(400 * math.log10(share / (1 - share)), 1) if 0 < share < 1 else math.copysign(math.inf, share - 0.5)


def share(difference: float) -> float:
    return 1 / (1 + math.pow(10, -difference / 400))


def log_likelihood_ratio(pairs: list[int], elo0: float, elo1: float) -> float:
    """How much better ``elo1`` explains the results than ``elo0``. ``pairs`` counts the circles won 0, 1 and 2 times.

    The two games on a circle are not independent, so this is the generalised test: each hypothesis is given the
    likeliest spread of results that has its mean.
    """
    return _log_likelihood(pairs, share(elo1)) - _log_likelihood(pairs, share(elo0))


def _log_likelihood(pairs: list[int], mean: float) -> float:
    """But for a constant. The likeliest chances are each count over ``1 + pull * (score - mean)``, for one pull."""
    weighed = [(count or _UNSEEN, wins / 2 - mean) for wins, count in enumerate(pairs)]
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(40):
        pull = (low + high) / 2
        if sum(count * gap / (1 + pull * gap) for count, gap in weighed) > 0:
            low = pull
        else:
            high = pull
    return -sum(count * math.log(1 + pull * gap) for count, gap in weighed)
