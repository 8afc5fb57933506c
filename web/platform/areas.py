"""localStorage and sessionStorage, which may be full, blocked or cleared at any moment."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.bridge import Bridge


class Area:
    """By itself it lasts only as long as the page, for an embed that is told not to save."""

    def __init__(self) -> None:
        self._items: dict[str, str] = {}

    def get(self, key: str) -> "str | None":
        return self._items.get(key)

    def put(self, key: str, value: "str | None") -> bool:
        """Says whether it was written. None removes the key."""
        if value is None:
            self._items.pop(key, None)
        else:
            self._items[key] = value
        return True

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._items if key.startswith(prefix)]


class BrowserArea(Area):
    def __init__(self, bridge: "Bridge", name: str) -> None:
        self._bridge, self._name = bridge, name

    def get(self, key: str) -> "str | None":
        found: str | None = self._bridge.attempt(self._bridge.window, self._name + ".getItem", key)
        return found

    def put(self, key: str, value: "str | None") -> bool:
        return bool(self._bridge.boot.store(self._name, key, value))

    def keys(self, prefix: str) -> list[str]:
        found: list[str] = json.loads(self._bridge.boot.storedKeys(self._name, prefix))
        return found
