"""The analysis board's tree: every line at a glance, and the current move's mark, comment and place."""

from game.notes import MARKS, MAX_COMMENT
from web.features.study.board import DELETED, AnalysisBoard
from web.features.study.move_chips import chip
from web.features.study.saved_analyses import path_to
from web.ui.html import NOTHING, Action, Html, do, html, join
from web.ui.widgets import aside, button, choices, foot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.variations import Node


class _TreeDialog:
    def __init__(self, board: "AnalysisBoard") -> None:
        self._board, self._say = board, board.say
        self._typed: dict[tuple[Node, str], str] = {}
        """Comments as they were typed: the record's has no space at its end."""

    def view(self) -> tuple[str, Html]:
        board, say = self._board, self._say
        node, moves = board.node, board.tree.root.children
        tree = html('<div class="tree">{}</div>', self._line(moves[0])) if moves else aside(say("board.empty"))
        body = tree + self._marks(node) + self._comments(node)
        promote = button(say("board.promote"), self._promote, "up", "wide", node.depth > 0)
        delete = button(say("board.delete"), self._delete, "delete", "wide", node.parent is not None)
        return say("board.tree"), body + foot(promote, delete)

    def _line(self, start: "Node") -> Html:
        board, parts = self._board, []
        for node in start.end().line()[start.number - 1 :]:
            parent = node.parent
            assert parent and node.move
            mark = node.note.mark + " …" * bool(node.note.comment or node.note.intro)
            parts.append(
                chip(board, node.move, parent.position.turn or 0, do(board.visit, node), mark, node is board.node)
            )
            for other in () if node.branches else parent.children[1:]:
                template = '<div role="group" aria-label="{}">{}</div>'
                parts.append(html(template, self._say("line.variation"), self._line(other)))
        return join(parts)

    def _marks(self, node: "Node") -> Html:
        if not node.parent or not node.move:
            return NOTHING

        def mark(value: str) -> None:
            self._change(node, lambda: self._board.tree.annotate(node, mark=value))

        what = self._say("board.mark", number=node.number)
        return choices(
            what, "mark", [(sign, sign or self._say("board.no_mark")) for sign in ("",) + MARKS], node.note.mark, mark
        )

    def _comments(self, node: "Node") -> Html:
        """A variation can have one before its first move too. That field is there only while it is in use."""
        has_intro = node.note.intro or (node, "intro") in self._typed
        intro = self._comment(node, "intro", node.note.intro) if has_intro else NOTHING
        return intro + self._comment(node, "comment", node.note.comment)

    def _comment(self, node: "Node", which: str, text: str) -> Html:
        tree = self._board.tree

        def write(typed: str) -> None:
            self._typed[node, which] = typed
            self._change(
                node, lambda: tree.annotate(node, intro=typed) if which == "intro" else tree.annotate(node, typed)
            )

        return html(
            '<label class="field"><span>{}</span><textarea id="{}-{}" name="{}" maxlength="{}" dir="auto" {}>'
            "{}</textarea></label>",
            *(self._say("board." + which), which, id(node), which, MAX_COMMENT, Action(write)),
            self._typed.get((node, which), text),
        )

    def _promote(self) -> None:
        node = self._board.node
        self._change(node, lambda: self._board.tree.promote(node))

    def _change(self, node: "Node", change: "Callable[[], object]") -> None:
        def edit() -> "Node":
            change()
            return node

        self._board.edit(edit)

    def _delete(self) -> None:
        board = self._board
        node, game, path, notices = board.node, board.whole_game(), path_to(board.node), board.ui.notices

        def undo() -> None:
            notices.dismiss(DELETED)
            board.put_back(game, path)

        board.edit(lambda: board.tree.delete(node))
        notices.tell(DELETED, self._say("board.deleted"), button(self._say("undo"), undo))


def show(board: "AnalysisBoard") -> None:
    board.ui.dialog.open("tree", _TreeDialog(board).view)
