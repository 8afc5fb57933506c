"""One name space in the browser's storage."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.platform.areas import Area

_CACHE = "looks"
"""The coach's findings, which can be made again."""


def read_object(text: "str | None") -> "dict[str, Any]":
    """The JSON object in the text, or an empty one."""
    try:
        value = json.loads(text or "{}")
    except (ValueError, RuntimeError):
        return {}
    return value if isinstance(value, dict) else {}


class Storage:
    def __init__(self, area: "Area", prefix: str) -> None:
        self._area, self.prefix = area, prefix
        self._refused: dict[str, str] = {}
        self.written: Callable[[str], object] = lambda name: None

    def get(self, name: str) -> "str | None":
        return self._refused[name] if name in self._refused else self._area.get(self.prefix + name)

    def put(self, name: str, value: "str | None") -> bool:
        """Says whether it was written. None removes it."""
        written = self._area.put(self.prefix + name, value)
        if written or value is None:
            self._refused.pop(name, None)
            self.written(name)
        return written

    def put_before_cache(self, name: str, value: "str | None") -> bool:
        """Like `put`, but the cache makes room for it."""
        return self.put(name, value) or (bool(self.get(_CACHE)) and self.put(_CACHE, None) and self.put(name, value))

    def remember(self, name: str, value: str) -> bool:
        """Like `put`, but what the browser refuses holds for as long as the page is open."""
        if self.put(name, value):
            return True
        self._refused[name] = value
        return False

    def retry(self) -> None:
        for name, value in list(self._refused.items()):
            self.put(name, value)

    def names(self, start: str) -> list[str]:
        """What follows ``start`` in each name that begins with it."""
        skip = len(self.prefix + start)
        names = [key[skip:] for key in self._area.keys(self.prefix + start)]
        return names + [n[len(start) :] for n in self._refused if n.startswith(start) and n[len(start) :] not in names]
