"""The computer player. `think` and `analyse` are its doors, and every submodule is private."""

from game.chance import Chance
from game.computer.memory import Memory as Memory
from game.computer.thought import Thought as Thought
from game.errors import PatchworkError, quoted, whole, wrong_argument
from game.levels import GLANCE, LEVELS, MOST_DIAL, NOTCHES, RULES, SEARCH, TABLE
from game.rules.move import Move
from game.rules.position import Position, check_position, game_is_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.computer.weighing import Weighing as Weighing

DEFAULT_MS = 2000
_DIAL_STREAM = 1 << 40
"""Added to the seed, so that how hard the dial looks has nothing to do with what it then misjudges."""


def think(
    position: Position,
    level: int = 6,
    seed: int = 0,
    ms: float = DEFAULT_MS,
    dial: "int | None" = None,
    memory: "Memory | None" = None,
) -> "Iterator[Thought]":
    """Thinks in short slices, and gives its best thought after each. The last one holds its move.

    A ``dial``, in hundredths of a level, takes the level's place. Level 6 carries on from what is in the ``memory``.
    """
    if level not in LEVELS:
        raise PatchworkError("bad_level", f"the levels are 1 to 6, not '{quoted(level)}'", value=quoted(level))
    if dial is not None and not 0 <= dial <= MOST_DIAL:
        raise PatchworkError("bad_dial", f"the dial runs from 0 to {MOST_DIAL}, not '{quoted(dial)}'")
    if position.turn is None:
        raise game_is_over()
    seed += sum([(p.quilt + p.buttons) * 61 + p.time for p in position.players]) % 999_999_937 * 1009
    if dial is not None:
        # Between two levels it gives some decisions the care of the higher one, and the rest that of the lower.
        level = (dial + Chance(seed + _DIAL_STREAM).below(NOTCHES)) // NOTCHES
    habits, chance = TABLE[int(level)], Chance(seed)
    if habits.way == RULES:
        from game.computer.casual import choose

        move, tenths = choose(position, habits, chance)
        yield Thought([move], tenths / 10, habits.depth, 0)
        return
    from game.computer import expert

    if habits.way == GLANCE:
        yield expert.glance(position, habits, chance)
    elif habits.way == SEARCH:
        yield from expert.think_through(position, habits, chance)
    else:
        yield from expert.think_for(position, ms, memory)


def computer_move(position: Position, level: int = 6, seed: int = 0, ms: float = DEFAULT_MS) -> Move:
    """The computer's move. Levels 1 to 5 depend only on the position and the seed; level 6 thinks for ``ms``."""
    check_position(position)
    if not (isinstance(ms, (int, float)) or hasattr(ms, "__float__")):
        raise wrong_argument("ms", "a number of milliseconds", ms)
    seed = whole("seed", seed)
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
