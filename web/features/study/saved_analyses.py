"""The analyses that this browser keeps."""

from game import Game, PatchworkError
from game.records.fingerprint import fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.variations import Node, Tree
    from web.app.context import Context

_KEPT = "analyses"
_LAST_DATE = 1 << 47


class SavedAnalysis:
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


def _is_sound(fields: object) -> bool:
    if type(fields) is not list or [type(field) for field in fields] != [str, str, int]:
        return False
    return bool(0 <= fields[2] < _LAST_DATE)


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


class SavedAnalyses:
    def __init__(self, context: "Context") -> None:
        self._context, self._kept = context, context.store.kept

    def all(self) -> list[SavedAnalysis]:
        """The latest first."""
        entries = [SavedAnalysis(key, fields) for key, fields in self._kept.get(_KEPT).items() if _is_sound(fields)]
        return sorted(entries, key=lambda entry: (-entry.updated, entry.key))

    def get(self, key: str) -> "SavedAnalysis | None":
        fields = self._kept.get(_KEPT).get(key, [])
        return SavedAnalysis(key, fields) if _is_sound(fields) else None

    def put(self, key: str, record: str, path: str) -> bool:
        return self._kept.put(_KEPT, key, [record, path, self._context.platform.time.now()])

    def delete(self, key: str) -> None:
        self._kept.put(_KEPT, key, None)
