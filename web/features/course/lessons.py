"""The course: its list, the strategy guide, and a lesson on the table."""

from game import PATCHES
from game.coach.worth import payback
from game.course.puzzle import Puzzle
from game.course.themes import STEPS, THEMES
from web.features.course.pictures import theme_icon
from web.features.course.question import QuestionScreen
from web.features.course.sentences import instruction, patch_term
from web.ui.html import Html, do, html, join
from web.ui.widgets import aside, button, foot, icon, paragraph, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.features.course.catalogue import Catalogue
    from web.features.course.results import Results

    Course = dict[str, Any]


class Lessons:
    def __init__(self, context: "Context", catalogue: "Catalogue", results: "Results") -> None:
        self._context, self._catalogue, self.results = context, catalogue, results
        self._say, self._dialog = context.say, context.ui.dialog

    def _next_theme(self, after: str = "") -> "str | None":
        """The first lesson that is not done, going round from this one."""
        start = THEMES.index(after) + 1 if after else 0
        waiting = [theme for theme in THEMES[start:] + THEMES[:start] if not self.results.is_done(theme)]
        return waiting[0] if waiting else None

    def show_list(self) -> None:
        self._dialog.open("course", self._list_view)

    def _list_view(self) -> tuple[str, Html]:
        say, link, following = self._say, self._context.link, self._next_theme()
        basics = button(say("tutorial.title"), link("tutorial"), "learn")
        body = html(
            '<h3>{}</h3><div class="lesson-list">{}</div><h3>{}</h3>{}<div class="lesson-list">{}</div>',
            *(say("menu.rules"), basics, say("course.title"), aside(say("course.intro"))),
            join([self._item(theme) for theme in THEMES]),
        )
        store, begun = self._context.store, any([self.results.steps_done(theme) for theme in THEMES])
        if not (begun or store.mark("tutorial") or store.current()):
            label, action = say("course.start"), link("tutorial")
        elif following:
            label, action = say("course.continue" if begun else "course.start"), do(self.open, following)
        else:
            label, action = say("menu.puzzles"), link("puzzles")
        guide = button(say("course.guide"), self.show_strategy, "rules", "wide")
        return say("menu.tutorial"), body + foot(guide, button(label, action, "", "primary wide"))

    def _item(self, theme: str) -> Html:
        say, done = self._say, self.results.steps_done(theme)
        state = say("course.done") if done == STEPS else say("lesson.step", number=done, total=STEPS) if done else ""
        label = html("{} <small>{}</small>", say(f"course.{theme}.title"), state)
        return button(label, do(self.open, theme), theme_icon(theme), "done" if done == STEPS else "")

    def _rule(self, course: "Course", theme: str) -> Html:
        gain = self._say("course.gain", points=self._context.ui.words.decimal(course[theme]["points"]))
        return paragraph(self._say(f"course.{theme}.rule")) + aside(gain)

    def show_strategy(self) -> None:
        self._catalogue.with_lessons(lambda course: self._dialog.open("strategy", lambda: self._guide_view(course)))

    def _guide_view(self, course: "Course") -> tuple[str, Html]:
        say = self._say
        rules = [
            html("<h3>{}{}</h3>{}", icon(theme_icon(theme)), say(f"course.{theme}.title"), self._rule(course, theme))
            for theme in THEMES
        ]
        lessons = button(say("course.title"), self.show_list, "learn", "primary wide")
        return say("course.guide"), paragraph(say("course.guide.intro")) + join(rules) + foot(lessons)

    def open(self, theme: str) -> None:
        """Where the player left off. Its rule comes first."""

        def begin(course: "Course") -> None:
            self.show_step(course, theme, self.results.steps_done(theme) % STEPS)
            self.show_rule(course, theme)

        self._catalogue.with_lessons(begin)

    def resume(self, place: "dict[str, Any]") -> None:
        theme, number = place.get("theme"), place.get("step")
        if theme in THEMES and type(number) is int and 0 <= number < STEPS:
            self._catalogue.with_lessons(lambda course: self.show_step(course, str(theme), number, place))

    def show_step(self, course: "Course", theme: str, number: int, place: "dict[str, Any] | None" = None) -> None:
        screen = LessonScreen(self._context, self, course, theme, number)
        screen.restore(place or {})
        self._context.table.show(screen)

    def show_rule(self, course: "Course", theme: str) -> None:
        def view() -> tuple[str, Html]:
            go_on = button(self._say("lesson.begin"), self._dialog.close, "", "primary wide first")
            return self._say(f"course.{theme}.title"), _emblem(theme) + self._rule(course, theme) + foot(go_on)

        self._dialog.open("lesson", view)

    def show_end(self, theme: str) -> None:
        def view() -> tuple[str, Html]:
            say, following = self._say, self._next_theme(theme)
            buttons = [button(say("lesson.puzzles"), self._context.link("puzzles", theme), "puzzle", "wide")]
            if following:
                words = say("lesson.done.next", title=say(f"course.{following}.title"))
                buttons.append(button(say("lesson.following"), do(self.open, following), "next", "primary wide first"))
            else:
                words = say("lesson.done.all")
                buttons.append(button(say("menu.new"), self._context.link("new_game"), "plus", "primary wide first"))
            return say("lesson.done"), _emblem(theme) + paragraph(words) + foot(*buttons)

        self._dialog.open("lesson", view)


def _emblem(theme: str) -> Html:
    return html('<div class="emblem">{}</div>', icon(theme_icon(theme)))


class LessonScreen(QuestionScreen):
    """Step 0 is the worked example."""

    way_back = "lesson.return"

    def __init__(self, context: "Context", lessons: Lessons, course: "Course", theme: str, number: int) -> None:
        super().__init__(context, Puzzle(course[theme]["steps"][number]))
        self._lessons, self._course, self._theme, self._number = lessons, course, theme, number
        self.guided = number == 0

    def place(self) -> "dict[str, object]":
        return dict(self.attempt(), screen="course", theme=self._theme, step=self._number)

    def note_verdict(self, solved: bool) -> None:
        if solved:
            self._lessons.results.note_step(self._theme, self._number)

    def status(self) -> str:
        return self.say(f"course.{self._theme}.theme")

    def caption(self) -> str:
        if self.guided:
            return self.say("lesson.example")
        return self.say("lesson.exercise", number=self._number, total=STEPS - 1)

    def shows_worth(self) -> bool:
        return self._theme == "worth" and (self.guided or self.revealed) and self.verdict is None

    def question(self) -> str:
        if not self.guided:
            return self.say(f"lesson.ask.{self._theme}") if self.puzzle.kind == "choice" else super().question()
        if self.puzzle.kind != "choice":
            return f"{super().question()} {self.say('lesson.outline')}"
        if self._theme == "worth":
            return self._sum()
        return f"{self.explanation()} {instruction(self.say, self.puzzle.solution[0])}"

    def _sum(self) -> str:
        """The solution's worth, term by term."""
        letter = self.puzzle.solution[0].patch or ""
        patch, pays = PATCHES[letter], payback(self.position, self._player, letter)
        terms = {"squares": 2 * patch.size, "pays": pays, "cost": patch.cost, "time": patch.time}
        return self.say("lesson.sum", best=patch_term(self.say, letter), more=self.puzzle.why["more"], **terms)

    def explanation(self) -> str:
        told_already = self.guided and self.verdict and self.puzzle.kind == "choice" and self._theme != "worth"
        return self.say("lesson.your_turn") if told_already else super().explanation()

    def first_tool(self) -> Html:
        return tool(self.say("lesson.rule"), do(self._lessons.show_rule, self._course, self._theme), "rules")

    def onward_button(self) -> Html:
        if self._number + 1 == STEPS:
            return button(self.say("lesson.finish"), do(self._lessons.show_end, self._theme), "next", "primary wide")
        following = do(self._lessons.show_step, self._course, self._theme, self._number + 1)
        return button(self.say("lesson.next"), following, "next", "primary wide")
