"""A move's quiet sounds, and its haptics."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event
    from web.platform.browser import Platform
    from web.store.settings import Settings

_MOST_BUTTONS = 5
_BUZZES = {"sewed": [12], "bonus": [20, 50, 20, 50, 40], "win": [30, 60, 60]}


def _sounds(event: "Event") -> list[tuple[str, float]]:
    """Each sound's name, and its delay in seconds."""
    if event.kind == "sewed":
        return [("cloth", 0), ("thread", 0.2)]
    if event.kind in ("earned", "income"):
        start = 0.6 if event.kind == "income" else 0.1
        return [("button", start + 0.09 * index) for index in range(min(event.amount, _MOST_BUTTONS))]
    return [("bonus", 0.4)] if event.kind == "bonus" else []


def _play(platform: "Platform", settings: "Settings", sounds: list[tuple[str, float]], kinds: list[str]) -> None:
    if not platform.device.was_touched():
        return
    for name, delay in sounds if settings.sound else ():
        platform.speaker().sound(name, delay)
    buzzes = [_BUZZES[kind] for kind in kinds if kind in _BUZZES]
    if settings.haptics and buzzes:
        platform.speaker().buzz(buzzes[-1])


def play_move(platform: "Platform", settings: "Settings", events: "list[Event]") -> None:
    _play(platform, settings, [sound for event in events for sound in _sounds(event)], [event.kind for event in events])


def play(platform: "Platform", settings: "Settings", name: str) -> None:
    """One sound, such as "button", "bonus" or "win"."""
    _play(platform, settings, [(name, 0)], [name])
