"""The puzzles: the one that suits the player next, the puzzle of the day, and the sheet of themes."""

from game.course.themes import THEMES
from game.records.fingerprint import fingerprint
from web.features.course.pictures import theme_icon
from web.features.course.question import QuestionScreen
from web.ui.html import Html, do, html, join
from web.ui.widgets import button, foot, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.course.puzzle import Puzzle
    from web.app.context import Context
    from web.features.course.catalogue import Catalogue, Entry
    from web.features.course.results import Results

_DAILY = "daily"
_DAILY_RATINGS = 1100, 1700
# What counts against a puzzle as the next one, in rating points away from the player's.
_SAME_THEME, _VARIETY, _MISSED, _SEEN = 150, 100, 3000, 6000


class Puzzles:
    def __init__(self, context: "Context", catalogue: "Catalogue", results: "Results") -> None:
        self._context, self._catalogue, self.results = context, catalogue, results

    def _open(self, choose: "Callable[[list[Entry]], int | None]", series: str, place: "dict[str, Any]") -> None:
        def show(puzzle: "Puzzle") -> None:
            screen = PuzzleScreen(self._context, puzzle, self, series)
            screen.restore(place)
            self._context.table.show(screen)

        def chosen(index: "list[Entry]") -> None:
            number = choose(index)
            if number is not None:
                self._catalogue.with_puzzle(number, show)

        self._catalogue.with_index(chosen)

    def open_next(self, theme: str = "", last: "Puzzle | None" = None) -> None:
        """With no theme, the themes take turns."""
        self._open(lambda index: self._suitable(index, theme, last), theme, {})

    def open_daily(self) -> None:
        self._open(self._daily, _DAILY, {})

    def resume(self, place: "dict[str, Any]") -> None:
        def find(index: "list[Entry]") -> "int | None":
            ids = [entry[0] for entry in index]
            return ids.index(place["id"]) if place.get("id") in ids else None

        series = place.get("series")
        self._open(find, str(series) if series in THEMES + (_DAILY,) else "", place)

    def _suitable(self, index: "list[Entry]", theme: str, last: "Puzzle | None") -> int:
        """A new one near the player's rating; then those that were missed; and when all are solved, any other."""
        results = self.results
        solved, attempts, mine = results.solved.all(), results.attempts.all(), results.progress.rating
        last_id, last_theme = (last.id, last.theme) if last else ("", "")
        shuffle = 1 + int(fingerprint(last_id)[:2], 16)
        costs = []
        for number, (name, its_theme, rating) in enumerate(index):
            if theme in ("", its_theme) and name != last_id:
                luck = int(name[:4], 16) * shuffle
                if name in solved or (name in attempts and results.shown_today(name)):
                    cost = _SEEN + luck % _SEEN
                else:
                    cost = abs(rating - mine) + luck % _VARIETY + _SAME_THEME * (its_theme == last_theme)
                    cost += _MISSED * (name in attempts)
                costs.append((cost, number))
        return min(costs)[1]

    def _daily(self, index: "list[Entry]") -> int:
        """The same for everybody on that day."""
        easiest, hardest = _DAILY_RATINGS
        middling = [number for number, (_, _, rating) in enumerate(index) if easiest <= rating <= hardest]
        return middling[int(fingerprint(self._context.platform.time.today()), 16) % len(middling)]

    def show_themes(self) -> None:
        ui = self._context.ui
        self._catalogue.with_index(lambda index: ui.dialog.open("puzzles", lambda: self._themes_view(index)))

    def _themes_view(self, index: "list[Entry]") -> tuple[str, Html]:
        say, link, progress = self._context.say, self._context.link, self.results.progress
        solved = self.results.solved.all()
        figures = [("rating", progress.rating), ("streak", progress.streak), ("count", len(solved))]
        body = html(
            '<dl class="puzzle-figures">{}</dl>',
            join([html("<div><dt>{}</dt><dd>{}</dd></div>", say("puzzle.my." + key), n) for key, n in figures]),
        )
        daily = "puzzle.daily.solved" if index[self._daily(index)][0] in solved else "puzzle.daily"
        items = [button(say(daily), self.open_daily, "daily"), button(say("practice.title"), link("mistake"), "again")]
        items += [button(say(f"course.{one}.theme"), do(self.open_next, one), theme_icon(one)) for one in THEMES]
        body += html('<div class="theme-list">{}</div>', join(items))
        course = button(say("course.title"), link("course"), "learn", "wide")
        return say("menu.puzzles"), body + foot(course, button(say("puzzle.mixed"), self.open_next, "", "primary wide"))


class PuzzleScreen(QuestionScreen):
    """``series`` is a theme, the puzzle of the day, or "" for all themes."""

    def __init__(self, context: "Context", puzzle: "Puzzle", puzzles: Puzzles, series: str) -> None:
        super().__init__(context, puzzle)
        self._puzzles, self._results, self._series = puzzles, puzzles.results, series
        self._rating_before = self._results.progress.rating

    def place(self) -> "dict[str, object]":
        return dict(self.attempt(), screen="puzzles", id=self.puzzle.id, series=self._series)

    def note_verdict(self, solved: bool) -> None:
        self._results.note_attempt(self.puzzle, solved)

    def note_revealed(self) -> None:
        self._results.note_shown(self.puzzle)

    def praise(self) -> str:
        return self.say(
            "puzzle.seen" if self.revealed or self._results.shown_today(self.puzzle.id) else "puzzle.solved"
        )

    def status(self) -> str:
        """A theme that the player did not choose would give the answer away."""
        if self._series == _DAILY:
            return self.say("puzzle.daily")
        named = self.puzzle.theme and (self._series or self.verdict)
        return self.say(f"course.{self.puzzle.theme}.theme" if named else "puzzle.title")

    def caption(self) -> str:
        progress = self._results.progress
        change = progress.rating - self._rating_before
        words = self.say("puzzle.rating", rating=progress.rating)
        if change:
            words += f" ({'+' if change > 0 else '−'}{abs(change)})"
        return words + (" · " + self.say("puzzle.streak", streak=progress.streak) if progress.streak > 1 else "")

    def first_tool(self) -> Html:
        return tool(self.say("puzzle.themes"), self._puzzles.show_themes, "puzzle")

    def second_tool(self) -> Html:
        if self.verdict and self.puzzle.kind != "fit":
            return tool(self.say("board.open"), self.context.link("analyse", self.game, self.start), "analyse")
        return super().second_tool()

    def _open_next(self) -> None:
        self._puzzles.open_next("" if self._series == _DAILY else self._series, self.puzzle)

    def onward_button(self) -> Html:
        return button(self.say("puzzle.next"), self._open_next, "next", "primary wide")
