"""Ratings by Glicko-2, as Mark Glickman describes it. The scale is this game's own: level 2 stands near 1000."""

import math

_SCALE = 400 / math.log(10)
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6
MOST_DEVIATION = 500.0
_PROVISIONAL_DEVIATION = 150


class Rating:
    """A strength in ``points``, which is uncertain by its ``deviation``. The default is a player never seen before."""

    def __init__(self, points: float = 1000, deviation: float = MOST_DEVIATION, volatility: float = 0.09) -> None:
        self.points = points
        self.deviation = deviation
        self.volatility = volatility

    @property
    def provisional(self) -> bool:
        return self.deviation > _PROVISIONAL_DEVIATION

    def rested(self, periods: float) -> "Rating":
        """After so many periods with no game."""
        deviation = math.sqrt(self.deviation**2 + periods * (_SCALE * self.volatility) ** 2)
        return Rating(self.points, min(MOST_DEVIATION, deviation), self.volatility)

    def after(self, games: "list[tuple[Rating, bool]]") -> "Rating":
        """After one period's games, each an opponent and whether this player won."""
        information = surprise = 0.0
        for opponent, won in games:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
            expected = share_of_wins(weight * (self.points - opponent.points))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (won - expected)
        spread = (self.deviation / _SCALE) ** 2
        volatility = _volatility(self.volatility, spread + 1 / information, surprise / information)
        spread = 1 / (1 / (spread + volatility**2) + information)
        deviation = min(MOST_DEVIATION, _SCALE * math.sqrt(spread))
        return Rating(self.points + _SCALE * spread * surprise, deviation, volatility)


class StreakRating:
    """A rating that stays as unsure as it was while the same result keeps coming, and so finds a player sooner."""

    def __init__(self) -> None:
        self.rating = Rating()
        self._last: bool | None = None

    def add(self, opponent: Rating, won: bool) -> None:
        after = self.rating.after([(opponent, won)])
        self.rating = Rating(after.points, self.rating.deviation if won == self._last else after.deviation)
        self._last = won


def share_of_wins(gap: float) -> float:
    """What a player can expect who is rated so much higher."""
    return 1 / (1 + math.exp(max(-15.0, min(15.0, -gap / _SCALE))))


def gap_for(share: float) -> float:
    return _SCALE * math.log(share / (1 - share))


def _volatility(old: float, variance: float, change: float) -> float:
    """The root of the paper's function f, by the Illinois method."""
    start = math.log(old**2)

    def slope(x: float) -> float:
        total = variance + math.exp(x)
        return math.exp(x) * (change**2 - total) / (2 * total**2) - (x - start) / _TAU**2

    near, far = start, math.log(change**2 - variance) if change**2 > variance else start - _TAU
    at_near, at_far = slope(near), slope(far)
    while abs(far - near) > _TOLERANCE and at_far != at_near:
        between = near + (near - far) * at_near / (at_far - at_near)
        at_between = slope(between)
        near, at_near = (far, at_far) if at_between * at_far <= 0 else (near, at_near / 2)
        far, at_far = between, at_between
    return math.exp(near / 2)
