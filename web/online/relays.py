"""Nostr relays as one mailbox: write to all, count the first that agrees, and keep trying the others."""

import json

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.platform.loop import Action
    from web.platform.sockets import Network, Socket
    from web.platform.timers import Time

    Hear = Callable[
        ["Channel", int, str, bool], object
    ]  # where, which of its authors, the text, and whether it is live

KIND = 78
MOST_FRAME = 14_000
PATIENCE_MS, WAKING_PATIENCE_MS = 10_000, 3000
"""How long a relay may take to open or to answer; and to show that a socket has outlived the device's sleep."""
FIRST_PAUSE_MS, LONGEST_PAUSE_MS = 500, 30_000
PROBE_MS = 90_000
"""A socket can die without a word, so after this long it is asked again."""
BURST_FRAMES, FRAMES_A_SECOND = 120, 4
"""What a relay may send unasked. Past that, it is dropped for as long as after `_FLOOD_FAILURES` failures."""
_FLOOD_FAILURES = 5
NOT_JSON = (ValueError, RuntimeError, TypeError)
"""The second is for brackets nested too deep, and the third is MicroPython's for a list used as a key."""
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
_EVENT_FIELDS = {"id": str, "pubkey": str, "created_at": int, "kind": int, "tags": list, "content": str, "sig": str}
DAY = 86_400
KEPT_DAYS = 60
"""How long the relays are asked to keep an event."""
_SHIFTS = (0, 0, -3600, -DAY, DAY, -8 * DAY)
"""Seconds to add to this device's date, tried in turn while a relay calls an event invalid."""
_OWN_DATE = 1
"""At this shift, the dates of what the relay already holds are ignored too."""
_LATEST_EACH, _LATEST_IN_ALL = 3, 40
_REMEMBERED = 300
_MOST_DATE = 1 << 40


class Channel:
    """A tag on the relays, the key that its contents are encrypted with, and who may write there."""

    def __init__(self, tag: str, key: str, authors: list[str]) -> None:
        self.tag, self.key, self.authors = tag, key, authors


class Listener:
    """One subscription. A relay gives only the newest few events, and some count them over all of its filters."""

    def __init__(self, channels: list[Channel], authors: list[str], hear: "Hear", caught_up: "Action") -> None:
        self.channels = {channel.tag: channel for channel in channels}
        self.authors, self.most_stored = authors, min(_LATEST_EACH * len(authors), _LATEST_IN_ALL)
        self.hear = hear
        self.caught_up = caught_up
        """Called whenever a relay has given all that it had stored."""
        self.dates: dict[str, int] = {}
        """Of the events already heard, by id: most arrive once from each relay."""

    def request(self, name: str) -> str:
        wanted = {"kinds": [KIND], "#d": list(self.channels), "authors": self.authors, "limit": self.most_stored}
        return json.dumps(["REQ", name, wanted])


class Letter:
    """The latest word for a channel. It is written as it leaves, so one that had to wait is never out of date."""

    def __init__(
        self, channel: Channel, author: int, signing: str, write: "Callable[[], tuple[str, Callable[[], object]]]"
    ) -> None:
        self.channel, self.signing = channel, signing
        self.slot = channel.tag + channel.authors[author]
        self.write = write
        """Gives the text, and what to call when a relay has taken that text."""
        self.sealed: tuple[str, int, str, str] = ("", 0, "", "")


class Relays:
    """Connected for as long as anything listens, and no longer."""

    def __init__(self, network: "Network", time: "Time", urls: list[str]) -> None:
        self.network, self.time = network, time
        self.listeners: dict[str, Listener] = {}
        self.letters: dict[str, Letter] = {}
        self._relays = [_Relay(self, url) for url in urls]
        self._count = 0
        self.changed: Callable[[], object] = lambda: None
        """Called when a relay has been lost, or has refused something."""

    @property
    def reached(self) -> int:
        return len([relay for relay in self._relays if relay.caught_up and not relay.refusals])

    @property
    def given_up(self) -> bool:
        """Every relay has failed or refused since it last worked. They are still tried."""
        return all([relay.failures or relay.refusals for relay in self._relays])

    def has_caught_up(self, names: list[str]) -> bool:
        return any([all([name in relay.caught_up for name in names]) for relay in self._relays])

    def listen(self, listener: Listener) -> str:
        """Gives a name for `forget`."""
        self._count += 1
        name = str(self._count)
        self.listeners[name] = listener
        for relay in self._relays:
            relay.subscribe(name)
        return name

    def forget(self, name: str) -> None:
        del self.listeners[name]
        for relay in self._relays:
            relay.unsubscribe(name)

    def post(self, letter: Letter) -> None:
        """Replaces its author's last letter there. It goes to each relay now, and again whenever one comes back."""
        self.letters[letter.slot] = letter
        for relay in self._relays:
            relay.owe(letter.slot)

    def withdraw(self, letter: Letter) -> None:
        self.letters.pop(letter.slot, None)

    def wake(self) -> None:
        """The device has woken or found a network: waits are over, and an open socket may be dead."""
        for relay in self._relays:
            relay.wake()

    def seal(self, letter: Letter, text: str, date: int) -> tuple[str, str]:
        """The event's id and its JSON. Relays mostly share one, which spares both sides the arithmetic."""
        if letter.sealed[:2] != (text, date):
            expires = max(date, self.time.now() // 1000) + KEPT_DAYS * DAY
            tags = [["d", letter.channel.tag], ["expiration", str(expires)]]
            content = self.network.encrypt(letter.channel.key, text)
            unsigned = {"kind": KIND, "created_at": date, "tags": tags, "content": content}
            event = self.network.sign_event(letter.signing, json.dumps(unsigned))
            letter.sealed = text, date, json.loads(event)["id"], event
            for listener in self.listeners.values():
                if letter.channel.tag in listener.channels:
                    _remember(listener, letter.sealed[2], date)
        return letter.sealed[2:]


def _remember(listener: Listener, event_id: str, date: int) -> None:
    if len(listener.dates) >= _REMEMBERED:
        listener.dates.clear()
    listener.dates[event_id] = date


def _channel_of(listener: Listener, event: "dict[str, Any]") -> "Channel | None":
    """None unless the event is well formed, and by one of that channel's authors. Its signature is not checked."""
    if not all([type(event.get(name)) is kind for name, kind in _EVENT_FIELDS.items()]):
        return None
    tags = [tag for tag in event["tags"] if isinstance(tag, list) and all([isinstance(word, str) for word in tag])]
    named = [tag[1] for tag in tags if len(tag) > 1 and tag[0] == "d"]
    channel = listener.channels.get(named[0]) if named and len(tags) == len(event["tags"]) else None
    fits = event["kind"] == KIND and 0 <= event["created_at"] < _MOST_DATE and not event["content"].strip(_BASE64)
    return channel if channel and fits and event["pubkey"] in channel.authors else None


class _Relay:
    def __init__(self, pool: Relays, url: str) -> None:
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
            self.failures = self.refusals = 0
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
        self._pausing, self._waiting = False, True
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

    def _fail(self) -> None:
        self._hang_up()
        self.failures += 1
        self._pausing = True
        self._watch.start(self._pause(self.failures), self._connect)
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
            self.failures = self.failures if kind == "closed" else max(self.failures, _FLOOD_FAILURES - 1)
            self._fail()
            return None
        try:
            frame = json.loads(text)
        except NOT_JSON:
            return UNCHANGED
        if not (isinstance(frame, list) and len(frame) > 1 and isinstance(frame[1], str)):
            return UNCHANGED
        return None if self._read(frame[0], frame[1], frame[2:]) else UNCHANGED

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
            self._hear_verdict(name, rest[0] is True, rest[1] if rest[1:] and isinstance(rest[1], str) else "")
        elif kind == "EVENT" and listener and rest and isinstance(rest[0], dict):
            return self._hear_event(listener, rest[0], name in self.caught_up)
        elif kind == "EOSE" and listener and name in self._asked:
            self._asked.discard(name)
            self.caught_up.add(name)
            if not self._owed:
                self.failures = 0
            self._answered()
            listener.caught_up()
            self._flush()
        elif kind == "CLOSED" and listener:
            self._fail()
        else:
            return False
        return True

    def _hear_verdict(self, event_id: str, accepted: bool, reason: str) -> None:
        slot, date, shift, taken = self._unanswered.pop(event_id)
        self._answered()
        self.failures = 0
        if accepted or reason.startswith("duplicate:"):
            self.refusals = 0
            self._latest[slot] = max(date, self._latest.get(slot, 0))
            taken()
            self._flush()
            return
        self._owed.add(slot)
        if "invalid:" in reason and shift == self._shift:
            was_own = shift == 0 and date <= self._time.now() // 1000
            self._shift = (shift + 1 + was_own) % len(_SHIFTS)
            if self._shift and not self.refusals:
                # nostr-relay slows a connection down for good once it has refused something.
                self._hang_up()
                self._connect()
                return
        self.refusals += 1
        self._retry.start(self._pause(self.refusals + 1), self._try_again)
        self._pool.changed()

    def _try_again(self) -> None:
        self._flush()
        if not (self._owed or self._unanswered):
            self.refusals = 0

    def _hear_event(self, listener: Listener, event: "dict[str, Any]", live: bool) -> bool:
        channel, network = _channel_of(listener, event), self._pool.network
        if not channel:
            return False
        event_id, date, content = event["id"], event["created_at"], event["content"]
        is_new, slot = event_id not in listener.dates, channel.tag + event["pubkey"]
        if is_new:
            if not network.is_signed_event(json.dumps({name: event[name] for name in _EVENT_FIELDS})):
                return False
            _remember(listener, event_id, date)
        self._latest[slot] = max(listener.dates[event_id], self._latest.get(slot, 0))
        if is_new:
            listener.hear(channel, channel.authors.index(event["pubkey"]), network.decrypt(channel.key, content), live)
        return is_new
