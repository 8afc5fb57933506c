"""The review of a game: a graph that sharpens, each move's loss and why, and the better move on the table."""

from game.coach.findings import NOTABLE
from game.notes import NO_NOTE
from web.screens import summing_up, verdict
from web.screens.graph import graph
from web.screens.judging import Judging
from web.screens.lines import strip
from web.screens.playing_on import play_on
from web.screens.practice import Practice
from web.screens.replay import Sideline, game_of
from web.screens.stepping import Layer, Stepping, layer_on_table, note_assistance, whole_number
from web.screens.why import reasons_list
from web.table.drawing import picture, placed
from web.ui.html import NOTHING, Html, do, html
from web.ui.widgets import aside, button, progress, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game import Game, Move
    from game.coach.findings import Finding, Option
    from web.screens.page import Page


class Review(Stepping):
    """The table shows the position before a move, with that move and the better one drawn on it."""

    kind = "review"
    way_back = "review.return"

    def __init__(self, page: "Page", game: "Game", at: int, beneath: "Layer | None" = None) -> None:
        super().__init__(page, game.copy(), at, beneath)
        self.judging = Judging(page, self.game, self._finished)
        self._record = game.record()

    @property
    def found(self) -> "Finding | None":
        return self.judging.findings[self.shown] if self.shown < len(self.game.moves) else None

    @property
    def listed(self) -> int:
        return min(self.shown + 1, len(self.game.moves))

    def place(self) -> "dict[str, object]":
        return {"screen": "review", "record": self._record, "at": self.shown, "beneath": self.place_beneath()}

    def enter(self) -> None:
        self.judging.wanted = self.shown
        self.judging.go_on()

    def leave(self) -> None:
        self.judging.stop()

    def _finished(self) -> None:
        self.ui.announce(self.say("review.done"))
        Practice(self.page).learn_from(self.game, self.judging)

    def seat(self) -> int:
        turn = self.position.turn
        return (self.game.winner or 0) if turn is None else turn

    def go_to(self, at: int) -> None:
        self.at = self.judging.wanted = max(0, min(at, len(self.game.moves)))
        self.table.start_afresh()
        found = self.found
        self.ui.announce(self.status() + (" " + verdict.spoken(self, found, self.seat()) if found else ""))

    def go_to_move(self, number: int) -> None:
        self.go_to(number - 1)

    def flag(self, index: int) -> str:
        found = self.judging.findings[index]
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
        judging = self.judging
        if self.found:
            words = self._judgement(self.found)
        elif judging.summary:
            words = summing_up.in_short(self, judging.summary)
        else:
            done, total = len(judging.done), len(self.game.moves)
            words = progress(self.say("review.working", number=done + 1, total=total), done, total)
        return graph(self, judging) + words

    def _judgement(self, found: "Finding") -> Html:
        better, say = self._better(), self.say
        art = picture(better.patch, 3) if better and better.patch else NOTHING
        words = html(
            '<p class="last {}"><span>{}</span>{}</p>', found.label, verdict.words(self, found, self.seat()), art
        )
        if found.loss >= NOTABLE:
            if found.reasons and not self.is_you(self.seat()):
                words += aside(say("why.side", name=self.name(self.seat())))
            words += reasons_list(say, found.reasons) or aside(say("why.none"))
        if better and found.played:
            for name, option in (("better", found.options[0]), ("played", found.played)):
                follow = do(self._follow, name, option, found.exact)
                words += strip(self, say("line." + name), say(f"line.{name}.title"), self.position, option.line, follow)
        return words

    def _follow(self, name: str, option: "Option", exact: bool, number: int = 1) -> None:
        line, caption = tuple([(move, NO_NOTE) for move in option.line]), "line.exact" if exact else "line.likely"
        self.table.show(Sideline(self, self.shown, line, number, self.say(f"line.{name}.title"), self.say(caption)))

    def explore(self) -> None:
        self.page.go.analyse(self.game, self.shown)

    def _try_again(self) -> None:
        play_on(self.page, self.game, self.shown)

    def controls(self) -> Html:
        say, summary, going = self.say, self.judging.summary, not self.position.over
        return (
            self.step_buttons()
            + tool(say("review.summary"), do(summing_up.show, self), "chart", bool(summary))
            + tool(say("review.explore"), self.explore, "analyse")
            + button(say("review.retry"), self._try_again, "again", "tool", going, say("review.again"))
            + self.leave_button()
        )


def start(page: "Page") -> None:
    """Of the game that the table shows."""
    screen = page.table.screen
    if screen.game.moves and not isinstance(screen, Review):
        note_assistance(page, screen.game)
        page.table.show(Review(page, screen.game, len(screen.game.moves), layer_on_table(page)))
        page.ui.focus("#note input")


def resume(page: "Page", place: "dict[str, Any]") -> None:
    game = game_of(place)
    if game:
        page.table.show(Review(page, game, whole_number(place.get("at")), layer_on_table(page)))
