"""All that is kept beside the games. Backups and syncing carry whatever is declared here.

docs/reference/storage.md says what the entries hold.
"""

from web.store.merge_rules import by_field, by_index, earlier, greater, later, union

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.store.merge_rules import Rule


class Collection:
    """``merge`` settles an entry that was changed in two places apart. ``secret`` entries hold keys.

    A ``local`` collection belongs to this device: it is in no backup, is not synced, and needs no tombstones.
    """

    def __init__(self, name: str, version: int, merge: "Rule", secret: bool = False, local: bool = False) -> None:
        self.name, self.version, self.merge, self.secret, self.local = name, version, merge, secret, local


def _merge_analyses(newer: object, older: object) -> object:
    from web.store.analyses import merge  # second download

    return merge(newer, older)


def _merge_friends(newer: "Any", older: "Any") -> object:
    """A result that the newer has corrected is not counted both ways."""
    friend = by_field(won=union, lost=union, lines=union, keys=union, answered=union)(newer, older)
    for right, wrong in (("won", "lost"), ("lost", "won")) if isinstance(newer, dict) else ():
        if isinstance(newer.get(right), str) and isinstance(friend.get(wrong), str):
            corrected = set(newer[right].split()) - set(str(newer.get(wrong)).split())
            friend[wrong] = " ".join([game for game in friend[wrong].split() if game not in corrected])
    return friend


PROFILE = Collection("online", 1, later)
IDENTITIES = Collection("person", 1, earlier, secret=True)
FRIENDS = Collection("friends", 1, _merge_friends, secret=True)
ACTIVE_GAMES = Collection("going", 1, later)
CHALLENGES = Collection("challenges", 1, later, local=True)
FAREWELLS = Collection("farewells", 1, later, local=True)
BLOCKED = Collection("blocked", 1, later)
CLUBS = Collection("clubs", 1, by_field(), secret=True)
ANALYSES = Collection("analyses", 1, _merge_analyses)
MISTAKES = Collection("mistakes", 1, by_index(later, later, earlier, greater))
LOSSES = Collection("losses", 1, later)
HABITS = Collection("habits", 1, later)
PUZZLES_SOLVED = Collection("puzzles", 1, later)
PUZZLES_MISSED = Collection("puzzles-missed", 1, later)
PUZZLES_SHOWN = Collection("puzzles-shown", 1, later)
PUZZLE_SKILL = Collection("puzzle-skill", 1, later)
PUZZLE_TRIES = Collection("puzzle-attempts", 1, earlier)
LESSONS = Collection("lessons-done", 1, greater)

DECLARED = {value.name: value for value in list(globals().values()) if isinstance(value, Collection)}


def named(name: str) -> Collection:
    """One that only a later release knows has version 0, so that its entries are kept and never changed."""
    return DECLARED.get(name) or Collection(name, 0, later)
