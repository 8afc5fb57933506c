"""A match on seeded circles, each played from both sides."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable, Iterator

from game.bots.functions import ForfeitError
from game.bots.numbers import MOST_MS
from game.bots.players import Entrant, Player, is_level, name_of, player_for
from game.bots.results import MatchGame, MatchResult
from game.chance import SeededRandom
from game.computer import DEFAULT_MS
from game.errors import PatchworkError, check_ms, whole, wrong_argument
from game.game import Game
from game.records.record import MAX_NAME, SIDES
from game.rules.circle import shuffled_circle
from game.rules.track import leather_spaces

DEFAULT_TIMEOUT = 30.0
MOST_JOBS = 1024
MOST_ELO = 1000
_GAMES, _GAMES_IN_A_TEST = 20, 20_000


def match(
    a: Entrant,
    b: Entrant,
    games: int | None = None,
    *,
    seed: int = 0,
    ms: int = DEFAULT_MS,
    leather: int = 20,
    jobs: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    sprt: tuple[float, float] | None = None,
    on_game: Callable[[MatchGame], object] | None = None,
) -> MatchResult:
    """Play a match. A player is a level, a function from position to move, ``"module:function"``, or a command line.

    A function is called in this process, so it can be a lambda or a notebook's, and has no time limit. ``games`` is 20,
    or at most 20,000 with ``sprt``: two differences in Elo to decide between, stopping as soon as that can be done.
    ``on_game`` is given each game in turn. Ctrl+C ends the match, and gives the games so far.
    """
    games = count_games(games, sprt)
    _check_options(ms, jobs, timeout, sprt)
    leather_spaces(leather)
    jobs = min(jobs, games)
    tables = [_Table([a, b], whole("seed", seed), leather, int(ms), timeout, jobs == 1) for _ in range(jobs)]
    result, waiting = MatchResult([name_of(a), name_of(b)], sprt and (sprt[0], sprt[1])), dict[int, MatchGame]()

    def report(played: MatchGame) -> None:
        result.add(played)
        if on_game:
            on_game(played)
        if sprt and len(result.games) == sum(result.forfeits) == _GAMES < games:
            # Forfeits count for nothing, so the test would never end.
            raise PatchworkError("bad_player", f"the first {_GAMES} games were all forfeited; {played.forfeit}")

    try:
        tables[0].check_entrants()
        for played in map(tables[0].play, range(1, games + 1)) if jobs == 1 else _at_once(tables, games):
            # In order, so that a sequential test stops at the same game however many are played at once.
            waiting[played.number] = played
            while len(result.games) + 1 in waiting and not result.verdict:
                report(waiting.pop(len(result.games) + 1))
            if result.verdict:
                break
    except KeyboardInterrupt:
        result.interrupted = True
    finally:
        for table in tables:
            table.close()
    for number in sorted(waiting) if result.interrupted else []:
        report(waiting[number])
    return result


def count_games(games: int | None, sprt: object) -> int:
    games = (_GAMES_IN_A_TEST if sprt else _GAMES) if games is None else whole("games", games)
    if games < 2 or games % 2:
        raise PatchworkError(
            "odd_games", "the games must be an even number from 2: each circle is played from both sides"
        )
    return games


def _check_options(ms: int, jobs: int, timeout: float, sprt: tuple[float, float] | None) -> None:
    check_ms(ms)
    if ms > MOST_MS:
        raise wrong_argument("ms", f"at most {MOST_MS}", ms)
    if not 1 <= whole("jobs", jobs) <= MOST_JOBS:
        raise wrong_argument("jobs", f"from 1 to {MOST_JOBS}", jobs)
    if not (isinstance(timeout, int | float) and 0 < timeout <= 86_400):
        raise wrong_argument("timeout", "a number of seconds above 0 and up to 86400", timeout)
    match sprt:
        case None:
            pass
        case [int() | float() as low, int() | float() as high] if -MOST_ELO <= low < high <= MOST_ELO:
            pass
        case _:
            message = f"a sequential test takes two differences in Elo from -{MOST_ELO} to {MOST_ELO}, the lower first"
            raise PatchworkError("bad_argument", message, name="sprt")


class _Table:
    """Two players, who play one game at a time."""

    def __init__(self, entrants: list[Entrant], seed: int, leather: int, ms: int, timeout: float, alone: bool) -> None:
        self._entrants, self._seed, self._leather = entrants, seed, leather
        self._players: list[Player] = [player_for(entrant, ms, timeout, alone) for entrant in entrants]
        self.closed = False

    def check_entrants(self) -> None:
        """A player that cannot start is a mistake in the command, and not a lost game."""
        for name, entrant, player in zip("AB", self._entrants, self._players, strict=True):
            if not is_level(entrant):
                try:
                    player.begin(0)
                except ForfeitError as error:
                    player.end(True)
                    raise PatchworkError("bad_player", f"player {name} {error}") from None

    def play(self, number: int) -> MatchGame:
        seed = SeededRandom(self._seed * 1_000_003 + (number - 1) // 2).below(1 << 48)
        game = Game(shuffled_circle(seed), self._leather, {"Seed": str(seed)})
        played = MatchGame(number, game)
        for side, entrant in enumerate(self._entrants):
            tag, name = SIDES[played.seat(side)], name_of(entrant)
            game.tags |= {tag: f"Level {name}", f"{tag}Level": name} if is_level(entrant) else {tag: name[:MAX_NAME]}
        try:
            for side in range(2):
                self._players[side].begin(seed)
            while game.position.turn is not None:
                side, started = played.seat(game.position.turn), time.perf_counter()
                move, value = self._players[side].move(game)
                played.ms.append(1000 * (time.perf_counter() - started))
                played.values.append(value)
                game.play(move)
        except ForfeitError as error:
            played.forfeit = f"game {number}, move {len(game.moves) + 1}: {'AB'[side]} {error}"
            game.resign(played.seat(side))
        for side, player in enumerate(self._players):
            player.end(bool(played.forfeit) and side != played.winner)
        return played

    def close(self) -> None:
        self.closed = True
        for player in self._players:
            player.kill()


def _at_once(tables: list[_Table], games: int) -> Iterator[MatchGame]:
    """A thread for each table. They only wait: the players think in processes of their own."""
    numbers, lock = iter(range(1, games + 1)), threading.Lock()
    done: queue.Queue[MatchGame | BaseException] = queue.Queue()

    def host(table: _Table) -> None:
        try:
            while not table.closed:
                with lock:
                    number = next(numbers, 0)
                if not number:
                    break
                done.put(table.play(number))
        except BaseException as error:
            done.put(error)

    for table in tables:
        threading.Thread(target=host, args=[table], daemon=True).start()
    while games:
        with contextlib.suppress(queue.Empty):
            played = done.get(timeout=0.2)  # On Windows, Ctrl+C cannot break a wait that has no limit.
            if isinstance(played, BaseException):
                raise played
            games -= 1
            yield played
