"""What has been learned of one relay's rules: how fast it may be written to, and what it refuses for good."""

from web.net.channel import DAY
from web.net.post import BACKGROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.timers import Time

EVERY_KIND = 0
_BURST = 6
_RESERVED = (0, 1, 3)
"""For each priority, how many writes it leaves to those before it."""
_USUAL_GAP_MS, _LEAST_GAP_MS, _LONGEST_GAP_MS = 10_000, 2000, 180_000
_REMEMBERED_MS = 1000 * DAY
_FINAL = ("blocked:", "restricted:", "pow:", "auth-required:", "mute:", "payment-required:")
_HASTE = ("rate-limit", "rate limit", "slow down", "too fast")


def is_about_rate(reason: str) -> bool:
    return any([words in reason.lower() for words in _HASTE])


def is_final(reason: str) -> bool:
    """Whether trying again would only be refused again."""
    return any([reason.startswith(prefix) for prefix in _FINAL]) and not is_about_rate(reason)


class Allowance:
    """A token bucket: so many at once, and one more after each gap."""

    def __init__(self, time: "Time", burst: int, gap_ms: float) -> None:
        self.gap_ms = gap_ms
        self._time, self._burst = time, burst
        self._left, self._at = float(burst), time.steady()

    def left(self) -> float:
        now = self._time.steady()
        self._left, self._at = min(self._burst, self._left + (now - self._at) / self.gap_ms), now
        return self._left

    def spend(self, count: float = 1) -> bool:
        """Says whether there was that much."""
        left = self.left()
        self._left = max(0, left - count)
        return left >= count


class Limits:
    """Until a relay complains, only background work is held to the rate of the strictest common ones."""

    def __init__(self, time: "Time", noted: object = None) -> None:
        """``noted`` is what `as_json` gave on an earlier visit."""
        self._time = time
        self.allowance = Allowance(time, _BURST, _USUAL_GAP_MS)
        self._limited_at = 0
        self._refused_at: dict[int, int] = {}
        if isinstance(noted, list) and len(noted) % 2 == 0 and noted and all([type(one) is int for one in noted]):
            if self._is_recent(noted[0]):
                self._limited_at = noted[0]
                self.allowance.gap_ms = min(_LONGEST_GAP_MS, max(_LEAST_GAP_MS, noted[1]))
            self._refused_at = {noted[at]: noted[at + 1] for at in range(2, len(noted), 2)}

    def as_json(self) -> list[int]:
        refusals = [number for pair in self._refused_at.items() for number in pair]
        return [self._limited_at, int(self.allowance.gap_ms)] + refusals

    def wait_ms(self, priority: int) -> float:
        """How long until a message of this priority may be written."""
        if priority != BACKGROUND and not self._limited_at:
            return 0
        return max(0, _RESERVED[priority] + 1 - self.allowance.left()) * self.allowance.gap_ms

    def refuses(self, kind: int) -> bool:
        return any([self._is_recent(self._refused_at[one]) for one in (kind, EVERY_KIND) if one in self._refused_at])

    def note_accepted(self) -> None:
        if self._limited_at:
            self.allowance.gap_ms = max(_LEAST_GAP_MS, 0.98 * self.allowance.gap_ms)

    def note_too_fast(self) -> None:
        allowance = self.allowance
        allowance.spend(_BURST)
        if self._limited_at:
            allowance.gap_ms = min(_LONGEST_GAP_MS, max(_USUAL_GAP_MS, 1.5 * allowance.gap_ms))
        self._limited_at = self._time.now()

    def note_refused(self, kind: int) -> None:
        self._refused_at[kind] = self._time.now()

    def forget_refusals(self) -> None:
        self._refused_at = {}

    def _is_recent(self, date: int) -> bool:
        return abs(self._time.now() - date) < _REMEMBERED_MS
