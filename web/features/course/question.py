"""The one screen that asks a question on the table: in a lesson, a puzzle, or a puzzle that somebody published."""

from game import PATCHES, PatchworkError
from game.course.geometry import missing_from_seven, small_holes, touching
from game.rules.move import Move
from game.rules.quilt import cells
from web.app.layers import Layer, Task
from web.features.course.sentences import patch_term, pictured, points, why_chosen
from web.table.drawing import placed
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button, paragraph, tool
from web.worker.messages import DefendJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.coach.findings import Defence
    from game.course.puzzle import Puzzle, WrongAnswer
    from web.app.context import Context
    from web.play.engine_pool import QueuedJob

_REPLY_MS = 1100


class QuestionScreen(Task):
    """An answer is judged by where it leads, so any that works is accepted. A wrong one is played on, to show why."""

    way_back = "puzzle.return"
    guided = False
    """Whether the solution is shown from the start, and any other move is refused."""

    def __init__(self, context: "Context", puzzle: "Puzzle", beneath: "Layer | None" = None) -> None:
        super().__init__(context, puzzle.game(), beneath)
        self.puzzle, self.start = puzzle, len(self.game.moves)
        self.kind = "puzzle question puzzle-" + puzzle.kind
        self.verdict: bool | None = None
        self.revealed = False
        self._sewn = [join([placed(move) for move in puzzle.sewn(player)]) for player in range(2)]
        self._spoken = ""
        self._defence: QueuedJob | None = None
        self._timer = context.platform.time.timer()

    # What each use of it decides

    def note_verdict(self, solved: bool) -> None:
        """Called once for each attempt."""

    def note_revealed(self) -> None:
        """Called when the solution is asked for."""

    def first_tool(self) -> Html:
        return NOTHING

    def onward_button(self) -> Html:
        """Offered once the question is solved."""
        return button(self.say("puzzle.again"), self.undo, "", "wide")

    # Answering

    @property
    def played(self) -> list[Move]:
        return self.game.moves[self.start :]

    def may_move(self) -> bool:
        return self.puzzle.kind != "read" and self.verdict is None and self.position.turn == self._player

    def may_pass(self) -> bool:
        return self.puzzle.kind not in ("fit", "place") and super().may_pass()

    def _judge(self, move: Move) -> "bool | None":
        return self.puzzle.verdict(self.played + [move], self.position.after(move), self._player)

    def _refusal(self, move: Move) -> str:
        """The key of the words that turn the move down without counting it, or ""."""
        wanted = self.puzzle.solution[0].patch
        if self.played or not (self.guided or self.puzzle.kind == "place"):
            return ""
        if move.patch != wanted:
            return "tutorial.not_that"
        return "tutorial.not_there" if self.guided and self._judge(move) is False else ""

    def play(self, move: Move) -> None:
        refusal = self._refusal(move)
        if refusal:
            self.ui.notices.tell("lesson", self.say(refusal))
        else:
            self.ui.notices.dismiss("lesson")
            self._make(move)

    def _make(self, move: Move) -> None:
        verdict = self._judge(move) if self.verdict is None else None
        self.table.show_move(self.game.play(move))
        if verdict is not None:
            self._conclude(verdict)
        self._go_on()

    def _conclude(self, verdict: bool) -> None:
        self.verdict = verdict
        self.note_verdict(verdict)
        self.ui.focus("#controls .primary")

    def _go_on(self) -> None:
        """Makes the moves that are not the player's to make."""
        if self.may_move() or self.verdict or self.position.over:
            return
        if self.puzzle.kind == "endgame":
            self._defence = self.context.plays.engines.for_puzzles().ask(DefendJob(self.position), self._defended)
            return
        move = self._scripted_move()
        if move:
            self._soon(move)

    def _soon(self, move: Move) -> None:
        self._timer.start(_REPLY_MS * self.ui.settings.pace, lambda: self._make(move))

    def _defended(self, defence: "Defence") -> None:
        if self.verdict is None and defence.winner != self._player:
            self._conclude(False)
        self._soon(defence.move)

    def _wrong_answer(self) -> "WrongAnswer | None":
        """What is known of the wrong choice that was made."""
        if self.verdict is False and self.puzzle.kind == "choice":
            for wrong in self.puzzle.wrong:
                if wrong.move.patch == self.played[0].patch:
                    return wrong
        return None

    def _scripted_move(self) -> "Move | None":
        """The next move of a published line, or of what follows a wrong choice."""
        done, wrong = len(self.played), self._wrong_answer()
        if self.puzzle.kind == "line" and self.verdict is None:
            return self.puzzle.solution[done]
        if not wrong or done > len(wrong.replies):
            return None
        # The player may have sewn the wrong patch where the stored line goes on to sew another.
        reply, position = wrong.replies[done - 1], self.position
        if reply.patch and (position.owed != (reply.patch == "h") or reply.patch not in position.offer + "h"):
            return None
        if not reply.squares & position.players[position.turn or 0].quilt:
            return reply
        elsewhere = [move for move in position.legal_moves() if move.patch == reply.patch]
        return elsewhere[0] if elsewhere else None

    def undo(self) -> None:
        self._stop()
        self.own_game, self.verdict = self.puzzle.game(), None
        self.table.start_afresh()
        self._focus_question()

    def hint(self) -> None:
        if not (self.guided or self.verdict):
            self.undo()
            self.revealed = True
            self.note_revealed()

    def enter(self) -> None:
        self._spoken = ""
        self._focus_question()
        self._go_on()

    def _focus_question(self) -> None:
        """The button that led here has become Pass, which a second Enter must not press."""
        if self.ui.platform.dom.has(":focus"):
            self.ui.focus("#note")

    def leave(self) -> None:
        self._stop()
        self.ui.notices.dismiss("lesson")

    def _stop(self) -> None:
        self._timer.stop()
        if self._defence:
            self._defence.cancel()

    # After a reload

    def attempt(self) -> "dict[str, object]":
        """For `place`."""
        return {"moves": " ".join([str(move) for move in self.played]), "revealed": self.revealed}

    def restore(self, place: "dict[str, object]") -> None:
        """Plays the attempt again. It has counted already."""
        self.revealed = place.get("revealed") is True
        try:
            for move in [Move.parse(text) for text in str(place.get("moves", "")).split()]:
                if self.puzzle.kind == "read" or self._refusal(move):
                    break
                verdict = self._judge(move) if self.verdict is None else self.verdict
                self.game.play(move)
                self.verdict = verdict
        except PatchworkError:
            self.own_game, self.verdict = self.puzzle.game(), None

    # What it shows

    def _next_step(self) -> "Move | None":
        """The solution's next move, where it is shown and while the game follows it."""
        played, solution = self.played, self.puzzle.solution
        shown = (self.revealed or self.guided) and self.may_move()
        return solution[len(played)] if shown and solution[: len(played)] == played != solution else None

    def suggested(self) -> str:
        step = self.puzzle.solution[0] if self.puzzle.kind == "place" and self.may_move() else self._next_step()
        return (step.patch or ".") if step else ""

    def _trouble(self) -> int:
        """The squares that show what is wrong with the answer."""
        before, quilt = self.game.positions[self.start].players[self._player].quilt, self._quilt
        if self.verdict is False and self.puzzle.kind == "place":
            return small_holes(quilt) & ~small_holes(before)
        return missing_from_seven(quilt) if self.verdict is False and self.puzzle.kind == "seven" else 0

    @property
    def _quilt(self) -> int:
        return self.position.players[self._player].quilt

    def marks(self, player: int) -> Html:
        if player != self._player:
            return self._sewn[player]
        step = self._next_step() if self.puzzle.kind != "choice" else None
        outline = placed(step, "edge", "better") if step and step.patch else NOTHING
        squares = "".join([f"M{20 * x + 3} {20 * y + 3}h14v14h-14z" for x, y in cells(self._trouble())])
        return self._sewn[player] + outline + (html('<path class="trouble" d="{}"/>', squares) if squares else NOTHING)

    def question(self) -> str:
        puzzle = self.puzzle
        key = "puzzle." + (puzzle.theme if puzzle.kind == "place" else puzzle.kind)
        return self.say(key, best=patch_term(self.say, puzzle.solution[0].patch))

    def _edges(self, move: Move) -> int:
        return touching(move.squares, self.game.positions[self.start].players[self._player].quilt)

    def _scores(self) -> "dict[str, int]":
        return {"score": self.position.scores[self._player], "rival": self.position.scores[1 - self._player]}

    def explanation(self) -> str:
        """Why the solution is right."""
        puzzle = self.puzzle
        if puzzle.kind == "choice":
            return why_chosen(self.say, puzzle)
        if puzzle.kind == "place":
            edges = self.say("course.edges", count=self._edges(puzzle.solution[0]))
            return self.say("answer." + puzzle.theme, edges=edges)
        return self.say("answer." + puzzle.kind, **self._scores())

    def objection(self) -> str:
        """What the wrong answer has led to."""
        say, puzzle, wrong = self.say, self.puzzle, self._wrong_answer()
        if wrong:
            return f"{say('wrong.choice', points=points(say, wrong.loss))} {self._reply_words()}"
        if puzzle.kind == "place":
            edges, most = say("course.edges", count=self._edges(self.played[0])), self._edges(puzzle.solution[0])
            return say("wrong." + puzzle.theme, edges=edges, most=most)
        if puzzle.kind == "fit":
            left_over = [letter for letter in self.position.circle if not PATCHES[letter].fits(self._quilt)]
            return say("wrong.fit", next=patch_term(say, "".join(left_over[:1])))
        if puzzle.kind == "endgame":
            return say("wrong.endgame.over" if self.position.over else "wrong.endgame", **self._scores())
        return say("wrong.seven" if puzzle.kind == "seven" else "wrong.line")

    def _reply_words(self) -> str:
        made = list(zip(self.game.positions[self.start :], self.played))
        replies = [move.patch for position, move in made if position.turn != self._player]
        bought = " ".join([patch_term(self.say, letter) for letter in replies if letter])
        if bought:
            return self.say("wrong.reply.buys", next=bought)
        return self.say("wrong.reply.passes") if replies else ""

    def praise(self) -> str:
        return self.say("lesson.got_it" if self.guided else "puzzle.seen" if self.revealed else "puzzle.solved")

    def words(self) -> tuple[Html, str]:
        """For the panel, and for a screen reader."""
        if self.verdict is None:
            return pictured(self.say("puzzle.follow") if self.revealed and self._next_step() else self.question())
        kind, title = ("praise", self.praise()) if self.verdict else ("miss", self.say("wrong.title"))
        body, plain = pictured(self.explanation() if self.verdict else self.objection())
        return html('<b class="{}">{}</b> {}', kind, title, body), f"{title} {plain}"

    def speak(self) -> None:
        plain = self.words()[1]
        if plain != self._spoken:
            self._spoken = plain
            self.ui.announce(plain)

    def lesson(self) -> Html:
        return paragraph(self.words()[0])

    def leather_controls(self) -> Html:
        if not self.played:
            return self.leave_button() + self.second_tool()
        return tool(self.say("puzzle.again"), self.undo, "again")

    def second_tool(self) -> Html:
        if self.guided or self.verdict:
            return NOTHING
        return tool(self.say("puzzle.reveal"), self.hint, "hint")

    def _main_button(self) -> Html:
        if self.verdict or self.puzzle.kind == "read":
            return self.onward_button()
        if self.verdict is False:
            return button(self.say("puzzle.again"), self.undo, "again", "primary wide")
        if self.puzzle.kind == "place":
            return button(self.say("puzzle.pick"), do(self.context.table.pick, self.suggested()), "", "wide")
        if self.puzzle.kind == "fit":
            return button(self.say("puzzle.again"), self.undo, "again", "wide", bool(self.played))
        return self.pass_button()

    def controls(self) -> Html:
        return self.leave_button() + self.first_tool() + self.second_tool() + self._main_button()
