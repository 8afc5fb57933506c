"""A list of the latest games in progress, which spares start-up a search through every game.

It is only a guide: nothing is lost with it.
"""

from web.store.save import level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.store.save import Save
    from web.store.storage import Storage

_MOST_CHARACTERS = 8000


def _line(save: "Save") -> str:
    """The key, and what an address can ask for: both levels, the leather and the circle."""
    game = save.game
    if game.over or save.remote or not game.setup.usual:
        return ""
    return f"{save.key} {level_of(game, 0)}{level_of(game, 1)} {game.leather} {game.positions[0].circle}\n"


def note(storage: "Storage", save: "Save", latest: bool) -> None:
    line, listed = _line(save), storage.get("unfinished") or ""
    start = listed.find(save.key + " ")
    if (start < 0 and not line) or (line and listed.find(line) == start >= 0 and (start == 0 or not latest)):
        return
    others = listed if start < 0 else listed[:start] + listed[listed.find("\n", start) + 1 :]
    lines = line + others if latest else others + line
    storage.remember("unfinished", lines[: lines.rfind("\n", 0, _MOST_CHARACTERS) + 1])


def has_room(storage: "Storage") -> bool:
    return len(storage.get("unfinished") or "") < _MOST_CHARACTERS - 100


def matching(storage: "Storage", wanted: "Callable[[str, str, str], bool]") -> list[str]:
    """The keys of the games whose levels, leather and circle are wanted, the latest first."""
    lines = [line.split() for line in (storage.get("unfinished") or "").split("\n")]
    return [words[0] for words in lines if len(words) == 4 and wanted(words[1], words[2], words[3])]
