"""Listening to one channel: the checks that an event must pass, cheapest first, and hearing each only once."""

import json

from web.net.channel import EPHEMERAL, LEGACY, REPLACEABLE, STORED, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.net.channel import Address, Channel
    from web.platform.loop import Action
    from web.platform.sockets import Network
    from web.platform.timers import Time

    Fields = dict[str, Any]

UNREACHABLE, REFUSED, SLOW = "unreachable", "refused", "slow"
_FIELDS = {"id": str, "pubkey": str, "created_at": int, "kind": int, "tags": list, "content": str, "sig": str}
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
_LAST_DATE = 1 << 40
_MOST_TAGS, _MOST_SLOT = 8, 80
_FEW = 32


def address_of(fields: "Fields") -> "Address | None":
    """Where an event from a relay says that it belongs, or None if it is not well formed."""
    if not all([type(fields.get(name)) is kind for name, kind in _FIELDS.items()]) or len(fields["tags"]) > _MOST_TAGS:
        return None
    named: dict[str, str] = {}
    for pair in fields["tags"]:
        if not (isinstance(pair, list) and len(pair) == 2 and all([isinstance(word, str) for word in pair])):
            return None
        named.setdefault(pair[0], pair[1])
    kind, place = fields["kind"], named.get("d", "")
    tag = place if kind == LEGACY else named.get("z", "")
    if kind not in (STORED, EPHEMERAL, REPLACEABLE, LEGACY) or not 0 <= fields["created_at"] < _LAST_DATE:
        return None
    if not (tag and place.startswith(tag) and len(place) <= len(tag) + _MOST_SLOT):
        return None
    return tag, fields["pubkey"], kind, place[len(tag) :]


class Subscription:
    """`RelayPool.listen` makes one."""

    def __init__(
        self,
        network: "Network",
        time: "Time",
        channel: "Channel",
        hear: "Callable[[Event], object]",
        changed: "Action | None",
        replan: "Action",
    ) -> None:
        self.channel, self.changed = channel, changed
        self.is_open = True
        self.caught_up = False
        """Whether the relays in reach have given what they had stored. One that lags is not waited for long."""
        self.obstacle = ""
        """Why a message would not get out now: every relay is UNREACHABLE, has REFUSED it, or asks us to be SLOW."""
        self.group = ""
        """Which of the pool's shared requests it is part of."""
        self.refreshes = 0
        self.first_answer_at: float | None = None
        self._network, self._time, self._hear, self._replan = network, time, hear, replan
        self._key = channel.key_in_use(network)
        self._recent: dict[str, Event] = {}
        self._older: dict[str, Event] = {}

    def close(self) -> None:
        self.is_open = False
        self._replan()

    def refresh(self) -> None:
        """Reads again what the relays have stored, in case one has failed to pass something on, or has lost it."""
        self.refreshes += 1
        self._replan()

    def remember(self, event: Event) -> None:
        if len(self._recent) >= (_FEW if self.channel.newest_only else 2 * self.channel.most_events):
            self._older, self._recent = self._recent, {}
        self._recent[event.id] = event

    def take(self, fields: "Fields", address: "Address", live: bool) -> "tuple[Event | None, bool]":
        """The event, if it belongs here and is sound, and whether it was heard now for the first time."""
        known = self._recent.get(fields["id"]) or self._older.get(fields["id"])
        if known or not (self.is_open and self._may_belong(fields, address, live)):
            return known, False
        text = self._network.decrypt(self._key, fields["content"])
        if not text or len(text) > self.channel.most_text:
            return None, False
        if not self._network.is_signed_event(json.dumps({name: fields[name] for name in _FIELDS})):
            return None, False
        event = Event(fields["id"], address, fields["created_at"], text, live)
        self.remember(event)
        self._hear(event)
        return event, True

    def _may_belong(self, fields: "Fields", address: "Address", live: bool) -> bool:
        channel, (_, author, kind, slot) = self.channel, address
        if (kind == LEGACY) != channel.legacy or (kind == EPHEMERAL and not live):
            return False
        if channel.max_age and abs(fields["created_at"] - self._time.now() // 1000) > channel.max_age:
            return False
        if not channel.admits(author) or not (channel.slots is None or slot in channel.slots):
            return False
        # Encrypting pads a text, and base 64 makes it a third longer.
        return len(fields["content"]) <= 2 * channel.most_text + 200 and not fields["content"].strip(_BASE64)
