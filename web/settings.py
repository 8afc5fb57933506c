"""The player's preferences. boot.js reads `lang`, `theme` and `fabrics` too, before the first paint."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.storage import Storage

DEFAULTS = {
    "version": 1,
    "lang": "",
    "theme": "auto",
    "fabrics": "cottage",
    "sound": True,
    "haptics": True,
    "speed": "normal",
    "coordinates": False,
    "facing": False,
    "keys": True,
    "seconds": "2",
    "engine": False,
    "setup": {},
}
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
SECONDS = ("2", "5", "10", "30")
_CHOICES = {"speed": tuple(PACES), "seconds": SECONDS, "theme": ("auto", "light", "dark")}


def read_object(text: "str | None") -> "dict[str, Any]":
    """The JSON object in the text, or an empty one."""
    try:
        value = json.loads(text or "{}")
    except (ValueError, RuntimeError):
        return {}
    return value if isinstance(value, dict) else {}


class Settings:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._values = read_object(storage.get("settings"))

    def __getitem__(self, name: str) -> "Any":
        value, default = self._values.get(name), DEFAULTS[name]
        return value if type(value) is type(default) and value in _CHOICES.get(name, (value,)) else default

    def __setitem__(self, name: str, value: object) -> None:
        # Read again first: another tab, or a later release, may have written something else.
        self._values.update(read_object(self._storage.get("settings")))
        self._values[name] = value
        self._values.setdefault("version", 1)
        self._storage.set("settings", json.dumps(self._values))
