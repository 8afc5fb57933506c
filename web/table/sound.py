"""Quiet sounds made with Web Audio, and haptics."""

from web.browser import attempt, plain_object, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event
    from web.browser import Js
    from web.settings import Settings

# Each note's pitch in hertz, start and length in seconds.
_TUNES = {
    "sewed": ((196, 0, 0.09), (247, 0.07, 0.09)),
    "earned": ((880, 0, 0.06),),
    "income": ((1175, 0.3, 0.07), (1480, 0.38, 0.07), (1760, 0.46, 0.1)),
    "leather": ((330, 0.2, 0.15),),
    "bonus": ((523, 0.2, 0.2), (659, 0.32, 0.2), (784, 0.44, 0.4)),
    "won": ((392, 0.3, 0.25), (523, 0.45, 0.25), (659, 0.6, 0.25), (784, 0.75, 0.7)),
}
_BUZZES = {"sewed": [12], "bonus": [20, 50, 20, 50, 40], "won": [30, 60, 60]}
_contexts: "list[Js]" = []


def _note(context: "Js", pitch: int, start: float, length: float) -> None:
    tone, volume, at = context.createOscillator(), context.createGain(), context.currentTime + start
    tone.type, tone.frequency.value = "triangle", pitch
    volume.gain.setValueAtTime(0, at)
    volume.gain.linearRampToValueAtTime(0.05, at + 0.008)
    volume.gain.exponentialRampToValueAtTime(0.001, at + length)
    tone.connect(volume).connect(context.destination)
    tone.start(at)
    tone.stop(at + length)


def play(settings: "Settings", events: "list[Event]") -> None:
    # Browsers complain of sound or vibration before the first touch.
    if attempt(window, "navigator.userActivation.hasBeenActive") is False:
        return
    kinds = [event.kind for event in events if event.amount or event.kind != "income"]
    if settings["sound"] and hasattr(window, "AudioContext"):
        if not _contexts:
            _contexts.append(window.AudioContext.new())
        context = _contexts[0]
        if context.state == "suspended":
            context.resume().catch(window.Boolean)
        for kind in kinds:
            for pitch, start, length in _TUNES.get(kind, ()):
                _note(context, pitch, start, length)
    buzzes = [_BUZZES[kind] for kind in kinds if kind in _BUZZES]
    if settings["haptics"] and buzzes:
        attempt(window, "navigator.vibrate", plain_object(buzzes[-1]))
