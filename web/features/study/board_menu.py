"""What else can be done at the analysis board: edit, play on, share, and open another analysis."""

from game import Game
from web.features.study.play_on import OpponentForm
from web.features.study.saved_analyses import SavedAnalyses, SavedAnalysis
from web.table.drawing import small_quilt
from web.table.names import name_of
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.share_dialogs import offer_link, offer_text
from web.ui.widgets import aside, button, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.features.study.board import AnalysisBoard

_A_PAGE = 5


def _share(board: "AnalysisBoard") -> None:
    """A link opens in the main line, so the board first goes to the move at which its reader finds this variation."""
    for fork in [node.parent for node in board.node.line() if node.branches and node.parent][:1]:
        board.visit(fork.children[0])
    board.context.go("share")


def show(board: "AnalysisBoard") -> None:
    context, say, text = board.context, board.say, board.position.text()
    address = f"{context.platform.address.site}#position={text.replace(' ', '%20')}"
    is_going = not board.position.over
    body = tiles(
        [
            button(say("editor.title"), board.edit_position, "edit"),
            button(say("board.play"), OpponentForm(context, board).show, "play", enabled=is_going),
            button(say("board.share"), do(_share, board), "share"),
            button(
                say("board.link"),
                do(offer_link, context.ui, say("board.link"), say("board.link.help"), address),
                "link",
            ),
            button(
                say("board.text"), do(offer_text, context.ui, say("board.text"), say("board.position"), text), "copy"
            ),
            button(say("publish.title"), context.link("publish_puzzle", board.game, board.at), "puzzle", "", is_going),
            button(say("board.new"), lambda: board.open(Game(context.plays.random_circle())), "plus"),
            button(say("board.kept"), _AnalysisList(board).show, "games"),
            button(say("layer.leave"), board.back, "close"),
        ]
    )
    context.ui.dialog.open("board", lambda: (say("menu.analysis"), body))


class _AnalysisList:
    def __init__(self, board: "AnalysisBoard") -> None:
        self._board, self._say, self._saved = board, board.say, SavedAnalyses(board.context)
        self._listed = _A_PAGE
        self._entries: list[SavedAnalysis] = []
        self._games: dict[str, Game | None] = {}
        self._deleted: set[str] = set()
        """They keep their rows, to be put back, and so that no other bin comes under the finger."""

    def show(self) -> None:
        self._entries = self._saved.all()
        self._board.ui.dialog.open("analyses", self._view)

    def _more(self) -> None:
        self._listed += _A_PAGE

    def _view(self) -> tuple[str, Html]:
        say, entries = self._say, self._entries
        items = join([self._item(entry) for entry in entries[: self._listed]])
        body = html('<ul class="analyses">{}</ul>', items) if entries else aside(say("board.kept.none"))
        return say("board.kept"), body + (
            button(say("board.more"), self._more) if len(entries) > self._listed else NOTHING
        )

    def _toggle(self, entry: SavedAnalysis) -> None:
        if entry.key not in self._deleted:
            self._saved.delete(entry.key)
            self._deleted.add(entry.key)
        else:
            self._saved.put(entry.key, entry.record, entry.path)
            self._deleted.remove(entry.key)

    def _item(self, entry: SavedAnalysis) -> Html:
        say, words, gone = self._say, self._board.ui.words, entry.key in self._deleted
        if entry.key not in self._games:
            self._games[entry.key] = entry.game()
        game = self._games[entry.key]
        if game:
            names = f"{name_of(words, game, 0)} – {name_of(words, game, 1)}"
            face = html(
                "{}{}<bdi>{}</bdi><small>{}</small>",
                small_quilt(game, 0),
                small_quilt(game, 1),
                names,
                words.date(entry.updated),
            )
            opener = button(face, do(self._board.open, game, entry.key, entry.path), "", "wide", not gone)
        else:
            opener = aside(say("board.unreadable"))
        label, picture = (say("undo"), "undo") if gone else (say("board.kept.delete"), "delete")
        return html("<li>{}{}</li>", opener, button(label, do(self._toggle, entry), picture, "tool"))
