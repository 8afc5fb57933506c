"""The computer player. Callers use `think` and `analyse`, and every submodule is private."""

from game.chance import SeededRandom
from game.computer.cache import SearchCache as SearchCache
from game.computer.result import SearchResult as SearchResult
from game.errors import PatchworkError, quoted, whole, wrong_argument
from game.levels import LEVELS, MOST_DIAL, NOTCHES, RULES, SEARCH, STATIC, TABLE
from game.rules.move import Move
from game.rules.position import Position, check_position, game_is_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.computer.move_analysis import MoveAnalysis as MoveAnalysis

DEFAULT_MS = 2000
_DIAL_STREAM = 1 << 40
"""Added to the seed, so that how hard the dial looks has nothing to do with what it then misjudges."""


def think(
    position: Position,
    level: int = 6,
    seed: int = 0,
    ms: float = DEFAULT_MS,
    dial: "int | None" = None,
    memory: "SearchCache | None" = None,
) -> "Iterator[SearchResult]":
    """Thinks in short slices, and gives its best result so far after each. The last one holds its move.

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
        level = (dial + SeededRandom(seed + _DIAL_STREAM).below(NOTCHES)) // NOTCHES
    settings, random = TABLE[int(level)], SeededRandom(seed)
    if settings.way == RULES:
        from game.computer.casual import choose

        move, tenths = choose(position, settings, random)
        yield SearchResult([move], tenths / 10, settings.depth, 0)
        return
    from game.computer import expert

    if settings.way == STATIC:
        yield expert.choose_static(position, settings, random)
    elif settings.way == SEARCH:
        yield from expert.think_to_depth(position, settings, random)
    else:
        yield from expert.think_for(position, ms, memory)


def computer_move(position: Position, level: int = 6, seed: int = 0, ms: float = DEFAULT_MS) -> Move:
    """The computer's move. Levels 1 to 5 depend only on the position and the seed; level 6 thinks for ``ms``."""
    check_position(position)
    if not (isinstance(ms, (int, float)) or hasattr(ms, "__float__")):
        raise wrong_argument("ms", "a number of milliseconds", ms)
    seed = whole("seed", seed)
    for result in think(position, level, seed, ms):
        move = result.move
    return move


def analyse(position: Position, played: "Move | None" = None) -> "MoveAnalysis":
    """An analysis, not yet begun, that compares every decision in the position and the move played there."""
    from game.computer.move_analysis import MoveAnalysis

    if position.turn is None:
        raise game_is_over()
    return MoveAnalysis(position, played)


def warm_up() -> None:
    """Builds the search's tables now, so that no timed move has to."""
    from game.computer import expert

    expert.warm_up()
