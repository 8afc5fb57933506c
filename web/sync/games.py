"""The saved games as entries. A save records no edits, so a ledger beside it does, whenever it is found changed."""

import json

from game import PatchworkError
from game.records.fingerprint import fingerprint
from web.store import tombstones, unfinished
from web.store.entry import Entry, canonical, edited
from web.store.save import STAMP, STAMPS, Summary, stamp_of
from web.store.saved_games import GAME
from web.store.storage import read_object
from web.sync import families

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.store import Store
    from web.sync.families import Family, Fields

LEDGER = "sync.family."
_KINDS = [dict, str, str, int, str, int, bool]


class Ledger:
    """What was last seen of one family."""

    def __init__(self, fields: "list[Any]") -> None:
        self.edits: dict[str, int] = fields[0]
        self.content: str = fields[1]
        """The fingerprint of its value."""
        self.stamp: str = fields[2]
        """It changes with every write, and is quicker to work out."""
        self.count: int = fields[3]
        self.deleted: str = fields[4]
        """The fingerprint of its tombstones, if it has any."""
        self.date: int = fields[5]
        self.in_progress: bool = fields[6]

    def encode(self) -> str:
        fields = [self.edits, self.content, self.stamp, self.count, self.deleted, self.date, self.in_progress]
        return json.dumps(fields, separators=(",", ":"))


class SyncedGames:
    """Only what is really stored is synced: what the browser refused is gone after a reload."""

    def __init__(self, store: "Store") -> None:
        self._store, self._games, self._storage = store, store.games, store.games.storage
        self._keys: dict[str, set[str]] = {}
        self._written = self._announced = 0

    def names(self) -> list[str]:
        """Those of all the families. The keys are listed here, once, and `saw` keeps the list up to date."""
        self._keys = {}
        for key in self._storage.names(GAME):
            self.saw(key)
        return list(set(list(self._keys) + self._storage.names(LEDGER)))

    def saw(self, key: str) -> str:
        """Gives the game's family."""
        name = key.partition("-")[0]
        self._keys.setdefault(name, set()).add(key)
        return name

    def ledger(self, name: str) -> "Ledger | None":
        """Brought up to date: a change that was made here becomes an edit. None if this device has nothing of it."""
        old, texts = self._stored_ledger(name), self._texts(name)
        if old and old.stamp == self._stamp(name, texts):
            return old
        new = self._describe(name, texts)
        # What is gone with no tombstone was lost by the browser. With no past, the rest cannot replace anything.
        if old and new.count < old.count and new.deleted == old.deleted:
            old = None
        if not old and not new.count:
            self._storage.put(LEDGER + name, None)
            return None
        if old and old.content == new.content:
            new.edits = old.edits
            self._storage.remember(LEDGER + name, new.encode())
            return new
        author, seen = self._store.author, Entry(None, old.edits) if old else None
        # An edit that has no past, or that a reload may forget, must not pass for this device's last.
        device = author.device if old else author.device + new.content[:4]
        new.edits = edited(seen, None, device, author.now(), 1).edits
        if not self._storage.put(LEDGER + name, new.encode()):
            new.edits = edited(seen, None, device + author.tab, author.now(), 1).edits
            self._storage.remember(LEDGER + name, new.encode())
        return new

    def entry(self, name: str) -> "Entry | None":
        ledger = self.ledger(name)
        return Entry(self._value(name, self._texts(name)), ledger.edits) if ledger else None

    def is_unsaved(self, name: str) -> bool:
        return any([save.key.startswith(name + "-") for save in self._games.unsaved])

    def write(self, name: str, entry: Entry) -> bool:
        """Makes the family here the same as this one. False if the browser refuses any of it."""
        spare = {key: families.fields_of(text) for key, text in self._texts(name).items() if _is_readable(text)}
        changed = []
        for fields in entry.value["games"]:
            same = [key for key in spare if spare[key] == fields]
            spare.pop(same[0]) if same else changed.append(fields)
        before = self._texts(name)
        places = self._places(changed, spare)
        if not all([self._put(name, key, fields) for key, fields in places]):
            # Half of it could have written over moves that only the other half holds.
            now = self._texts(name)
            for _, key in sorted([(len(before.get(key, "")) - len(now[key]), key) for key in now]):
                self._storage.put(GAME + key, before.get(key))
            return False
        for key in set(spare) - {key for key, _ in places}:
            self._games.remove(key, False)
        tombstones.write(self._storage, name, entry.value["deleted"])
        ledger = self._describe(name, self._texts(name))
        ledger.edits = entry.edits
        self._storage.remember(LEDGER + name, ledger.encode())
        self._written += 1
        # Whoever lists the games reads them all again, so in a long download they are told only as the count doubles.
        if self._written >= 2 * self._announced or any([self._games.is_open(key) for key in before]):
            self._games.refresh()
            self._announced = self._written
        return True

    def announce(self) -> None:
        """Call it when no more games are coming."""
        if self._written > self._announced:
            self._games.refresh()
        self._written = self._announced = 0

    def drop(self, name: str) -> bool:
        """Frees a family's room here, and nowhere else. One that is open stays."""
        keys = list(self._texts(name))
        if any([self._games.is_open(key) for key in keys]):
            return False
        self._storage.put(LEDGER + name, None)
        for key in keys:
            self._games.remove(key, False)
        return True

    def _places(self, games: "list[Fields]", spare: "dict[str, Fields]") -> "list[tuple[str, Fields]]":
        """Each takes the key of the copy most like it, so that an open game follows. The rest get an empty key."""
        pairs = [(-_shared(spare[key], fields), index, key) for index, fields in enumerate(games) for key in spare]
        keys: dict[int, str] = {}
        for _, index, key in sorted(pairs):
            if index not in keys and key not in keys.values():
                keys[index] = key
        return [(keys.get(index, ""), fields) for index, fields in enumerate(games)]

    def _put(self, name: str, key: str, fields: "Fields") -> bool:
        """It counts as a later write of what the key held."""
        old = read_object(self._storage.get(GAME + key)) if key else {}
        key = key or self._games.free_key(name + "-")
        trail = fingerprint(canonical(fields))[:STAMP] + old.get("trail", "")
        text = families.text_of(fields, old.get("revision", 0) + 1, trail[: STAMP * STAMPS])
        if not self._games.put_text(key, text):
            return False
        self.saw(key)
        # Replaying takes time, and only the list of games in progress needs it.
        save = self._games.load(key) if old or fields.get("winner") is None else None
        if save:
            unfinished.note(self._storage, save, self._store.continue_with(save))
        return True

    def _texts(self, name: str) -> dict[str, str]:
        texts = {key: self._storage.get(GAME + key) or "" for key in sorted(self._keys.get(name, ()))}
        return {key: text for key, text in texts.items() if text}

    def _value(self, name: str, texts: dict[str, str]) -> "Family":
        games = [families.fields_of(text) for text in texts.values() if _is_readable(text)]
        return families.family(games, tombstones.read(self._storage, name))

    def _stamp(self, name: str, texts: dict[str, str]) -> str:
        marks = [stamp_of(text) for text in texts.values()]
        return fingerprint("".join(sorted(marks)) + self._deleted(name))

    def _deleted(self, name: str) -> str:
        text = self._storage.get(tombstones.TOMBSTONE + name)
        return fingerprint(text) if text else ""

    def _describe(self, name: str, texts: dict[str, str]) -> Ledger:
        value = self._value(name, texts)
        games, content = value["games"], fingerprint(canonical(value))
        date = max([fields["updated"] for fields in games] + [0])
        in_progress = any([fields.get("winner") is None for fields in games])
        return Ledger([{}, content, self._stamp(name, texts), len(games), self._deleted(name), date, in_progress])

    def _stored_ledger(self, name: str) -> "Ledger | None":
        fields = read_object('{"ledger":' + (self._storage.get(LEDGER + name) or "0") + "}").get("ledger")
        return Ledger(fields) if type(fields) is list and [type(field) for field in fields] == _KINDS else None


def _is_readable(text: str) -> bool:
    try:
        Summary(text)
    except PatchworkError:
        return False
    return True


def _shared(one: "Fields", other: "Fields") -> int:
    """How many words their moves have in common from the start."""
    count = 0
    for first, second in zip(*[fields["record"].partition("\n\n")[2].split() for fields in (one, other)]):
        if first != second:
            break
        count += 1
    return count
