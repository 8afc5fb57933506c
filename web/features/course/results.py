"""What the player has done: steps of lessons, and attempts at puzzles."""

from game.course.progress import FIRST_RATING, Progress
from game.course.themes import STEPS
from web.app.layers import whole_number
from web.store import collections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.course.puzzle import Puzzle
    from web.app.context import Context

_MOST_SKILL, _POINTS_A_SKILL = 8, 60
"""Earlier releases kept a skill from 0 to 8 for each kind of puzzle. The rating starts from their mean."""


class Results:
    def __init__(self, context: "Context") -> None:
        store = self._store = context.store
        self._time = context.platform.time
        self._lessons = store.collection(collections.LESSONS)
        self.solved = store.collection(collections.PUZZLES_SOLVED)
        self.attempts = store.collection(collections.PUZZLE_TRIES)
        self._shown = store.collection(collections.PUZZLES_SHOWN)
        self._progress: tuple[int, Progress] | None = None

    def steps_done(self, theme: str) -> int:
        return max(0, min(whole_number(self._lessons.get(theme)), STEPS))

    def is_done(self, theme: str) -> bool:
        return self.steps_done(theme) == STEPS

    def note_step(self, theme: str, number: int) -> None:
        if number >= self.steps_done(theme):
            self._lessons.put(theme, number + 1)

    @property
    def progress(self) -> Progress:
        if not self._progress or self._progress[0] != self._store.changes:
            skills = self._store.collection(collections.PUZZLE_SKILL).all().values()
            skill = sum([max(0, min(whole_number(one), _MOST_SKILL)) for one in skills]) // max(1, len(skills))
            progress = Progress(self.attempts.all().values(), FIRST_RATING + _POINTS_A_SKILL * skill)
            self._progress = self._store.changes, progress
        return self._progress[1]

    def shown_today(self, puzzle_id: str) -> bool:
        """A solution that was shown does not count as found. On another day the puzzle can be solved again."""
        return bool(self._shown.get(puzzle_id) == self._time.today())

    def note_shown(self, puzzle: "Puzzle") -> None:
        self.note_attempt(puzzle, False)
        self._shown.put(puzzle.id, self._time.today())

    def note_attempt(self, puzzle: "Puzzle", solved: bool) -> None:
        """Only the first attempt at a puzzle says anything about the player."""
        seen = self.shown_today(puzzle.id)
        if self.attempts.get(puzzle.id) is None and not self.solved.get(puzzle.id):
            self.attempts.put(puzzle.id, [self._time.now(), int(solved and not seen), puzzle.rating])
        if solved and not seen and not self.solved.get(puzzle.id):
            self.solved.put(puzzle.id, True)
