"""localStorage, which may be full, blocked or cleared at any moment. What it refuses is kept in memory."""

import json

from web.browser import attempt, boot, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Storage:
    def __init__(self, prefix: str, refused: "Callable[[], None]", lasting: bool = True) -> None:
        self.prefix = prefix
        self._refused = refused
        self._lasting = lasting
        self._memory: dict[str, str | None] = {}

    def get(self, name: str) -> "str | None":
        if name in self._memory or not self._lasting:
            return self._memory.get(name)
        found: str | None = attempt(window, "localStorage.getItem", self.prefix + name)
        return found

    def set(self, name: str, value: "str | None") -> None:
        if self._lasting and boot.store("localStorage", self.prefix + name, value):
            self._memory.pop(name, None)
            return
        self._memory[name] = value
        if self._lasting:
            self._refused()

    def names(self, start: str) -> list[str]:
        stored = json.loads(boot.storedKeys(self.prefix + start)) if self._lasting else []
        names = {key[len(self.prefix) :] for key in stored} | {name for name in self._memory if name.startswith(start)}
        return sorted([name for name in names if self._memory.get(name, "") is not None])

    def get_for_tab(self, name: str) -> "str | None":
        found: str | None = attempt(window, "sessionStorage.getItem", self.prefix + name)
        return found

    def set_for_tab(self, name: str, value: str) -> None:
        if self._lasting:
            boot.store("sessionStorage", self.prefix + name, value)
