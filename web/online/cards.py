"""A card tells the other seat, and no watcher, a player's lasting key. Two who have each other's can be friends."""

from web.online.messages import Refused, read_fields, read_key, write_fields
from web.online.terms import clean_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.net.pool import RelayPool
    from web.online.keys import Keys

_PROTOCOL = 2


class Cards:
    def __init__(self, pool: "RelayPool", keys: "Keys", role: int) -> None:
        self._network, self._identity, self._keys, self._role = pool.network, pool.identity, keys, role
        self.own_name: str | None = None
        """The name on this player's card, or None while they give none."""
        self.theirs: tuple[str, str] | None = None
        """The other player's lasting key and name."""
        self._written: tuple[object, str] = None, ""
        self._read = ""

    def write(self, other_key: str) -> str:
        if self.own_name is None or not other_key:
            return ""
        identity, wanted = self._identity, (other_key, self.own_name)
        if self._written[0] != wanted:
            signature = self._network.sign(identity.secret, self._signed_text(self._role))
            text = write_fields(_PROTOCOL, {"key": identity.public, "name": self.own_name, "sig": signature})
            self._written = wanted, self._network.encrypt(self._keys.shared_with(other_key), text)
        return self._written[1]

    def read(self, card: str, other_key: str) -> None:
        if not card or card == self._read:
            return
        self._read = card
        try:
            fields = read_fields(self._network.decrypt(self._keys.shared_with(other_key), card), _PROTOCOL)
            key, name, signature = read_key(fields.get("key")), fields.get("name"), fields.get("sig")
        except Refused:
            return
        is_sound = isinstance(name, str) and isinstance(signature, str) and not signature.strip("0123456789abcdef")
        if is_sound and self._network.is_signed(key, self._signed_text(1 - self._role), str(signature)):
            self.theirs = key, clean_name(str(name))

    def _signed_text(self, role: int) -> str:
        return f"patchwork card|{self._keys.tag}|{role}"
