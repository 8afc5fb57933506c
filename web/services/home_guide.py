"""What the home screen remembers of the player, stored so that start-up need not read the saved games.

It is only a guide: web/features/home/guide_keeper.py makes it again from the games. cover.js reads it too.
"""

import json

from game.levels import LEVELS
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.store.store import Store

DAY_MS = 86_400_000
_MARK, _VERSION = "home", 1


class GameRow:
    """A game in progress, or an offer of one. ``key`` is a saved game's key, or an online game's Id.

    ``opponent`` is the computer's character, or "" for a person. ``waits`` is whether somebody waits for this player.
    """

    def __init__(self, key: str, online: bool, opponent: str, name: str, state: str, waits: bool) -> None:
        self.key, self.online, self.opponent = str(key), bool(online), str(opponent)
        self.name, self.state, self.waits = str(name), str(state), bool(waits)


class HomeGuide:
    def __init__(self) -> None:
        self.finished = 0
        """How many games the player has finished."""
        self.rating, self.provisional = 0, False
        """The rating is 0 until there is one."""
        self.beaten: list[int] = []
        """The levels."""
        self.streak = self.streak_day = 0
        """How many daily challenges in a row were played to the end, and the last one's day, counted from 1970."""
        self.best_score = 0
        self.best_quilt: list[tuple[str, str]] = []
        """Each patch's letter and SVG transform."""
        self.games: list[GameRow] = []

    def streak_at(self, now: int) -> int:
        """A streak lasts through the day after its last game."""
        return self.streak if now // DAY_MS - self.streak_day in (0, 1) else 0

    def next_to_beat(self, chosen: str) -> int:
        """The level above the highest that was beaten, or at first the chosen one. It is 0 once the last is beaten."""
        level = max(self.beaten) + 1 if self.beaten else int(chosen) if chosen.isdigit() else LEVELS[0]
        return level if level in LEVELS else 0

    def write(self, store: "Store") -> None:
        games = [[row.key, row.online, row.opponent, row.name, row.state, row.waits] for row in self.games]
        text = json.dumps(dict(self.__dict__, games=games, version=_VERSION))
        stored = store.mark(_MARK)
        if read_object(text) != read_object(stored) and (stored or self.finished or games):
            store.set_mark(_MARK, text)


def read_guide(store: "Store") -> HomeGuide:
    """One that is missing or damaged is empty."""
    fields, guide = read_object(store.mark(_MARK)), HomeGuide()
    if fields.get("version") != _VERSION:
        return guide
    try:
        for name in ("finished", "rating", "streak", "streak_day", "best_score"):
            setattr(guide, name, int(fields[name]))
        guide.provisional = fields["provisional"] is True
        guide.beaten = [level for level in LEVELS if level in list(fields["beaten"])]
        guide.best_quilt = [(str(letter), str(where)) for letter, where in fields["best_quilt"]]
        guide.games = [GameRow(*row) for row in fields["games"]]
    except (KeyError, TypeError, ValueError, OverflowError):
        return HomeGuide()
    return guide
