"""Deleted games. They wait in the tab's own storage, so that deleting frees room and can still be undone."""

from web.store.arrivals import REFUSED, Arrivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.saved_games import SavedGames
    from web.store.storage import Storage

_BIN = "bin."


class Bin:
    def __init__(self, shelf: "SavedGames", for_tab: "Storage") -> None:
        self._shelf, self._storage = shelf, for_tab
        self._texts = {name: for_tab.get(_BIN + name) or "" for name in for_tab.names(_BIN)}

    def names(self) -> list[str]:
        return list(self._texts)

    def text(self, name: str) -> str:
        return self._texts[name]

    def delete(self, key: str) -> str:
        """Gives the game's name in the bin, or "" if there was none to delete."""
        text, name = self._shelf.text(key), key
        if text is None:
            return ""
        while name in self._texts:
            name += "+"
        self._texts[name] = text
        self._storage.put(_BIN + name, text)
        self._shelf.remove(key)
        return name

    def bring_back(self, name: str) -> bool:
        """False if there is no room for it, and then it stays in the bin."""
        shelf, key, text = self._shelf, name.rstrip("+"), self._texts[name]
        if shelf.keys(key.partition("-")[0] + "-") or shelf.text(key) is not None:
            back = Arrivals(shelf).add_stored(text) != REFUSED
        else:
            back = shelf.put_text(key, text)
        if back:
            shelf.changes += 1
            shelf.storage.put("deleted", (shelf.storage.get("deleted") or "").replace(f" {key} ", " "))
            self._storage.put(_BIN + name, None)
            del self._texts[name]
        return back
