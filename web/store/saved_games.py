"""All the saved games. Each has a key of its own, so that no game's trouble touches another's.

A game that is open has one `Save` in this tab, which everybody is handed. So whatever changes it, its owner has the
change, and no stale copy is left to be written back.
"""

from game import PatchworkError
from game.records.fingerprint import fingerprint
from web.store import unfinished
from web.store.save import STAMP, STAMPS, Save, Summary, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.store.storage import Storage

GAME = "game."
_DELETED_CHARACTERS = 400


def family_of(identity: str, day: str) -> str:
    """How a game's key starts. One's own daily games go by their day, so that a day's is found at once."""
    return ("daily" + fingerprint(day) if day else fingerprint(identity)) + "-"


class SaveOwner:
    """Whoever has a game open."""

    def replaced(self) -> None:
        """The game was changed by someone else: another tab, or something that arrived."""

    def deleted(self) -> None:
        """The game is no longer among the saved games."""


class SavedGames:
    def __init__(self, storage: "Storage", now: "Callable[[], int]", random_below: "Callable[[int], int]") -> None:
        self.storage = storage
        self.now, self._random_below = now, random_below
        self.tell: Callable[[str], object] = lambda news: None
        """Hears "refused", "cleared", "forked", and "kept" when a game with moves in it has been written."""
        self.changes = 0
        """Counts what happened to any game, so that a list knows when to read again."""
        self._held: dict[str, tuple[Save, SaveOwner]] = {}
        self._unsaved: dict[str, Save] = {}
        """What the browser refused. These live only in this tab's memory."""

    @property
    def unsaved(self) -> list[Save]:
        return list(self._unsaved.values())

    def is_saved(self, save: Save) -> bool:
        return save.stored is not None and save.key not in self._unsaved

    def is_open(self, key: str) -> bool:
        return self._in_memory(key) is not None

    def keys(self, family: str = "") -> list[str]:
        stored = [family + name for name in self.storage.names(GAME + family)]
        return stored + [key for key in self._unsaved if key.startswith(family) and key not in stored]

    def text(self, key: str) -> "str | None":
        """The game as it is stored, or as it would be."""
        return self._unsaved[key].encode() if key in self._unsaved else self.storage.get(GAME + key)

    def summary(self, key: str) -> "Summary | None":
        """None if it is missing or cannot be read."""
        try:
            return Summary(self.text(key) or "", key)
        except PatchworkError:
            return None

    def open(self, key: "str | None") -> "Save | None":
        """The game, or None if there is none. Raises if it is damaged or from a newer version."""
        if not key:
            return None
        save = self._in_memory(key)
        if save:
            self.catch_up(save)
        text = None if self._in_memory(key) else self.storage.get(GAME + key)
        return self._in_memory(key) if text is None else decode(text, key)

    def load(self, key: "str | None") -> "Save | None":
        """The game, or None if it is missing or cannot be read."""
        try:
            return self.open(key)
        except PatchworkError:
            return None

    def latest_unfinished(self, wanted: "Callable[[str, str, str], bool]") -> "Save | None":
        for key in unfinished.matching(self.storage, wanted):
            save = self.load(key)
            if save and not save.game.over and not save.remote:
                return save
        return None

    def hold(self, save: Save, owner: SaveOwner) -> None:
        if save.stored is None or (save.key not in self._unsaved and self.storage.get(GAME + save.key) is None):
            self.write(save)
        self._held[save.key] = save, owner

    def release(self, save: Save) -> None:
        self._held.pop(save.key, None)

    def write(self, save: Save, touch: bool = True) -> bool:
        """Says whether the browser took it. If not, it is kept in memory and tried again."""
        if touch:
            save.updated = self.now()
        save.key = save.key or self.free_key(self.family(save))
        first = not self._unsaved
        self._unsaved[save.key] = save
        self.catch_up(save)
        if not self.put(save, touch) and first:
            self.tell("refused")
        return save.key not in self._unsaved

    def put(self, save: Save, latest: bool) -> bool:
        """Writes it if the browser lets it. The caller has caught up."""
        self.changes += 1
        before = save.revision, save.trail
        save.revision += 1
        save.trail = ("%03x" % self._random_below(16**STAMP) + save.trail)[: STAMP * STAMPS]  # noqa: UP031
        text = save.encode()
        if not self.put_text(save.key, text):
            save.revision, save.trail = before
            return False
        save.stored = text
        self._unsaved.pop(save.key, None)
        unfinished.note(self.storage, save, latest)
        if save.game.moves:
            self.tell("kept")
        return True

    def put_text(self, key: str, text: str) -> bool:
        return self.storage.put_before_cache(GAME + key, text)

    def keep_change(self, save: Save) -> bool:
        """Writes a game that something from outside has changed, and tells its owner. Says whether it was written.

        One that is not open here is left as it was if the browser refuses.
        """
        written = self.write(save, False) if self._in_memory(save.key) else self.put(save, False)
        self._replaced(save)
        return written

    def refresh(self) -> None:
        """Takes on what other tabs wrote, and tries again what the browser refused."""
        self.changes += 1
        for save, _ in list(self._held.values()):
            self.catch_up(save)
        for save in self.unsaved:
            self.write(save, False)
        self.storage.retry()

    def rename(self, key: str, title: str) -> None:
        save = self.load(key)
        if save:
            save.title, save.titled = title, max(self.now(), save.titled + 1)
            self.write(save, False)

    def remove(self, key: str, tombstone: bool = True) -> None:
        self.changes += 1
        text = self.text(key)
        # By this, another tab that has the game open tells a deletion from the browser's erasing it. It goes first,
        # so that no tab sees the gap without it; a full storage takes it only afterwards.
        deleted = f" {key} {self.storage.get('deleted') or ''}"[:_DELETED_CHARACTERS]
        noted = self.storage.put("deleted", deleted)
        self.storage.put(GAME + key, None)
        if not noted:
            self.storage.put("deleted", deleted)
        if tombstone and text is not None:
            from web.store import tombstones

            tombstones.add(self.storage, key, text, self.now())
        self._unsaved.pop(key, None)
        self._let_go(key)

    def swap(self, save: Save, other: Save) -> None:
        """Makes an open game's `Save` stand for another game. The first stays as it is under its own key."""
        held = self._held.pop(save.key)
        if save.key in self._unsaved:
            left = self._unsaved[save.key] = Save(save.game)
            left.become(save)
        save.become(other)
        save.key = save.key or self.free_key(self.family(save))
        if save.key in self._unsaved:
            self._unsaved[save.key] = save
        self._held[save.key] = held

    def family(self, save: Save) -> str:
        tags = save.game.tags
        return family_of(tags.get("Id", ""), tags.get("Daily", "") if save.played else "")

    def free_key(self, family: str) -> str:
        copy = 1
        while self._in_memory(f"{family}{copy}") or self.storage.get(f"{GAME}{family}{copy}") is not None:
            copy += 1
        return f"{family}{copy}"

    def catch_up(self, save: Save) -> None:
        """Takes on whatever another tab has written under this game's key."""
        text = self.storage.get(GAME + save.key)
        if text == save.stored:
            return
        if text is None:
            self._vanished(save)
            return
        try:
            theirs = decode(text, save.key)
        except PatchworkError:
            # What cannot be read is left as it is, and this game goes on under another key.
            self._move_aside(save)
            return
        # If the other tab knew of this one's last write, even its undo stands.
        if self.is_saved(save) and theirs.descends_from(save):
            save.become(theirs)
        else:
            from web.store.merge import merge

            if not merge(theirs, save):
                self._move_aside(save)
                self.tell("forked")
                return
            save.become(theirs)
            self.write(save, False)
        self._replaced(save)

    def _vanished(self, save: Save) -> None:
        deleted = self.is_saved(save) and f" {save.key} " in (self.storage.get("deleted") or "")
        save.stored = None
        if deleted:
            self._let_go(save.key)
        else:
            # A storage that has been blocked looks empty too, but refuses the game.
            if self.write(save, False):
                self.tell("cleared")
            self._replaced(save)

    def _move_aside(self, save: Save) -> None:
        held = self._held.pop(save.key, None)
        self._unsaved.pop(save.key, None)
        save.key, save.stored = self.free_key(self.family(save)), None
        if held:
            self._held[save.key] = held
        self.write(save, False)
        self._replaced(save)

    def _in_memory(self, key: str) -> "Save | None":
        return self._held[key][0] if key in self._held else self._unsaved.get(key)

    def _replaced(self, save: Save) -> None:
        if save.key in self._held:
            self._held[save.key][1].replaced()

    def _let_go(self, key: str) -> None:
        if key in self._held:
            self._held.pop(key)[1].deleted()
