"""The player's rating and statistics."""

from web.app.router import Feature
from web.features.progress import statistics
from web.ui.html import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Progress(Feature):
    def __init__(self, context: "Context") -> None:
        self.show_statistics = Action(statistics.show, (context,))


create = Progress
