"""A guide to the online games that go on and the challenges that wait, which can be read without opening any."""

from web.store import collections
from web.store.saved_games import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.save import Save
    from web.store.store import Store

MY_TURN, CHALLENGE, REMATCH, THEIR_TURN, INVITED, FINISHED = (
    "my_turn",
    "challenge",
    "rematch",
    "their_turn",
    "invited",
    "finished",
)
"""A challenge or a rematch is offered to this player. A finished game waits for a receipt, or for such an offer."""
_BY_URGENCY = (MY_TURN, CHALLENGE, REMATCH, THEIR_TURN, INVITED, FINISHED)


class Row:
    def __init__(self, game_id: str, state: str, name: object, since: int) -> None:
        self.id, self.state, self.since = game_id, state, since
        self.name = name if isinstance(name, str) else ""
        """The other person's, or "" if they gave none."""


class ActiveOnlineGames:
    """It is only a guide: a game that it misses comes back into it when it is opened."""

    def __init__(self, store: "Store") -> None:
        self._games = store.games
        self._entries = store.collection(collections.ACTIVE_GAMES)
        self._challenges = store.collection(collections.CHALLENGES)

    def rows(self) -> list[Row]:
        """What a person may want to open: first what waits for them, and of those the one that has waited longest."""
        rows = [row for row in self.games() if row.state != FINISHED]
        for one in self._challenges.all().values():
            if isinstance(one, dict) and one.get("ticket") and type(one.get("id")) is str:
                rows.append(Row(one["id"], CHALLENGE, one.get("name"), 0))
        return sorted(rows, key=_urgency)

    def games(self) -> list[Row]:
        """Every game that there is a reason to follow, in the same order."""
        rows = []
        for game_id, entry in self._entries.all().items():
            if isinstance(entry, list) and len(entry) >= 2 and type(entry[0]) is int:
                # The release with protocol 1 wrote only the first two.
                state, name = entry[2:4] if len(entry) >= 4 else (MY_TURN if entry[1] is True else THEIR_TURN, "")
                rows.append(Row(game_id, state if state in _BY_URGENCY else FINISHED, name, entry[0]))
        return sorted(rows, key=_urgency)

    def has_saved(self, game_id: str) -> bool:
        return bool(self._games.keys(family_of(game_id, "")))

    def saved(self, game_id: str) -> "Save | None":
        """The game as this device has it, online or by link."""
        for key in sorted(self._games.keys(family_of(game_id, ""))):
            save = self._games.load(key)
            if save and save.remote and save.game.tags.get("Id") == game_id:
                return save
        return None

    def note(self, game_id: str, state: str, name: str) -> None:
        known, wanted = self._entries.get(game_id), [state == MY_TURN, state, name]
        if not (isinstance(known, list) and known[1:] == wanted):
            self._entries.put(game_id, [self._games.now()] + wanted)

    def remove(self, game_id: str) -> None:
        if self._entries.get(game_id) is not None:
            self._entries.delete(game_id)


def _urgency(row: Row) -> tuple[int, int, str]:
    return _BY_URGENCY.index(row.state), row.since, row.id
