"""What a person meant by the wheel. A mouse sends one event for each notch, and a trackpad dozens for one flick."""

_PAUSE_MS = 200
_NOTCH_MS, _NOTCH_PIXELS = 40, 48
_STEP_PIXELS = 48


class Wheel:
    def __init__(self) -> None:
        self._at = -1e9
        self._first = self._rolled = 0.0
        self._notched = False

    def _begins(self, pixels: float, at: float) -> bool:
        """Whether this is a new flick or notch, and not more of the last one."""
        pause, self._at = at - self._at, at
        if pause > _PAUSE_MS:
            self._first, self._notched = abs(pixels), abs(pixels) >= _NOTCH_PIXELS
            return True
        # Notches are large, all alike, and slower than the screen. Momentum is never all three.
        self._notched = self._notched and abs(pixels) == self._first
        return self._notched and pause >= _NOTCH_MS

    def turns(self, pixels: float, at: float) -> int:
        """1, -1 or 0: one for each notch, and one for a whole flick with its momentum."""
        return (1 if pixels > 0 else -1) if pixels and self._begins(pixels, at) else 0

    def steps(self, pixels: float, at: float) -> int:
        """The same, but a long stroke goes on stepping."""
        self._rolled += pixels
        if not pixels or not (self._begins(pixels, at) or abs(self._rolled) >= _STEP_PIXELS):
            return 0
        self._rolled = 0
        return 1 if pixels > 0 else -1
