"""What is kept beside the games, and goes into a backup with them."""

import json

from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.storage import Storage

_KEPT = "kept."


class Kept:
    """The puzzles solved, and a JSON object for each feature that wants one. A write says whether it was stored."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage

    def solved(self) -> list[str]:
        return (self._storage.get("puzzles") or "").split()

    def solve(self, *puzzles: str) -> bool:
        return self._storage.remember("puzzles", " ".join(sorted(set(self.solved() + list(puzzles)))))

    def get(self, name: str) -> "dict[str, Any]":
        """It may have come from a backup, so check the values' types."""
        return read_object(self._storage.get(_KEPT + name))

    def put(self, name: str, entry: str, value: object) -> bool:
        """None takes the entry out."""
        entries = self.get(name)
        entries.pop(entry, None) if value is None else entries.update({entry: value})
        return self._storage.remember(_KEPT + name, json.dumps(entries))

    def everything(self) -> "dict[str, dict[str, Any]]":
        return {name: self.get(name) for name in self._storage.names(_KEPT)}

    def add(self, name: str, entries: "dict[str, Any]") -> bool:
        """Adds the entries that are not here yet."""
        entries.update(self.get(name))
        return self._storage.remember(_KEPT + name, json.dumps(entries))
