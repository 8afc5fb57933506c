"""The analyses that this browser keeps."""

from game import Game, PatchworkError
from game.records.fingerprint import fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.variations import Node, Tree
    from web.screens.page import Page

_KEPT = "analyses"


class Entry:
    """An annotated ``record``, the ``path`` to the move last edited, and when that was."""

    def __init__(self, key: str, fields: "list[Any]") -> None:
        self.key = key
        self.record: str = fields[0]
        self.path: str = fields[1]
        self.updated: int = fields[2]

    def game(self) -> "Game | None":
        try:
            return Game.from_record(self.record)
        except PatchworkError:
            return None


def key_of(game: Game) -> str:
    """Analysing the same game again finds what was added to it before."""
    return fingerprint(game.record())


def path_to(node: "Node") -> str:
    return " ".join([str(move) for move in node.moves()])


def node_at(tree: "Tree", path: str) -> "Node":
    """As far along the path as the tree goes."""
    try:
        return tree.find(path.split())
    except PatchworkError:
        return tree.root


class Analyses:
    def __init__(self, page: "Page") -> None:
        self._page, self._kept = page, page.store.kept

    def all(self) -> list[Entry]:
        """The latest first."""
        entries = [
            Entry(key, fields)
            for key, fields in self._kept.get(_KEPT).items()
            if type(fields) is list and [type(field) for field in fields] == [str, str, int]
        ]
        return sorted(entries, key=lambda entry: (-entry.updated, entry.key))

    def get(self, key: str) -> "Entry | None":
        found = [entry for entry in self.all() if entry.key == key]
        return found[0] if found else None

    def put(self, key: str, record: str, path: str) -> bool:
        return self._kept.put(_KEPT, key, [record, path, self._page.platform.time.now()])

    def delete(self, key: str) -> None:
        self._kept.put(_KEPT, key, None)
