"""The engine's side of the protocol. docs/reference/engine-protocol.md describes it."""

import contextlib
import sys
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from game.bots.functions import Bot, ForfeitError, ask
from game.bots.numbers import MOST_MS, MOST_SEED, read_number
from game.bots.streams import private_output
from game.computer import DEFAULT_MS, SearchCache, SearchResult, think
from game.errors import PatchworkError, plain, quoted, wrong_argument
from game.levels import LEVELS
from game.rules.position import Position, game_is_over

LONGEST_LINE = 10_000
_MOST_BYTES = 4 * LONGEST_LINE + 8
"""More than a line of that many characters can take, with a byte-order mark and its ending."""
_FIELDS = 7


def run_engine(bot: Bot) -> None:
    """Speak the engine protocol on standard input and output, with a function from a position to a move.

    What the function prints goes to standard error, so that it cannot disturb the protocol.
    """
    if not callable(bot):
        raise wrong_argument("bot", "a function from a position to a move", bot)
    with private_output() as output:
        answer_commands(CommandHandler(bot), output)


def answer_commands(engine: "CommandHandler", output: TextIO) -> None:
    """Until ``quit``, or until either stream is closed."""
    with contextlib.suppress(OSError):
        for line in _lines(sys.stdin.buffer):
            if len(line) <= LONGEST_LINE and line.split() == ["quit"]:
                break
            for answer in engine.answer(line):
                print(answer, file=output, flush=True)


def _lines(stream: BinaryIO) -> Iterator[str]:
    """Of a line that is too long, enough is kept to show that it is."""
    while data := stream.readline(_MOST_BYTES):
        line = data.decode("utf-8-sig", "replace")
        if data.endswith(b"\n"):
            line = line.removesuffix("\n").removesuffix("\r")
        while data and not data.endswith(b"\n"):
            data = stream.readline(_MOST_BYTES)
        yield line


class CommandHandler:
    """Answers with the bot's moves, or else with the computer's."""

    def __init__(self, bot: Bot | None = None) -> None:
        self._bot = bot
        self._position: Position | None = None
        self._cache = SearchCache()

    def answer(self, line: str) -> Iterator[str]:
        command, *words = line.split() or [""]
        if command == "position" or len(line) > LONGEST_LINE:
            self._position = None
        try:
            if len(line) > LONGEST_LINE:
                yield f"error a line can be at most {LONGEST_LINE} characters long"
            elif command == "position":
                self._position = _read_position(words)
            elif command == "go":
                yield from self._go(words)
            elif command == "isready" and not words:
                yield "readyok"
            elif command:
                yield f"error '{quoted(line.strip())}' is not a command; they are isready, position, go and quit"
        except PatchworkError as error:
            yield f"error {error}"
        except ForfeitError as error:
            yield f"error the player {plain(str(error))}"

    def _go(self, words: list[str]) -> Iterator[str]:
        if self._position is None:
            raise PatchworkError("no_position", "no position is set")
        level, seed, ms = _read_go(words)
        if self._position.over:
            raise game_is_over()
        if self._bot:
            yield f"bestmove {ask(self._bot, self._position)}"
            return
        results = think(self._position, level, seed, ms, memory=self._cache)
        last = next(results)
        for result in results:
            if result.depth > last.depth:
                yield _info(last)
            last = result
        yield _info(last)
        yield f"bestmove {last.move}"


def stated_lead(result: SearchResult) -> float:
    """An exact lead holds a fraction for who wins a tie, which is no part of the score."""
    return float(round(result.lead)) if result.exact else round(result.lead, 1)


def _info(result: SearchResult) -> str:
    line = " ".join(map(str, result.line))
    return f"info depth {result.depth} nodes {result.nodes} lead {stated_lead(result):.1f} line {line}"


def _read_go(words: list[str]) -> tuple[int, int, int]:
    """The level, the seed and the time."""
    match words:
        case ["ms", ms]:
            return LEVELS[-1], 0, read_number(ms, 0, MOST_MS)
        case ["level", level]:
            return read_number(level, 1, LEVELS[-1]), 0, DEFAULT_MS
        case ["level", level, "seed", seed]:
            return read_number(level, 1, LEVELS[-1]), read_number(seed, -MOST_SEED, MOST_SEED), DEFAULT_MS
    raise PatchworkError("bad_go", "write 'go ms N' or 'go level N [seed S]'")


def _read_position(words: list[str]) -> Position:
    if len(words) < 2:
        raise PatchworkError("bad_position", "write 'position LEATHER CIRCLE MOVE ...' or 'position TEXT MOVE ...'")
    if words[0] == "text":
        words = words[1:]
    if "/" in words[0]:
        position, moves = Position.from_text(" ".join(words[:_FIELDS])), words[_FIELDS:]
    elif words[0] in ("20", "26") and len(words) > 1:
        position, moves = Position.start(words[1], int(words[0])), words[2:]
    else:
        raise PatchworkError("bad_leather", f"the leather layout is 20 or 26, not '{quoted(words[0])}'")
    for number, move in enumerate(moves[1:] if moves[:1] == ["moves"] else moves, 1):
        try:
            position = position.after(move)
        except PatchworkError as error:
            raise PatchworkError(error.code, f"move {number}: {error}") from None
    return position
