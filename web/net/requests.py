"""The requests that are open on one relay. Each has a new name, since some relays ignore one that they have seen."""

import json

from web.net.connection import PATIENCE_MS, reason_in
from web.net.limits import is_final

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.net.connection import Connection
    from web.platform.timers import Time

MOST_OPEN = 8
"""Some relays allow a connection only ten."""
_LEAST_OPEN = 3
_LONGEST_PAUSE_MS = 120_000


class Request:
    """One filter. Subclasses hear what comes of it."""

    stays_open = False

    def __init__(self, topic: str, wanted: "dict[str, Any]") -> None:
        self.topic = topic
        """What a refusal applies to."""
        self.wanted = wanted
        self.name = ""
        self.asked_at = self.deadline = 0.0
        self.answered = False
        """Whether the relay has given all that it had stored."""

    def on_event(self, fields: "dict[str, Any]") -> bool:
        """Says whether it was expected."""
        return False

    def on_answered(self) -> None:
        """All that is stored has come."""

    def on_refused(self) -> None:
        """The relay has refused it, ended it or ignored it."""


class Requests:
    def __init__(self, connection: "Connection", time: "Time") -> None:
        self._connection, self._time = connection, time
        self.open: dict[str, Request] = {}
        self.most_open = MOST_OPEN
        self.refused_topics: set[str] = set()
        self._count = 0
        self._refusals: dict[str, int] = {}
        self._paused_until: dict[str, float] = {}

    def is_refusing(self, topic: str) -> bool:
        return topic in self.refused_topics or topic in self._refusals

    def may_ask(self, topic: str) -> bool:
        has_room = self._connection.is_open and len(self.open) < self.most_open
        return has_room and topic not in self.refused_topics and topic not in self._paused_until

    def ask(self, request: Request, patience_ms: int = PATIENCE_MS) -> None:
        self._count += 1
        request.name, request.asked_at = str(self._count), self._time.steady()
        request.deadline = request.asked_at + patience_ms
        self.open[request.name] = request
        self._connection.send(json.dumps(["REQ", request.name, request.wanted]))

    def close(self, request: Request) -> None:
        if self.open.pop(request.name, None):
            self._connection.send(json.dumps(["CLOSE", request.name]))

    def pause(self, topic: str, ms: float) -> None:
        self._paused_until[topic] = self._time.steady() + ms

    def reset(self) -> None:
        self.open, self._paused_until, self._refusals, self.most_open = {}, {}, {}, MOST_OPEN

    def on_frame(self, verb: str, name: str, rest: "list[Any]") -> bool:
        if verb == "NOTICE":
            return self._on_notice(name)
        request = self.open.get(name)
        if not request:
            return False
        if verb == "EVENT" and rest and isinstance(rest[0], dict):
            expected = request.on_event(rest[0])
            if expected:
                request.deadline = self._time.steady() + PATIENCE_MS
            return expected
        if verb == "EOSE" and not request.answered:
            request.answered, self._connection.failures = True, 0
            if not request.stays_open:
                self._refusals.pop(request.topic, None)
                self.close(request)
            request.on_answered()
            return True
        if verb == "CLOSED":
            self._refuse(request, reason_in(rest))
        return verb == "CLOSED"

    def tick(self, now: float) -> list[float]:
        """Gives up on what is overdue, and gives the times at which to look again."""
        for request in self._unanswered():
            if request.deadline > now or request.name not in self.open:
                continue
            if self._connection.heard_at > request.asked_at:
                self._refuse(request, "")
            else:
                self._connection.fail()
        self._paused_until = {topic: until for topic, until in self._paused_until.items() if until > now}
        return [request.deadline for request in self._unanswered()] + list(self._paused_until.values())

    def _unanswered(self) -> list[Request]:
        return [request for request in self.open.values() if not request.answered]

    def _on_notice(self, words: str) -> bool:
        """Some relays refuse a request by a notice, which does not say which."""
        waiting = self._unanswered()
        if not (waiting and "subscription" in words.lower()):
            return False
        self._refuse(max(waiting, key=lambda request: int(request.name)), words)
        return True

    def _refuse(self, request: Request, reason: str) -> None:
        self.close(request)
        topic, words = request.topic, reason.lower()
        is_full = ("subscription" in words or "too many" in words) and len(self.open) >= _LEAST_OPEN
        if is_full:
            self.most_open = len(self.open)
        elif is_final(reason):
            self.refused_topics.add(topic)
        else:
            self._refusals[topic] = self._refusals.get(topic, 0) + 1
            self.pause(topic, self._connection.pause_ms(self._refusals[topic] + 1, _LONGEST_PAUSE_MS))
        request.on_refused()
