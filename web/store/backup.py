"""A backup of everything that is kept. See docs/formats.md. Both ways go game by game, so that they can be sliced."""

import json

from game import PatchworkError
from web.store.arrivals import Arrivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.platform.files import Upload
    from web.store.store import Store

VERSION = 2
MOST_BYTES = 20_000_000
REST_REFUSED = "rest refused"
"""There was no room for what is kept beside the games."""
_FORMAT = "patchwork-backup"
_HEADROOM = 20_000
"""Characters of storage that a restore leaves free, so that the game on the table can still be saved."""


def too_long() -> PatchworkError:
    return PatchworkError("backup_too_long", "a backup can be at most 20 MB", limit=MOST_BYTES // 1_000_000)


def damaged() -> PatchworkError:
    return PatchworkError("backup_damaged", "this is not a whole Patchwork backup")


def looks_like_one(start: bytes) -> bool:
    """For text that is no whole JSON. A record may open with a brace too, but not with a quoted name."""
    return b"".join(start.replace(b"\0", b"").split()).lstrip(b"\xef\xbb\xbf\xff\xfe").startswith(b'{"')


def pieces(store: "Store", keys: list[str]) -> "Iterator[str]":
    """Each game goes in as it is stored, so that a damaged or newer one is kept too."""
    kept = store.kept
    rest = f'"puzzles": {json.dumps(" ".join(kept.solved()))}, "kept": {json.dumps(kept.everything())}'
    yield f'{{"format": "{_FORMAT}", "version": {VERSION}, {rest}, "games": ['
    separator = "\n"
    for key in keys:
        text = store.games.text(key)
        if text is not None:
            yield separator + json.dumps(text)
            separator = ",\n"
    yield "\n]}\n"


def holds_a_seat(piece: str) -> bool:
    """Whether this piece of a backup has an online game's secret in it."""
    return '"online\\": {' in piece or '"friends": {"' in piece


def restore(store: "Store", upload: "Upload") -> "Iterator[str]":
    """Adds the games, and says what came of each. What is no backup is refused before anything changes."""
    fields, shelf = upload.fields or {}, store.games
    version = fields.get("version")
    if "record" in fields:
        yield Arrivals(shelf).add_stored(json.dumps(fields))
        return
    if type(version) is int and version > VERSION:
        raise PatchworkError("backup_newer", "the backup is from a newer version")
    if version not in (1, VERSION) or upload.game_count < 0:
        raise damaged()
    if not _restore_the_rest(store, fields.get("puzzles"), fields.get("kept")):
        yield REST_REFUSED
    arrivals = Arrivals(shelf, True)
    # If the tab is closed half way, the next restore clears this up.
    shelf.storage.put("headroom", " " * _HEADROOM)
    for text in upload.games():
        yield arrivals.add_stored(text)
    shelf.storage.put("headroom", None)
    shelf.refresh()


def _restore_the_rest(store: "Store", solved: object, kept: object) -> bool:
    written = [store.kept.solve(*solved.split())] if isinstance(solved, str) and solved else []
    for name, entries in kept.items() if isinstance(kept, dict) else ():
        if name.replace("-", "").isalpha() and isinstance(entries, dict):
            written.append(store.kept.add(name, entries))
    return all(written)
