"""The lessons that teach the rules, and the few of them that an invited beginner gets."""

from game import Game
from game.course.basics import ALL_STEPS, FIRST_STEPS, basic_step
from web.features.course.pictures import penalties
from web.features.course.question import QuestionScreen
from web.features.course.sentences import patch_term, pictured
from web.ui.html import Html, do
from web.ui.widgets import button, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.app.context import Context

_NUMBERS = [str(number) for number in range(ALL_STEPS)]


class RulesLesson(QuestionScreen):
    guided = True
    total = ALL_STEPS
    last_button = "tutorial.play"

    def __init__(self, context: "Context", number: int) -> None:
        super().__init__(context, basic_step(number))
        self.kind, self.number, self._player = "tutorial question", number, 0

    def may_move(self) -> bool:
        """The player sews the leather that the lesson's move wins."""
        return super().may_move() or self.position.owed

    def place(self) -> "dict[str, object]":
        return dict(self.attempt(), screen="tutorial", lesson=str(self.number))

    def enter(self) -> None:
        super().enter()
        self.context.store.set_mark("lesson", str(self.number))

    def status(self) -> str:
        return self.say(f"tutorial.{self.puzzle.id}.title")

    def caption(self) -> str:
        return self.say("lesson.step", number=self.number + 1, total=self.total)

    def words(self) -> tuple[Html, str]:
        topic, solution, me = self.puzzle.id, self.puzzle.solution, self.position.players[0]
        wanted = solution[0].patch if solution else None
        if self.position.owed:
            topic = "leather.owed"
        elif self.verdict:
            topic += ".done"
        elif topic == "sew" and self.table.hand.letter == wanted:
            topic = "place"
        before = self.game.positions[self.start].players[0].buttons
        figures = {"before": before, "buttons": me.buttons, "empty": me.empty}
        return pictured(self.say("tutorial." + topic, best=patch_term(self.say, wanted), **figures, **self._scores()))

    def marks(self, player: int) -> Html:
        scored = self.position.over and player == 0
        return penalties(self.position.players[0].quilt) if scored else super().marks(player)

    def open_step(self, number: int) -> None:
        self.table.show(RulesLesson(self.context, number))

    def finish(self) -> None:
        context = self.context
        context.store.set_mark("tutorial", "seen")
        context.store.set_mark("lesson", "0")
        context.open_game(context.plays.begin(Game(context.plays.random_circle(), 20, {"SecondLevel": "1"})))

    def leave_button(self) -> Html:
        return tool(self.say("tutorial.skip"), self.finish, "close")

    def first_tool(self) -> Html:
        return tool(self.say("replay.back"), do(self.open_step, self.number - 1), "back", self.number > 0)

    def onward_button(self) -> Html:
        if self.number + 1 == self.total:
            return button(self.say(self.last_button), self.finish, "next", "primary wide")
        return button(self.say("lesson.next"), do(self.open_step, self.number + 1), "next", "primary wide")


class FirstLesson(RulesLesson):
    """However it is left, by its end, by Skip or by Back, ``done`` is called."""

    total = FIRST_STEPS
    last_button = "tutorial.ready"

    def __init__(self, context: "Context", number: int, done: "Callable[[], object]") -> None:
        super().__init__(context, number)
        self._done = done

    def place(self) -> "dict[str, object]":
        """A reload loses ``done``, and goes back to whatever led here."""
        return {}

    def open_step(self, number: int) -> None:
        self.table.show(FirstLesson(self.context, number, self._done))

    def back(self) -> None:
        self.finish()

    def finish(self) -> None:
        self.context.store.set_mark("first-lesson", "seen")
        self.table.close_screen()
        self._done()


def _lesson(context: "Context", number: object) -> RulesLesson:
    return RulesLesson(context, int(str(number)) if number in _NUMBERS else 0)


def start(context: "Context") -> None:
    """At the step where the player left off."""
    context.table.show(_lesson(context, context.store.mark("lesson")))


def resume(context: "Context", place: "dict[str, Any]") -> None:
    lesson = _lesson(context, place.get("lesson"))
    lesson.restore(place)
    context.table.show(lesson)
