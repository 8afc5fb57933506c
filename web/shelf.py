"""All the saved games. Each has a key of its own, so that no game's trouble touches another's."""

from game import Game, PatchworkError
from game.records.fingerprint import fingerprint
from web.saves import Save, continues, decode, level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.storage import Storage

GAME = "game."


def _setup_of(save: Save) -> str:
    """What an address can ask for: both levels, the leather and the circle. A game by link matches no address."""
    game = save.game
    levels = f"{level_of(game, 0)}{level_of(game, 1)}" if save.seat is None else "--"
    return f"{levels} {game.leather} {game.positions[0].circle}"


class Shelf:
    def __init__(self, storage: "Storage", clock: "Callable[[], int]") -> None:
        self.storage = storage
        self._clock = clock

    def keys(self) -> list[str]:
        return [name[len(GAME) :] for name in self.storage.names(GAME)]

    def raw(self, key: str) -> "str | None":
        return self.storage.get(GAME + key)

    def open(self, key: "str | None") -> "Save | None":
        """The game, or None if there is none. Raises if it is damaged or from a newer version."""
        text = self.raw(key) if key else None
        return None if text is None else decode(text, key or "")

    def write(self, save: Save, touch: bool = True) -> None:
        if not save.key:
            save.key = self._free_key(save.game)
        if touch:
            save.updated = self._clock()
        save.revision += 1
        save.stored = save.encode()
        self.storage.set(GAME + save.key, save.stored)
        # This list spares start-up a search through every game. It is only a guide: nothing is lost with it.
        line = "" if save.game.over else f"{save.key} {_setup_of(save)}\n"
        if line and self.storage.get("latest") == line:
            return
        listed = self.storage.get("unfinished") or ""
        start = listed.find(save.key + " ")
        others = listed if start < 0 else listed[:start] + listed[listed.find("\n", start) + 1 :]
        if line or start >= 0:
            self.storage.set("unfinished", line + others if touch else others + line)
        if touch:
            self.storage.set("latest", line)

    def delete(self, key: str) -> None:
        self.storage.set(GAME + key, None)

    def latest_unfinished(self, wanted: "Callable[[str, str, str], bool]") -> "Save | None":
        """The latest game in progress whose levels, leather and circle are wanted."""
        for name in ("latest", "unfinished"):
            for line in (self.storage.get(name) or "").split("\n"):
                words = line.split()
                if len(words) == 4 and wanted(words[1], words[2], words[3]):
                    save = self.sound(words[0])
                    if save and not save.game.over:
                        return save
        return None

    def relatives(self, game: Game) -> list[Save]:
        """The saved games with this one's Id."""
        found = [self.sound(name[len(GAME) :]) for name in self.storage.names(GAME + self._family(game))]
        return [save for save in found if save]

    def add(self, save: Save, exact: bool = False) -> tuple[Save, bool]:
        """Shelves a game from outside, unless it is here already. Gives the saved game, and whether anything is new.

        A saved game that has gone further stands for it, unless ``exact``. No saved move is ever overwritten.
        """
        game = save.game
        if not game.tags.get("Id"):
            game.tags["Id"] = fingerprint(game.record())
        relatives = self.relatives(game)
        for old in relatives:
            if continues(old.game, game) and (not exact or (continues(game, old.game) and old.seat is None)):
                return old, False
        for old in relatives:
            if continues(game, old.game) and not old.game.undone and old.seat == save.seat:
                for name, value in old.game.tags.items():
                    game.tags.setdefault(name, value)
                old.game, old.sent = game, max(old.sent, save.sent)
                self.write(old)
                return old, True
        self.write(save, not save.updated)
        return save, True

    def sound(self, key: str) -> "Save | None":
        """The game, or None if it is missing or cannot be read."""
        try:
            return self.open(key)
        except PatchworkError:
            return None

    def _family(self, game: Game) -> str:
        return fingerprint(game.tags.get("Id", "")) + "-"

    def _free_key(self, game: Game) -> str:
        family, copy = self._family(game), 1
        while self.raw(f"{family}{copy}") is not None:
            copy += 1
        return f"{family}{copy}"
