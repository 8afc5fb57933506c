"""All that this device has to sync. An item is an entry or a family of games, named `collection/key`."""

from game import PatchworkError
from game.records.fingerprint import fingerprint
from web.store import collections
from web.store.entry import canonical, merged
from web.store.saved_games import GAME
from web.store.tombstones import TOMBSTONE
from web.sync import families
from web.sync.games import SyncedGames
from web.sync.pieces import is_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.store.entries import Entries
    from web.store.entry import Entry
    from web.store.store import Store

GAMES = "games/"
TAKEN, NO_ROOM, NEWER, DAMAGED = "taken", "no room", "newer", "damaged"
"""What came of an item that arrived."""
_HEADROOM = 20_000
"""Characters of storage that syncing leaves free, so that the game on the table can still be saved."""
_FIRST_GAMES = 100
_ALWAYS = 1 << 60


def signature(name: str, entry: "Entry") -> str:
    """It stands for this version of this item."""
    return _signature(name, entry.edits, fingerprint(canonical(entry.value)))


def _signature(name: str, edits: dict[str, int], content: str) -> str:
    return fingerprint(name + canonical(edits) + content)


class Items:
    def __init__(self, store: "Store", is_spare: "Callable[[str, str], bool]") -> None:
        """``is_spare`` says whether another device has written the item with this name and signature."""
        self._store, self._games, self._is_spare = store, SyncedGames(store), is_spare
        self.announce = self._games.announce
        self.signatures: dict[str, str] = {}
        self.dates: dict[str, int] = {}
        self.in_progress: set[str] = set()
        """Those that change with every move."""
        self.changed: set[str] = set()
        """Those that were written since they were last noted."""
        self._received: set[str] = set()
        """The finished games that this device had no part in."""

    def list_all(self) -> None:
        self.changed.update([GAMES + name for name in self._games.names()])
        for collection in collections.DECLARED.values():
            self._list(collection.name)

    def saw(self, stored: str) -> bool:
        """Hears the name of what was written in the storage. Says whether it is anything to sync."""
        kind, _, rest = stored.partition(".")
        if kind + "." in (GAME, TOMBSTONE):
            self.changed.add(GAMES + (self._games.saw(rest) if kind + "." == GAME else rest))
        elif kind == "entry" and self._entries(rest.partition(".")[0]):
            self.changed.add(rest.replace(".", "/", 1))
        elif kind in ("kept", "puzzles"):
            self._list(rest or kind)
        else:
            return False
        return True

    def note(self, name: str) -> None:
        """Brings what is known of it up to date."""
        self.changed.discard(name)
        self.in_progress.discard(name)
        self._received.discard(name)
        self.signatures.pop(name, None)
        if name.startswith(GAMES):
            ledger = self._games.ledger(name[len(GAMES) :])
            if ledger:
                self.signatures[name], self.dates[name] = _signature(name, ledger.edits, ledger.content), ledger.date
                if ledger.in_progress:
                    self.in_progress.add(name)
                elif ledger.count and not any([one.startswith(self._store.author.device) for one in ledger.edits]):
                    self._received.add(name)
            return
        entry = self.entry(name)
        if entry:
            self.signatures[name], self.dates[name] = signature(name, entry), entry.date
            if name.startswith(collections.ACTIVE_GAMES.name + "/"):
                self.in_progress.add(name)

    def entry(self, name: str) -> "Entry | None":
        collection, _, key = name.partition("/")
        if name.startswith(GAMES):
            return self._games.entry(key)
        entries = self._entries(collection)
        entry = entries.entry(key) if entries else None
        return entry if entries and entry and entries.understands(entry) else None

    def in_order(self, names: list[str]) -> list[str]:
        """Keys and friends, the newest games, the other entries, and then the older games."""
        dated = sorted([(-self.dates[name] or -_ALWAYS, name) for name in names])
        games = [name for _, name in dated if name.startswith(GAMES)]
        entries = [name for _, name in dated if not name.startswith(GAMES)]
        secret = {name for name in entries if collections.named(name.partition("/")[0]).secret}
        first, others = [name for name in entries if name in secret], [name for name in entries if name not in secret]
        return first + games[:_FIRST_GAMES] + others + games[_FIRST_GAMES:]

    def receive(self, name: str, arriving: "Entry") -> str:
        """Merges it in, and says what came of that."""
        outcome = self._receive_games(name, arriving) if name.startswith(GAMES) else self._receive_entry(name, arriving)
        if outcome in (TAKEN, NO_ROOM):
            self.note(name)
        return outcome

    def has_room(self, size: int) -> bool:
        storage = self._store.games.storage
        fits = storage.put("headroom", " " * (_HEADROOM + size))
        storage.put("headroom", None)
        return fits

    def _receive_games(self, name: str, arriving: "Entry") -> str:
        family = name[len(GAMES) :]
        if arriving.version > 1:
            return NEWER
        try:
            families.check(arriving.value)
        except PatchworkError as error:
            return NEWER if error.code == "save_newer" else DAMAGED
        if not is_word(family):
            return DAMAGED
        if self._games.is_unsaved(family):
            return NO_ROOM
        kept = self._games.entry(family)
        result = merged(kept, arriving, families.merge_families) if kept else arriving
        date = max([fields["updated"] for fields in result.value["games"]] or [_ALWAYS])
        if result is kept:
            return TAKEN
        return self._write(name, result, kept, date, lambda: self._games.write(family, result))

    def _receive_entry(self, name: str, arriving: "Entry") -> str:
        collection, _, key = name.partition("/")
        entries = self._entries(collection)
        kept = entries.entry(key) if entries else None
        if not entries or not entries.understands(arriving) or (kept and not entries.understands(kept)):
            return NEWER
        result = merged(kept, arriving, entries.collection.merge) if kept else arriving
        if result is kept:
            return TAKEN
        return self._write(name, result, kept, _ALWAYS, lambda: entries.write(key, result))

    def _write(self, name: str, entry: "Entry", kept: "Entry | None", date: int, write: "Callable[[], bool]") -> str:
        """What is new must leave the headroom free. Older games make way for it."""
        size = 0 if kept else len(canonical(entry.value))
        while not ((kept or self.has_room(size)) and write()):
            if not self._drop_one(name, _ALWAYS if kept else date):
                return NO_ROOM
        return TAKEN

    def _drop_one(self, wanted: str, before: int) -> bool:
        older = [(self.dates[name], name) for name in self._received if self.dates[name] < before and name != wanted]
        for _, name in sorted(older):
            self.note(name)
            is_spare = name in self._received and self._is_spare(name, self.signatures[name])
            if is_spare and self._games.drop(name[len(GAMES) :]):
                self.note(name)
                return True
        return False

    def _entries(self, name: str) -> "Entries | None":
        collection = collections.DECLARED.get(name)
        return self._store.collection(collection) if collection and not collection.local else None

    def _list(self, collection: str) -> None:
        entries = self._entries(collection)
        self.changed.update([f"{collection}/{key}" for key in (entries.stored_keys() if entries else ())])
