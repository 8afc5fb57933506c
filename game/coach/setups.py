"""A puzzle's starting position, and when it is solved or lost. The page needs no search for these."""

from game.game import Game
from game.patches import PATCHES
from game.player import Player
from game.position import Position
from game.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def set_up(puzzle: "dict[str, Any]") -> Game:
    """The game that leads to the puzzle. For ``fit``, its last position is replaced by one with only the patches."""
    game = Game.from_record(puzzle["record"])
    if puzzle["kind"] == "fit":
        position = game.position
        turn = position.turn or 0
        me = Player(position.players[turn].quilt, 99, 0, 0)
        rival = Player(position.players[1 - turn].quilt, 0, 0, LAST_SPACE)
        game.positions[-1] = Position(
            (rival, me) if turn else (me, rival), puzzle["patches"], turn, bonus=position.bonus
        )
    return game


def outcome(kind: str, position: Position, player: int) -> "bool | None":
    """True if solved, False if it no longer can be, and None while it goes on."""
    if kind == "fit":
        quilt = position.players[player].quilt
        return True if not position.circle else None if all(PATCHES[x].fits(quilt) for x in position.circle) else False
    if kind == "seven":
        return True if position.bonus == player else None if position.turn == player else False
    return position.winner == player if position.over else None
