"""The analysis board's state: any position, moves for both sides, a tree of variations, and the engine's lines."""

from game import Game, PatchworkError, Position
from game.records.record import SIDES
from game.variations import Node, Tree
from web.app.layers import Layer, StepScreen
from web.features.study import editor
from web.features.study.engine_lines import EngineLines
from web.features.study.move_chips import chip
from web.features.study.play_on import OpponentForm
from web.features.study.quilt_painter import QuiltPainter
from web.features.study.saved_analyses import SavedAnalyses, node_at, path_to
from web.store.analyses import add_lines
from web.table.drawing import placed
from web.ui.html import NOTHING, Html, do, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Move
    from web.app.context import Context

DELETED = "deleted-moves"
"""The name of the notice that offers to undo a deletion."""


class AnalysisBoard(StepScreen):
    """The table shows the line that runs through ``node``. Every change to the tree goes through `edit`."""

    kind = "analysis"
    way_back = "board.return"
    gives_record = True

    def __init__(
        self,
        context: "Context",
        game: Game,
        key: str,
        beneath: "Layer | None",
        lines: EngineLines,
        painter: QuiltPainter,
    ) -> None:
        super().__init__(context, game, 0, beneath)
        self.closable = bool(beneath) or not context.readonly
        self._analyses = SavedAnalyses(context)
        self.key, self._read_at = key or self._analyses.key_of(game), context.store.changes
        entry = self._analyses.get(self.key)
        self._stored = entry.record if entry else None
        self._whole = (entry.game() if entry else None) or game.copy()
        self.tree = Tree(self._whole)
        if not key and self.tree.find(game.moves).number < len(game.moves):
            self._follow(game)
        self._record = self._whole.record()
        self.node = self.tree.root
        self.editor: editor.Editor | None = None
        self._lines, self._painter = lines, painter
        self.stand_at(self.node)

    def _follow(self, game: Game) -> None:
        """The game has gone on since it was analysed, so its moves become the main line."""
        tree = Tree(game)
        try:
            add_lines(tree, self._whole)
            whole = tree.game()
            whole.record()
        except PatchworkError as error:
            self.context.show_error(error)
            return
        self.tree, self._whole = tree, whole

    def catch_up(self) -> None:
        """Takes on what another tab or device has made of this analysis."""
        if self._read_at != self.context.store.changes:
            self._read_at, entry = self.context.store.changes, self._analyses.get(self.key)
            game = entry.game() if entry and entry.record != self._stored else None
            if entry and game:
                self._stored = self._record = entry.record
                self._whole, self.tree = game, Tree(game)
                self.ui.notices.dismiss(DELETED)
                self.visit(node_at(self.tree, self._path))

    def whole_game(self) -> Game:
        return self._whole

    def place(self) -> "dict[str, object]":
        place: dict[str, object] = {"screen": "board", "key": self.key, "record": self._record, "path": self._path}
        place["beneath"] = self.place_beneath()
        if self.editor and self.ui.dialog.name == editor.NAME:
            place.update({"draft": self.editor.draft.fields(), "step": self.editor.step})
        return place

    def enter(self) -> None:
        self._lines.follow(self.position)

    def leave(self) -> None:
        self._lines.follow(None)
        self.ui.notices.dismiss(DELETED)

    def back(self) -> None:
        address = self.context.platform.address
        if self.closable and address.fragment.startswith("#position="):
            address.forget((), True)
        super().back()

    def seat(self) -> int:
        turn = self.position.turn
        return (self.position.winner or 0) if turn is None else turn

    def is_you(self, player: int) -> bool:
        return False

    def may_move(self) -> bool:
        """Leather in the hand would take the arrow keys, so where the line goes on it waits to be asked for."""
        position = self.position
        return not position.over and (self._sewing or not (position.owed and self.node.children))

    def stand_at(self, node: Node) -> None:
        self._sewing = False
        self.node, self._path = node, path_to(node)
        self._nodes = [self.tree.root] + node.end().line()
        self.own_game, self.at = self.tree.game_to(node.end()), node.number

    def visit(self, node: Node) -> None:
        before = self.node
        self.stand_at(node)
        self.table.start_afresh()
        self._lines.follow(node.position)
        if node.move and node.parent is before:
            self.table.show_move(before.position.play(node.move)[1])

    def go_to(self, at: int) -> None:
        self.visit(self._nodes[max(0, min(at, len(self._nodes) - 1))])

    def edit(self, change: "Callable[[], Node]") -> None:
        """Makes a change, saves it, and goes to the node that it gives. One that no record could hold is refused."""
        try:
            node = change()
            whole = self.tree.game()
            record = whole.record()
        except PatchworkError as error:
            self.tree = Tree(self._whole)
            self.stand_at(node_at(self.tree, self._path))
            self.context.show_error(error)
            return
        self.stand_at(node) if node is self.node else self.visit(node)
        if record != self._record:
            # Undoing an earlier deletion would now undo this too.
            self.ui.notices.dismiss(DELETED)
            self._whole, self._record = whole, record
            self.save()

    def put_back(self, game: Game, path: str) -> None:
        """Undoes a deletion."""

        def regrow() -> Node:
            self.tree = Tree(game)
            return node_at(self.tree, path)

        self.edit(regrow)

    def save(self) -> None:
        entry = self._analyses.get(self.key)
        if entry and entry.record != self._stored:
            # Another tab has changed it unheard. `catch_up` then shows what the two come to.
            self._analyses.merge(entry, self._record, self._path)
        else:
            self._analyses.put(self.key, self._record, self._path)
            self._stored = self._record

    def play(self, move: "Move") -> None:
        self._play_line([move], 1)

    def _play_line(self, moves: "list[Move]", count: int = 1) -> None:
        def grow() -> Node:
            node = self.node
            for move in moves[:count]:
                node = self.tree.add(node, move)
            return node

        self.edit(grow)

    def flag(self, index: int) -> str:
        return self._nodes[index + 1].note.mark

    def status(self) -> str:
        position = self.position
        return self.say("status.wins" if position.over else "status.turn", name=self.name(self.seat()))

    def caption(self) -> str:
        if not self._analyses.is_saved(self.key):
            return self.say("storage.unsaved")
        return self.say("line.variation" if self.node.depth else "menu.analysis")

    def suggested(self) -> str:
        found = self._lines.found
        return (found.best.patch or ".") if found else ""

    def marks(self, player: int) -> Html:
        found = self._lines.found
        return placed(found.best, "edge", "better") if found and found.best.patch and player == self.seat() else NOTHING

    def _words(self) -> Html:
        node, note, say, lines = self.node, self.node.note, self.say, self._lines
        words = "\n".join([part for part in (note.intro, note.comment) if part])
        body = (
            html('<p class="comment" dir="auto"><b>{}</b> {}</p>', note.mark, words) if words or note.mark else NOTHING
        )
        if len(node.children) > 1:
            chips = [
                chip(self, child.move, self.seat(), do(self.visit, child), child.note.mark)
                for child in node.children
                if child.move
            ]
            name = say("board.tried")
            body += html(
                '<div class="line" role="group" aria-label="{}"><b>{}</b><div>{}</div></div>', name, name, join(chips)
            )
        return html('<div class="board">{}{}</div>', body, lines.view(self, self._play_line))

    def lesson(self) -> Html:
        """Leather cannot be put back, and the lines must stay in view."""
        return self._words() if self.table.hand.letter == "h" else NOTHING

    def note(self) -> Html:
        return self._words()

    def edit_position(self) -> editor.Editor:
        """What was entered stays, should the dialog be closed by accident."""
        if not self.editor or self.editor.start != self.position:
            self.editor = editor.Editor(self.context, self._painter, self.position, self._edited)
        self.editor.show()
        return self.editor

    def _edited(self, position: Position, play: bool) -> None:
        names = {side: self.game.tags[side] for side in SIDES if side in self.game.tags}
        board = self.open(Game.from_position(position, names))
        board.save()
        if play:
            OpponentForm(self.context, board).show()

    def open(self, game: Game, key: str = "", path: str = "") -> "AnalysisBoard":
        """Another analysis, in this one's place."""
        board = type(self)(self.context, game, key, self.beneath, self._lines, self._painter)
        board.show_at(node_at(board.tree, path))
        return board

    def show_at(self, node: Node) -> None:
        self.stand_at(node)
        self.table.show(self)
