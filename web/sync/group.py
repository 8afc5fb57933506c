"""This device's place among a person's linked devices: the secret that they share, and who they are."""

import json

from game import PatchworkError
from game.errors import plain
from web.store.storage import read_object
from web.sync.games import LEDGER
from web.sync.index import SLOT
from web.sync.pieces import is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.store import Store
    from web.sync.pieces import Piece

SECRET_BYTES = 32
MOST_NAME = 40
FRAGMENT = "#device="
_KEY = "sync.group"
_VERSION = 1
_KINDS = {
    "secret": str, "private_key": str, "name": str, "devices": dict, "notices": list,
    "serial": int, "synced": int, "checked": int, "missed": int, "has_news": bool,
}  # fmt: skip


class LinkedDevice:
    """Another device, as its head last described it. ``date`` is by its own clock."""

    def __init__(self, identity: str, name: str, public_key: str, date: int) -> None:
        self.id, self.name, self.public_key, self.date = identity, name, public_key, date


class DeviceGroup:
    def __init__(self, store: "Store", secret: str, private_key: str, name: str) -> None:
        self._storage, self.me = store.games.storage, store.author.device
        self.secret, self.private_key, self.name = secret, private_key, name
        self.devices: dict[str, list[Any]] = {}
        self.notices: list[list[Any]] = []
        """For each change of key that some have yet to hear of: the old secret, the notice, and those devices."""
        self.serial = self.synced = self.checked = self.missed = 0
        self.has_news = True
        """Whether its head should be written even if no item waits."""

    @staticmethod
    def load(store: "Store") -> "DeviceGroup | None":
        fields = read_object(store.games.storage.get(_KEY))
        if fields.get("version") != _VERSION or not all([type(fields.get(name)) is _KINDS[name] for name in _KINDS]):
            return None
        group = DeviceGroup(store, "", "", "")
        for name in _KINDS:
            setattr(group, name, fields[name])
        return group

    def save(self) -> bool:
        fields = {name: getattr(self, name) for name in _KINDS}
        return self._storage.put_before_cache(_KEY, json.dumps(dict(fields, version=_VERSION)))

    def leave(self) -> None:
        """The games stay."""
        self.forget_relays()
        for name in self._storage.names(LEDGER):
            self._storage.put(LEDGER + name, None)
        self._storage.put(_KEY, None)

    def forget_relays(self) -> None:
        for name in self._storage.names(SLOT):
            self._storage.put(SLOT + name, None)

    def others(self) -> list[LinkedDevice]:
        """The latest first."""
        found = [LinkedDevice(identity, *fields) for identity, fields in self.devices.items()]
        return sorted(found, key=lambda device: (-device.date, device.id))

    def is_awaited(self, device: str) -> bool:
        """Whether it has not been seen since the key changed."""
        return any([device in awaited for _, _, awaited in self.notices])

    def note_device(self, head: "Piece") -> None:
        if head.device != self.me:
            self.devices[head.device] = [clean_name(head.name), head.public_key, head.date]
            self.stop_awaiting(head.device)
            self.save()

    def stop_awaiting(self, device: str) -> None:
        for notice in self.notices:
            notice[2] = [one for one in notice[2] if one != device]
        self.notices = [notice for notice in self.notices if notice[2]]

    def note_check(self, now: int) -> None:
        self.checked, self.has_news = now, True
        self.save()

    def note_miss(self, now: int) -> None:
        self.missed = max(now, self.missed + 1)
        self.save()

    def next_serial(self, above: int, now: int) -> int:
        self.serial = max(now, above + 1, self.serial + 1)
        self.save()
        return self.serial


def clean_name(name: str) -> str:
    return plain(name).strip()[:MOST_NAME]


def link_fragment(secret: str, owner: str) -> str:
    """``owner`` says whose games these are. It is in hex, which no app cuts off the end of a link."""
    return f"{FRAGMENT}1{secret}{owner.encode().hex()}"


def read_link(text: str) -> tuple[str, str]:
    """The secret and the owner's name. Raises `device_link` or `device_link_newer`."""
    word = ""
    for letter in text.partition(FRAGMENT)[2][:1000]:
        if not is_word(letter):
            break
        word += letter
    if "2" <= word[:1] <= "9":
        raise PatchworkError("device_link_newer", "the link is from a newer version")
    secret, name = word[1 : 1 + 2 * SECRET_BYTES], word[1 + 2 * SECRET_BYTES :]
    try:
        owner = clean_name(bytes.fromhex(name).decode())
    except ValueError:
        owner = ""
    if word[:1] != "1" or not is_secret(secret) or not owner:
        raise PatchworkError("device_link", "this is not a whole link to a device")
    return secret, owner


def is_secret(text: str) -> bool:
    return len(text) == 2 * SECRET_BYTES and all([letter in "0123456789abcdef" for letter in text])
