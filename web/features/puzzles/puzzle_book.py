"""The puzzles, which of them are solved, and which one suits the player next."""

import json

from game.coach.puzzle import HARDEST, KINDS, Puzzle
from web.app.layers import whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.platform.loop import Action

_SKILL, _SHOWN, _MISSED = "puzzle-skill", "puzzles-shown", "puzzles-missed"
_STEPS_A_LEVEL = 3
"""So many puzzles solved at the first try lead to the next difficulty. One that is missed takes a step back."""


class PuzzleBook:
    def __init__(self, context: "Context") -> None:
        self._context, self._kept = context, context.store.kept
        self.puzzles: list[Puzzle] = []
        self.kind = ""
        """The one kind that the player has asked for, if any."""

    def fetch(self, arrived: "Action") -> None:
        def read(text: str) -> None:
            self.puzzles = self.puzzles or [Puzzle(row) for row in json.loads(text)]
            arrived()

        if self.puzzles:
            arrived()
        else:
            self._context.platform.release.download("puzzles.json", read, self._context.ui.tell_unreachable)

    def number(self, puzzle: Puzzle) -> int:
        return self.puzzles.index(puzzle) + 1

    def solved(self) -> set[str]:
        return set(self._kept.solved())

    def shown_today(self, puzzle: Puzzle) -> bool:
        """A solution that was shown does not count as found. On another day the puzzle is as good as new."""
        return self._kept.get(_SHOWN).get(puzzle.id) == self._context.platform.time.today()

    def note_shown(self, puzzle: Puzzle) -> None:
        self.note_try(puzzle, False)
        self._kept.put(_SHOWN, puzzle.id, self._context.platform.time.today())

    def note_try(self, puzzle: Puzzle, solved: bool) -> None:
        """Only the first try at a puzzle says anything about the player's skill."""
        kept = self._kept
        if puzzle.id not in kept.get(_MISSED) and puzzle.id not in self.solved():
            skill = whole_number(kept.get(_SKILL).get(puzzle.kind)) + (1 if solved else -1)
            kept.put(_SKILL, puzzle.kind, max(0, min(skill, HARDEST * _STEPS_A_LEVEL - 1)))
            if not solved:
                kept.put(_MISSED, puzzle.id, True)
        if solved and not kept.solve(puzzle.id):
            self._context.ui.notices.tell("practice", self._context.say("coach.unsaved"))

    def suitable(self, last: "Puzzle | None" = None) -> "Puzzle | None":
        """An unsolved one of the player's level, a new one before one that was missed. The kinds take turns."""
        solved, skills, missed = self.solved(), self._kept.get(_SKILL), self._kept.get(_MISSED)
        first = KINDS.index(last.kind) + 1 if last else len(solved)
        kinds = [self.kind] * bool(self.kind) + [KINDS[(first + step) % len(KINDS)] for step in range(len(KINDS))]
        for kind in kinds:
            level = 1 + whole_number(skills.get(kind)) // _STEPS_A_LEVEL
            waiting = [one for one in self.puzzles if one.kind == kind and one.id not in solved and one is not last]
            if waiting:
                return min(waiting, key=lambda one: (one.id in missed, abs(one.difficulty - level)))
        return None
