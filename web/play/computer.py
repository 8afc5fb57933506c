"""The computer's seat."""

from game.levels import dial_of
from game.records.record import SIDES
from web.play.play import Seat
from web.store.save import level_of
from web.worker.messages import MoveJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Move, Position
    from web.platform.timers import Time
    from web.play.engine_pool import EnginePool, QueuedJob
    from web.play.play import Play
    from web.store.settings import Settings

# How long a person is given to follow the move before, at the normal pace: their own, and the computer's.
_AFTER_A_PERSON_MS, _AFTER_ITSELF_MS = 450, 1300
_QUICKEST_WATCHED_PACE = 0.15
_WARM_UP_MS = 250


class Computer(Seat):
    def __init__(self, play: "Play", player: int, engines: "EnginePool", settings: "Settings", time: "Time") -> None:
        super().__init__(play, player)
        self.level, self.dial = level_of(play.game, player), dial_of(play.game.tags.get(SIDES[player] + "Dial", ""))
        self.client = engines.for_level(self.level, self.dial)
        self._settings, self._time = settings, time
        self._queued: QueuedJob | None = None
        self._asked_at = 0.0
        self._timer, self._warmer = time.timer(), time.timer()
        # The worker starts ahead of its first turn, but not while the table is still being painted.
        if not play.game.over:
            self._warmer.start(_WARM_UP_MS, self.client.start)

    def status(self) -> str:
        return "status.paused" if self.play.paused else "status.thinking"

    def job(self, position: "Position") -> MoveJob:
        seed = int(self.play.game.tags.get("Seed", "0"))
        return MoveJob(position, self.level, seed, 1000 * int(self._settings.seconds), self.dial)

    def prompt(self) -> None:
        self._forget()
        if self.play.mover is self and not self.play.paused:
            self._asked_at = self._time.steady()
            self._queued = self.client.ask(self.job(self.play.game.position), self._answered)

    def close(self) -> None:
        self._forget()
        self._warmer.stop()

    def _forget(self) -> None:
        self._timer.stop()
        if self._queued:
            self._queued.cancel()
        self._queued = self.intention = None

    def _answered(self, move: "Move") -> None:
        """Shows its choice, and plays it once a person has had time to follow the move before."""
        play, pace = self.play, self._settings.pace
        game = play.game
        if not game.moves:
            pause = 0.0
        elif not play.people:
            pause = _AFTER_ITSELF_MS * max(_QUICKEST_WATCHED_PACE, pace)
        else:
            pause = (_AFTER_ITSELF_MS if game.positions[-2].turn == self.player else _AFTER_A_PERSON_MS) * pace
        self.intention, self.light = move, bool(self._queued and self._queued.light)
        self._timer.start(max(0, self._asked_at + pause - self._time.steady()), lambda: play.move(move))
