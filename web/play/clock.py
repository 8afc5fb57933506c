"""A game's two clocks. The record holds the time left after each move, and the save how long this turn has taken."""

from web.platform.loop import UNCHANGED
from web.store.save import COMPUTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.browser import Platform
    from web.store.save import Save

FREE_MOVES = 2
"""The clocks start once each player has moved, so nobody loses on time before sitting down."""
TICK_MS = 100
"""Times are kept to this, rounded down."""
_PART = "clock"


class Stopwatch:
    """Ignores a change of the device's date, except while the page is hidden: a sleeping device has no other clock."""

    def __init__(self, platform: "Platform", ms: float = 0) -> None:
        self._time, self._device = platform.time, platform.device
        self._ms, self._last = ms, self._look()

    def _look(self) -> tuple[float, int, bool]:
        return self._time.steady(), self._time.now(), self._device.is_hidden()

    def read(self) -> int:
        (steady, date, hidden), now = self._last, self._look()
        self._ms += max(now[0] - steady, now[1] - date if hidden or now[2] else 0)
        self._last = now
        return int(self._ms)


class Clock:
    """It changes the save, and leaves the writing to its `Play`."""

    def __init__(self, save: "Save", platform: "Platform", run_out: "Callable[[], bool]") -> None:
        """``run_out`` is called at zero, and says whether that has ended the game."""
        self._save, self._platform, self._run_out = save, platform, run_out
        self._timer = platform.time.timer()
        self._watch: Stopwatch | None = None
        self._used = 0
        self._noted: object = None
        self.paused = False

    @property
    def running(self) -> "int | None":
        """The player whose time is going, or would be but for a pause. The computer is never on the clock."""
        game = self._save.game
        if game.over or len(game.moves) < FREE_MOVES or self._save.seats[game.position.turn or 0] == COMPUTER:
            return None
        return game.position.turn

    @property
    def may_pause(self) -> bool:
        return self.running is not None and not self._save.remote

    @property
    def used(self) -> int:
        """Milliseconds of this turn."""
        return self._watch.read() if self._watch else self._used

    def left(self, player: int) -> int:
        """Milliseconds. Below zero, it is how long ago they ran out."""
        game = self._save.game
        if game.out_of_time == player:
            return 0
        return (game.time_left(player) or 0) - (self.used if player == self.running else 0)

    @property
    def has_run_out(self) -> bool:
        player = self.running
        return player is not None and self.left(player) <= 0

    def left_after_move(self) -> int:
        """What the record is to say of the move that is about to be made."""
        game, player = self._save.game, self._save.game.position.turn or 0
        control = game.time_control
        increment = 1000 * control.increment if control and self.running is not None else 0
        return max(0, self.left(player)) // TICK_MS * TICK_MS + increment

    def set(self, used: int = 0, paused: bool = False) -> None:
        """With no arguments, a turn begins."""
        noted = {"moves": len(self._save.game.moves), "used": used, "at": self._platform.time.now(), "paused": paused}
        self._save.parts[_PART] = noted
        self._noted = dict(noted)
        self._start(used, paused)

    def follow(self) -> None:
        """Takes the turn's time from the save: after a reload, or from another tab."""
        save = self._save
        noted = save.parts.get(_PART, {})
        used, at = noted.get("used"), noted.get("at")
        if not (noted.get("moves") == len(save.game.moves) and type(used) is int and type(at) is int):
            self.set(0, self.may_pause)
        elif noted != self._noted:
            self._noted, paused = dict(noted), noted.get("paused") is True
            self._start(max(0, used) + (0 if paused else max(0, self._platform.time.now() - at)), paused)

    def close(self) -> None:
        self._timer.stop()

    def _start(self, used: int, paused: bool) -> None:
        self._used, self.paused = used, paused
        self._watch = None if paused or self.running is None else Stopwatch(self._platform, used)
        self._wind()

    def _wind(self) -> None:
        """Wakes whenever the seconds shown change."""
        player = self.running
        if self._watch and player is not None:
            self._timer.start(self.left(player) % 1000 or 1000, self.tick)
        else:
            self._timer.stop()

    def tick(self) -> "str | None":
        self._wind()
        if self.has_run_out and self._run_out():
            return None
        return UNCHANGED if self._platform.device.is_hidden() else None
