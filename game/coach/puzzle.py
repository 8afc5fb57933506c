"""A puzzle: where it starts, and when it is solved or lost. The page needs no search for these."""

from game.coach.findings import Reason
from game.game import Game
from game.rules.move import Move
from game.rules.patches import PATCHES
from game.rules.player import Player
from game.rules.position import Position
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.coach.findings import Fields

KINDS = ("choice", "fit", "seven", "endgame")
HARDEST = 3
_ENOUGH_BUTTONS = 99


class Rival:
    """A decision that is not the answer: its best ``move``, the points that it loses, and the ``reasons``."""

    def __init__(self, text: str) -> None:
        """Reads ``move loss kind,points,patch,count ...``."""
        move, loss, *reasons = text.split()
        self.move, self.loss = Move.parse(move), float(loss)
        parts = [reason.split(",") for reason in reasons]
        self.reasons = [Reason(kind, int(points), patch, int(count)) for kind, points, patch, count in parts]

    @staticmethod
    def text(move: Move, loss: float, reasons: list[Reason]) -> str:
        return " ".join([str(move), str(loss)] + [f"{r.kind},{r.points},{r.patch},{r.count}" for r in reasons])


class Puzzle:
    """It starts where its record ends. A ``fit`` takes only the quilt from there, and has patches to sew on it.

    The page lists hundreds of them, so a row of puzzles.json is read only as far as it is asked for.
    """

    def __init__(self, row: "Fields") -> None:
        self.id: str = row["id"]
        self.kind: str = row["kind"]
        self.difficulty: int = row["difficulty"]
        self._row = row

    @property
    def solution(self) -> list[Move]:
        return [Move.parse(text) for text in self._row["solution"].split()]

    @property
    def rivals(self) -> list[Rival]:
        """For a ``choice``: every other decision, the least bad first."""
        return [Rival(text) for text in self._row.get("rivals", ())]

    def game(self) -> Game:
        """A fresh game at the puzzle's start."""
        game = Game.from_record(self._row["record"])
        return Game.from_position(fitting(game.position, self._row["patches"])) if self.kind == "fit" else game

    def sewn(self, player: int) -> list[Move]:
        """The patches that lie on the player's quilt before the first move of `game`."""
        if self.kind != "fit":
            return []
        game = Game.from_record(self._row["record"])
        return [move for position, move in zip(game.positions, game.moves) if move.patch and position.turn == player]

    def verdict(self, game: Game, player: int) -> "bool | None":
        """After a move: True if it is solved, False if it no longer can be, and None while it goes on."""
        if self.kind == "choice":
            return game.moves[-1].patch == self.solution[0].patch
        return outcome(self.kind, game.position, player)


def fitting(position: Position, patches: str) -> Position:
    """The same quilts, with only these patches. The rival is home, so the mover moves every time."""
    turn = position.turn or 0
    me = Player(position.players[turn].quilt, _ENOUGH_BUTTONS, 0, 0)
    rival = Player(position.players[1 - turn].quilt, 0, 0, LAST_SPACE)
    return Position((rival, me) if turn else (me, rival), patches, turn, bonus=position.bonus, first_home=1 - turn)


def outcome(kind: str, position: Position, player: int) -> "bool | None":
    """True if solved, False if it no longer can be, and None while it goes on."""
    if kind == "fit":
        quilt = position.players[player].quilt
        return True if not position.circle else None if all(PATCHES[x].fits(quilt) for x in position.circle) else False
    if kind == "seven":
        return True if position.bonus == player else None if position.turn == player else False
    return position.winner == player if position.over else None
