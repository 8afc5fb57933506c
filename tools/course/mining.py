"""One pass over self-play that finds the lessons' exercises and the puzzles."""

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.course.themes import STEPS, THEMES
from tools.course import miners
from tools.course.choices import Row
from tools.course.selfplay import Turn

_CHOICES = dict.fromkeys(("worth", "income", "time", "passing", "leather", "ahead", "denial", "twice", "ending"), 36)
_OTHERS: dict[tuple[str, str], tuple[Callable[[Turn], Row | None], int]] = {
    ("packing", "place"): (miners.snug_place, 24),
    ("holes", "place"): (miners.tidy_place, 40),
    ("seven", "seven"): (miners.seven, 130),
    ("ending", "endgame"): (miners.endgame, 120),
    ("packing", "fit"): (miners.fit, 130),
}
"""For each theme and kind: its miner, and how many puzzles are wanted."""


def id_of(row: Row) -> str:
    """It depends only on the question, so a puzzle that is found again stays solved."""
    return hashlib.sha256(f"{row['kind']}{row['record']}{row.get('patches')}".encode()).hexdigest()[:8]


class Mine:
    """A row in which the theme's rule finds the answer goes to its lesson, until that is full."""

    def __init__(self, exercises: dict[str, int], puzzles: Iterable[Row]) -> None:
        """``exercises`` says how many each lesson has already."""
        self._exercises = Counter(exercises)
        self._puzzles = Counter((row.get("theme"), row["kind"]) for row in puzzles)

    def _for_lesson(self, theme: str, by_rule: bool) -> bool:
        return by_rule and self._exercises[theme] < STEPS

    def _wants_choice(self, theme: str, by_rule: bool) -> bool:
        return self._for_lesson(theme, by_rule) or self._puzzles[theme, "choice"] < _CHOICES[theme]

    def _miners(self) -> list[Callable[[Turn], Row | None]]:
        wanted = [miner for key, (miner, most) in _OTHERS.items() if self._puzzles[key] < most]
        if any(self._wants_choice(theme, True) for theme in _CHOICES):
            wanted.append(partial(miners.choice, wanted=self._wants_choice))
        return wanted

    @property
    def done(self) -> bool:
        return not self._miners() and all(self._exercises[theme] == STEPS for theme in THEMES)

    def rows_in(self, turns: list[Turn]) -> Iterator[tuple[Row, bool]]:
        """Each row, and whether it is for a lesson. At most one from each miner, so that no two look alike."""
        shuffled = random.Random(turns[0].seed).sample(turns, len(turns))
        for miner in self._miners():
            for turn in shuffled:
                if row := miner(turn):
                    for_lesson = self._for_lesson(row["theme"], row.pop("by_rule", False))
                    if for_lesson:
                        self._exercises[row["theme"]] += 1
                    else:
                        self._puzzles[row["theme"], row["kind"]] += 1
                    row["record"] = turn.record
                    yield row | {"id": id_of(row)}, for_lesson
                    break
