"""Recorded sounds, tones and vibration."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.bridge import Bridge, Js

    Note = tuple[int, float, float]  # the pitch in hertz; the start and the length in seconds


class Speaker:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge = bridge
        self._context: Js = None

    def _wake(self) -> "Js":
        """The audio context, or None in a browser that has none."""
        window = self._bridge.window
        if not hasattr(window, "AudioContext"):
            return None
        if not self._context or self._context.state == "closed":
            self._context = window.AudioContext.new()
        # After a call or a locked screen, iOS says "interrupted" where others say "suspended".
        if self._context.state != "running":
            self._context.resume().catch(window.Boolean)
        return self._context

    def sound(self, name: str, delay: float = 0) -> None:
        """One of those that tools/art/sounds.py makes, after ``delay`` seconds. It is fetched when first played."""
        context = self._wake()
        if context:
            self._bridge.boot.playSound(context, name, delay)

    def play(self, notes: "list[Note]") -> None:
        context = self._wake()
        for pitch, start, length in notes if context else ():
            tone, volume, at = context.createOscillator(), context.createGain(), context.currentTime + start
            tone.type, tone.frequency.value = "triangle", pitch
            volume.gain.setValueAtTime(0, at)
            volume.gain.linearRampToValueAtTime(0.05, at + 0.008)
            volume.gain.exponentialRampToValueAtTime(0.001, at + length)
            tone.connect(volume).connect(context.destination)
            tone.start(at)
            tone.stop(at + length)

    def buzz(self, pattern: list[int]) -> None:
        self._bridge.attempt(self._bridge.window, "navigator.vibrate", self._bridge.plain_object(pattern))
