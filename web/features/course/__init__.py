"""The rules and their lessons, the course, the puzzles, and puzzles that people publish."""

from web.app.router import Feature
from web.features.course import lessons, published, publisher, puzzles, rules, tutorial
from web.features.course.catalogue import Catalogue
from web.features.course.question import QuestionScreen
from web.features.course.results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game import Game
    from web.app.context import Context


class Course(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context
        catalogue, self._results = Catalogue(context), Results(context)
        self._lessons = lessons.Lessons(context, catalogue, self._results)
        self._puzzles = puzzles.Puzzles(context, catalogue, self._results)
        self.show_lessons, self.show_strategy = self._lessons.show_list, self._lessons.show_strategy
        self.resume_lesson = self._lessons.resume
        self.open_puzzle, self.resume_puzzle = self._puzzles.open_next, self._puzzles.resume

    def show_rules(self) -> None:
        rules.show(self._context)

    def start_tutorial(self) -> None:
        tutorial.start(self._context)

    def resume_tutorial(self, place: "dict[str, Any]") -> None:
        tutorial.resume(self._context, place)

    def first_lesson(self, done: "Callable[[], object]") -> None:
        self._context.table.show(tutorial.FirstLesson(self._context, 0, done))

    def practise(self, theme: str) -> None:
        """For a habit that the review names: its lesson, or once that is done, puzzles on its theme."""
        if self._results.is_done(theme):
            self._puzzles.open_next(theme)
        else:
            self._lessons.open(theme)

    def publish(self, game: "Game", at: int) -> None:
        publisher.start(self._context, game.copy(at))

    def open_link(self, fragment: str) -> None:
        published.open_link(self._context, fragment)

    def resume_link(self, place: "dict[str, Any]") -> None:
        published.resume(self._context, place)

    def before_draw(self) -> None:
        if isinstance(self._context.table.screen, QuestionScreen):
            self._context.table.screen.speak()


create = Course
