"""A dictionary that stays quick when it is large, on every interpreter.

MicroPython fills a dictionary to the brim before it grows it, so a search for a key that is not there may try them all.
"""

from game.compat import MICROPYTHON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BUCKETS = 2039


class _Buckets:
    """Only what the search asks of a dictionary."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._buckets: list[dict[Any, Any] | None] = [None] * _BUCKETS
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def get(self, key: "Any") -> "Any":
        # The hash of a long integer is only its low bits.
        bucket = self._buckets[(key if isinstance(key, int) else hash(key)) % _BUCKETS]
        return bucket.get(key) if bucket else None

    def __setitem__(self, key: "Any", value: "Any") -> None:
        index = (key if isinstance(key, int) else hash(key)) % _BUCKETS
        bucket = self._buckets[index] or {}
        self._count += key not in bucket
        bucket[key], self._buckets[index] = value, bucket


def large_dict() -> "Any":
    return _Buckets() if MICROPYTHON else {}
