"""The plainest thing that speaks for a move, which is true of the position itself."""

from game.coach.worth import payback
from game.rules.move import Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import Position
from game.rules.quilt import neighbours


def can_buy(position: Position) -> bool:
    quilt = position.players[position.turn or 0].quilt
    return any(PATCHES[letter].fits(quilt) for letter in position._affordable())


def merit(position: Position, move: Move) -> tuple[str, int]:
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
        if not can_buy(position):
            return "nothing", 0
        return ("pass_leather", 0) if "leather" in amounts else ("pass", amounts["earned"])
    patch = PATCHES[move.patch]
    paid = payback(position, turn, move.patch)
    if "leather" in amounts:
        return "leather", 0
    if paid >= max(6, patch.cost):
        return "payback", paid
    if again:
        return "again", 0
    if after.turn == 1 - turn and not can_buy(after):
        return "denies", 0
    return "covers", patch.size
