"""A solver's rating and streak. Both follow from the first attempts alone, so two devices' attempts can be merged."""

from game.rating import share_of_wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

FIRST_RATING = 900
_FIRST_STEP, _LAST_STEP, _SETTLING = 160, 24, 6
"""The most that an attempt moves the rating: at first, and in the end. It has halved after `_SETTLING` attempts."""


class Progress:
    """An attempt is ``[time, 1 if solved or else 0, the puzzle's rating]``. Anything else is passed over."""

    def __init__(self, attempts: "Iterable[object]", start: int = FIRST_RATING) -> None:
        valid = [one for one in attempts if isinstance(one, list) and [type(field) for field in one] == [int] * 3]
        valid.sort()
        rating = float(start)
        self.streak = self.best_streak = 0
        for number, (_, solved, difficulty) in enumerate(valid):
            step = max(_LAST_STEP, _FIRST_STEP * _SETTLING / (_SETTLING + number))
            rating += step * (bool(solved) - share_of_wins(rating - max(0, min(difficulty, 3000))))
            self.streak = self.streak + 1 if solved else 0
            self.best_streak = max(self.best_streak, self.streak)
        self.rating = round(rating)
