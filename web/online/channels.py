"""What is asked of the relays and given to them: a place, a subscription to it, and a message for it."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.platform.loop import Action

    Hear = Callable[["Channel", int, str, bool], object]
    """Hears where a text was written, by which of the authors, the text, and whether that was just now."""

KIND = 78
NOT_JSON = (ValueError, RuntimeError, TypeError)
"""The second is for brackets nested too deep, and the third is MicroPython's for a list used as a key."""
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
EVENT_FIELDS = {"id": str, "pubkey": str, "created_at": int, "kind": int, "tags": list, "content": str, "sig": str}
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
        """Called when the first relay has given all that it had stored."""
        self.dates: dict[str, int] = {}
        """Of the events already heard, by id: most arrive once from each relay."""

    def request(self, name: str) -> str:
        wanted = {"kinds": [KIND], "#d": list(self.channels), "authors": self.authors, "limit": self.most_stored}
        return json.dumps(["REQ", name, wanted])

    def remember(self, event_id: str, date: int) -> None:
        if len(self.dates) >= _REMEMBERED:
            self.dates.clear()
        self.dates[event_id] = date

    def channel_of(self, event: "dict[str, Any]") -> "Channel | None":
        """None unless the event is well formed, and by one of that channel's authors. Its signature is not checked."""
        if not all([type(event.get(name)) is kind for name, kind in EVENT_FIELDS.items()]):
            return None
        tags = [tag for tag in event["tags"] if isinstance(tag, list) and all([isinstance(word, str) for word in tag])]
        named = [tag[1] for tag in tags if len(tag) > 1 and tag[0] == "d"]
        channel = self.channels.get(named[0]) if named and len(tags) == len(event["tags"]) else None
        fits = event["kind"] == KIND and 0 <= event["created_at"] < _MOST_DATE and not event["content"].strip(_BASE64)
        return channel if channel and fits and event["pubkey"] in channel.authors else None


class Letter:
    """The latest word for a channel. It is written as it leaves, so one that had to wait is never out of date."""

    def __init__(
        self, channel: Channel, author: int, signing: str, write: "Callable[[], tuple[str, Callable[[], object]]]"
    ) -> None:
        self.channel, self.signing = channel, signing
        self.slot = channel.tag + channel.authors[author]
        self.write = write
        """Gives the text, and what to call when a relay has taken that text, which says whether that was news."""
        self.sealed: tuple[str, int, str, str] = ("", 0, "", "")
