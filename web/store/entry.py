"""One stored value, with the edits that it has seen. See docs/reference/storage.md."""

import json

from game.records.fingerprint import fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.merge_rules import Rule

_LAST_DATE = 1 << 52


class Entry:
    """``edits`` is a version vector: the date of each device's last edit. A ``value`` of None is a tombstone."""

    def __init__(self, value: "Any", edits: dict[str, int], version: int = 1) -> None:
        self.value, self.edits, self.version = value, edits, version

    @property
    def date(self) -> int:
        return max(self.edits.values())

    def includes(self, other: "Entry") -> bool:
        """Whether it has seen every edit that the other has."""
        return all([self.edits.get(device, 0) >= date for device, date in other.edits.items()])

    def fields(self) -> "list[Any]":
        return [self.version, self.edits, self.value]


def from_fields(fields: "Any") -> "Entry | None":
    if type(fields) is not list or len(fields) != 3:
        return None
    version, edits, value = fields
    if type(version) is not int or version < 1 or type(edits) is not dict or not edits:
        return None
    dated = all([type(date) is int and 0 < date < _LAST_DATE for date in edits.values()])
    return Entry(value, edits, version) if dated else None


def decode(text: "str | None") -> "Entry | None":
    try:
        return from_fields(json.loads(text)) if text else None
    except (ValueError, RuntimeError):
        return None


def undated(value: object) -> Entry:
    """A value that an earlier release stored. It is its own author, so every copy of it counts as the same edit."""
    return Entry(value, {fingerprint(canonical(value)): 1})


def edited(old: "Entry | None", value: object, device: str, now: int, version: int) -> Entry:
    """An edit is dated after those that it has seen, however wrong this device's clock is."""
    edits = dict(old.edits) if old else {}
    edits[device] = max(now, old.date + 1 if old else 1)
    return Entry(value, edits, version)


def merged(kept: Entry, arriving: Entry, rule: "Rule") -> Entry:
    """One of the two if it has seen all of the other. Otherwise the rule decides, and a change outlives a deletion."""
    if kept.includes(arriving) and arriving.includes(kept):
        # Two devices may have merged the same edits in different orders. Either result will do, if all take the same.
        return arriving if canonical(arriving.value) > canonical(kept.value) else kept
    if kept.includes(arriving):
        return kept
    if arriving.includes(kept):
        return arriving
    newer, older = (arriving, kept) if arriving.date > kept.date else (kept, arriving)
    if newer.value is None or older.value is None:
        value = older.value if newer.value is None else newer.value
    else:
        value = rule(newer.value, older.value)
    return Entry(value, all_edits(kept, arriving), max(kept.version, arriving.version))


def all_edits(one: Entry, other: Entry) -> dict[str, int]:
    edits = dict(one.edits)
    for device, date in other.edits.items():
        edits[device] = max(date, edits.get(device, 0))
    return edits


def canonical(value: object) -> str:
    """The same text for equal values. MicroPython's dictionaries keep no order."""
    if isinstance(value, dict):
        return "{" + ",".join([json.dumps(name) + ":" + canonical(value[name]) for name in sorted(value)]) + "}"
    if isinstance(value, list):
        return "[" + ",".join([canonical(item) for item in value]) + "]"
    return json.dumps(value)
