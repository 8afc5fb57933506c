"""A family is all the saved copies of one game, with the tombstones of those deleted. It is synced as one value."""

import json

from game import PatchworkError
from web.store.entry import canonical
from web.store.merge import merge, same_play
from web.store.save import Summary, decode
from web.store.storage import read_object
from web.store.tombstones import play_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]
    Family = dict[str, Any]


def fields_of(text: str) -> "Fields":
    """A stored game without its count of writes, which is each device's own."""
    fields = read_object(text)
    fields.pop("revision", None)
    fields.pop("trail", None)
    return fields


def text_of(fields: "Fields", revision: int = 0, trail: str = "") -> str:
    return json.dumps(dict(fields, revision=revision, trail=trail))


def family(games: "list[Fields]", deleted: "dict[str, Any]") -> "Family":
    """Equal families give equal values."""
    by_text = {canonical(fields): fields for fields in games} if len(games) > 1 else {}
    games = [by_text[text] for text in sorted(by_text)] or games
    present = [play_of(json.dumps(fields)) for fields in games] if deleted else []
    return {"games": games, "deleted": {play: deleted[play] for play in deleted if play not in present}}


def check(value: object) -> None:
    """Raises `save_damaged` or `save_newer`."""
    games, deleted = (value.get("games"), value.get("deleted")) if isinstance(value, dict) else (None, None)
    if not (isinstance(games, list) and isinstance(deleted, dict) and all([type(one) is dict for one in games])):
        raise PatchworkError("save_damaged", "this is no family of games")
    for fields in games:
        Summary(text_of(fields))


def merge_families(newer: "Family", older: "Family") -> "Family":
    """Every line of play of both, but for those that the other side deleted just as they are."""
    games = [fields for fields in newer["games"] if play_of(json.dumps(fields)) not in older["deleted"]]
    for fields in older["games"]:
        if fields not in games and play_of(json.dumps(fields)) not in newer["deleted"]:
            _add(games, fields)
    deleted = dict(older["deleted"])
    deleted.update(newer["deleted"])
    return family(games, deleted)


def _add(games: "list[Fields]", fields: "Fields") -> None:
    try:
        arriving, saves = decode(text_of(fields)), [decode(text_of(one)) for one in games]
    except PatchworkError:
        games.append(fields)
        return
    moves = arriving.game.moves
    # Of two copies that both agree with it, the one that has all of it takes it.
    order = [
        (not same_play(save.game, arriving.game), save.game.moves[: len(moves)] != moves, index)
        for index, save in enumerate(saves)
    ]
    for _, _, index in sorted(order):
        if merge(saves[index], arriving):
            games[index] = fields_of(saves[index].encode())
            return
    games.append(fields)
