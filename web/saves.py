"""A saved game and its stored form, version 1. See docs/formats.md. Nothing here needs a browser."""

import json

from game import Game, Move, PatchworkError
from web.settings import read_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
SIDES = ("First", "Second")


class Save:
    def __init__(self, game: Game, key: str = "") -> None:
        self.game = game
        self.key = key
        self.title = ""
        self.updated = 0
        self.revision = 0
        self.seat: int | None = None
        """In a game by link, the player on this device."""
        self.sent = 0
        """In a game by link, how many moves the other side has seen."""
        self.stored: str | None = None
        """The text last read or written."""

    def encode(self) -> str:
        game = self.game
        fields: dict[str, object] = {"version": VERSION, "record": game.record(), "title": self.title}
        fields["undone"] = " ".join([str(move) for move in game.undone])
        fields["updated"], fields["revision"] = self.updated, self.revision
        # The list and the statistics read the result from here, without replaying a thousand games.
        fields["scores"], fields["winner"] = list(game.position.scores), game.winner
        if self.seat is not None:
            fields["seat"], fields["sent"] = self.seat, self.sent
        return json.dumps(fields)


def read_fields(text: str) -> "dict[str, Any]":
    """The stored fields, checked for their types. Raises `save_damaged` or `save_newer`."""
    fields = read_object(text)
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise PatchworkError("save_newer", "the game was saved by a newer version")
    kinds = {
        "version": int,
        "record": str,
        "title": str,
        "undone": str,
        "updated": int,
        "revision": int,
        "scores": list,
    }
    sound = version == VERSION and all(type(fields.get(name)) is kinds[name] for name in kinds)
    if not (
        sound
        and [type(score) for score in fields["scores"]] == [int, int]
        and all(
            fields.get(name) is None or (type(fields[name]) is int and fields[name] in (0, 1))
            for name in ("winner", "seat")
        )
        and type(fields.get("sent", 0)) is int
        and 0 <= fields["updated"] < 1 << 47
    ):
        raise _damaged()
    return fields


def _damaged() -> PatchworkError:
    return PatchworkError("save_damaged", "the saved game is damaged")


def decode(text: str, key: str = "") -> Save:
    fields = read_fields(text)
    try:
        save = Save(Game.from_record(fields["record"]), key)
        position = save.game.position
        save.game.undone = [Move.parse(move) for move in fields["undone"].split()]
        for move in reversed(save.game.undone):
            position = position.after(move)
    except PatchworkError:
        raise _damaged() from None
    save.title, save.updated, save.revision = fields["title"], fields["updated"], fields["revision"]
    save.seat, save.sent, save.stored = fields.get("seat"), fields.get("sent", 0), text
    return save


def level_of(game: Game, player: int) -> int:
    """The computer's level, or 0 for a person."""
    return int(game.tags.get(SIDES[player] + "Level", "0"))


def continues(game: Game, earlier: Game) -> bool:
    """Whether the game is the earlier one, perhaps with more moves."""
    if (game.positions[0], game.moves[: len(earlier.moves)]) != (earlier.positions[0], earlier.moves):
        return False
    return earlier.resigned is None or (game.resigned == earlier.resigned and len(game.moves) == len(earlier.moves))
