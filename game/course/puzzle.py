"""A question about a position: a puzzle, a step of a lesson, or a puzzle that somebody published.

docs/reference/lessons.md describes the fields. Judging an answer needs no search.
"""

from game.game import Game
from game.rules.move import Move
from game.rules.patches import PATCHES
from game.rules.player import Player
from game.rules.position import Position
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENOUGH_BUTTONS = 99


def _moves(text: str) -> list[Move]:
    return [Move.parse(word) for word in text.split()]


class WrongAnswer:
    """A ``move`` that is not the answer, the points that it loses, and the ``replies`` that are likely to follow."""

    def __init__(self, text: str) -> None:
        loss, _, line = text.partition(" ")
        moves = _moves(line)
        self.loss, self.move, self.replies = float(loss), moves[0], moves[1:]


class Puzzle:
    """It starts where its record ends. A ``fit`` takes only the quilt from there, and has patches to sew on it."""

    def __init__(self, fields: "dict[str, Any]") -> None:
        self.id: str = fields.get("id", "")
        self.kind: str = fields["kind"]
        self.theme: str = fields.get("theme", "")
        self.rating: int = fields.get("rating", 0)
        self.solution = _moves(fields.get("solution", ""))
        self.replies = _moves(fields.get("replies", ""))
        """What is likely to follow the solution of a ``choice``."""
        self.places = _moves(fields.get("places", ""))
        """For a ``place``: every move that is right."""
        self.why: "dict[str, Any]" = fields.get("why", {})
        """The ``key`` of the sentence that explains the solution, and its values."""
        self.wrong = [WrongAnswer(text) for text in fields.get("wrong", ())]
        """The first is the tempting one, with which the theme's explanation compares the solution."""
        self._source = Game.from_record(fields["record"])
        self._patches: str = fields.get("patches", "")

    def game(self) -> Game:
        """A fresh game at the puzzle's start."""
        if self.kind == "fit":
            return Game.from_position(with_only(self._source.position, self._patches))
        return self._source.copy()

    def sewn(self, player: int) -> list[Move]:
        """The patches that lie on the player's quilt before the first move of `game`."""
        played = zip(self._source.positions, self._source.moves) if self.kind == "fit" else ()
        return [move for position, move in played if move.patch and position.turn == player]

    def verdict(self, played: list[Move], position: Position, player: int) -> "bool | None":
        """After the moves ``played``: True if it is solved, False if it no longer can be, and None while it goes on."""
        if self.kind == "choice":
            return played[0].patch == self.solution[0].patch
        if self.kind == "place":
            return played[0] in self.places
        if self.kind == "line":
            if played != self.solution[: len(played)]:
                return False
            return True if len(played) == len(self.solution) else None
        return outcome(self.kind, position, player)


def with_only(position: Position, patches: str) -> Position:
    """The same quilts, with only these patches. The opponent is home, so the mover moves every time."""
    turn = position.turn or 0
    me = Player(position.players[turn].quilt, _ENOUGH_BUTTONS, 0, 0)
    opponent = Player(position.players[1 - turn].quilt, 0, 0, LAST_SPACE)
    players = (opponent, me) if turn else (me, opponent)
    return Position(players, patches, turn, bonus=position.bonus, first_home=1 - turn)


def outcome(kind: str, position: Position, player: int) -> "bool | None":
    """For a ``fit``, ``seven`` or ``endgame``: True if solved, False if it no longer can be, None while it goes on."""
    if kind == "fit":
        if not position.circle:
            return True
        quilt = position.players[player].quilt
        return None if all([PATCHES[letter].fits(quilt) for letter in position.circle]) else False
    if kind == "seven":
        if position.bonus == player:
            return True
        return None if position.turn == player else False
    return position.winner == player if position.over else None
