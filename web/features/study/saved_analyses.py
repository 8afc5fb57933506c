"""The analyses that this browser keeps."""

from game import Game, PatchworkError
from game.records.fingerprint import fingerprint
from web.store.analyses import is_sound
from web.store.collections import ANALYSES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.variations import Node, Tree
    from web.app.context import Context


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
        self._context, self._entries = context, context.store.collection(ANALYSES)

    def all(self) -> list[SavedAnalysis]:
        """The latest first."""
        found = self._entries.all()
        order = sorted([(-fields[2], key) for key, fields in found.items() if is_sound(fields)])
        return [SavedAnalysis(key, found[key]) for _, key in order]

    def get(self, key: str) -> "SavedAnalysis | None":
        fields = self._entries.get(key)
        return SavedAnalysis(key, fields) if is_sound(fields) else None

    def key_of(self, game: Game) -> str:
        """Analysing a game again finds what was added to it before, even if it has gone on since."""
        exact, identity = fingerprint(game.record()), game.tags.get("Id")
        # One that comes with notes of its own is somebody's analysis already.
        if not identity or any([note.comment or note.mark or note.variations for note in game.notes.values()]):
            return exact
        key = fingerprint(f"{identity} {game.positions[0].text()}")
        if self.get(key):
            return key
        # Earlier releases kept it under the record as it then stood.
        for saved in self.all():
            earlier = saved.game() if f'[Id "{identity}"]' in saved.record else None
            if earlier and earlier.setup == game.setup:
                return exact if self.get(exact) else saved.key
        return key

    def put(self, key: str, record: str, path: str) -> None:
        self._entries.put(key, [record, path, self._context.platform.time.now()])

    def merge(self, saved: SavedAnalysis, record: str, path: str) -> None:
        date = max(self._context.platform.time.now(), saved.updated)
        self._entries.put(saved.key, ANALYSES.merge([record, path, date], [saved.record, saved.path, saved.updated]))

    def is_saved(self, key: str) -> bool:
        return key not in self._entries.unsaved

    def delete(self, key: str) -> None:
        self._entries.delete(key)
