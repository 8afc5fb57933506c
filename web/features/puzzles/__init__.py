"""The puzzles."""

from web.app.router import Feature
from web.features.puzzles import puzzle_list, screen
from web.features.puzzles.puzzle_book import PuzzleBook
from web.ui.html import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Puzzles(Feature):
    def __init__(self, context: "Context") -> None:
        shared = context, PuzzleBook(context)
        self.show_list = Action(puzzle_list.show, shared)
        self.start, self.resume = Action(screen.start, shared), Action(screen.resume, shared)


create = Puzzles
