"""Speak the engine protocol on standard input and output."""

import argparse
import sys
from collections.abc import Iterator

from game import PatchworkError, Position
from game.cli.numbers import MOST_MS, MOST_SEED, whole_number
from game.computer import think
from game.computer.expert import warm_up
from game.computer.thought import Thought
from game.errors import quoted
from game.levels import LEVELS

_LONGEST_LINE = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(args: argparse.Namespace) -> int:
    warm_up()
    engine = Engine()
    while data := sys.stdin.buffer.readline(_LONGEST_LINE + 1):
        line = data.decode("utf-8-sig", "replace")
        while len(data) > _LONGEST_LINE and not data.endswith(b"\n"):
            data = sys.stdin.buffer.readline(_LONGEST_LINE + 1)
        if line.split() == ["quit"]:
            break
        for answer in engine.answer(line):
            print(answer, flush=True)
    return 0


class Engine:
    def __init__(self) -> None:
        self._position: Position | None = None

    def answer(self, line: str) -> Iterator[str]:
        command, *words = line.split() or [""]
        if command == "position":
            self._position = None
        try:
            if len(line) > _LONGEST_LINE:
                yield f"error a line can be at most {_LONGEST_LINE} characters long"
            elif command == "position":
                self._position = _read_position(words)
            elif command == "go":
                yield from self._go(words)
            elif command == "isready" and not words:
                yield "readyok"
            elif command:
                yield f"error '{quoted(line.strip())}' is not a command; they are isready, position, go and quit"
        except (PatchworkError, argparse.ArgumentTypeError) as error:
            yield f"error {error}"

    def _go(self, words: list[str]) -> Iterator[str]:
        if self._position is None:
            raise PatchworkError("no_position", "no position is set")
        match words:
            case ["ms", ms]:
                thoughts = think(self._position, ms=whole_number(0, MOST_MS)(ms))
            case ["level", level]:
                thoughts = think(self._position, whole_number(1, LEVELS[-1])(level))
            case ["level", level, "seed", seed]:
                thoughts = think(
                    self._position, whole_number(1, LEVELS[-1])(level), whole_number(-MOST_SEED, MOST_SEED)(seed)
                )
            case _:
                raise PatchworkError("bad_go", "write 'go ms N' or 'go level N [seed S]'")
        last = next(thoughts)
        for thought in thoughts:
            if thought.depth > last.depth:
                yield _info(last)
            last = thought
        yield _info(last)
        yield f"bestmove {last.move}"


def _info(thought: Thought) -> str:
    lead = round(thought.lead) if thought.exact else thought.lead
    return f"info depth {thought.depth} nodes {thought.nodes} lead {lead:.1f} line {' '.join(map(str, thought.line))}"


def _read_position(words: list[str]) -> Position:
    if len(words) < 2:
        raise PatchworkError("bad_position", "write 'position LEATHER CIRCLE MOVE MOVE ...'")
    if words[0] not in ("20", "26"):
        raise PatchworkError("bad_leather", f"the leather layout is 20 or 26, not '{quoted(words[0])}'")
    position = Position.start(words[1], int(words[0]))
    for number, move in enumerate(words[2:], 1):
        try:
            position = position.after(move)
        except PatchworkError as error:
            raise PatchworkError(error.code, f"move {number}: {error}") from None
    return position
