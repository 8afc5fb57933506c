"""A backup of all that is kept (docs/reference/storage.md). Both ways go item by item, so that they can be sliced."""

import json

from game import PatchworkError
from web.store import collections, entry
from web.store.importer import GameImporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from web.platform.files import Upload
    from web.store.store import Store

VERSION = 3
MOST_BYTES = 20_000_000
ENTRY_NEW, ENTRY_KNOWN, ENTRY_REFUSED = "entry new", "entry known", "entry refused"
"""What came of an entry. What came of a game is in `web.store.importer`."""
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
    yield f'{{"format": "{_FORMAT}", "version": {VERSION}, "entries": ['
    separator = "\n"
    stored = [name.partition(".")[0] for name in store.games.storage.names("entry.")]
    for name in sorted(set(stored + list(collections.DECLARED))):
        entries = store.collection(collections.named(name))
        for key in () if entries.collection.local else sorted(entries.stored_keys()):
            found = entries.entry(key)
            if found and found.value is not None:
                yield separator + json.dumps([name, key, json.dumps(found.fields())])
                separator = ",\n"
    yield '\n], "games": ['
    separator = "\n"
    for key in keys:
        text = store.games.text(key)
        if text is not None:
            yield separator + json.dumps(text)
            separator = ",\n"
    yield "\n]}\n"


def holds_a_secret(piece: str) -> bool:
    """Whether this piece of a backup has a key in it, such as an online game's."""
    if piece.lstrip(",\n").startswith('["'):
        return collections.named(piece.split('"')[1]).secret
    return '"online\\": {' in piece


def restore(store: "Store", upload: "Upload") -> "Iterator[str]":
    """Adds games and entries, and says what came of each. What is no backup is refused before anything changes."""
    fields, games = upload.fields or {}, store.games
    version = fields.get("version")
    if "record" in fields:
        yield GameImporter(games).add_stored(json.dumps(fields))
        return
    if type(version) is int and version > VERSION:
        raise PatchworkError("backup_newer", "the backup is from a newer version")
    if version not in (1, 2, VERSION) or upload.game_count < 0:
        raise damaged()
    importer = GameImporter(games, True)
    # If the tab is closed half way, the next restore clears this up.
    games.storage.put("headroom", " " * _HEADROOM)
    for name, key, arriving in _entries(fields):
        if name.replace("-", "").isalpha() and not collections.named(name).local:
            yield _restore_entry(store, name, key, arriving)
    for text in upload.games():
        yield importer.add_stored(text)
    games.storage.put("headroom", None)
    games.refresh()


def _entries(fields: "dict[str, Any]") -> "Iterator[tuple[str, str, entry.Entry]]":
    """Each with its collection's name and its key. What cannot be read is passed over."""
    rows, solved, kept = fields.get("entries"), fields.get("puzzles"), fields.get("kept")
    for row in rows if isinstance(rows, list) else ():
        if type(row) is list and [type(item) for item in row] == [str, str, str]:
            found = entry.decode(row[2])
            if found and found.value is not None:
                yield row[0], row[1], found
    # Versions 1 and 2.
    for puzzle in solved.split() if isinstance(solved, str) else ():
        yield collections.PUZZLES_SOLVED.name, puzzle, entry.undated(True)
    for name, values in kept.items() if isinstance(kept, dict) else ():
        for key, value in values.items() if isinstance(values, dict) else ():
            if value is not None:
                yield name, key, entry.undated(value)


def _restore_entry(store: "Store", name: str, key: str, arriving: entry.Entry) -> str:
    entries, author = store.collection(collections.named(name)), store.author
    kept = entries.entry(key)
    if not kept:
        result = arriving
    elif not (entries.understands(kept) and entries.understands(arriving)):
        result = arriving if arriving.includes(kept) and arriving.version >= kept.version else kept
    elif kept.value is None:
        # Restoring is how a person gets back what they deleted, so it is an edit that follows the deletion.
        seen = entry.Entry(None, entry.all_edits(kept, arriving))
        result = entry.edited(seen, arriving.value, author.device, author.now(), arriving.version)
    else:
        result = entry.merged(kept, arriving, entries.collection.merge)
    if kept and result.value == kept.value and key not in entries.unsaved:
        return ENTRY_KNOWN
    return ENTRY_NEW if entries.write(key, result) else ENTRY_REFUSED
