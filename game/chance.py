"""Random numbers that are the same on every interpreter."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Item = TypeVar("Item")

_MASK = (1 << 64) - 1


class SeededRandom:
    """SplitMix64. Seeded games depend on its exact output, so it must never change."""

    def __init__(self, seed: int) -> None:
        self._state = seed % (1 << 64)

    def below(self, limit: int) -> int:
        """A number from 0 to ``limit - 1``."""
        bits = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return (bits ^ bits >> 31) % limit

    def shuffle(self, items: "list[Item]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
