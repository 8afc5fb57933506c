"""One relay: its socket, what it has yet to be sent or to answer, and when to try it again."""

import json

from web.online.channels import EVENT_FIELDS, NOT_JSON
from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.online.channels import Listener
    from web.online.relays import Relays
    from web.platform.loop import Action
    from web.platform.sockets import Socket

MOST_FRAME = 14_000
PATIENCE_MS, WAKING_PATIENCE_MS = 10_000, 3000
"""How long a relay may take to open or to answer; and to show that a socket has outlived the device's sleep."""
FIRST_PAUSE_MS, LONGEST_PAUSE_MS = 500, 30_000
PROBE_MS = 90_000
"""A socket can die without a word, so after this long it is asked again."""
BURST_FRAMES, FRAMES_A_SECOND = 120, 4
"""What a relay may send unasked. Past that, it is dropped for as long as after `_FLOOD_FAILURES` failures."""
_FLOOD_FAILURES = 5
DAY = 86_400
_SHIFTS = (0, 0, -3600, -DAY, DAY, -8 * DAY)
"""Seconds to add to this device's date, tried in turn while a relay calls an event invalid."""
_OWN_DATE = 1
"""At this shift, the dates of what the relay already holds are ignored too."""


class Connection:
    def __init__(self, pool: "Relays", url: str) -> None:
        self._pool, self._url, self._time = pool, url, pool.time
        self._socket: Socket | None = None
        self._open = self._pausing = False
        self.failures = self.refusals = 0
        self.caught_up: set[str] = set()
        self._asked: set[str] = set()
        """The subscriptions whose stored events are still coming."""
        self._owed: set[str] = set()
        self._unanswered: dict[str, tuple[str, int, int, Action]] = {}
        """By the event's id: its slot, date and shift, and what to call if it is taken."""
        self._latest: dict[str, int] = {}
        """For each slot, the latest date that this relay holds. It gives the newest few, so ours must be later."""
        self._shift = 0
        self._allowance, self._allowed_at = float(BURST_FRAMES), 0.0
        self._watch, self._retry = self._time.timer(), self._time.timer()
        self._waiting = False
        self._tries, self._connected_at = 0, 0.0

    def subscribe(self, name: str) -> None:
        if self._open:
            self._asked.add(name)
            listener = self._pool.listeners[name]
            self._send(listener.request(name), listener.most_stored + 1)
        elif not (self._socket or self._pausing):
            self._connect()

    def unsubscribe(self, name: str) -> None:
        self._asked.discard(name)
        self.caught_up.discard(name)
        if not self._pool.listeners:
            self._hang_up()
            self.failures = self.refusals = self._tries = 0
        elif self._socket and self._open:
            self._socket.send(json.dumps(["CLOSE", name]))
            self._answered()

    def owe(self, slot: str) -> None:
        self._owed.add(slot)
        if not self.refusals:
            self._flush()

    def wake(self) -> None:
        if self._open:
            self._probe()
            self._watch.start(WAKING_PATIENCE_MS, self._fail)
        elif self._pool.listeners and (self.failures or not self._socket):
            self._hang_up()
            self._connect()

    def _connect(self) -> None:
        self._pausing, self._waiting, self._connected_at = False, True, self._time.steady()
        self._socket = self._pool.network.connect(self._url, MOST_FRAME, self._tell)
        self._watch.start(PATIENCE_MS if self._socket else 0, self._fail)

    def _hang_up(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None
        self._open = self._pausing = self._waiting = False
        self.caught_up, self._asked, self._unanswered = set(), set(), {}
        self._watch.stop()
        self._retry.stop()

    def _fail(self, at_least: int = 1) -> None:
        self._hang_up()
        self.failures += 1
        # A relay that answers and then hangs up must not be called again and again.
        lasted = self._time.steady() - self._connected_at > LONGEST_PAUSE_MS
        self._pausing, self._tries = True, max(at_least, 1 if lasted else self._tries + 1)
        self._watch.start(self._pause(self._tries), self._connect)
        self._pool.changed()

    def _pause(self, count: int) -> int:
        """Twice as long each time, and a little uneven, so that a relay that returns is not met by all at once."""
        longest = min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS << min(count - 1, 10))
        return longest - longest * int(self._pool.network.random(1), 16) // 1024

    def _send(self, frame: str, answers: int) -> None:
        self._allowance = min(self._allowance + answers, 3 * BURST_FRAMES)
        if self._socket:
            self._socket.send(frame)
        if not self._waiting:
            self._waiting = True
            self._watch.start(PATIENCE_MS, self._fail)

    def _answered(self) -> None:
        self._waiting = bool(self._asked or self._unanswered)
        if self._waiting:
            self._watch.start(PATIENCE_MS, self._fail)
        else:
            self._watch.start(PROBE_MS, self._probe)

    def _probe(self) -> None:
        for name in self._pool.listeners:
            if name not in self._asked:
                self.subscribe(name)

    def _flush(self) -> None:
        # What the relay holds comes first: it may change what there is to say.
        if not self._open or self._asked - self.caught_up:
            return
        owed, self._owed = self._owed, set()
        for slot in sorted(owed):
            letter = self._pool.letters.get(slot)
            if letter:
                date = self._date_for(slot)
                text, taken = letter.write()
                event_id, event = self._pool.seal(letter, text, date)
                self._unanswered[event_id] = slot, date, self._shift, taken
                self._send(f'["EVENT",{event}]', 2)

    def _date_for(self, slot: str) -> int:
        date = self._time.now() // 1000 + _SHIFTS[self._shift]
        if self._shift == _OWN_DATE:
            return date
        earlier = [sent[1] for sent in self._unanswered.values() if sent[0] == slot] + [self._latest.get(slot, 0)]
        return max(date, max(earlier) + 1)

    def _tell(self, kind: str, text: str) -> "str | None":
        if kind == "open":
            self._open, self._owed, self._latest = True, set(self._pool.letters), {}
            self._probe()
            return UNCHANGED
        if kind == "closed" or self._is_flooding():
            self._fail(1 if kind == "closed" else _FLOOD_FAILURES)
            return None
        try:
            frame = json.loads(text)
        except NOT_JSON:
            return UNCHANGED
        if not (isinstance(frame, list) and len(frame) > 1 and isinstance(frame[1], str)):
            return UNCHANGED
        # Most frames repeat what another relay has said, and each redraw takes a phone some hundredths of a second.
        pool = self._pool
        given_up, reached = pool.given_up, pool.reached
        is_news = self._read(frame[0], frame[1], frame[2:])
        if given_up != pool.given_up:
            pool.changed()
        return None if is_news or (given_up, reached) != (pool.given_up, pool.reached) else UNCHANGED

    def _is_flooding(self) -> bool:
        now = self._time.steady()
        earned = (now - self._allowed_at) * FRAMES_A_SECOND / 1000
        self._allowance, self._allowed_at = max(self._allowance, min(BURST_FRAMES, self._allowance + earned)) - 1, now
        return self._allowance < 0

    def _read(self, kind: object, name: str, rest: "list[Any]") -> bool:
        """Whether anything that the page shows may have changed."""
        listener = self._pool.listeners.get(name)
        if kind == "OK" and not name and rest[:1] == [False] and self._unanswered:
            # nostr-relay does not say which event it refuses.
            name = min([(sent[1], event_id) for event_id, sent in self._unanswered.items()])[1]
        if kind == "OK" and name in self._unanswered and rest:
            return self._hear_verdict(name, rest[0] is True, rest[1] if rest[1:] and isinstance(rest[1], str) else "")
        if kind == "EVENT" and listener and rest and isinstance(rest[0], dict):
            return self._hear_event(listener, rest[0], name in self.caught_up)
        if kind == "EOSE" and listener and name in self._asked:
            return self._hear_end(listener, name)
        if kind == "CLOSED" and listener:
            self._fail()
            return True
        return False

    def _hear_end(self, listener: "Listener", name: str) -> bool:
        is_first = not self._pool.has_caught_up([name])
        self._asked.discard(name)
        self.caught_up.add(name)
        if not self._owed:
            self.failures = 0
        self._answered()
        if is_first:
            listener.caught_up()
        self._flush()
        return is_first

    def _hear_verdict(self, event_id: str, accepted: bool, reason: str) -> bool:
        slot, date, shift, taken = self._unanswered.pop(event_id)
        self._answered()
        self.failures = 0
        if accepted or reason.startswith("duplicate:"):
            self.refusals = 0
            self._latest[slot] = max(date, self._latest.get(slot, 0))
            is_news = bool(taken())
            self._flush()
            return is_news
        self._owed.add(slot)
        if "invalid:" in reason and shift == self._shift:
            was_own = shift == 0 and date <= self._time.now() // 1000
            self._shift = (shift + 1 + was_own) % len(_SHIFTS)
            if self._shift and not self.refusals:
                # nostr-relay slows a connection down for good once it has refused something.
                self._hang_up()
                self._connect()
                return False
        self.refusals += 1
        self._retry.start(self._pause(self.refusals + 1), self._try_again)
        return False

    def _try_again(self) -> None:
        self._flush()
        if not (self._owed or self._unanswered):
            self.refusals = 0

    def _hear_event(self, listener: "Listener", event: "dict[str, Any]", live: bool) -> bool:
        channel, network = listener.channel_of(event), self._pool.network
        if not channel:
            return False
        event_id, date, content = event["id"], event["created_at"], event["content"]
        is_new, slot = event_id not in listener.dates, channel.tag + event["pubkey"]
        if is_new:
            if not network.is_signed_event(json.dumps({name: event[name] for name in EVENT_FIELDS})):
                return False
            listener.remember(event_id, date)
        self._latest[slot] = max(listener.dates[event_id], self._latest.get(slot, 0))
        if is_new:
            listener.hear(channel, channel.authors.index(event["pubkey"]), network.decrypt(channel.key, content), live)
        return is_new
