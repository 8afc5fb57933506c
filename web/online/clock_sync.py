"""Keeping the clocks of an online game alike on every device, and judging claims on time."""

from web.online.history import CLAIM
from web.online.messages import Refused
from web.play.clock import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.net.channel import Event
    from web.online.match import Match
    from web.online.messages import Message
    from web.platform.browser import Platform
    from web.play.play import Play

GRACE_MS = 15_000
"""How long after a clock has run out, and with a relay in reach, the other player may claim the game."""
_WATCHED_ENTRIES = 8
_BELIEVABLE_MS = 1_800_000
"""By dates, a turn that overran by more than this is taken for a device whose date is wrong."""


class ClockSync:
    def __init__(self, play: "Play", match: "Match", platform: "Platform") -> None:
        self._play, self._match, self._platform, self._role = play, match, platform, match.ticket.role
        self._in_reach: Stopwatch | None = None
        self._own_entries: list[tuple[list[str], Stopwatch]] = []
        """The log after each of this device's last entries, with a watch that reaches 0 when its time could be out."""
        self._timed: list[str] = []
        """The log at which the other's clock was last set back to its own reading."""
        self._last_log = match.log
        self._found_stored: list[str] = []
        """A log that this device did not see arrive, so that its turn may have begun on another."""

    def claim_in(self) -> "int | None":
        """Milliseconds until the game can be claimed on time, or None if that is not in question."""
        clock, history = self._play.clock, self._match.history
        if not (clock and history.clocks_run and history.turn != self._role and self._in_reach):
            return None
        return max(0, GRACE_MS + max(clock.left(clock.running or 0), -self._in_reach.read()))

    def used(self) -> int:
        """What this seat says of the turn: its own time, or in protocol 2 the other's once it will not be set back."""
        clock, match = self._play.clock, self._match
        is_fixed = match.ticket.terms.protocol > 1 and self._timed == match.log
        return clock.used if clock and (match.history.turn == self._role or is_fixed) else 0

    def note_own_entry(self) -> None:
        watch = Stopwatch(self._platform, -(self._match.history.time_left(self._role) or 0))
        self._own_entries = self._own_entries[-_WATCHED_ENTRIES:] + [(self._match.log, watch)]

    def follow(self, is_seated: bool, is_sent: bool, is_in_reach: bool) -> None:
        """The other's time does not run while the move that starts it is still on this device."""
        clock, history = self._play.clock, self._match.history
        held = is_seated and history.turn == 1 - self._role and not is_sent
        if clock and history.clocks_run and clock.paused != held:
            self._play.amend(lambda save: clock.set(0, held))
        self._in_reach = (self._in_reach or Stopwatch(self._platform)) if is_sent and is_in_reach else None

    def vet(self, message: "Message") -> None:
        """A claim on time cannot be true if less than the time that was left has passed since this seat's move."""
        self._last_log, log = self._match.log, message.own.log
        if log[-1:] == [CLAIM] and message.own.role != self._role:
            watches = [watch for before, watch in self._own_entries if log[: len(before)] == before]
            if watches and watches[-1].read() < 0 and log != self._match.log:
                raise Refused("legality")

    def heard(self, message: "Message", event: "Event") -> None:
        clock, history, sender = self._play.clock, self._match.history, message.own.role
        if history.log != self._last_log and not event.live:
            self._found_stored = history.log
        if not (clock and self._play.open and history.clocks_run and message.own.log == history.log):
            return
        used, is_late = message.used, history.turn == self._role and self._found_stored == history.log
        if is_late and sender == self._role and not event.live:
            used += self._since(event)
        # A turn starts when its player gets the move. Once is enough, or a clock could be set back for ever.
        sets_back = event.live and sender == history.turn != self._role and self._timed != history.log
        if sets_back or ((sender == history.turn or is_late) and used > clock.used + 1000):
            self._timed = history.log if event.live else self._timed
            self._play.amend(lambda save: clock.set(used))

    def _since(self, event: "Event") -> int:
        """By the dates of this player's two devices."""
        elapsed = self._platform.time.now() - 1000 * (event.date + 1)
        return elapsed if 0 < elapsed < (self._match.history.time_left(self._role) or 0) + _BELIEVABLE_MS else 0
