"""Nostr relays as one mailbox: write to all, count the first that agrees, and keep trying the others."""

import json

from web.online.channels import KIND, Letter, Listener
from web.online.connection import DAY, Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.sockets import Network
    from web.platform.timers import Time

KEPT_DAYS = 60
"""How long the relays are asked to keep an event."""


class Relays:
    """Connected for as long as anything listens, and no longer."""

    def __init__(self, network: "Network", time: "Time", urls: list[str]) -> None:
        self.network, self.time = network, time
        self.listeners: dict[str, Listener] = {}
        self.letters: dict[str, Letter] = {}
        self._relays = [Connection(self, url) for url in urls]
        self._count = 0
        self.changed: Callable[[], object] = lambda: None
        """Called when a relay has been lost, and when `given_up` changes."""

    @property
    def reached(self) -> int:
        return len([relay for relay in self._relays if relay.caught_up and not relay.refusals])

    @property
    def given_up(self) -> bool:
        """Every relay has failed or refused since it last worked. They are still tried."""
        return all([relay.failures or relay.refusals for relay in self._relays])

    def has_caught_up(self, names: list[str]) -> bool:
        return all([any([name in relay.caught_up for relay in self._relays]) for name in names])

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
                    listener.remember(letter.sealed[2], date)
        return letter.sealed[2:]
