"""The rules, and the lessons that teach them."""

from web.app.router import Feature
from web.features.lessons import rules, tutorial
from web.ui.html import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Lessons(Feature):
    def __init__(self, context: "Context") -> None:
        self._table = context.table
        self.show_rules = Action(rules.show, (context,))
        self.start_tutorial = Action(tutorial.start, (context,))
        self.resume_tutorial = Action(tutorial.resume, (context,))

    def before_draw(self) -> None:
        if isinstance(self._table.screen, tutorial.Lesson):
            self._table.screen.follow_hand()


create = Lessons
