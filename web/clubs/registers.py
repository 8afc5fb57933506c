"""Named values that merge in any order: of two under one name, the one with the later stamp stands."""

import json

from web.clubs.shapes import LAST_STAMP, is_stamp
from web.net.channel import NOT_JSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.clubs.shapes import Shape

    Items = dict[str, list[Any]]  # for each name, its stamp and its value
    Kinds = dict[str, tuple[tuple[Shape, ...], Shape]]

VERSION = 1


def write_message(items: "Items", **more: str) -> str:
    return json.dumps(dict(more, v=VERSION, registers=items))


def as_message(items: object) -> "dict[str, Any]":
    """For registers that come from storage."""
    return {"v": VERSION, "registers": items}


def read_message(text: object) -> "dict[str, Any]":
    """Its fields, of which only the version is checked. There are none if it is no message."""
    try:
        fields = json.loads(text) if isinstance(text, str) else None
    except NOT_JSON:
        return {}
    return fields if isinstance(fields, dict) and type(fields.get("v")) is int else {}


def _rank(item: "list[Any]") -> "tuple[int, list[Any]]":
    """Values under one name have one shape, so they can be compared."""
    stamp, value = item
    return stamp, [] if value is None else [value]


class Registers:
    """A name is a kind and its arguments, with dots between. A value of None is a deletion."""

    def __init__(self, kinds: "Kinds") -> None:
        """``kinds`` has, for each, the shapes of its arguments and of its value."""
        self._kinds = kinds
        self.items: Items = {}

    def get(self, name: str) -> "Any":
        return self.items[name][1] if name in self.items else None

    def stamp(self, name: str) -> int:
        return int(self.items[name][0]) if name in self.items else 0

    def under(self, prefix: str) -> "dict[str, Any]":
        """The values whose names start so, by the rest of their names."""
        found = [(name, value) for name, (_, value) in self.items.items() if name.startswith(prefix)]
        return {name[len(prefix) :]: value for name, value in found if value is not None}

    def put(self, name: str, value: object, now: int) -> None:
        """Raises ValueError for what other devices would refuse."""
        item = [min(LAST_STAMP, max(now, self.stamp(name) + 1)), value]
        if not self._fits(name, item):
            raise ValueError(f"not a value for {name}")
        if value != self.get(name):
            self.items[name] = item
            self.prune()

    def merge(self, message: "dict[str, Any]") -> bool:
        """Takes what is well formed and later, and says whether anything has changed."""
        items = message.get("registers") if message.get("v") == VERSION else None
        taken = []
        for name, item in items.items() if isinstance(items, dict) else ():
            if item != self.items.get(name) and self._fits(name, item) and not self.has(name, item):
                self.items[name] = item
                taken.append(name)
        if taken:
            self.prune()
        return any([name in self.items for name in taken])

    def has(self, name: str, item: "list[Any]") -> bool:
        """Whether it holds that, or something later."""
        return name in self.items and _rank(self.items[name]) >= _rank(item)

    def covers(self, items: "Items") -> bool:
        return all([self.has(name, item) for name, item in items.items()])

    def prune(self) -> None:
        """Drops what is out of date. The rule must not depend on the order in which things arrived."""

    def keep_latest(self, kind: str, most: int) -> None:
        dated = [(item[0], name) for name, item in self.items.items() if name.startswith(kind + ".")]
        for _, name in sorted(dated)[:-most]:
            del self.items[name]

    def _fits(self, name: object, item: object) -> bool:
        if not (isinstance(name, str) and isinstance(item, list) and len(item) == 2 and is_stamp(item[0])):
            return False
        kind, *arguments = name.split(".")
        if kind not in self._kinds:
            return False
        shapes, value_shape = self._kinds[kind]
        if len(arguments) != len(shapes) or not all([shape(one) for shape, one in zip(shapes, arguments)]):
            return False
        return item[1] is None or value_shape(item[1])
