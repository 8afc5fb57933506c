"""Trying one relay as a game would use it: write on one socket, hear and read back on another, then write a burst."""

import json

from web.net.channel import EPHEMERAL, MOST_FRAME, REPLACEABLE, STORED, Channel
from web.net.connection import PATIENCE_MS, read_frame, reason_in
from web.net.limits import is_about_rate
from web.net.post import Post

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.net.pool import RelayPool

GOOD, SLOW, PARTLY = "good", "slow", "partly"
"""A game can be played through it. It limits the rate, or it refuses the kinds that clubs and devices need."""
UNREACHABLE, SILENT, REFUSED, WRONG_DATE, FORGETS, HOLDS_BACK = (
    "unreachable",
    "silent",
    "refused",
    "wrong_date",
    "forgets",
    "holds_back",
)
USABLE = (GOOD, SLOW, PARTLY)
_BURST = (EPHEMERAL, REPLACEABLE, STORED, STORED, STORED, STORED, STORED)
_LIFETIME = 600
_STORING_MS = 1500
_LIVE, _BACK = "live", "back"


class RelayCheck:
    """It starts at once. ``verdict`` is "" until it has ended."""

    def __init__(self, pool: "RelayPool", url: str) -> None:
        self.url, self.verdict = url, ""
        self.reason = ""
        """What the relay said when it refused. It is a stranger's text."""
        self._pool, network = pool, pool.network
        self._channel, self._secret = Channel(network.random(32), network.random(32)), network.random(32)
        self._timer = pool.time.timer()
        self._opened = self._written = self._looks = 0
        self._first_id = ""
        self._looking = ""
        """The request that reads back, until it is answered. Some relays then close it, which is no refusal."""
        self._was_passed_on = self._was_kept = self._is_partly = False
        self._writer = network.connect(url, MOST_FRAME, self._hear)
        self._reader = network.connect(url, MOST_FRAME, self._hear)
        self._wait(UNREACHABLE)

    def stop(self) -> None:
        self._timer.stop()
        for socket in (self._writer, self._reader):
            if socket:
                socket.close()
        self._writer = self._reader = None

    def _end(self, verdict: str) -> None:
        self.verdict = verdict
        self.stop()
        if verdict in USABLE:
            self._pool.forgive(self.url)

    def _wait(self, verdict: str) -> None:
        self._timer.start(PATIENCE_MS, lambda: self._end(verdict))

    def _ask(self, name: str, wanted: "dict[str, object]") -> None:
        if self._reader:
            self._reader.send(json.dumps(["REQ", name, dict(wanted, kinds=[STORED], limit=1)]))
        self._wait(SILENT)

    def _write(self, kind: int) -> str:
        self._written += 1
        post = Post(self._channel, self._secret, f"check {self._written}", kind, lifetime=_LIFETIME)
        event, signed = post.seal(self._pool.network, self._pool.time.now() // 1000, 0, 0)
        if self._writer:
            self._writer.send(f'["EVENT",{signed}]')
        self._wait(SILENT if self._written == 1 else PARTLY if kind != STORED else SLOW)
        return event.id

    def _hear(self, news: str, text: str) -> None:
        if self.verdict:
            return
        if news == "closed":
            self._end(SLOW if self._written > 1 else UNREACHABLE)
        elif news == "open":
            self._opened += 1
            if self._opened == 2:
                self._ask(_LIVE, {"#z": [self._channel.tag]})
        else:
            self._read(*read_frame(text))

    def _read(self, verb: str, name: str, rest: "list[Any]") -> None:
        if verb == "EVENT" and rest and isinstance(rest[0], dict) and rest[0].get("id") == self._first_id:
            self._was_passed_on = self._was_passed_on or name == _LIVE
            self._was_kept = self._was_kept or name != _LIVE
        elif verb == "EOSE" and name == _LIVE and not self._written:
            self._first_id = self._write(STORED)
        elif verb == "EOSE" and name and name == self._looking:
            self._looking = ""
            self._on_read_back()
        elif verb == "CLOSED" and name in (_LIVE, self._looking):
            self.reason = reason_in(rest)
            self._end(REFUSED)
        elif verb == "OK" and rest and self._written:
            self._on_verdict(rest[0] is True, reason_in(rest))

    def _read_back(self) -> None:
        self._looks += 1
        self._looking = f"{_BACK} {self._looks}"
        self._ask(self._looking, {"ids": [self._first_id]})

    def _on_read_back(self) -> None:
        if self._was_kept and self._was_passed_on:
            self._write(_BURST[0])
        elif self._looks == 1:
            self._timer.start(_STORING_MS, self._read_back)
        else:
            self._end(HOLDS_BACK if self._was_kept else FORGETS)

    def _on_verdict(self, accepted: bool, reason: str) -> None:
        if not accepted:
            self.reason = reason
        if self._written == 1:
            if accepted:
                self._read_back()
            else:
                is_about_date = any([word in reason for word in ("date", "time", "created_at", "future", "old")])
                self._end(WRONG_DATE if "invalid:" in reason and is_about_date else REFUSED)
        elif not accepted and is_about_rate(reason):
            self._end(SLOW)
        else:
            self._is_partly = self._is_partly or not accepted
            if self._written <= len(_BURST):
                self._write(_BURST[self._written - 1])
            else:
                self._end(PARTLY if self._is_partly else GOOD)
