"""What differs between CPython and MicroPython, bridged in one place."""

import sys
import time

MICROPYTHON = sys.implementation.name == "micropython"


def _count_ones(bits: int) -> int:
    return bin(bits).count("1")


bit_count = _count_ones if MICROPYTHON else int.bit_count


def milliseconds() -> float:
    """A clock for measuring how long something takes."""
    return time.time() * 1000 if MICROPYTHON else time.perf_counter() * 1000


class Frozen:
    """A value that never changes, and equals any other of its class with the same key."""

    def _key(self) -> object:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    if MICROPYTHON:
        # An instance's __dict__ cannot be written here, so there is no quick way round a guard.
        # The same code runs guarded on CPython, where the tests catch any write.
        def _fill(self, **fields: object) -> None:
            for name in fields:
                setattr(self, name, fields[name])

    else:

        def _fill(self, **fields: object) -> None:
            self.__dict__.update(fields)

        def __setattr__(self, name: str, value: object) -> None:
            raise AttributeError(f"a {type(self).__name__} cannot be changed")

        def __delattr__(self, name: str) -> None:
            raise AttributeError(f"a {type(self).__name__} cannot be changed")
