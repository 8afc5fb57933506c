"""One relay: its connection, and the reader and writer that share it."""

from web.net.connection import Connection
from web.net.limits import Limits
from web.net.post import URGENT
from web.net.reader import Reader
from web.net.requests import Request, Requests
from web.net.subscription import REFUSED, SLOW, UNREACHABLE
from web.net.writer import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.net.post import Post
    from web.platform.loop import Action
    from web.platform.sockets import Network
    from web.platform.timers import Time

_PROBE_MS = 90_000
"""A socket can die without a word, so after this much silence it is asked for something."""
_WAKING_PATIENCE_MS = 3000
_PROBE = "probe"


class Relay:
    def __init__(self, network: "Network", time: "Time", url: str, noted: object, settle: "Action") -> None:
        self.url, self._network = url, network
        self.connection = Connection(network, time, url, settle)
        self.limits = Limits(time, noted)
        self.requests = Requests(self.connection, time)
        self.reader = Reader(self.requests, time)
        self.writer = Writer(network, time, self.connection, self.requests, self.reader, self.limits)
        self.on_closed: Action = lambda: None
        self.connection.on_frame, self.connection.on_closed = self._on_frame, self._reset

    def is_unreadable(self, group: str) -> bool:
        return bool(self.connection.failures) or self.requests.is_refusing(group)

    def obstacle(self, group: str, kind: int) -> str:
        """Why a move would not get out through this relay now."""
        if self.writer.refuses(kind) or self.requests.is_refusing(group):
            return REFUSED
        if self.connection.failures:
            return UNREACHABLE
        return REFUSED if self.writer.failures else SLOW if self.limits.wait_ms(URGENT) else ""

    def is_ready_for(self, post: "Post") -> bool:
        """What the relay holds comes first: it may be enough, or change what there is to say."""
        return self.connection.is_open and self.reader.has_fetched_tag(post.channel.tag)

    def wake(self) -> None:
        if self.connection.is_open:
            self._probe(_WAKING_PATIENCE_MS)
        elif self.connection.failures:
            self.connection.reopen()

    def tick(self, now: float) -> list[float]:
        """Does what is due, and gives the times at which to look again."""
        if not self.connection.is_open:
            return []
        self.requests.tick(now)
        times = self.writer.tick(now)
        self.reader.ask()
        probe_at = self.connection.heard_at + _PROBE_MS
        if probe_at <= now:
            self._probe(_WAKING_PATIENCE_MS * 3)
        return times + self.requests.tick(now) + [probe_at if probe_at > now else now + _PROBE_MS]

    def _probe(self, patience_ms: int) -> None:
        is_probing = any([request.topic == _PROBE for request in self.requests.open.values()])
        if self.requests.may_ask(_PROBE) and not is_probing:
            self.requests.ask(Request(_PROBE, {"ids": [self._network.random(32)], "limit": 1}), patience_ms)

    def _on_frame(self, verb: str, name: str, rest: "list[Any]") -> bool:
        return self.writer.on_verdict(name, rest) if verb == "OK" else self.requests.on_frame(verb, name, rest)

    def _reset(self) -> None:
        self.requests.reset()
        self.reader.reset()
        self.writer.reset()
        self.on_closed()
