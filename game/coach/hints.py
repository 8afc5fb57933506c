"""A good move, with a short reason that is true of the position."""

from game.computer import think
from game.move import Move
from game.patches import LEATHER, PATCHES
from game.position import Position
from game.quilt import neighbours
from game.track import incomes_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def hint(position: Position, ms: float) -> "Iterator[dict[str, object] | None]":
    for thought in think(position, ms=ms):
        yield None
        move = thought.move
    name, count = reason(position, move)
    yield {"move": str(move), "reason": name, "count": count}


def _can_buy(position: Position) -> bool:
    quilt = position.players[position.turn or 0].quilt
    return any(PATCHES[letter].fits(quilt) for letter in position._affordable())


def reason(position: Position, move: Move) -> tuple[str, int]:
    """The name of the weightiest thing that the move does, and the number that goes with it."""
    turn = position.turn or 0
    me, rival = position.players[turn], position.players[1 - turn]
    after, events = position.play(move)
    amounts = {event.kind: event.amount for event in events}
    again = after.turn == turn and after.players[turn].time <= rival.time
    if "bonus" in amounts:
        return "bonus", 0
    if move.patch == LEATHER:
        return "corner" if neighbours(move.squares) & ~me.quilt else "hole", 0
    if move.patch is None:
        if not _can_buy(position):
            return "nothing", 0
        return ("pass_leather", 0) if "leather" in amounts else ("pass", amounts["earned"])
    patch = PATCHES[move.patch]
    payback = patch.income * incomes_left(me.time)
    if "leather" in amounts:
        return "leather", 0
    if payback >= max(6, patch.cost):
        return "payback", payback
    if again:
        return "again", 0
    if after.turn == 1 - turn and not _can_buy(after):
        return "denies", 0
    return "covers", patch.size
