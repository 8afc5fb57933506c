"""A message on its way to the relays."""

import json

from web.net.channel import DAY, EPHEMERAL, LEGACY, MOST_TEXT, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.net.channel import Channel
    from web.platform.sockets import Network

URGENT, NORMAL, BACKGROUND = 0, 1, 2
"""Priorities, such as for a move, a wish for a game, and syncing. Each leaves part of a rate to those before it."""
KEPT_DAYS = 60
_REUSED_SECONDS = 120


class Post:
    """What to write, and how far it has got. Give it to `RelayPool.post`."""

    def __init__(
        self,
        channel: "Channel",
        secret: str,
        text: "str | Callable[[], str]",
        kind: int,
        *,
        slot: str = "",
        priority: int = NORMAL,
        copies: int = 2,
        lifetime: int = KEPT_DAYS * DAY,
        on_sent: "Callable[[str], object] | None" = None,
        is_as_good: "Callable[[str], bool] | None" = None,
    ) -> None:
        """``secret`` signs it. A function for ``text`` is asked as the message leaves, so it is never out of date."""
        if isinstance(text, str) and not 0 < len(text.encode()) <= MOST_TEXT:
            raise ValueError(f"a message holds from 1 to {MOST_TEXT} bytes")
        self.channel, self.secret, self.priority = channel, secret, priority
        self.kind = LEGACY if channel.legacy else kind
        self.slot = slot
        """Relays see it. A post replaces its author's last one of the same kind in the same slot."""
        self.copies = copies
        """How many relays get it at once. If it is stored, the others follow when they have room."""
        self.lifetime = lifetime
        """For how many seconds relays are asked to keep it."""
        self.is_kept = kind != EPHEMERAL
        self.sent = False
        """Whether a relay has given it back when asked. An ephemeral one never is."""
        self.author = ""
        self.order = 0
        self.posted_at = 0.0
        self.left_at: float | None = None
        self.holders: set[str] = set()
        """The relays that have it, by address."""
        self.on_the_way: set[str] = set()
        self.rejected_by: set[str] = set()
        self._text, self._on_sent, self._is_as_good = text, on_sent, is_as_good
        self._sealed: tuple[Event, int, str] | None = None
        self._judged: dict[str, bool] = {}

    @property
    def address(self) -> tuple[str, str, int, str]:
        return self.channel.tag, self.author, self.kind, self.slot

    def is_met_by(self, stored: Event) -> bool:
        """Whether a relay that has this event, from the same author and slot, has no need of the post."""
        if stored.id not in self._judged:
            self._judged[stored.id] = self._is_as_good(stored.text) if self._is_as_good else stored.text == self._text
        return self._judged[stored.id]

    def confirm(self, url: str, event: Event) -> bool:
        """A relay has given it back. Says whether that was the first."""
        self.holders.add(url)
        self._judged[event.id] = True
        is_first, self.sent = not self.sent, True
        if is_first and self._on_sent:
            self._on_sent(event.text)
        return is_first

    def seal(self, network: "Network", now: int, shift: int, after: int) -> tuple[Event, str]:
        """The event, dated later than ``after``, and its JSON. Relays mostly share one, which is heard only once."""
        text = self._text if isinstance(self._text, str) else self._text()
        if self._sealed:
            event, its_shift, signed = self._sealed
            if (event.text, its_shift) == (text, shift) and event.date > max(after, now + shift - _REUSED_SECONDS):
                return event, signed
        date, channel = max(now + shift, after + 1), self.channel
        tags = channel.tags_for(self.slot)
        if self.kind != EPHEMERAL:
            tags.append(["expiration", str(max(date, now) + self.lifetime)])
        content = network.encrypt(channel.key_in_use(network), text)
        unsigned = {"kind": self.kind, "created_at": date, "tags": tags, "content": content}
        signed = network.sign_event(self.secret, json.dumps(unsigned))
        event = Event(json.loads(signed)["id"], self.address, date, text)
        self._sealed = event, shift, signed
        return event, signed
