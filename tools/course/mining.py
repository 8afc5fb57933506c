"""One pass over self-play that finds the lessons' exercises and the puzzles."""

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.course.puzzle import Puzzle
from game.course.themes import STEPS, THEMES
from tools.course import miners
from tools.course.bot import RuleBot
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
_LEAST_PURCHASES = 2


def id_of(row: Row) -> str:
    """It depends only on the question, so a puzzle that is found again stays solved."""
    return hashlib.sha256(f"{row['kind']}{row['record']}{row.get('patches')}".encode()).hexdigest()[:8]


def _suits_lesson(row: Row, steps: list[Row]) -> bool:
    """The rules taught so far must find a choice, and always passing must not do for a lesson's exercises."""
    puzzle = Puzzle(row)
    if puzzle.kind != "choice":
        return True
    answer, pupil = puzzle.solution[0], RuleBot(*THEMES[THEMES.index(row["theme"]) + 1 :])
    passes = [step for step in [*steps, row][1:] if not Puzzle(step).solution[0].patch]
    chosen = pupil.choose(puzzle.game().position, [answer] + [wrong.move for wrong in puzzle.wrong])
    return chosen == answer and STEPS - 1 - len(passes) >= _LEAST_PURCHASES


class Mine:
    """A row in which the theme's rule finds the answer goes to its lesson, until that is full."""

    def __init__(self, lessons: dict[str, list[Row]], puzzles: Iterable[Row]) -> None:
        self._lessons = {theme: list(steps) for theme, steps in lessons.items()}
        self._puzzles = Counter((row.get("theme"), row["kind"]) for row in puzzles)

    def _for_lesson(self, theme: str, by_rule: bool) -> bool:
        return by_rule and len(self._lessons[theme]) < STEPS

    def _wants_choice(self, theme: str, by_rule: bool) -> bool:
        return self._for_lesson(theme, by_rule) or self._puzzles[theme, "choice"] < _CHOICES[theme]

    def _miners(self) -> list[Callable[[Turn], Row | None]]:
        wanted = [miner for key, (miner, most) in _OTHERS.items() if self._puzzles[key] < most]
        if any(self._wants_choice(theme, True) for theme in _CHOICES):
            wanted.append(partial(miners.choice, wanted=self._wants_choice))
        return wanted

    @property
    def done(self) -> bool:
        return not self._miners() and all(len(self._lessons[theme]) == STEPS for theme in THEMES)

    def rows_in(self, turns: list[Turn]) -> Iterator[tuple[Row, bool]]:
        """Each row, and whether it is for a lesson. At most one from each miner, so that no two look alike."""
        shuffled = random.Random(turns[0].seed).sample(turns, len(turns))
        for miner in self._miners():
            for turn in shuffled:
                if row := miner(turn):
                    row["record"], theme = turn.record, row["theme"]
                    row["id"], by_rule = id_of(row), row.pop("by_rule", False)
                    if self._for_lesson(theme, by_rule) and _suits_lesson(row, self._lessons[theme]):
                        self._lessons[theme].append(row)
                        yield row, True
                    elif row["kind"] != "choice" or self._wants_choice(theme, False):
                        self._puzzles[theme, row["kind"]] += 1
                        yield row, False
                    break
