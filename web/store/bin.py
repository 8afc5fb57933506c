"""Deleted games. They wait in the tab's own storage, so that deleting frees room and can still be undone."""

from web.store import tombstones
from web.store.importer import REFUSED, GameImporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.saved_games import SavedGames
    from web.store.storage import Storage

_BIN = "bin."


class Bin:
    def __init__(self, games: "SavedGames", for_tab: "Storage") -> None:
        self._games, self._storage = games, for_tab
        self._texts = {name: for_tab.get(_BIN + name) or "" for name in for_tab.names(_BIN)}

    def names(self) -> list[str]:
        return list(self._texts)

    def text(self, name: str) -> str:
        return self._texts[name]

    def delete(self, key: str) -> str:
        """Gives the game's name in the bin, or "" if there was none to delete."""
        text, name = self._games.text(key), key
        if text is None:
            return ""
        while name in self._texts:
            name += "+"
        self._texts[name] = text
        self._storage.put(_BIN + name, text)
        self._games.remove(key)
        return name

    def bring_back(self, name: str) -> bool:
        """False if there is no room for it, and then it stays in the bin."""
        games, key, text = self._games, name.rstrip("+"), self._texts[name]
        if games.keys(key.partition("-")[0] + "-") or games.text(key) is not None:
            back = GameImporter(games).add_stored(text) != REFUSED
        else:
            back = games.put_text(key, text)
        if back:
            games.changes += 1
            games.storage.put("deleted", (games.storage.get("deleted") or "").replace(f" {key} ", " "))
            tombstones.remove(games.storage, key, text)
            self._storage.put(_BIN + name, None)
            del self._texts[name]
        return back
