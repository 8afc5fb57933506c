"""Which games were deleted, and when. By these, syncing tells a deletion from a game that the browser lost."""

import json

from game.records.fingerprint import fingerprint
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.storage import Storage

TOMBSTONE = "tombstone."


def play_of(text: str) -> str:
    """A fingerprint of a stored game's moves and result, which a new title does not change."""
    fields = read_object(text)
    record = fields.get("record")
    moves = record.partition("\n\n")[2] if isinstance(record, str) else text
    return fingerprint(f"{fields.get('winner')} {moves}")


def read(storage: "Storage", key: str) -> "dict[str, Any]":
    """For the games whose keys start like this one, the date on which each play was deleted."""
    return read_object(storage.get(_name(key)))


def write(storage: "Storage", key: str, dates: "dict[str, Any]") -> None:
    storage.remember(_name(key), json.dumps(dates)) if dates else storage.put(_name(key), None)


def add(storage: "Storage", key: str, text: str, now: int) -> None:
    dates = read(storage, key)
    dates[play_of(text)] = now
    write(storage, key, dates)


def remove(storage: "Storage", key: str, text: str) -> None:
    dates = read(storage, key)
    dates.pop(play_of(text), None)
    write(storage, key, dates)


def _name(key: str) -> str:
    return TOMBSTONE + key.partition("-")[0]
