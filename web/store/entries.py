"""The entries of one collection in this browser, each under a key of its own."""

import json

from web.store.entry import decode, edited, merged, undated
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.store.collections import Collection
    from web.store.entry import Entry
    from web.store.storage import Storage


class Author:
    """Who makes the edits here, and when."""

    def __init__(self, storage: "Storage", now: "Callable[[], int]", random_below: "Callable[[int], int]") -> None:
        self._storage, self.now = storage, now
        self.tab = "%08x" % random_below(1 << 32)  # noqa: UP031
        """For an edit that the browser refused, which this device's other tabs have not seen."""
        self._random_below = random_below

    @property
    def device(self) -> str:
        if not self._storage.get("device"):
            self._storage.remember("device", "%08x" % self._random_below(1 << 32))  # noqa: UP031
        return self._storage.get("device") or ""


class Entries:
    """A value may have come from a file, so check its type. Never change one in place.

    Earlier releases kept a whole collection under one key. That key is still read, beneath the entries, so opening it
    takes no room, and what a tab of such a release writes there later is merged in too.
    """

    def __init__(
        self, collection: "Collection", storage: "Storage", author: Author, written: "Callable[[bool], object]"
    ) -> None:
        """``written`` hears of each change, and whether the browser took it."""
        self.collection, self._storage, self._author, self._written = collection, storage, author, written
        self._prefix = f"entry.{collection.name}."
        self._old_key = "puzzles" if collection.name == "puzzles" else "kept." + collection.name
        self.unsaved: dict[str, Entry] = {}
        """What the browser refused. These live only in this tab's memory."""
        self._values: dict[str, Any] | None = None
        self._old_values: dict[str, Any] | None = None

    def get(self, key: str) -> "Any":
        """None if there is none, or if a later release wrote it."""
        found = self.entry(key)
        return found.value if found and self.understands(found) else None

    def all(self) -> "dict[str, Any]":
        if self._values is None:
            self._values = {}
            for key in self.stored_keys():
                self._note(key)
        return dict(self._values)

    def put(self, key: str, value: object) -> bool:
        """Says whether the browser took it. If not, it is kept in memory and tried again."""
        old, author, version = self.entry(key), self._author, self.collection.version
        if old and not self.understands(old):
            return False
        if (old.value if old else None) == value and key not in self.unsaved:
            return True
        if value is None:
            self._remove_old(key)
            if self.collection.local:
                return self.write(key, None)
        if self.write(key, edited(old, value, author.device, author.now(), version)):
            return True
        self.unsaved[key] = edited(old, value, author.tab, author.now(), version)
        self._note(key)
        self._written(False)
        return False

    def delete(self, key: str) -> None:
        self.put(key, None)

    def understands(self, entry: "Entry") -> bool:
        return entry.version <= self.collection.version

    def stored_keys(self) -> list[str]:
        """Those of tombstones too."""
        return list(set(self._storage.names(self._prefix) + list(self._old()) + list(self.unsaved)))

    def entry(self, key: str) -> "Entry | None":
        found, old_value = decode(self._storage.get(self._prefix + key)), self._old().get(key)
        if found and not self.understands(found):
            return found
        for other in (self.unsaved.get(key), None if old_value is None else undated(old_value)):
            if other:
                found = merged(found, other, self.collection.merge) if found else other
        return found

    def write(self, key: str, entry: "Entry | None") -> bool:
        """Stores it as it is, if the browser lets it. None leaves no tombstone."""
        if not self._storage.put_before_cache(self._prefix + key, json.dumps(entry.fields()) if entry else None):
            return False
        self.unsaved.pop(key, None)
        self._note(key)
        self._written(True)
        return True

    def retry(self) -> None:
        for key in list(self.unsaved):
            self.write(key, self.entry(key))

    def reread(self, name: str = "") -> None:
        """Call it when another tab has written under this name in the storage, or may have written anything."""
        if name.startswith(self._prefix):
            self._note(name[len(self._prefix) :])
        elif name in ("", self._old_key):
            self._values = self._old_values = None

    def _note(self, key: str) -> None:
        if self._values is not None:
            self._values[key] = self.get(key)
            if self._values[key] is None:
                del self._values[key]

    def _old(self) -> "dict[str, Any]":
        if self._old_values is None:
            text = self._storage.get(self._old_key) or ""
            self._old_values = dict.fromkeys(text.split(), True) if self._old_key == "puzzles" else read_object(text)
        return self._old_values

    def _remove_old(self, key: str) -> None:
        """So that deleting frees room."""
        if key in self._old():
            self._old_values = None
            rest = self._old()
            rest.pop(key, None)
            self._storage.put(self._old_key, " ".join(rest) if self._old_key == "puzzles" else json.dumps(rest))
