"""The socket to one relay: opening it, reading its frames, and when to try it again."""

import json

from web.net.channel import MOST_FRAME, NOT_JSON
from web.net.limits import Allowance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.platform.loop import Action
    from web.platform.sockets import Network, Socket
    from web.platform.timers import Time

PATIENCE_MS = 10_000
"""How long a relay may take to open, or to answer."""
FIRST_PAUSE_MS, LONGEST_PAUSE_MS = 500, 30_000
_STRAY_FRAMES, _STRAY_GAP_MS = 1000, 50
"""Frames that answer nothing. Past these, the relay is dropped for as long as after `_FLOOD_FAILURES` failures."""
_FLOOD_FAILURES = 5


def read_frame(text: str) -> "tuple[str, str, list[Any]]":
    """Its verb, the name or id that it is about, and the rest. The verb is "" for nonsense."""
    try:
        frame = json.loads(text)
    except NOT_JSON:
        return "", "", []
    if isinstance(frame, list) and len(frame) > 1 and isinstance(frame[0], str) and isinstance(frame[1], str):
        return frame[0], frame[1], frame[2:]
    return "", "", []


def reason_in(rest: "list[Any]") -> str:
    return rest[-1][:200] if rest and isinstance(rest[-1], str) else ""


class Connection:
    def __init__(self, network: "Network", time: "Time", url: str, settle: "Action") -> None:
        """``settle`` is called after whatever happens, and says whether the page needs drawing."""
        self.url = url
        self.is_open = False
        self.failures = 0
        """How often it has failed since it last worked."""
        self.heard_at = 0.0
        self.on_frame: Callable[[str, str, list[Any]], bool] = lambda verb, name, rest: False
        """Says whether the frame was an answer to anything."""
        self.on_closed: Action = lambda: None
        self._network, self._time, self._settle = network, time, settle
        self._socket: Socket | None = None
        self._wanted = False
        self._timer = time.timer()
        self._tries, self._connected_at = 0, 0.0
        self._stray = Allowance(time, _STRAY_FRAMES, _STRAY_GAP_MS)

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted, self.failures, self._tries = wanted, 0, 0
            self.reopen()

    def reopen(self) -> None:
        self._close()
        if self._wanted:
            self._connected_at = self._time.steady()
            self._socket = self._network.connect(self.url, MOST_FRAME, self._tell)
            self._timer.start(PATIENCE_MS if self._socket else 0, self._time_out)

    def send(self, text: str) -> None:
        if self._socket and self.is_open:
            self._socket.send(text)

    def fail(self, at_least: int = 1) -> None:
        self._close()
        self.failures += 1
        # A relay that answers and then hangs up must not be called again and again.
        lasted = self._time.steady() - self._connected_at > LONGEST_PAUSE_MS
        self._tries = max(at_least, 1 if lasted else self._tries + 1)
        self._timer.start(self.pause_ms(self._tries), self._try_again)

    def pause_ms(self, count: int, longest: int = LONGEST_PAUSE_MS) -> int:
        """Twice as long each time, and a little uneven, so that a relay that returns is not met by all at once."""
        pause = min(longest, FIRST_PAUSE_MS << min(count - 1, 12))
        return pause - pause * int(self._network.random(1), 16) // 1024

    def _close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self.is_open = None, False
        self._timer.stop()
        self.on_closed()

    def _time_out(self) -> object:
        self.fail()
        return self._settle()

    def _try_again(self) -> object:
        self.reopen()
        return self._settle()

    def _tell(self, news: str, text: str) -> object:
        self.heard_at = self._time.steady()
        if news == "open":
            self.is_open = True
            self._timer.stop()
        elif news == "closed":
            self.fail()
        elif not (self.on_frame(*read_frame(text)) or self._stray.spend()):
            self.fail(_FLOOD_FAILURES)
        return self._settle()
