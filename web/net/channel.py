"""A place on the relays, and the events that are heard there."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.sockets import Network

    Address = tuple[str, str, int, str]  # an event's tag, author, kind and slot

STORED, EPHEMERAL, REPLACEABLE = 3761, 23761, 33761
"""Kinds that no NIP assigns. A relay keeps the first, only passes on the second, and keeps a slot's last third."""
LEGACY = 78
"""The one kind of protocol 1. Some relays now refuse it."""
MOST_TEXT = 32_000
"""Bytes of UTF-8 in a message. Encrypted and wrapped, that fits the 64 KiB that relays allow an event."""
MOST_FRAME = 66_000
DAY = 86_400
NOT_JSON = (ValueError, RuntimeError, TypeError)
"""The second is for brackets nested too deep, and the third is MicroPython's for a list used as a key."""


class Channel:
    """A tag on the relays, the key that encrypts what is written there, and a rule for who may write."""

    def __init__(
        self,
        tag: str,
        key: str = "",
        authors: "list[str] | None" = None,
        *,
        allows: "Callable[[str], bool] | None" = None,
        newest_only: bool = False,
        slots: "list[str] | None" = None,
        most_events: int = 200,
        most_text: int = MOST_TEXT,
        max_age: int = 0,
        legacy: bool = False,
    ) -> None:
        self.tag = tag
        """64 hex digits, which relays see."""
        self.key = key
        """64 hex digits. With none, whoever knows the tag can read."""
        self.authors = authors
        """The public keys that may write. With none, the channel is open to any key that ``allows`` lets through."""
        self.allows = allows
        self.newest_only = newest_only
        """Of what is stored, only each author's newest few are wanted. It needs ``authors``."""
        self.slots = slots
        """If given, events in other slots are not heard."""
        self.most_events = most_events
        """How many stored events are read from one relay, the newest first."""
        self.most_text = most_text
        self.max_age = max_age
        """If given, events dated more than this many seconds from now, either way, are not heard."""
        self.legacy = legacy

    @property
    def tag_name(self) -> str:
        return "d" if self.legacy else "z"

    def key_in_use(self, network: "Network") -> str:
        return self.key or network.derive(self.tag, "open")

    def tags_for(self, slot: str) -> list[list[str]]:
        """A relay tells replaceable events apart by their ``d``."""
        return [["d", self.tag]] if self.legacy else [["z", self.tag], ["d", self.tag + slot]]

    def admits(self, author: str) -> bool:
        return (self.authors is None or author in self.authors) and (self.allows is None or self.allows(author))


class Event:
    """Something that was written in a channel. Its signature is good; its text and date are its author's word."""

    def __init__(self, event_id: str, address: "Address", date: int, text: str, live: bool = False) -> None:
        self.id, self.address, self.text = event_id, address, text
        self.tag, self.author, self.kind, self.slot = address
        self.date = date
        """Seconds since 1970."""
        self.live = live
        """Whether it was passed on as it was written, rather than read from what a relay had stored."""
