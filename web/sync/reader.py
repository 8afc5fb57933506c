"""Taking in what the other devices wrote: their heads first, and then the pieces that have changed."""

from web.sync import pieces
from web.sync.index import Slot, device_of
from web.sync.items import DAMAGED, NEWER, NO_ROOM, signature
from web.ui.slices import Slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from web.platform.browser import Platform
    from web.platform.loop import Action
    from web.sync.group import DeviceGroup
    from web.sync.index import SlotIndex
    from web.sync.items import Items
    from web.sync.mailbox import Mailbox
    from web.sync.pieces import Piece

_BATCH = 4
_QUIET_MS = 5000
"""One relay has given all that it holds. The others have this long to give what it lacked."""
_CHECK_EVERY_MS = 24 * 3600 * 1000
_ROOM_FOR_MORE, _RETRY_MS = 5000, 600_000


class SlotReader:
    def __init__(
        self,
        platform: "Platform",
        group: "DeviceGroup",
        mailbox: "Mailbox",
        items: "Items",
        index: "SlotIndex",
        idle: "Action",
    ) -> None:
        """``idle`` is called whenever it has read all that there is."""
        self._time, self._group, self._mailbox = platform.time, group, mailbox
        self._items, self._index, self._idle = items, index, idle
        self.heard_notice: Callable[[Piece], object] = lambda notice: None
        self.serials: dict[str, int] = {}
        """The latest that each slot has shown on this visit."""
        self._inbox: list[Piece] = []
        self._slices, self._working = Slices(platform), False
        self._heads_timer, self._pieces_timer = platform.time.timer(), platform.time.timer()
        self._has_heads = self._closed = False
        self._asked: dict[str, int] = {}
        """The pieces being fetched, with the serial that each should have."""
        self._unchecked: set[str] = set()
        self._check_due = self._checking = False
        self._retried_at = -1.0 * _RETRY_MS
        self.being_read: list[Slot] = []
        """The slot that is half read, if it is another device's."""
        self.has_refused = False
        """Whether anything has found no room on this visit."""

    @property
    def is_idle(self) -> bool:
        return self._has_heads and not (self._working or self._asked)

    def start(self) -> None:
        self._items.list_all()
        self._mailbox.listen_to_heads(self._hear, self._heads_given)
        self.advance()

    def close(self) -> None:
        self._closed = True
        self._items.announce()
        self._heads_timer.stop()
        self._pieces_timer.stop()

    def advance(self) -> None:
        if self._working or self._closed:
            return
        if self._inbox or self._items.changed:
            self._working = True
            self._slices.start(self._work(), self._worked)
        elif self._has_heads and not self._asked:
            self._fetch_more()

    def lacking(self) -> set[str]:
        """The items that the relays hold and this device has no room for."""
        names, here = set(), self._items.signatures
        for slot in self._index.slots.values():
            names.update([name for name in slot.items if name not in here and name not in slot.newer])
            names.update(slot.refused)
        return names

    def _hear(self, text: str) -> None:
        piece = pieces.read(text)
        if piece and piece.part == pieces.NOTICE:
            self.heard_notice(piece)
        elif piece:
            if piece.slot in self._asked and piece.serial >= self._asked[piece.slot]:
                del self._asked[piece.slot]
                if not self._asked:
                    self._stop_fetching()
            if piece.serial > self.serials.get(piece.slot, 0):
                self.serials[piece.slot] = piece.serial
                self._inbox.append(piece)
            self.advance()

    def _heads_given(self) -> None:
        known = {name: slot.serial for name, slot in self._index.slots.items() if "." not in name}
        is_whole = self._group.me in known and all([self.serials.get(name, 0) >= known[name] for name in known])
        if self._has_heads:
            self.advance()
        else:
            self._heads_timer.start(0 if is_whole else _QUIET_MS, self._settle_heads)

    def _settle_heads(self) -> None:
        if not self._mailbox.is_connected:
            return
        for name in [name for name in self._index.slots if "." not in name and name not in self.serials]:
            self._index.remove(name)
            self._check_due = True
        self._has_heads = True
        self.advance()

    def _work(self) -> "Iterator[None]":
        while not self._closed and (self._items.changed or self._inbox):
            for name in list(self._items.changed):
                if not self._closed:
                    self._items.note(name)
                    yield None
            if self._inbox:
                yield from self._take(self._inbox.pop(0))

    def _worked(self) -> None:
        self._working = False
        if not self._has_heads:
            self._items.announce()
        self.advance()

    def _take(self, piece: "Piece") -> "Iterator[None]":
        items, old, slot = self._items, self._index.slots.get(piece.slot), Slot(piece.serial, piece.date)
        known = old.items if old and old.serial == piece.serial else {}
        slot.pieces, slot.missed, slot.newer = piece.pieces, piece.missed, [piece.slot] * piece.is_newer
        slot.has_more = piece.has_more
        if not piece.part:
            self._group.note_device(piece)
        if piece.device != self._group.me and piece.missed > (old.missed if old else 0):
            self._check_due = True
        self.being_read = [slot] * (piece.device != self._group.me)
        for row in piece.rows:
            found = pieces.read_row(row)
            if self._closed:
                return
            if found:
                name, entry = found
                slot.items[name] = known.get(name) or signature(name, entry)
                outcome = "" if slot.items[name] == items.signatures.get(name) else items.receive(name, entry)
                self.has_refused = self.has_refused or outcome == NO_ROOM
                if outcome == DAMAGED:
                    del slot.items[name]
                elif outcome in (NO_ROOM, NEWER):
                    (slot.refused if outcome == NO_ROOM else slot.newer).append(name)
            yield None
        self.being_read = []
        if self.serials[piece.slot] == piece.serial and not self._closed:
            self._index.put(piece.slot, slot)

    def _fetch_more(self) -> None:
        index, group = self._index, self._group
        listed = index.listed()
        for name in [name for name in index.slots if "." in name and name not in listed]:
            if device_of(name) != group.me:
                index.remove(name)
        for name, slot in index.pieces_of(group.me).items():
            listed[name] = max(listed.get(name, [0, 0]), [slot.serial, slot.date])
        if (
            self._time.steady() - self._retried_at >= _RETRY_MS
            and self.lacking()
            and self._items.has_room(_ROOM_FOR_MORE)
        ):
            self._check_due, self._retried_at = True, self._time.steady()
        if self._check_due or (not self._checking and abs(self._time.now() - group.checked) > _CHECK_EVERY_MS):
            self._check_due, self._checking, self._unchecked = False, True, set(listed)
        stale = [name for name in listed if name not in index.slots or index.slots[name].serial < listed[name][0]]
        wanted = sorted([(-listed[name][1], name) for name in set(stale) | (self._unchecked & set(listed))])[:_BATCH]
        if wanted:
            self._asked = {name: listed[name][0] for _, name in wanted}
            for name in self._asked:
                self._unchecked.discard(name)
                self.serials.pop(name, None)
            self._mailbox.listen_to_pieces(list(self._asked), self._hear, self._pieces_given)
            return
        if self._checking:
            self._checking = False
            group.note_check(self._time.now())
        self._items.announce()
        self._idle()

    def _pieces_given(self) -> None:
        if self._asked:
            self._pieces_timer.start(_QUIET_MS, self._give_up)

    def _give_up(self) -> None:
        """Whatever has not come is lost. Any device that has its items will write them again."""
        if not self._working:
            self._items.announce()
        if self._working or not self._mailbox.is_connected:
            self._pieces_given()
            return
        for name, serial in self._asked.items():
            old = self._index.slots.get(name)
            if not old or old.items or old.serial < serial:
                self._group.note_miss(self._time.now())
            self._index.put(name, Slot(serial))
        self._stop_fetching()
        self.advance()

    def _stop_fetching(self) -> None:
        self._pieces_timer.stop()
        self._mailbox.forget_pieces()
        self._asked = {}
