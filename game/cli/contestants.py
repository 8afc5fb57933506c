"""The players of a match: one of our levels, or any program that speaks the engine protocol."""

import contextlib
import os
import queue
import shlex
import shutil
import signal
import subprocess
import threading
import time

from game import Game, PatchworkError, computer_move
from game.computer.expert import warm_up
from game.errors import quoted
from game.levels import LEVEL_NAMES


class ForfeitError(Exception):
    """The player crashed, hung or refused. The message completes "the player ..."."""


def command_words(name: str) -> list[str]:
    """The program and its arguments, or nothing for a level."""
    if name in LEVEL_NAMES:
        return []
    try:
        words = shlex.split(name, posix=os.name != "nt")
    except ValueError as error:
        raise PatchworkError("bad_player", f"cannot read the command '{quoted(name)}': {error}") from None
    if not words or not shutil.which(words[0]):
        raise PatchworkError("bad_player", f"'{quoted(name, 200)}' is neither a level from 1 to 6 nor a program")
    return words


class Level:
    def __init__(self, level: int, ms: int, seed: int) -> None:
        self._level, self._ms, self._seed = level, ms, seed

    def start(self) -> None:
        if self._level == 6:
            warm_up()

    def move(self, game: Game) -> str:
        return str(computer_move(game.position, self._level, self._seed, self._ms))

    def stop(self) -> None:
        """There is nothing to end."""


class Program:
    """An outside engine, started afresh for each game so that a fault costs it only that game."""

    def __init__(self, words: list[str], ms: int, timeout: float) -> None:
        self._words, self._ms, self._timeout = words, ms, timeout
        self._lines: queue.Queue[str | None] = queue.Queue(1000)
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                self._words, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True
            )
        except OSError as error:
            raise ForfeitError(f"could not start: {error.strerror}") from None
        threading.Thread(target=self._listen, args=[self._process], daemon=True).start()
        self._ask("isready", "readyok")

    def move(self, game: Game) -> str:
        moves = "".join(f" {move}" for move in game.moves)
        return self._ask(f"position {game.leather} {game.circle}{moves}\ngo ms {self._ms}", "bestmove")

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is None or process.stdin is None:
            return
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            with process.stdin:
                process.stdin.write(b"quit\n")
            process.wait(0.5)
        with contextlib.suppress(OSError):
            # Its own session holds whatever it started.
            os.killpg(process.pid, signal.SIGKILL) if os.name == "posix" else process.kill()
        process.wait()

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with process.stdout, contextlib.suppress(queue.Full):
            while line := process.stdout.readline(10_000):
                self._lines.put(line.decode(errors="replace"), timeout=self._timeout)
            self._lines.put(None, timeout=self._timeout)

    def _ask(self, question: str, answer: str) -> str:
        assert self._process
        assert self._process.stdin
        deadline = time.monotonic() + self._timeout
        with contextlib.suppress(OSError):  # If it has died, the end of its output says so.
            self._process.stdin.write(question.encode() + b"\n")
            self._process.stdin.flush()
        while (left := deadline - time.monotonic()) > 0:
            try:
                line = self._lines.get(timeout=left)
            except queue.Empty:
                break
            if line is None:
                raise ForfeitError(f"crashed or exited before its {answer}")
            word, *rest = line.split() or [""]
            if word == answer:
                return rest[0] if rest else ""
            if word == "error":
                raise ForfeitError(f"answered '{quoted(line.strip(), 200)}'")
        raise ForfeitError(f"hung: no {answer} within {self._timeout:g} s")


def contestant(name: str, ms: int, seed: int, timeout: float) -> Level | Program:
    words = command_words(name)
    return Program(words, ms, timeout) if words else Level(int(name), ms, seed)
