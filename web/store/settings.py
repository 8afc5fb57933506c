"""The player's preferences. boot.js reads `lang`, `theme` and `fabrics` too, before the first paint."""

import json

from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.store.storage import Storage

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
SPEEDS = ("slow", "normal", "fast", "off")
SECONDS = ("2", "5", "10", "30")
THEMES = ("auto", "light", "dark")
_CHOICES = {"speed": SPEEDS, "seconds": SECONDS, "theme": THEMES}


class Preferences:
    """Each setting, with its default. A stored value of another type is ignored."""

    lang = ""
    theme = "auto"
    fabrics = "cottage"
    sound = True
    haptics = True
    speed = "normal"
    coordinates = False
    notation = False
    facing = False
    expert = False
    """Whether the table shows every figure: who is ahead, the gap, empty squares and the patches' letters."""
    keys = True
    seconds = "2"
    engine = False
    """Whether the large engine may be downloaded even with Save-Data on."""
    ponder = True
    """Whether the engine may work in a person's thinking time."""
    coached = False
    """Whether the coach or level 6 has been used. Until then nothing thinks ahead."""
    online = True
    """Whether relays may be contacted."""
    notify = False
    challenges = True
    """Whether to listen for friends' challenges."""
    setup: dict[str, object] = {}  # noqa: RUF012
    """The new-game form as it was last used. Replace it; never change it in place."""


class Settings(Preferences):
    """Set an attribute, and then call `write`."""

    def __init__(self, storage: "Storage", reduces_motion: "Callable[[], bool]") -> None:
        self._storage, self._reduces_motion = storage, reduces_motion
        self._written: dict[str, object] = {}
        self.read()

    def read(self) -> None:
        """Takes on what is stored, as after another tab's change."""
        for name, value in read_object(self._storage.get("settings")).items():
            default = None if name.startswith("_") else getattr(Preferences, name, None)
            if default is not None and type(value) is type(default) and value in _CHOICES.get(name, (value,)):
                setattr(self, name, value)
                self._written[name] = value

    def write(self) -> None:
        # Only what changed here is written over: another tab, or a later release, may have written the rest.
        stored = read_object(self._storage.get("settings"))
        for name, value in self.__dict__.items():
            if not name.startswith("_") and self._written.get(name) != value:
                stored[name] = self._written[name] = value
        stored.setdefault("version", 1)
        self._storage.remember("settings", json.dumps(stored))

    def allow_relays(self) -> None:
        if not self.online:
            self.online = True
            self.write()

    def is_stored(self, name: str) -> bool:
        return name in self._written

    @property
    def pace(self) -> float:
        """What to multiply an animation's length by: 0 for none."""
        return 0.0 if self._reduces_motion() else PACES[self.speed]
