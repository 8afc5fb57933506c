"""Linking, unlinking, and when to send. Of a browser's tabs, the one that was last used does the work."""

from web.store import collections, tombstones
from web.sync import pieces
from web.sync.group import SECRET_BYTES, DeviceGroup, clean_name, is_secret
from web.sync.index import SlotIndex, device_of
from web.sync.items import Items
from web.sync.reader import SlotReader
from web.sync.writer import SlotWriter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.browser import Platform
    from web.platform.sockets import Network
    from web.store.store import Store
    from web.sync.mailbox import Mailbox
    from web.sync.pieces import Piece

_TAB = "sync.tab"
_SETTLE_MS, _BETWEEN_MS = 2000, 20_000
"""A change is sent once things have been still for a moment, and not too soon after the last."""
_FIRST_PAUSE_MS, _LATER_PAUSE_MS = 15_000, 300_000
"""A game in progress is sent at its first pause, at any long one, and when the player leaves it."""


class SyncSession:
    """What runs while this tab syncs under one secret."""

    def __init__(
        self, platform: "Platform", store: "Store", group: DeviceGroup, mailbox: "Mailbox", idle: "Callable[[], None]"
    ):
        self.group, self.mailbox, self.index = group, mailbox, SlotIndex(store.games.storage)
        self.items = Items(store, self._is_spare)
        self.reader = SlotReader(platform, group, mailbox, self.items, self.index, idle)
        self.writer = SlotWriter(platform.time, group, mailbox, self.items, self.index, self.reader.advance)
        self.writer.serials = self.reader.serials

    def _is_spare(self, name: str, signature: str) -> bool:
        others = [slot for key, slot in self.index.slots.items() if device_of(key) != self.group.me]
        return any([slot.items.get(name) == signature for slot in others + self.reader.being_read])


class Syncer:
    def __init__(
        self, platform: "Platform", store: "Store", network: "Network", open_mailbox: "Callable[[str], Mailbox]"
    ) -> None:
        self._platform, self._time, self._store, self._storage = platform, platform.time, store, store.games.storage
        self._network, self._open_mailbox = network, open_mailbox
        self.unlinked: Callable[[], object] = lambda: None
        """Called when another device has changed the key, and left this one out."""
        self.session: SyncSession | None = None
        self._old_mailboxes: list[Mailbox] = []
        self._timer = platform.time.timer()
        self._hurry = False
        """Whether to send at once, until nothing waits."""
        self._changed_at = self._sent_at = -1.0 * _LATER_PAUSE_MS
        self._sent_in_progress: set[str] = set()
        self._notices_at = -1
        store.listeners.append(self._written)
        platform.events.on_window("visibilitychange", self._shown_or_hidden)
        platform.events.on_window("pagehide", self.hurry)

    @property
    def group(self) -> "DeviceGroup | None":
        return self.session.group if self.session else DeviceGroup.load(self._store)

    def link(self, name: str, secret: str = "") -> bool:
        """Joins those who have the secret, or else begins a group. False if the browser will not store that."""
        old, random = self.group, self._network.random
        if old and old.secret == secret:
            return True
        self._stop()
        group = DeviceGroup(self._store, secret or random(SECRET_BYTES), random(SECRET_BYTES), clean_name(name))
        if old:
            old.leave()
        if not group.save():
            return False
        self._forget_deletions()
        self.start()
        return True

    def leave(self) -> None:
        group = self.group
        self._stop()
        if group:
            group.leave()

    def rename(self, name: str) -> None:
        self.start()
        group = self.group
        if group and clean_name(name):
            group.name, group.has_news = clean_name(name), True
            group.save()
            self.hurry()

    def unlink(self, device: str) -> bool:
        """Changes the key, and tells every other device but this one. False if the browser will not store that."""
        group, network = DeviceGroup.load(self._store), self._network
        if not group:
            return False
        secret, staying = network.random(SECRET_BYTES), [one for one in group.others() if one.id != device]
        keys = {
            one.id: network.encrypt(network.shared_key(group.private_key, one.public_key), secret) for one in staying
        }
        fields: dict[str, object] = {"key": network.public_key(group.private_key), "keys": keys}
        notice = pieces.write(f"{group.me}.{pieces.NOTICE}", group.next_serial(0, self._time.now()), [], fields)
        # This device stands among the awaited until the notice is out, so that the one unlinked hears of it too.
        group.notices.append([group.secret, notice, list(keys) + [group.me]])
        group.devices.pop(device, None)
        group.stop_awaiting(device)
        return self._move(group, secret)

    def start(self) -> None:
        """Takes the work over, if this device is linked."""
        group = None if self.session else DeviceGroup.load(self._store)
        if group:
            self._storage.put(_TAB, self._store.author.tab)
            self.session = SyncSession(self._platform, self._store, group, self._open_mailbox(group.secret), self._idle)
            self.session.reader.heard_notice = self._hear_notice
            self._hurry, self._notices_at = True, -1
            self.session.reader.start()

    def hurry(self) -> None:
        """Sends what waits without the usual pause."""
        if self.session:
            self._hurry = True
            self.session.reader.advance()

    def check(self) -> None:
        """Compares everything with the relays again."""
        group = self.group
        if group:
            group.checked = 0
            group.save()
            self._stop()
            self.start()

    def _stop(self) -> None:
        session, self.session = self.session, None
        self._timer.stop()
        if session:
            session.reader.close()
            session.mailbox.close()
        self._close_old_mailboxes()

    def _close_old_mailboxes(self) -> None:
        while self._old_mailboxes:
            self._old_mailboxes.pop().close()

    def _move(self, group: DeviceGroup, secret: str) -> bool:
        group.secret, group.checked, group.synced = secret, 0, 0
        if not group.save():
            return False
        self._stop()
        group.forget_relays()
        self.start()
        return True

    def _hear_notice(self, notice: "Piece") -> None:
        group, network = self.group, self._network
        if not group:
            return
        shared = network.shared_key(group.private_key, notice.public_key)
        secret = network.decrypt(shared, notice.keys.get(group.me, ""))
        if is_secret(secret):
            group.devices = {
                one: group.devices[one] for one in group.devices if one in notice.keys or one == notice.device
            }
            if self._move(group, secret):
                return
            self._stop()
        else:
            self.leave()
            self.unlinked()

    def _post_notices(self, group: DeviceGroup) -> None:
        """On each visit and after each check, since the relays may have lost them."""
        self._notices_at = group.checked
        self._close_old_mailboxes()

        def taken() -> None:
            group.stop_awaiting(group.me)
            group.save()

        for secret, notice, _ in group.notices:
            self._old_mailboxes.append(self._open_mailbox(secret))
            self._old_mailboxes[-1].post(f"{group.me}.{pieces.NOTICE}", notice, taken)

    def _forget_deletions(self) -> None:
        """What was deleted here before linking is not deleted elsewhere: linking gives both devices everything."""
        for name in self._storage.names(tombstones.TOMBSTONE):
            tombstones.write(self._storage, name, {})
        for collection in collections.DECLARED.values():
            entries = self._store.collection(collection)
            for key in entries.stored_keys():
                entry = entries.entry(key)
                if entry and entry.value is None:
                    entries.write(key, None)

    def _written(self, name: str, here: bool) -> None:
        session = self.session
        if not session:
            if here and name.startswith(("game.", "entry.")) and not self._platform.device.is_hidden():
                self._timer.start(0, self.start)
        elif not here and name in ("", _TAB, "sync.group"):
            if self._storage.get(_TAB) not in (None, self._store.author.tab) or not DeviceGroup.load(self._store):
                self._stop()
        elif session.items.saw(name):
            self._changed_at = self._time.steady()
            self._timer.start(_SETTLE_MS, session.reader.advance)

    def _shown_or_hidden(self) -> None:
        if self._storage.get(_TAB) not in (None, self._store.author.tab):
            self._stop()
        if not self._platform.device.is_hidden():
            self.start()
        self.hurry()

    def _idle(self) -> None:
        session = self.session
        if not session or session.writer.is_sending:
            return
        if self._notices_at != session.group.checked:
            self._post_notices(session.group)
        waiting, now = session.writer.waiting(), self._time.steady()
        if not waiting and not session.writer.head_is_stale():
            self._hurry = False
            if session.mailbox.is_connected:
                session.group.synced = self._time.now()
                session.group.save()
            return
        moving = session.items.in_progress.intersection(waiting)
        if waiting and len(moving) == len(waiting):
            due = self._changed_at + (_LATER_PAUSE_MS if moving <= self._sent_in_progress else _FIRST_PAUSE_MS)
        else:
            due = self._sent_at + _BETWEEN_MS
        if self._hurry or due <= now:
            # An upload that takes several events goes on to its end. A move made meanwhile waits its turn again.
            self._sent_at = now
            self._sent_in_progress.update(moving)
            self._hurry = not session.writer.send()
        else:
            self._timer.start(due - now, session.reader.advance)
