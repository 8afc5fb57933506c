"""The person's lasting key, by which friends, clubs and their own devices know them."""

from web.store import collections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.sockets import Network
    from web.platform.timers import Time
    from web.store.store import Store

KEY_BYTES = 32


def is_hex(text: object, size: int) -> bool:
    """Whether it is that many bytes, in small letters."""
    return isinstance(text, str) and len(text) == 2 * size and not text.strip("0123456789abcdef")


class Identity:
    """It is made on first use. Where a backup or another device brings a second one, the older stands."""

    def __init__(self, network: "Network", time: "Time", store: "Store") -> None:
        self._network, self._time = network, time
        self._stored = store.collection(collections.IDENTITIES)

    @property
    def public(self) -> str:
        return self._oldest()[0]

    @property
    def secret(self) -> str:
        return self._oldest()[1]

    def derive(self, label: str) -> str:
        """A secret for one purpose, the same on all of this person's devices. It does not show whose it is."""
        return self._network.derive(self.secret, label)

    def secret_of(self, public: str) -> str:
        """For any key that this person has had, since somebody may still know them by it. Otherwise ""."""
        entry = self._stored.get(public)
        return entry["secret"] if isinstance(entry, dict) and is_hex(entry.get("secret"), KEY_BYTES) else ""

    def _oldest(self) -> tuple[str, str]:
        entries = [(public, entry) for public, entry in self._stored.all().items() if self.secret_of(public)]
        dated = [(entry["made"], public) for public, entry in entries if type(entry.get("made")) is int]
        if dated:
            public = min(dated)[1]
            return public, self.secret_of(public)
        secret = self._network.random(KEY_BYTES)
        public = self._network.public_key(secret)
        self._stored.put(public, {"secret": secret, "made": self._time.now()})
        return public, secret
