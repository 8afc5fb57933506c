"""A puzzle that somebody made, as the text of a link: an annotated game. docs/reference/lessons.md gives the format."""

from game.course.puzzle import Puzzle
from game.errors import PatchworkError
from game.game import Game
from game.reader import read_link
from game.records.links import pack
from game.rules.move import Move

MOST_QUESTION, MOST_EXPLANATION = 140, 280
MOST_MOVES = 12
MOST_CHARACTERS = 4000
_TAG = "Puzzle"
_KINDS = ("choice", "line")


class Published:
    """The ``answer`` is played from the end of ``game``. With ``any_place``, only its first move's patch matters.

    Raises `PatchworkError` if it is past a limit. Its texts are a stranger's.
    """

    def __init__(self, game: Game, answer: list[Move], question: str, explanation: str, any_place: bool) -> None:
        too_long = len(question) > MOST_QUESTION or len(explanation) > MOST_EXPLANATION
        if too_long or not 0 < len(answer) <= MOST_MOVES:
            raise _past_limits()
        self.question, self.explanation = question, explanation
        self._game, self._answer, self._kind = game, answer, "choice" if any_place else "line"

    def _bare(self, moves: list[Move]) -> Game:
        """Without the names and notes of the game that it came from."""
        game = Game(self._game.setup)
        for move in moves:
            game.play(move)
        return game

    def puzzle(self) -> Puzzle:
        solution = " ".join([str(move) for move in self._answer])
        return Puzzle({"kind": self._kind, "record": self._bare(self._game.moves).record(), "solution": solution})

    def link(self) -> str:
        """What follows ``#puzzle=``."""
        game, start = self._bare(self._game.moves + self._answer), len(self._game.moves)
        game.tags[_TAG] = f"{self._kind} {start}"
        game.annotate(start, self.question)
        game.annotate(len(game.moves), self.explanation)
        return pack(game)


def read_published(text: str) -> Published:
    """Raises `PatchworkError`, with the cause."""
    if len(text) > MOST_CHARACTERS:
        raise _past_limits()
    game = read_link(text)[0]
    kind, _, start = game.tags.get(_TAG, "").partition(" ")
    if kind not in _KINDS or start not in [str(number) for number in range(len(game.moves))]:
        raise PatchworkError("not_a_puzzle", "the link holds a game, but no puzzle that this version can read")
    notes, at = game.notes, int(start)
    question, explanation = [notes[number].comment if number in notes else "" for number in (at, len(game.moves))]
    return Published(game.copy(at), game.moves[at:], question, explanation, kind == "choice")


def _past_limits() -> PatchworkError:
    limits = {"moves": MOST_MOVES, "question": MOST_QUESTION, "explanation": MOST_EXPLANATION}
    message = "a puzzle can have {moves} moves, a question of {question} characters and an explanation of {explanation}"
    return PatchworkError("puzzle_too_long", message.format(**limits), **limits)
