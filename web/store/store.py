"""Everything that this browser keeps, in one place."""

import json

from web.platform.areas import Area
from web.platform.loop import UNCHANGED
from web.store.saved_games import GAME, SavedGames
from web.store.settings import Settings
from web.store.storage import Storage, read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.platform.browser import Platform
    from web.store.bin import Bin
    from web.store.collections import Collection
    from web.store.entries import Author, Entries
    from web.store.importer import GameImporter
    from web.store.save import Save

PREFIX = "patchwork."
_RETRY_MS = 5000


class Store:
    def __init__(self, platform: "Platform", prefix: str = PREFIX, lasting: bool = True) -> None:
        self._platform, self.lasting = platform, lasting
        self._storage = Storage(platform.lasting if lasting else Area(), prefix)
        self._for_tab = Storage(platform.for_tab if lasting else Area(), prefix)
        self._shared = Storage(platform.lasting, PREFIX)
        self.settings = Settings(self._shared, platform.device.reduces_motion)
        self.games = SavedGames(self._storage, platform.time.now, platform.device.random_below)
        self.persistent = False
        """Whether the browser has promised not to erase the games."""
        self._asked = not lasting or platform.host.framed
        self._bin: Bin | None = None
        self._collections: dict[str, Entries] = {}
        self._author: Author | None = None
        self._entry_changes = 0
        self._entries_refused = False
        self.listeners: list[Callable[[str, bool], object]] = []
        """Each hears the name of whatever is written, or "" if all was cleared, and whether that was in this tab."""
        self._storage.written = self._written
        self._undecided = lasting and not (self.settings.is_stored("expert") or self._shared.get("newcomer"))
        if self._undecided and (self._storage.names(GAME) or self._shared.names(GAME)):
            # Whoever played before there was a choice keeps the view that they know.
            self.settings.expert, self._undecided = True, False
            self.settings.write()
        self._retry = platform.time.timer()
        platform.events.on_storage(self._written_elsewhere)
        platform.events.on_window("visibilitychange", self._shown_or_hidden)

    def collection(self, collection: "Collection") -> "Entries":
        """The entries of one of those in `web.store.collections`."""
        if collection.name not in self._collections:
            from web.store.entries import Entries

            self._collections[collection.name] = Entries(collection, self._storage, self.author, self._entry_written)
        return self._collections[collection.name]

    def has_used(self, name: str) -> bool:
        """Whether the collection with this name may have entries. Start-up asks before it loads any code for them."""
        if name in self._collections:
            return bool(self._collections[name].all())
        return bool(self._storage.get("kept." + name) or self._storage.names(f"entry.{name}."))

    @property
    def author(self) -> "Author":
        from web.store.entries import Author

        platform = self._platform
        self._author = self._author or Author(self._storage, platform.time.now, platform.device.random_below)
        return self._author

    @property
    def changes(self) -> int:
        """Counts what happened to any game or entry."""
        return self.games.changes + self._entry_changes

    @property
    def unsaved_collections(self) -> "list[Entries]":
        return [entries for entries in self._collections.values() if entries.unsaved]

    @property
    def has_unsaved(self) -> bool:
        return bool(self.games.unsaved or self.unsaved_collections)

    def _written(self, name: str) -> None:
        if self._undecided and name.startswith(GAME):
            self._undecided = not self._shared.put("newcomer", "yes")
        for listener in self.listeners:
            listener(name, True)

    def _entry_written(self, taken: bool) -> None:
        self._entry_changes += 1
        if not taken and not self._entries_refused and not self.games.unsaved:
            self.games.tell("refused")
        self._entries_refused = bool(self.unsaved_collections)

    def refresh(self) -> None:
        """Takes on what other tabs wrote, and tries again what the browser refused."""
        self.games.refresh()
        for entries in self.unsaved_collections:
            entries.retry()

    @property
    def bin(self) -> "Bin":
        from web.store.bin import Bin  # second download

        self._bin = self._bin or Bin(self.games, self._for_tab)
        return self._bin

    @property
    def importer(self) -> "GameImporter":
        from web.store.importer import GameImporter  # second download

        return GameImporter(self.games)

    def add(self, save: "Save", exact: bool = False) -> "tuple[Save, str]":
        """Merges in a game that is going on the table. Gives it as it now stands here, and NEW, KNOWN or REFUSED.

        If the browser refuses it, it is kept in memory, and tried again.
        """
        from web.store.importer import REFUSED  # second download

        save, outcome = self.importer.add(save, exact)
        if outcome == REFUSED:
            self.games.write(save, False)
        return save, outcome

    def current(self) -> "Save | None":
        """The game that this tab last had on the table, or else any tab. Raises if it cannot be read."""
        return self.games.open(self._for_tab.get("current")) or self.games.open(self._storage.get("current"))

    def make_current(self, save: "Save") -> None:
        for storage in (self._storage, self._for_tab):
            storage.remember("current", save.key)

    def continue_with(self, save: "Save") -> bool:
        """Offers a game from another device as the one to continue. Says whether it is: the latest in progress."""
        keys = (self._for_tab.get("current"), self._storage.get("current"))
        rivals = [self.games.summary(key) for key in keys if key and key != save.key]
        is_latest = not save.game.over and all([rival.updated < save.updated for rival in rivals if rival])
        if is_latest and not save.remote:
            # A reload at the table must land in the game that is on it.
            at_home = self.place().get("screen") == "home"
            for storage in (self._storage, self._for_tab) if at_home else (self._storage,):
                storage.remember("current", save.key)
        return is_latest

    def mark(self, name: str) -> str:
        """A word about what has been offered, said or given once. It is in no backup."""
        return self._storage.get(name) or ""

    def set_mark(self, name: str, word: str) -> None:
        self._storage.remember(name, word)

    def place(self) -> "dict[str, Any]":
        """Where this tab was before it was reloaded."""
        return read_object(self._for_tab.get("place"))

    def set_place(self, place: "dict[str, object]") -> None:
        self._for_tab.put("place", json.dumps(place) if place else None)

    def ask_to_persist(self) -> None:
        if not self._asked:
            self._asked = True
            self._platform.device.ask_to_persist(self._answered)

    def _answered(self, granted: bool) -> None:
        self.persistent = granted

    def keep_trying(self) -> None:
        """Until everything is saved. Nothing says when another site's data, or another tab's, has made room."""

        def retry() -> None:
            self.refresh()
            self.keep_trying()

        if self.has_unsaved:
            self._retry.start(_RETRY_MS, retry)

    def take_over(self, prefix: str) -> None:
        """Copies what version 1 saved under another prefix, if nothing is saved here yet.

        Pages that differ only by their query shared that prefix. What is saved there now is one page's alone.
        """
        old = Storage(self._platform.lasting, prefix)
        if self._storage.get("current") is None:
            texts = {GAME + key: old.get(GAME + key) for key in old.names(GAME)}
            names = [name for name in texts if read_object(texts[name]).get("version") == 1]
            for name in names + ["current", "unfinished", "given", "daily"] if names else ():
                self._storage.put(name, old.get(name))

    def _shown_or_hidden(self) -> "str | None":
        """A tab that was frozen has heard nothing meanwhile. For one that is closing, this is the last try to save."""
        if self._platform.device.is_hidden() and not self.has_unsaved:
            return UNCHANGED
        self._reread("")
        self.refresh()
        return None

    def _written_elsewhere(self, key: str) -> None:
        prefix = self._storage.prefix
        if key == PREFIX + "settings":
            self.settings.read()
        elif not key or key.startswith(prefix):
            name = key[len(prefix) :]
            self._reread(name)
            for listener in self.listeners:
                listener(name, False)
            if not name or name.startswith(GAME):
                self.refresh()

    def _reread(self, name: str) -> None:
        self._entry_changes += 1
        for entries in self._collections.values():
            entries.reread(name)
