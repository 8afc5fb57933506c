"""My games, and games coming in and going out as files and links."""

from web.app.router import Feature
from web.features.library import by_link, exports, links
from web.features.library.game_list import GameList
from web.features.library.imports import FileImporter
from web.ui.html import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Library(Feature):
    def __init__(self, context: "Context") -> None:
        self._games, importer = GameList(context), FileImporter(context)
        self.show_games, self.show_import, self.import_files = self._games.show, importer.show, importer.bring
        self.open_link = Action(links.open_link, (context,))
        self.open_record = Action(links.open_record, (context,))
        self.open_exact_game = lambda game: links.open_game(context, game, True)
        self.send_turn = Action(by_link.send, (context,))
        self.export_record = Action(exports.export_table, (context,))
        self.show_unsaved = Action(exports.show_unsaved, (context,))

    def before_draw(self) -> None:
        self._games.keep_up()


create = Library
