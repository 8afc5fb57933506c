"""What the relays are known to hold. It is stored, so that a visit fetches and sends only what has changed."""

import json

from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.storage import Storage

SLOT = "sync.slot."
_KINDS = {
    "serial": int,
    "date": int,
    "items": dict,
    "pieces": dict,
    "refused": list,
    "newer": list,
    "missed": int,
    "has_more": bool,
}


class Slot:
    """What a head or a piece held when it was read or written. One that the relays have lost holds nothing."""

    def __init__(self, serial: int, date: int = 0) -> None:
        self.serial, self.date = serial, date
        self.items: dict[str, str] = {}
        """The signature of each item, by its name."""
        self.pieces: dict[str, list[int]] = {}
        self.refused: list[str] = []
        """The items for which there was no room here."""
        self.newer: list[str] = []
        """The items that only a later release can read."""
        self.missed, self.has_more = 0, False


def device_of(slot: str) -> str:
    return slot.partition(".")[0]


class SlotIndex:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.slots: dict[str, Slot] = {}
        for name in storage.names(SLOT):
            fields: dict[str, Any] = read_object(storage.get(SLOT + name))
            if all([type(fields.get(field)) is kind for field, kind in _KINDS.items()]):
                slot = self.slots[name] = Slot(0)
                for field in _KINDS:
                    setattr(slot, field, fields[field])

    def put(self, name: str, slot: Slot) -> None:
        self.slots[name] = slot
        text = json.dumps({field: getattr(slot, field) for field in _KINDS}, separators=(",", ":"))
        if not self._storage.put(SLOT + name, text):
            # What is not stored is fetched again on the next visit.
            self._storage.put(SLOT + name, None)

    def remove(self, name: str) -> None:
        del self.slots[name]
        self._storage.put(SLOT + name, None)

    def listed(self) -> dict[str, list[int]]:
        """The serial and date of every piece that a head names."""
        return {name: listing for slot in self.slots.values() for name, listing in slot.pieces.items()}

    def pieces_of(self, device: str) -> dict[str, Slot]:
        return {name: slot for name, slot in self.slots.items() if name.startswith(device + ".")}

    def signatures(self, names: "list[str] | None" = None) -> set[str]:
        """Of all that these slots hold, or that any does."""
        found: set[str] = set()
        for name in self.slots if names is None else names:
            found.update(self.slots[name].items.values())
        return found

    def findable(self) -> set[str]:
        """The signatures that another device would come across."""
        listed = self.listed()
        return self.signatures([name for name in self.slots if "." not in name or name in listed])
