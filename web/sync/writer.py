"""Sending what the relays lack, one event at a time. The latest changes ride in the head until it is full."""

from web.sync import pieces
from web.sync.index import Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action
    from web.platform.timers import Time
    from web.sync.group import DeviceGroup
    from web.sync.index import SlotIndex
    from web.sync.items import Items
    from web.sync.mailbox import Mailbox

_IN_A_PIECE = pieces.MOST_BYTES - 200
_IN_A_HEAD = 12_000


class SlotWriter:
    def __init__(
        self, time: "Time", group: "DeviceGroup", mailbox: "Mailbox", items: "Items", index: "SlotIndex", sent: "Action"
    ) -> None:
        """``sent`` is called when the relays have taken an event."""
        self._time, self._group, self._mailbox = time, group, mailbox
        self._items, self._index, self._sent = items, index, sent
        self.serials: dict[str, int] = {}
        """The latest that the relays have taken for each slot, which the reader shares."""
        self.is_sending = False
        self._too_large: set[str] = set()

    def waiting(self) -> list[str]:
        """The items that another device could not get yet."""
        findable = self._index.findable() | self._too_large
        return [name for name, signed in self._items.signatures.items() if signed not in findable]

    def too_large(self) -> int:
        return len([signed for signed in self._items.signatures.values() if signed in self._too_large])

    def head_is_stale(self) -> bool:
        head, group = self._index.slots.get(self._group.me), self._group
        return (
            not head or head.has_more or head.pieces != self._listing() or head.missed != group.missed or group.has_news
        )

    def send(self) -> bool:
        """Posts the next event, and says whether it is the last that is needed."""
        index, me = self._index, self._group.me
        head, listing, signatures = index.slots.get(me), self._listing(), self._items.signatures
        anywhere = index.signatures() | self._too_large
        # Of two heads that hold the same item, only one may let go of it.
        safe = index.signatures([name for name in index.slots if "." in name or name < me])
        carried = [name for name in self._still_current(head) if signatures[name] not in safe] if head else []
        names = self._items.in_order(carried + [name for name in signatures if signatures[name] not in anywhere])
        rows, slot, all_fit = self._pack(names, _IN_A_HEAD)
        listed = len(head.pieces) if head else 0
        # In a long upload the head goes each time that the pieces have doubled, so that the others can begin.
        if all_fit or (len(listing) > listed and len(listing) >= 2 * listed):
            if not all_fit:
                rows, slot, _ = self._pack(carried, _IN_A_HEAD)
            slot.pieces, slot.missed, slot.has_more = listing, self._group.missed, not all_fit
            self._post(me, rows, slot, self._head_fields(slot))
        else:
            name, kept = self._free_slot()
            rows, slot, _ = self._pack(kept + [one for one in names if one not in kept], _IN_A_PIECE)
            self._post(name, rows, slot, {"date": slot.date})
        return all_fit

    def _head_fields(self, head: Slot) -> "dict[str, object]":
        group = self._group
        return {
            "name": group.name,
            "key": self._mailbox.network.public_key(group.private_key),
            "date": self._time.now(),
            "missed": head.missed,
            "more": head.has_more,
            "pieces": {name.partition(".")[2]: listing for name, listing in head.pieces.items()},
        }

    def _listing(self) -> dict[str, list[int]]:
        own = self._index.pieces_of(self._group.me)
        return {name: [slot.serial, slot.date] for name, slot in own.items() if slot.items}

    def _still_current(self, slot: Slot) -> list[str]:
        return [name for name, signed in slot.items.items() if self._items.signatures.get(name) == signed]

    def _free_slot(self) -> tuple[str, list[str]]:
        """A piece that is mostly out of date, with what it must keep, or else a new one."""
        own = self._index.pieces_of(self._group.me)
        for name in sorted(own):
            kept = self._still_current(own[name])
            if 2 * len(kept) < len(own[name].items) or not own[name].items:
                return name, kept
        number = len(own)
        while f"{self._group.me}.{number}" in own:
            number += 1
        return f"{self._group.me}.{number}", []

    def _pack(self, names: list[str], room: int) -> tuple[list[str], Slot, bool]:
        """As many as fit, in order, and whether that was all."""
        rows: list[str] = []
        slot = Slot(0)
        for name in names:
            self._items.note(name)
            entry = self._items.entry(name)
            row = pieces.write_row(name, entry) if entry else ""
            size = len(row.encode())
            if entry and size >= _IN_A_PIECE:
                self._too_large.add(self._items.signatures[name])
            elif size >= room:
                return rows, slot, False
            elif entry:
                rows.append(row)
                room -= size + 1
                slot.items[name], slot.date = self._items.signatures[name], max(slot.date, self._items.dates[name])
        return rows, slot, True

    def _post(self, name: str, rows: list[str], slot: Slot, fields: "dict[str, object]") -> None:
        known = [self.serials.get(name, 0)] + [one.serial for one in self._index.slots.values()]
        slot.serial = self._group.next_serial(max(known), self._time.now())
        if name == self._group.me:
            self._group.has_news = False

        def taken() -> None:
            self.is_sending = False
            self.serials[name] = slot.serial
            self._index.put(name, slot)
            self._sent()

        self.is_sending = True
        self._mailbox.post(name, pieces.write(name, slot.serial, rows, fields), taken)
