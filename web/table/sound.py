"""A move's quiet sounds, and its haptics."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event
    from web.platform.browser import Platform
    from web.store.settings import Settings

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


def play(platform: "Platform", settings: "Settings", events: "list[Event]") -> None:
    if not platform.device.was_touched():
        return
    kinds = [event.kind for event in events if event.amount or event.kind != "income"]
    if settings.sound:
        platform.speaker().play([note for kind in kinds for note in _TUNES.get(kind, ())])
    buzzes = [_BUZZES[kind] for kind in kinds if kind in _BUZZES]
    if settings.haptics and buzzes:
        platform.speaker().buzz(buzzes[-1])
