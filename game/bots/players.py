"""The players of a match: a level, a Python function, or any program that speaks the engine protocol."""

import shutil
import sys
import threading

from game.bots.functions import Bot, ForfeitError, ask, legal, names_a_function
from game.bots.programs import Program, split_command
from game.bots.protocol import stated_lead
from game.computer import SearchCache, think, warm_up
from game.errors import PatchworkError, quoted, wrong_argument
from game.game import Game
from game.levels import CASUAL_LEVELS, LEVEL_NAMES
from game.rules.move import Move

Entrant = int | str | Bot
Answer = tuple[Move, float | None]
"""A legal move, and the final lead that its player expects, if it says."""

_OUR_ENGINE = [sys.executable, "-P", "-m", "game", "engine"]
_TIME_TO_LOAD = 120.0
"""In seconds. A bot's imports can be slow, and are no part of its thinking."""
_TIME_TO_START = 5.0
"""The same, for an outside program."""
_NO_LIMIT = 86_400.0


class Player:
    """One entrant at one table. It raises `ForfeitError`, and can play again afterwards."""

    def begin(self, seed: int) -> None:
        """Get ready for a game."""

    def move(self, game: Game) -> Answer:
        raise NotImplementedError

    def end(self, forfeited: bool) -> None:
        """The game is over."""

    def kill(self) -> None:
        """The match is over. This may come from another thread, at any time."""


class Function(Player):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def move(self, game: Game) -> Answer:
        return ask(self._bot, game.position), None


class Level(Player):
    def __init__(self, level: int, ms: int) -> None:
        self._level, self._ms = level, ms

    def begin(self, seed: int) -> None:
        self._seed, self._cache = seed, SearchCache()
        if self._level not in CASUAL_LEVELS:
            warm_up()

    def move(self, game: Game) -> Answer:
        *_, last = think(game.position, self._level, self._seed, self._ms, memory=self._cache)
        return last.move, stated_lead(last)


class EnginePlayer(Player):
    """An outside program starts afresh for each game. One of ``ours`` lives until it forfeits."""

    def __init__(self, words: list[str], ms: int, timeout: float, ours: bool, level: str = "") -> None:
        self._words, self._ms, self._timeout, self._ours, self._level = words, ms, timeout, ours, level
        self._program: Program | None = None
        self._killed = False
        self._lock = threading.Lock()

    def begin(self, seed: int) -> None:
        self._go = f"go level {self._level} seed {seed}" if self._level in LEVEL_NAMES[:-1] else f"go ms {self._ms}"
        with self._lock:
            if self._killed:
                raise ForfeitError("was stopped")
            program = self._program = self._program or Program(self._words, self._ours)
        program.ask("isready", "readyok", _TIME_TO_LOAD if self._ours else _TIME_TO_START, self._timeout)

    def move(self, game: Game) -> Answer:
        assert self._program
        if not self._ours:
            # Whatever it said after its last answer comes before this one, and is dropped.
            self._program.ask("isready", "readyok", self._ms / 1000, self._timeout)
        # An outside engine may know only the first form of `position`.
        where = [game.position.text()] if self._ours else [game.leather, game.circle, *game.moves]
        question = f"position {' '.join(map(str, where))}\n{self._go}"
        move, lead = self._program.ask(question, "bestmove", self._ms / 1000, self._timeout)
        return legal(move, game.position), lead

    def end(self, forfeited: bool) -> None:
        if self._program and (forfeited or not self._ours):
            self._program.quit()
            if forfeited and not self._killed:
                sys.stderr.write(self._program.last_errors())
            self._program = None

    def kill(self) -> None:
        with self._lock:
            self._killed, program = True, self._program
        if program:
            program.kill()


def name_of(entrant: Entrant) -> str:
    return getattr(entrant, "__name__", type(entrant).__name__) if callable(entrant) else str(entrant)


def is_level(entrant: Entrant) -> bool:
    return not callable(entrant) and str(entrant) in LEVEL_NAMES


def player_for(entrant: Entrant, ms: int, timeout: float, alone: bool) -> Player:
    """A level thinks in this process if its game is ``alone``, and otherwise in one of its own."""
    if callable(entrant):
        return Function(entrant)
    if not isinstance(entrant, int | str):
        raise wrong_argument("a player", "a level, a function or a command line", entrant)
    name = str(entrant)
    if is_level(name):
        return Level(int(name), ms) if alone else EnginePlayer(_OUR_ENGINE, ms, _NO_LIMIT, True, name)
    if names_a_function(name):
        return EnginePlayer([*_OUR_ENGINE, name], ms, timeout, True)
    try:
        words = split_command(name)
    except ValueError as error:
        raise PatchworkError("bad_player", f"cannot read the command '{quoted(name)}': {error}") from None
    if not words or not shutil.which(words[0]):
        message = f"'{quoted(name, 200)}' is neither a level from 1 to 6, nor module:function, nor a program"
        raise PatchworkError("bad_player", message)
    return EnginePlayer(words, ms, timeout, False)
