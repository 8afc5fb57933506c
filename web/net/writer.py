"""Writing to one relay: its verdicts, and asking for each stored event back, since a relay may say OK and drop it."""

from web.net.channel import DAY, EPHEMERAL, LEGACY, STORED
from web.net.connection import PATIENCE_MS, reason_in
from web.net.limits import EVERY_KIND, is_about_rate, is_final
from web.net.post import URGENT
from web.net.requests import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.net.channel import Address, Event
    from web.net.connection import Connection
    from web.net.limits import Limits
    from web.net.post import Post
    from web.net.reader import Reader
    from web.net.requests import Requests
    from web.platform.sockets import Network
    from web.platform.timers import Time

_VERDICT_MS = 5000
_LOOK_AGAIN_MS = 1500
"""Some relays say OK a moment before the event can be read."""
_LONGEST_PAUSE_MS = 300_000
_NO_EPHEMERAL_MS = 600_000
_MOST_AT_ONCE = 4
_SHIFTS = (0, 0, -3600, -DAY, DAY, -8 * DAY)
"""Seconds to add to this device's date, tried in turn while a relay calls an event invalid."""
_OWN_DATE = 1
"""At this shift, the dates of what the relay already holds are ignored too."""
READ_BACK = "read back"


class _Write:
    def __init__(self, post: "Post", event: "Event", shift: int, due: float) -> None:
        self.post, self.event, self.shift = post, event, shift
        self.has_verdict = False
        self.due: float | None = due
        """When to ask for it back. None while that is being done."""
        self.looks = 0


class _ReadBack(Request):
    def __init__(self, write: _Write, ended: "Callable[[_ReadBack], object]") -> None:
        super().__init__(READ_BACK, {"ids": [write.event.id], "limit": 1})
        self.write, self._ended = write, ended
        self.found = False

    def on_event(self, fields: "dict[str, Any]") -> bool:
        expected = not self.found and fields.get("id") == self.write.event.id
        self.found = self.found or expected
        return expected

    def on_answered(self) -> None:
        self._ended(self)

    def on_refused(self) -> None:
        self._ended(self)


class Writer:
    def __init__(
        self,
        network: "Network",
        time: "Time",
        connection: "Connection",
        requests: "Requests",
        reader: "Reader",
        limits: "Limits",
    ) -> None:
        self._network, self._time, self._connection = network, time, connection
        self._requests, self._reader, self._limits = requests, reader, limits
        self.has_news = self.has_learned = False
        self.failures = 0
        """How many events it has dropped or rejected since it last kept one."""
        self._writes: list[_Write] = []
        self._has_accepted = False
        self._shift = 0
        self._dates: dict[Address, int] = {}
        self._paused_until = self._no_ephemeral_until = 0.0

    def refuses(self, kind: int) -> bool:
        return self._limits.refuses(kind) or READ_BACK in self._requests.refused_topics

    def wait_ms(self, post: "Post", priority: int) -> "float | None":
        """How long until the post may be written here, or None if that depends on more than time."""
        if self.refuses(post.kind):
            return None
        # Until a relay has taken something, one write is enough to learn that it will not.
        unanswered = len([write for write in self._writes if not write.has_verdict])
        if unanswered >= (_MOST_AT_ONCE if self._has_accepted and priority == URGENT else 1):
            return None
        until = max(self._paused_until, self._no_ephemeral_until if post.kind == EPHEMERAL else 0)
        return max(self._limits.wait_ms(priority), until - self._time.steady())

    def write(self, post: "Post") -> "Event":
        address = post.address
        # A relay gives the newest few, so this one must be later than what it has.
        held = self._reader.holdings(post.channel.tag).dates.get(address, 0) if self._shift != _OWN_DATE else 0
        after = max(held, self._dates.get(address, 0)) if post.kind != EPHEMERAL else 0
        event, signed = post.seal(self._network, self._time.now() // 1000, _SHIFTS[self._shift], after)
        self._dates[address] = event.date
        self._writes.append(_Write(post, event, self._shift, self._time.steady() + _VERDICT_MS))
        post.on_the_way.add(self._connection.url)
        self._limits.allowance.spend()
        self._connection.send(f'["EVENT",{signed}]')
        return event

    def reset(self) -> None:
        for write in self._writes[:]:
            self._end(write)

    def forgive(self) -> None:
        self.failures, self._paused_until = 0, 0.0

    def on_verdict(self, event_id: str, rest: "list[Any]") -> bool:
        # nostr-relay does not say which event it refuses.
        found = [one for one in self._writes if not one.has_verdict and event_id in (one.event.id, "")]
        if not (found and rest):
            return False
        write, reason = found[0], reason_in(rest)
        write.has_verdict = True
        if rest[0] is True or reason.startswith("duplicate:"):
            self._has_accepted, write.due = True, 0
            self._limits.note_accepted()
        else:
            self._end(write)
            self._on_refusal(write, reason)
        return True

    def tick(self, now: float) -> list[float]:
        """Asks for what is due back, and gives the times at which to look again."""
        for write in self._writes[:]:
            if write.due is None or write.due > now:
                continue
            if not write.post.is_kept or READ_BACK in self._requests.refused_topics:
                self._end(write)
                write.post.holders.add(self._connection.url)
            elif self._requests.may_ask(READ_BACK):
                patience = PATIENCE_MS if write.has_verdict else PATIENCE_MS - _VERDICT_MS
                write.due = None
                self._requests.ask(_ReadBack(write, self._on_read_back), patience)
        return [write.due for write in self._writes if write.due is not None and write.due > now]

    def _end(self, write: _Write) -> None:
        if write in self._writes:
            self._writes.remove(write)
            write.post.on_the_way.discard(self._connection.url)

    def _on_read_back(self, request: _ReadBack) -> None:
        write = request.write
        if request.found:
            self._end(write)
            self.failures = 0
            self._reader.holdings(write.event.tag).note(write.event, True)
            self.has_news = write.post.confirm(self._connection.url, write.event) or self.has_news
            return
        write.looks += request.answered
        write.due = self._time.steady() + _LOOK_AGAIN_MS
        if write.looks > 1:
            self._end(write)
            self._pause()

    def _on_refusal(self, write: _Write, reason: str) -> None:
        kind = write.post.kind
        self._dates.pop(write.event.address, None)
        if is_about_rate(reason):
            self._limits.note_too_fast()
            self.has_learned = True
        elif is_final(reason):
            is_private = kind == LEGACY and reason.partition(":")[0] in ("auth-required", "restricted")
            is_about_kind = kind != STORED and (self._has_accepted or is_private or "kind" in reason)
            self._limits.note_refused(kind if is_about_kind else EVERY_KIND)
            self.has_learned = True
        elif "large" in reason or "size" in reason:
            write.post.rejected_by.add(self._connection.url)
        elif kind == EPHEMERAL:
            # strfry wants their dates right to the minute, which says nothing of the others.
            self._no_ephemeral_until = self._time.steady() + _NO_EPHEMERAL_MS
        elif "invalid:" in reason and write.shift == self._shift:
            self._shift_date(write)
        elif "invalid:" not in reason:
            self._pause()

    def _shift_date(self, write: _Write) -> None:
        was_own = write.shift == 0 and write.event.date <= self._time.now() // 1000
        self._shift = (write.shift + 1 + was_own) % len(_SHIFTS)
        self._dates, self._no_ephemeral_until = {}, 0.0
        if self._shift and not self.failures:
            # nostr-relay slows a connection down for good once it has refused something.
            self._connection.reopen()
        else:
            self._pause()

    def _pause(self) -> None:
        self.failures += 1
        self._paused_until = self._time.steady() + self._connection.pause_ms(self.failures + 2, _LONGEST_PAUSE_MS)
