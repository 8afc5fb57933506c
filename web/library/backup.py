"""A backup of every game, version 1. See docs/formats.md. Nothing here needs a browser."""

import json

from game import PatchworkError
from game.records.fingerprint import fingerprint
from web.saves import decode
from web.settings import read_object
from web.shelf import GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.shelf import Shelf

VERSION = 1
MOST_BYTES = 20_000_000


def too_long() -> PatchworkError:
    return PatchworkError("backup_too_long", "a backup can be at most 20 MB", limit=MOST_BYTES // 1_000_000)


def write(shelf: "Shelf") -> str:
    """Each game goes in as it is stored, so that a damaged or newer one is kept too."""
    games = [shelf.raw(key) for key in shelf.keys()]  # noqa: SIM118
    puzzles = shelf.storage.get("puzzles") or ""
    return json.dumps({"format": "patchwork-backup", "version": VERSION, "games": games, "puzzles": puzzles})


def restore(shelf: "Shelf", text: str) -> "Iterator[bool]":
    """Adds the games one by one, and says of each whether it was new."""
    if len(text) > MOST_BYTES:
        raise too_long()
    backup = read_object(text)
    games, version = backup.get("games"), backup.get("version")
    if "record" in backup:
        games, version = [text], VERSION
    elif type(version) is int and version > VERSION:
        raise PatchworkError("backup_newer", "the backup is from a newer version")
    if version != VERSION or not isinstance(games, list) or not all(isinstance(game, str) for game in games):
        raise PatchworkError("backup_damaged", "this is not a whole Patchwork backup")
    solved = backup.get("puzzles")
    if isinstance(solved, str) and solved:
        known = (shelf.storage.get("puzzles") or "").split()
        shelf.storage.set("puzzles", " ".join(sorted(set(known + solved.split()))))
    for stored in games:
        try:
            yield shelf.add(decode(stored))[1]
        except PatchworkError:
            yield _keep_unread(shelf, stored)


def _keep_unread(shelf: "Shelf", stored: str) -> bool:
    if any(shelf.raw(key) == stored for key in shelf.keys()):  # noqa: SIM118
        return False
    shelf.storage.set(GAME + "unread-" + fingerprint(_ascii_only(stored)), stored)
    return True


def _ascii_only(text: str) -> str:
    return "".join([character if " " <= character <= "~" else "?" for character in text])
