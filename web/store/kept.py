"""The collections by their names, for the callers that do not use `Store.collection` yet."""

from web.store import collections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.store.entries import Entries


class Kept:
    def __init__(self, collection: "Callable[[collections.Collection], Entries]") -> None:
        self._collection = collection

    def _entries(self, name: str) -> "Entries":
        return self._collection(collections.named(name))

    def solved(self) -> list[str]:
        return sorted(self.get("puzzles"))

    def solve(self, *puzzles: str) -> bool:
        return self.add("puzzles", dict.fromkeys(puzzles, True))

    def get(self, name: str) -> "dict[str, Any]":
        return self._entries(name).all()

    def put(self, name: str, entry: str, value: object) -> bool:
        return self._entries(name).put(entry, value)

    def add(self, name: str, entries: "dict[str, Any]") -> bool:
        """Adds the entries that are not here yet."""
        here = self.get(name)
        return all([self.put(name, key, value) for key, value in entries.items() if key not in here])
