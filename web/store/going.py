"""Which online games go on, so that start-up knows whether to connect, and whose turn it was, without opening any."""

from web.store.saved_games import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.save import Save
    from web.store.store import Store

_KEPT = "going"


class Going:
    """It is only a guide: a game that it misses comes back into it when it is opened."""

    def __init__(self, store: "Store") -> None:
        self._kept, self._games = store.kept, store.games

    def _entries(self) -> list[tuple[int, bool, str]]:
        stored = self._kept.get(_KEPT).items()
        shaped = [(one, game_id) for game_id, one in stored if isinstance(one, list) and len(one) == 2]
        return sorted([(one[0], one[1] is True, game_id) for one, game_id in shaped if type(one[0]) is int])

    def latest(self, most: int) -> list[str]:
        """Their Ids."""
        return [game_id for _, _, game_id in self._entries()[-most:]]

    def my_turn(self) -> list[str]:
        """The Ids of those where this player was to move, the longest waiting first."""
        return [game_id for _, mine, game_id in self._entries() if mine]

    def saved(self, game_id: str) -> "Save | None":
        """The game as this device has it, online or by link."""
        for key in sorted(self._games.keys(family_of(game_id, ""))):
            save = self._games.load(key)
            if save and save.remote and save.game.tags.get("Id") == game_id:
                return save
        return None

    def note(self, game_id: str, going: bool, my_turn: bool) -> None:
        known = self._kept.get(_KEPT).get(game_id)
        if (known[1:] if isinstance(known, list) else known) != ([my_turn] if going else None):
            self._kept.put(_KEPT, game_id, [self._games.now(), my_turn] if going else None)
