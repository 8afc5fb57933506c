"""A puzzle on the table. An answer is judged by where it leads, so any that works is accepted."""

from web.app.layers import Task
from web.features.puzzles.puzzle_book import PuzzleBook
from web.services.reasons import reasons_list
from web.table.drawing import placed
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import button, paragraph, tool
from web.worker.messages import DefendJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game import Move
    from game.coach.findings import Defence
    from game.coach.puzzle import Puzzle, Rival
    from web.app.context import Context
    from web.play.engine_pool import QueuedJob

_REPLY_MS = 900


class PuzzleScreen(Task):
    way_back = "puzzle.return"

    def __init__(self, context: "Context", book: PuzzleBook, puzzle: "Puzzle", revealed: bool = False) -> None:
        super().__init__(context, puzzle.game())
        # A choice needs the coming patches in view, and its reasons then need the room.
        self.kind = f"puzzle puzzle-{puzzle.kind}" + " reading" * (puzzle.kind == "choice" and revealed)
        self._book, self._puzzle, self._revealed = book, puzzle, revealed
        self._start = len(self.game.moves)
        self._solution = puzzle.solution
        self._sewn = [join([placed(move) for move in puzzle.sewn(player)]) for player in range(2)]
        self._verdict: bool | None = None
        self._sentence = "puzzle." + puzzle.kind
        self._queued: QueuedJob | None = None
        self._timer = context.platform.time.timer()

    def may_move(self) -> bool:
        return self._verdict is None and self.position.turn == self._player

    def may_pass(self) -> bool:
        """A pass has no meaning in a fit, and would end its game."""
        return self._puzzle.kind != "fit" and super().may_pass()

    def place(self) -> "dict[str, object]":
        moves = " ".join([str(move) for move in self.game.moves[self._start :]])
        return {"screen": "puzzle", "id": self._puzzle.id, "moves": moves, "revealed": self._revealed}

    def enter(self) -> None:
        self.ui.announce(f"{self.status()} {self.say(self._sentence)}")
        self._defend()

    def leave(self) -> None:
        self._timer.stop()
        if self._queued:
            self._queued.cancel()

    def catch_up(self, moves: str) -> None:
        """Plays again what was played before a reload. It has counted already."""
        for text in moves.split():
            if self._verdict is None and text in [str(move) for move in self.position.legal_moves()]:
                self.game.play(text)
                self._conclude(self._puzzle.verdict(self.game, self._player), False)

    def play(self, move: "Move") -> None:
        self.table.show_move(self.game.play(move))
        self._conclude(self._puzzle.verdict(self.game, self._player))
        self._defend()

    def _defend(self) -> None:
        if self._verdict is None and self.position.turn != self._player:
            self._queued = self.context.plays.engines.for_puzzles().ask(DefendJob(self.position), self._defended)

    def _defended(self, defence: "Defence") -> None:
        if defence.winner == self._player:
            self._timer.start(_REPLY_MS * self.ui.settings.pace, lambda: self.play(defence.move))
        else:
            self._conclude(False)

    def _conclude(self, verdict: "bool | None", news: bool = True) -> None:
        book, puzzle, self._verdict = self._book, self._puzzle, verdict
        if verdict is None:
            return
        if puzzle.kind == "choice":
            self.kind = "puzzle puzzle-choice reading"
        if verdict:
            self._sentence = "puzzle.seen" if self._revealed or book.shown_today(puzzle) else "puzzle.solved"
        else:
            self._sentence = "puzzle.worse" if puzzle.kind == "choice" else "puzzle.failed"
        if news:
            book.note_try(puzzle, self._sentence == "puzzle.solved")
            self.ui.announce(self.say(self._sentence))

    def undo(self) -> None:
        self.table.show(PuzzleScreen(self.context, self._book, self._puzzle))

    def hint(self) -> None:
        self._book.note_shown(self._puzzle)
        self.table.show(PuzzleScreen(self.context, self._book, self._puzzle, True))

    def _next_step(self) -> "Move | None":
        """The stored solution's next move, once asked for and while the game follows it."""
        played = self.game.moves[self._start :]
        on_course = self._revealed and self.may_move() and self._solution[: len(played)] == played
        return self._solution[len(played)] if on_course else None

    def suggested(self) -> str:
        step = self._next_step()
        return (step.patch or ".") if step else ""

    def marks(self, player: int) -> Html:
        step = self._next_step()
        shown = placed(step, "edge", "better") if step and step.patch and player == self._player else NOTHING
        return self._sewn[player] + shown

    def status(self) -> str:
        return self.say("puzzle.title", number=self._book.number(self._puzzle))

    def caption(self) -> str:
        return f"{self.say('puzzle.kind.' + self._puzzle.kind)} · {self.say(f'puzzle.level.{self._puzzle.difficulty}')}"

    def lesson(self) -> Html:
        return paragraph(self.say(self._sentence))

    def note(self) -> Html:
        """After a wrong choice, what is wrong with it. After the right one, what is wrong with the others."""
        rivals = self._puzzle.rivals
        if self._verdict is False:
            rivals = [rival for rival in rivals if rival.move.patch == self.game.moves[-1].patch]
        return (
            join([self._objection(rival) for rival in rivals])
            if self._verdict is not None or self._revealed
            else NOTHING
        )

    def _objection(self, rival: "Rival") -> Html:
        letter, say = rival.move.patch, self.say
        loss = say(
            "puzzle.rival." + ("buy" if letter else "pass"), letter=letter, loss=self.ui.words.decimal(rival.loss)
        )
        return html("<p><b>{}</b></p>{}", loss, reasons_list(say, rival.reasons))

    def leather_controls(self) -> Html:
        return tool(self.say("puzzle.again"), self.undo, "undo") + tool(self.say("puzzle.reveal"), self.hint, "hint")

    def controls(self) -> Html:
        say, book, kind = self.say, self._book, self._puzzle.kind
        following = book.suitable(self._puzzle) if self._verdict else None
        if following:
            main = button(say("puzzle.next"), self.context.link("puzzle", following), "next", "primary wide")
        elif self._verdict is False:
            main = button(say("puzzle.again"), self.undo, "", "primary wide")
        elif kind == "fit" or self._verdict:
            main = button(say("menu.puzzles"), self.context.link("puzzles"), "puzzle", "wide")
        else:
            main = self.pass_button()
        if self._verdict and kind != "fit":
            second = tool(say("board.open"), self.context.link("analyse", self.game, self._start), "analyse")
        else:
            second = tool(say("puzzle.reveal"), self.hint, "hint")
        return tool(say("puzzle.again"), self.undo, "undo") + second + main + self.leave_button()


def start(context: "Context", book: PuzzleBook, puzzle: "Puzzle") -> None:
    context.table.show(PuzzleScreen(context, book, puzzle))


def resume(context: "Context", book: PuzzleBook, place: "dict[str, Any]") -> None:
    before = context.table.screen

    def go_back_in() -> None:
        for puzzle in book.puzzles if context.table.screen is before else ():
            if puzzle.id == place.get("id"):
                screen = PuzzleScreen(context, book, puzzle, place.get("revealed") is True)
                screen.catch_up(str(place.get("moves", "")))
                context.table.show(screen)

    book.fetch(go_back_in)
