"""Tones made with Web Audio, and vibration."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.bridge import Bridge, Js

    Note = tuple[int, float, float]  # the pitch in hertz; the start and the length in seconds


class Speaker:
    def __init__(self, bridge: "Bridge") -> None:
        self._bridge = bridge
        self._context: Js = None

    def play(self, notes: "list[Note]") -> None:
        window = self._bridge.window
        if not hasattr(window, "AudioContext"):
            return
        if not self._context or self._context.state == "closed":
            self._context = window.AudioContext.new()
        context = self._context
        # After a call or a locked screen, iOS says "interrupted" where others say "suspended".
        if context.state != "running":
            context.resume().catch(window.Boolean)
        for pitch, start, length in notes:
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
