"""What a device writes for the others: a head, pieces, and a notice of a new key. See docs/reference/sync.md."""

import json

from web.store.entry import from_fields
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.entry import Entry

VERSION = 1
MOST_BYTES = 30_000
NOTICE = "key"
"""What follows the device in the slot of a notice. A piece has its number there, and a head has nothing."""
_MOST_SLOT, _MOST_NUMBER, _DEEPEST = 24, 1 << 52, 20


class Piece:
    """One slot's content. Of a later version, only what identifies it and its device is read."""

    def __init__(self, fields: "dict[str, Any]") -> None:
        self.slot: str = fields["slot"]
        self.device, _, self.part = self.slot.partition(".")
        self.serial: int = fields["serial"]
        """It rises with everything that the device writes."""
        self.is_newer: bool = fields["version"] > VERSION
        self.name, self.public_key = _text(fields.get("name")), _text(fields.get("key"))
        self.date = _number(fields.get("date"))
        keys = _object(fields.get("keys"))
        self.keys = {device: _text(keys[device]) for device in keys}
        """In a notice, the new secret as encrypted for each device that stays."""
        body = {} if self.is_newer else fields
        self.missed = _number(body.get("missed"))
        """When its device last looked for a piece that the relays had lost."""
        self.has_more = body.get("more") is True
        """Whether its device had more to send."""
        listed = _object(body.get("pieces"))
        self.pieces = {f"{self.device}.{part}": listed[part] for part in listed if _is_listing(part, listed[part])}
        """In a head, the serial of each of the device's pieces, and the date of the newest thing in it."""
        self.rows: list[Any] = body["items"] if type(body.get("items")) is list else []


def read(text: str) -> "Piece | None":
    """None for anything that is not one."""
    fields = read_object(text) if len(text) <= 2 * MOST_BYTES else {}
    slot = _text(fields.get("slot"))
    if not (is_word(slot.replace(".", "", 1)) and len(slot) <= _MOST_SLOT and slot.strip(".") == slot):
        return None
    return Piece(fields) if _number(fields.get("version")) and _number(fields.get("serial")) else None


def write(slot: str, serial: int, rows: list[str], more: "dict[str, object]") -> str:
    fields = dict(more, version=VERSION, slot=slot, serial=serial)
    return json.dumps(fields)[:-1] + ', "items": [' + ",".join(rows) + "]}"


def write_row(name: str, entry: "Entry") -> str:
    return json.dumps([name] + entry.fields(), separators=(",", ":"))


def read_row(row: object) -> "tuple[str, Entry] | None":
    if not (isinstance(row, list) and row and isinstance(row[0], str) and _is_shallow(row, _DEEPEST)):
        return None
    entry = from_fields(row[1:])
    return (row[0], entry) if entry else None


def is_word(text: str) -> bool:
    return bool(text) and all(["0" <= letter <= "9" or "a" <= letter <= "z" for letter in text])


def _is_shallow(value: object, depth: int) -> bool:
    inner = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    return depth > 0 and all([_is_shallow(item, depth - 1) for item in inner if isinstance(item, (dict, list))])


def _is_listing(part: object, listing: object) -> bool:
    if not (isinstance(part, str) and is_word(part) and part.isdigit() and len(part) < 6):
        return False
    return isinstance(listing, list) and [type(number) for number in listing] == [int, int]


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _number(value: object) -> int:
    return value if type(value) is int and 0 < value < _MOST_NUMBER else 0


def _object(value: object) -> "dict[str, Any]":
    return value if isinstance(value, dict) else {}
