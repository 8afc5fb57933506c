"""The other side of the engine protocol: a program that we start, question and end."""

import collections
import contextlib
import math
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
import time
from typing import IO

from game.bots.functions import ForfeitError
from game.bots.protocol import LONGEST_LINE
from game.errors import printable, quoted

MOST_ALLOWANCES = 10
"""However much it says, a program must answer within this many times its allowance."""
_POLL_SECONDS = 0.1
_ERROR_LINES = 40
"""How many lines of standard error are shown after a forfeit."""


def split_command(command: str, windows: bool = os.name == "nt") -> list[str]:
    """On Windows a backslash is part of a path, and only double quotes group."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    return list(words)


class Program:
    """A running engine. `kill` may come from another thread."""

    def __init__(self, words: list[str], ours: bool) -> None:
        """One of ``ours`` is a Python that imports what we can, and shares our standard error."""
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))} if ours else None
        pipe = subprocess.PIPE
        try:
            # Its own session holds whatever it starts, and keeps Ctrl+C for us.
            self._process = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=None if ours else pipe, env=environment, start_new_session=True
            )
        except OSError as error:
            raise ForfeitError(f"could not start: {error.strerror}") from None
        self._ended = False
        self._lines: queue.Queue[str | None] = queue.Queue(1000)
        self._errors: collections.deque[bytes] = collections.deque(maxlen=_ERROR_LINES)
        self._error_reader = threading.Thread(target=self._keep_errors, args=[self._process.stderr], daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def ask(self, question: str, answer: str, thinking: float, silence: float) -> tuple[str, float | None]:
        """The word after ``answer``, and the last lead that was stated.

        It may think for ``thinking`` seconds, and then be silent for ``silence``. Any line ends a silence.
        """
        self._send(question)
        heard = started = time.monotonic()
        limit, lead = started + MOST_ALLOWANCES * (thinking + silence), None
        while heard < limit:
            line = self._next_line(max(heard, started + thinking) + silence)
            if not line:
                raise ForfeitError(
                    self._exit_fault(answer, line is None) or f"hung: no {answer}, and silent for {silence:g} s"
                )
            heard = time.monotonic()
            word, *rest = line.split() or [""]
            if word == answer:
                return rest[0] if rest else "", lead
            if word == "error":
                raise ForfeitError(_error_fault(line.strip()))
            if word == "info" and "lead" in rest[:-1]:
                lead = _number(rest[rest.index("lead") + 1])
        raise ForfeitError(f"hung: it kept talking, but gave no {answer} in {limit - started:g} s")

    def _next_line(self, deadline: float) -> str | None:
        """Empty at the deadline, and None at the end. A child may hold the output open after its parent has crashed."""
        while True:
            crashed = self._process.poll()
            try:
                return self._lines.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                if crashed or time.monotonic() > deadline:
                    return None if crashed else ""

    def _exit_fault(self, answer: str, ended: bool) -> str:
        try:
            status = self._process.wait(1 if ended else 0)
        except subprocess.TimeoutExpired:
            return f"closed its output before its {answer}" if ended else ""
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        return f"{'crashed' if status else 'crashed or exited'} with {how} before its {answer}"

    def quit(self) -> None:
        self._send("quit")
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            if self._process.stdin:
                self._process.stdin.close()
            self._process.wait(0.5)
        self.kill()

    def kill(self) -> None:
        if not self._ended:
            self._ended = True
            with contextlib.suppress(OSError):
                if sys.platform == "win32":
                    subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def last_errors(self) -> str:
        """The end of its standard error, once it has ended."""
        self._error_reader.join(1)
        return "".join(printable(line.decode(errors="replace")).rstrip() + "\n" for line in list(self._errors))

    def _send(self, text: str) -> None:
        with contextlib.suppress(OSError, ValueError):  # If it has died, the end of its output says so.
            if self._process.stdin:
                self._process.stdin.write(text.encode() + b"\n")
                self._process.stdin.flush()

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            while not self._ended and (line := stream.readline(LONGEST_LINE)):
                self._queue_line(line.decode(errors="replace"))
        self._queue_line(None)

    def _queue_line(self, line: str | None) -> None:
        """A program that floods its output is made to wait, for as long as it lives."""
        while True:
            try:
                return self._lines.put(line, timeout=1)
            except queue.Full:
                if self._ended:
                    return None

    def _keep_errors(self, stream: IO[bytes] | None) -> None:
        if stream:
            with stream:
                while line := stream.readline(1000):
                    self._errors.append(line)


def _error_fault(line: str) -> str:
    own = line.removeprefix("error the player ")
    return quoted(own, 400) if own != line else f"answered '{quoted(line, 200)}'"


def _number(text: str) -> float | None:
    try:
        return float(text) if math.isfinite(float(text)) else None
    except ValueError:
        return None
