"""The review of a game: its story first, and then each move's verdict, with the better move on the table."""

from game.coach.findings import NOTABLE
from game.notes import NO_NOTE
from web.app.layers import Layer, layer_on_table, mark_assisted, whole_number
from web.features.study import summary, verdict
from web.features.study.graph import graph
from web.features.study.play_on import play_on
from web.features.study.practice import Practice
from web.features.study.replay import Sideline, game_of
from web.features.study.review_job import ReviewedGame, ReviewJob
from web.services.reasons import reason_items
from web.table.drawing import placed
from web.table.narration import with_pictures
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game import Game, Move
    from game.coach.findings import Finding, Option
    from web.app.context import Context

_MOST_REASONS = 2
"""A third would not fit a phone's panel."""


class Review(ReviewedGame):
    """The table shows the position before a move, with that move and the better one drawn on it."""

    kind = "review"
    way_back = "review.return"

    def __init__(self, context: "Context", game: "Game", at: int, beneath: "Layer | None" = None) -> None:
        super().__init__(context, game.copy(), at, beneath)
        self.job = ReviewJob(context, self.game, self._finished)
        self.story = summary.StoryDialog(self)
        self._record = game.record()

    @property
    def found(self) -> "Finding | None":
        return self.job.findings[self.shown] if self.shown < len(self.game.moves) else None

    @property
    def listed(self) -> int:
        return min(self.shown + 1, len(self.game.moves))

    def place(self) -> "dict[str, object]":
        return {
            "screen": "review",
            "record": self._record,
            "at": self.shown,
            "story": self.ui.dialog.name == summary.DIALOG,
            "beneath": self.place_beneath(),
        }

    def enter(self) -> None:
        self.job.wanted = self.shown
        self.job.go_on()

    def leave(self) -> None:
        self.job.stop()

    def _finished(self) -> None:
        self.ui.announce(self.say("review.done"))
        Practice(self.context).learn_from(self.game, self.job)

    def seat(self) -> int:
        turn = self.position.turn
        return self.story.player if turn is None else turn

    def go_to(self, at: int) -> None:
        self.at = self.job.wanted = max(0, min(at, len(self.game.moves)))
        self.table.start_afresh()
        found = self.found
        self.ui.announce(self.status() + (" " + verdict.spoken(self, found, self.seat()) if found else ""))

    def go_to_move(self, number: int) -> None:
        self.go_to(number - 1)

    def flag(self, index: int) -> str:
        found = self.job.findings[index]
        return verdict.MARKS[found.label] if found else ""

    def status(self) -> str:
        total, say = len(self.game.moves), self.say
        return say("status.replay", number=self.shown + 1, total=total) if self.shown < total else say("review.title")

    def _better(self) -> "Move | None":
        return verdict.better(self.found) if self.found else None

    def suggested(self) -> str:
        better = self._better()
        return (better.patch or ".") if better else ""

    def marks(self, player: int) -> Html:
        if player != self.position.turn or self.shown == len(self.game.moves):
            return NOTHING
        played, better = self.game.moves[self.shown], self._better()
        art = placed(played, "patch", "played") + placed(played, "edge", "played-edge") if played.patch else NOTHING
        return art + (placed(better, "edge", "better") if better and better.patch else NOTHING)

    def note(self) -> Html:
        job = self.job
        if self.found:
            words = self._judgement(self.found)
        elif job.summary:
            words = summary.tally(self, job.summary)
        else:
            words = summary.still_working(self)
        return graph(self, job) + words

    def _judgement(self, found: "Finding") -> Html:
        better, say = self._better(), self.say
        told = with_pictures(self.ui.words, verdict.words(self, found, self.seat()))
        words = html('<p class="last {}"><span>{}</span></p>', found.label, told)
        if found.loss >= NOTABLE:
            if found.reasons and not self.is_you(self.seat()):
                words += aside(say("why.side", name=self.name(self.seat())))
            words += reason_items(self.ui.words, found.reasons[:_MOST_REASONS]) or aside(say("why.none"))
        if not (better and found.played):
            return words
        lines = [
            button(say("line." + name), do(self._follow, name, option), "", "small", name=say(f"line.{name}.title"))
            for name, option in (("better", found.options[0]), ("played", found.played))
        ]
        return html('<div class="verdict"><div class="lines">{}</div>{}</div>', join(lines), words)

    def _follow(self, name: str, option: "Option") -> None:
        line = tuple([(move, NO_NOTE) for move in option.line])
        caption = self.say("line.exact" if self.found and self.found.exact else "line.likely")
        self.table.show(Sideline(self, self.shown, line, 1, self.say(f"line.{name}.title"), caption))

    def explore(self) -> None:
        self.context.go("analyse", self.game, self.shown)

    def _try_again(self) -> None:
        play_on(self.context, self.game, self.shown)

    def controls(self) -> Html:
        say, going = self.say, not self.position.over
        return (
            self.step_buttons()
            + tool(say("review.summary"), self.story.show, "chart")
            + tool(say("review.explore"), self.explore, "analyse")
            + button(say("review.retry"), self._try_again, "again", "tool", going, say("review.again"))
            + self.leave_button()
        )


def start(context: "Context") -> None:
    """Of the game that the table shows."""
    screen = context.table.screen
    if screen.game.moves and not isinstance(screen, Review):
        mark_assisted(context, screen.game)
        review = Review(context, screen.game, len(screen.game.moves), layer_on_table(context))
        context.table.show(review)
        review.story.show()


def resume(context: "Context", place: "dict[str, Any]") -> None:
    game = game_of(place)
    if game:
        review = Review(context, game, whole_number(place.get("at")), layer_on_table(context))
        context.table.show(review)
        if place.get("story"):
            review.story.show()
