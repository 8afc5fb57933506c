"""A saved game and its stored form. See docs/reference/storage.md."""

import json

from game import Game, Move, PatchworkError
from game.game import read_saved
from game.records.record import SIDES
from web.store.storage import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Seats = tuple[str, str]
    Parts = dict[str, dict[str, Any]]

VERSION = 2
HERE, COMPUTER, LINK, ONLINE = "here", "computer", "link", "online"
"""The kinds of seat."""
REMOTE = (LINK, ONLINE)
MOST_TITLE = 80
STAMP, STAMPS = 3, 8
"""The digits in each stamp of a trail, and how many stamps it holds."""

_KINDS = {"record": str, "title": str, "undone": str, "updated": int, "revision": int, "scores": list}
_KINDS_SINCE_2 = {"titled": int, "trail": str, "reason": str, "seats": list, "played": bool, "sent": int, "parts": dict}
_LAST_DATE = 1 << 47


def level_of(game: Game, player: int) -> int:
    """The computer's level, or 0 for a person."""
    return int(game.tags.get(SIDES[player] + "Level", "0"))


class Save:
    def __init__(self, game: Game, seats: "Seats | None" = None, played: bool = False) -> None:
        self.game = game
        self.seats = seats or (COMPUTER if level_of(game, 0) else HERE, COMPUTER if level_of(game, 1) else HERE)
        self.played = played
        """Whether its owner played it, rather than got it from someone. Only such games count in statistics."""
        self.title = ""
        self.titled = self.updated = 0
        self.sent = 0
        """With a remote seat, how many moves the other side may have seen."""
        self.parts: Parts = {}
        """What a feature keeps with the game, by the feature's name. None of it goes into a record."""
        self.key = ""
        self.revision = 0
        self.trail = ""
        """A random stamp for each of the last few writes, by which a tab knows its own among another's."""
        self.stored: str | None = None
        """The text last read from the storage or written to it."""

    @property
    def remote(self) -> bool:
        return self.seats[0] in REMOTE or self.seats[1] in REMOTE

    @property
    def by_link(self) -> bool:
        return LINK in self.seats

    def descends_from(self, other: "Save") -> bool:
        """Whether it was written after the other, by someone who had read that. Beyond the trail it is presumed."""
        since = self.revision - other.revision
        return since >= STAMPS or (since > 0 and self.trail[STAMP * since :][:STAMP] == other.trail[:STAMP])

    def become(self, other: "Save") -> None:
        """Takes on all of the other's state, so that whoever holds this object has it too."""
        for name, value in other.__dict__.items():
            setattr(self, name, value)

    def encode(self) -> str:
        game, outcome = self.game, self.game.outcome
        fields = {
            "version": VERSION,
            "record": game.record(),
            "undone": " ".join([str(move) for move in game.undone]),
            "title": self.title,
            "titled": self.titled,
            "updated": self.updated,
            "revision": self.revision,
            "trail": self.trail,
            # The list and the statistics read the result from here, without replaying a thousand games.
            "scores": list(game.position.scores),
            "winner": outcome.winner if outcome else None,
            "reason": outcome.reason if outcome else "",
            "seats": list(self.seats),
            "played": self.played,
            "sent": self.sent,
            "parts": self.parts,
        }
        return json.dumps(fields)


class Summary:
    """What can be read of a stored game without replaying it. Raises `save_damaged` or `save_newer`."""

    def __init__(self, text: str, key: str = "") -> None:
        fields = self._fields = read_object(text)
        version = fields.get("version")
        if type(version) is int and version > VERSION:
            raise _newer()
        if version not in (1, VERSION) or not _has(fields, _KINDS) or not _is_player(fields.get("winner")):
            raise _damaged()
        self._text, self._head = text, "\n" + fields["record"].partition("\n\n")[0]
        if version == 1:
            self._upgrade()
        if not (_has(fields, _KINDS_SINCE_2) and _is_sound(fields)):
            raise _damaged()
        if not all([kind in (HERE, COMPUTER, LINK, ONLINE) for kind in fields["seats"]]):
            raise _newer()
        self.key = key
        self.updated: int = fields["updated"]
        self.scores: list[int] = fields["scores"]
        self.winner: int | None = fields.get("winner")
        self.reason: str = fields["reason"]
        self.seats: Seats = (fields["seats"][0], fields["seats"][1])
        self.played: bool = fields["played"]
        self.parts: Parts = fields["parts"]

    def _upgrade(self) -> None:
        """Version 1 knew only the seat of a game by link, and took every game for its owner's."""
        fields = self._fields
        seat = fields.get("seat")
        if not _is_player(seat):
            raise _damaged()
        here = [HERE if seat in (None, player) else LINK for player in range(2)]
        fields["seats"] = [COMPUTER if self.tag(SIDES[player] + "Level") else here[player] for player in range(2)]
        level = fields["scores"][:1] == fields["scores"][1:]
        reason = "resignation" if self.tag("Resigned") else "tie" if level else "score"
        fields["reason"] = "" if fields.get("winner") is None else reason
        fields.update({"titled": 0, "trail": "", "played": True, "sent": fields.get("sent", 0), "parts": {}})

    def tag(self, name: str) -> str:
        value: str = self._head.partition(f'\n[{name} "')[2].partition("\n")[0][:-2]
        return "\\".join([piece.replace('\\"', '"') for piece in value.split("\\\\")])

    def open(self) -> Save:
        """Replays the game. Raises `save_damaged`."""
        fields = self._fields
        try:
            game = read_saved(fields["record"])
            game.undone = [Move.parse(move) for move in fields["undone"].split()]
            position = game.position
            for move in reversed(game.undone):
                position = position.after(move)
        except PatchworkError:
            raise _damaged() from None
        save = Save(game, self.seats, self.played)
        save.title, save.titled, save.updated = fields["title"], fields["titled"], self.updated
        save.sent, save.parts = fields["sent"], self.parts
        save.key, save.revision, save.trail, save.stored = self.key, fields["revision"], fields["trail"], self._text
        return save


def stamp_of(text: str) -> str:
    """It changes whenever a stored game does. Thousands of whole texts would slow every collection of the heap."""
    at = text.find('"trail"')
    return f"{len(text)}{text[at + 8 : at + 34]}" if at >= 0 else text


def decode(text: str, key: str = "") -> Save:
    return Summary(text, key).open()


def _has(fields: "dict[str, Any]", kinds: "dict[str, Any]") -> bool:
    return all([type(fields.get(name)) is kinds[name] for name in kinds])


def _is_player(value: object) -> bool:
    return value is None or (type(value) is int and value in (0, 1))


def _is_sound(fields: "dict[str, Any]") -> bool:
    return (
        [type(score) for score in fields["scores"]] == [int, int]
        and [type(kind) for kind in fields["seats"]] == [str, str]
        and all([type(part) is dict for part in fields["parts"].values()])
        and 0 <= fields["updated"] < _LAST_DATE
    )


def _damaged() -> PatchworkError:
    return PatchworkError("save_damaged", "the saved game is damaged")


def _newer() -> PatchworkError:
    return PatchworkError("save_newer", "the game was saved by a newer version")
