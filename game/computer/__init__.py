"""The computer player, and its six levels."""

from game.chance import Chance
from game.computer.thought import Thought as Thought
from game.errors import PatchworkError, quoted
from game.levels import CASUAL_LEVELS, LEVELS
from game.move import Move
from game.patches import PATCHES
from game.position import Position, game_is_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.computer.weighing import Weighing as Weighing

DEFAULT_MS = 2000
_LEVEL_4_WHIM = 300
_LEVEL_5_SLICES = 2


def think(position: Position, level: int = 6, seed: int = 0, ms: float = DEFAULT_MS) -> "Iterator[Thought]":
    """Thinks in short slices, and gives its best thought after each. The last one holds its move."""
    if level not in LEVELS:
        raise PatchworkError("bad_level", f"the levels are 1 to 6, not '{quoted(level)}'", value=quoted(level))
    if position.turn is None:
        raise game_is_over()
    chance = Chance(seed + sum([(p.quilt + p.buttons) * 61 + p.time for p in position.players]) % 999_999_937 * 1009)
    if level in CASUAL_LEVELS:
        from game.computer.casual import choose

        move, tenths = choose(position, level, chance)
        yield Thought([move], tenths / 10, 3 if level == 3 else 1, 0)
        return
    from game.computer import expert

    if level == 4:
        yield expert.glance(position, _LEVEL_4_WHIM, chance)
    elif level == 5:
        yield from expert.think_through(position, _LEVEL_5_SLICES)
    else:
        quilt = position.players[position.turn].quilt
        forced = not any(PATCHES[letter].fits(quilt) for letter in position._affordable())
        yield from expert.think_for(position, min(ms, 20) if forced else ms)


def computer_move(position: Position, level: int = 6, seed: int = 0, ms: float = DEFAULT_MS) -> Move:
    """The computer's move. Levels 1 to 5 depend only on the position and the seed; level 6 thinks for ``ms``."""
    for thought in think(position, level, seed, ms):
        move = thought.move
    return move


def analyse(position: Position, played: "Move | None" = None) -> "Weighing":
    """Sets out to weigh every decision in the position, and the move played there, against each other."""
    from game.computer.weighing import Weighing

    if position.turn is None:
        raise game_is_over()
    return Weighing(position, played)


def warm_up() -> None:
    """Builds the search's tables now, so that no timed move has to."""
    from game.computer import expert

    expert.warm_up()
