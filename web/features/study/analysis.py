"""The analysis board with its buttons, and the ways to open it."""

from game import Game, Position
from web.app.layers import Layer, layer_on_table, mark_assisted, whole_number
from web.features.study import board_menu, variations
from web.features.study.board import AnalysisBoard
from web.features.study.engine_lines import EngineLines
from web.features.study.quilt_painter import QuiltPainter
from web.features.study.replay import game_of
from web.features.study.saved_analyses import SavedAnalyses, node_at
from web.ui.html import Html, do
from web.ui.widgets import button, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context


class AnalysisScreen(AnalysisBoard):
    def _take_leather(self) -> None:
        self._sewing = True

    def _tools(self) -> Html:
        say = self.say
        return tool(say("board.tree"), do(variations.show, self), "branch") + tool(
            say("board.more"), do(board_menu.show, self), "more"
        )

    def leather_controls(self) -> Html:
        return self.step_buttons() + self._tools()

    def controls(self) -> Html:
        if self.position.owed:
            main = button(self.say("board.leather"), self._take_leather, "", "wide")
        else:
            kind = "wide suggested" if self.suggested() == "." else "wide"
            main = button(self.say("pass.idle"), self.table.pass_turn, "", kind, self.may_pass())
        return self.step_buttons() + self._tools() + main + self.leave_button()


class Analysis:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._lines, self._painter = EngineLines(context), QuiltPainter(context)

    def _board(self, game: Game, key: str = "", beneath: "Layer | None" = None) -> AnalysisBoard:
        return AnalysisScreen(self._context, game, key, beneath, self._lines, self._painter)

    def _show(self, game: Game, key: str = "", path: str = "", beneath: "Layer | None" = None) -> AnalysisBoard:
        board = self._board(game, key, beneath)
        board.show_at(node_at(board.tree, path))
        return board

    def catch_up(self) -> None:
        screen = self._context.table.screen
        if isinstance(screen, AnalysisBoard):
            screen.catch_up()

    def open_game(self, game: Game, at: int) -> None:
        mark_assisted(self._context, game)
        board = self._board(game, beneath=layer_on_table(self._context))
        board.show_at(board.tree.find(game.moves[:at]))

    def open_position(self, text: str) -> None:
        """Raises `InvalidSetupError`."""
        self._show(Game.from_position(Position.from_text(text)))

    def open_last(self) -> None:
        """The latest analysis, or a new game's start."""
        for entry in SavedAnalyses(self._context).all():
            game = entry.game()
            if game:
                self._show(game, entry.key, entry.path)
                return
        self._show(Game(self._context.plays.random_circle()))

    def resume(self, place: "dict[str, Any]") -> None:
        game, beneath = game_of(place), layer_on_table(self._context) if place.get("beneath") else None
        if game:
            board = self._show(game, str(place.get("key")), str(place.get("path")), beneath)
            if "draft" in place:
                form = board.edit_position()
                form.draft.restore(place["draft"])
                form.go_to(whole_number(place.get("step")))
