"""Games that come from outside: finding the saved game that each belongs to, and merging it in."""

from game import PatchworkError
from game.records.fingerprint import fingerprint
from web.store import unfinished
from web.store.merge import merge, same_play
from web.store.save import Save, Summary
from web.store.saved_games import GAME, family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.saved_games import SavedGames

NEW, KNOWN, REFUSED = "new", "known", "refused"
"""What came of a game: something of it was new and is stored; all of it was stored already; it is not stored."""


class GameImporter:
    def __init__(self, games: "SavedGames", many: bool = False) -> None:
        """For ``many`` games the keys are listed once, and not again for each."""
        self._games = games
        self._families: dict[str, list[str]] | None = None
        if many:
            self._families = {}
            for key in games.keys():  # noqa: SIM118
                self._listed(key)

    def _listed(self, key: str) -> None:
        if self._families is not None:
            self._families.setdefault(key.partition("-")[0] + "-", []).append(key)

    def _keys(self, family: str) -> list[str]:
        return sorted(self._games.keys(family) if self._families is None else self._families.get(family, []))

    def _keys_of_day(self, day: str) -> list[str]:
        # Version 1 kept a daily game under its Id, with a pointer to the latest.
        begun, _, key = (self._games.storage.get("daily") or "").partition(" ")
        return [key] * (begun == day) + self._keys(family_of("", day))

    def _candidates(self, identity: str, day: str) -> list[str]:
        keys = self._keys(family_of(identity, ""))
        return keys + [key for key in self._keys_of_day(day) if key not in keys] if day else keys

    def daily(self, day: str) -> "Save | None":
        """One's own game on that day's circle."""
        saves = [save for save in map(self._games.load, self._keys_of_day(day)) if save]
        return max(saves, key=lambda save: save.updated) if saves else None

    def relatives(self, save: Save) -> list[Save]:
        """The saved games with this one's Id, or one's own on the same daily circle. Those with a friend come first."""
        identity, day = save.game.tags.get("Id", ""), save.game.tags.get("Daily", "")
        found = [old for old in map(self._games.load, self._candidates(identity, day)) if old]
        found = [old for old in found if old.game.tags.get("Id") == identity or (day and old.played and save.played)]
        return [old for old in found if old.remote] + [old for old in found if not old.remote]

    def add(self, save: Save, exact: bool = False) -> tuple[Save, str]:
        """Gives the game as it now stands here, and what came of it.

        A saved game that has gone further stands for it, unless ``exact``. No saved move is ever overwritten.
        """
        games, game = self._games, save.game
        if not game.tags.get("Id"):
            game.tags["Id"] = fingerprint(game.record())
        relatives = self.relatives(save)
        # Of two copies that both agree with it, the one that has all of it takes it.
        whole = [old for old in relatives if same_play(old.game, game)]
        whole += [old for old in relatives if old.game.moves[: len(game.moves)] == game.moves]
        for old in whole + relatives:
            further = len(old.game.moves) > len(game.moves) or (old.game.over and not game.over)
            if exact and (further or old.remote):
                continue
            before, count = old.encode(), len(old.game.moves)
            if merge(old, save):
                if old.encode() == before:
                    return old, KNOWN if games.is_saved(old) or games.write(old, False) else REFUSED
                if len(old.game.moves) > count and not save.updated:
                    old.updated = games.now()
                return old, NEW if games.keep_change(old) else REFUSED
        latest, save.updated = not save.updated, save.updated or games.now()
        save.key, save.stored = games.free_key(games.family(save)), None
        if not games.put(save, latest):
            return save, REFUSED
        self._listed(save.key)
        return save, NEW

    def add_stored(self, text: str) -> str:
        """The same for a game as a backup holds it. It is replayed only if there is something to merge it with."""
        games = self._games
        try:
            summary = Summary(text)
            identity, day = summary.tag("Id"), summary.tag("Daily")
            keys = self._candidates(identity, day)
            if any([games.storage.get(GAME + key) == text for key in keys]):
                return KNOWN
            if keys or not identity or (summary.winner is None and unfinished.has_room(games.storage)):
                return self.add(summary.open())[1]
            family = family_of(identity, day if summary.played else "")
        except PatchworkError:
            # What is damaged, or from a newer version, is kept as it is.
            family = "unread" + fingerprint(_ascii_only(text)) + "-"
            if self._keys(family) or self._is_kept_unread(text):
                return KNOWN
        key = games.free_key(family)
        if not games.put_text(key, text):
            return REFUSED
        games.changes += 1
        self._listed(key)
        return NEW

    def _is_kept_unread(self, text: str) -> bool:
        """A game that went bad on this device is still under its own key."""
        return any(self._games.storage.get(GAME + key) == text for key in self._games.keys())  # noqa: SIM118


def _ascii_only(text: str) -> str:
    return "".join([character if " " <= character <= "~" else "?" for character in text])
