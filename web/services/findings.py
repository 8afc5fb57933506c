"""What the coach found for the last moves that it judged. They are stored, so a review need not judge them again."""

import json

from game import PatchworkError
from game.coach.findings import Finding
from game.records.fingerprint import fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Move, Position
    from web.store.store import Store

MOST = 150
"""About three games, in about 100 KB. A finding is as large as a whole saved game, so they are not kept for ever."""
_MARK = "looks"


class FindingCache:
    """The stored text has a line for each finding, the oldest first: a fingerprint of the move, and then JSON."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._lines = self._read()

    def has(self, position: "Position", move: "Move") -> bool:
        return _key(position, move) in self._lines

    def find(self, position: "Position", move: "Move") -> "Finding | None":
        try:
            return Finding.from_fields(json.loads(self._lines[_key(position, move)]))
        except (LookupError, TypeError, ValueError, PatchworkError):
            return None

    def keep(self, position: "Position", move: "Move", finding: Finding) -> None:
        key = _key(position, move)
        lines = [line for line in self._store.mark(_MARK).split("\n") if line and not line.startswith(key)]
        lines = lines[1 - MOST :] + [f"{key} {json.dumps(finding.fields())}"]
        self._store.set_mark(_MARK, "\n".join(lines))
        self._lines = _by_key(lines)

    def _read(self) -> dict[str, str]:
        return _by_key(self._store.mark(_MARK).split("\n"))


def _by_key(lines: list[str]) -> dict[str, str]:
    return {key: text for key, _, text in [line.partition(" ") for line in lines]}


def _key(position: "Position", move: "Move") -> str:
    return fingerprint(f"{position.text()} {move}")
