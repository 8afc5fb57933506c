"""Learning from mistakes: each is played again as a puzzle, and they are kept for practice."""

from game.coach.findings import is_as_good
from web.app.layers import Layer, Task, layer_on_table, whole_number
from web.features.study import verdict
from web.features.study.practice import Mistake, Practice
from web.features.study.trend import Trend
from web.services.reasons import reason_items, spelled_out
from web.table.drawing import placed
from web.table.narration import slot, with_pictures
from web.ui.html import NOTHING, Html, do, html
from web.ui.widgets import aside, button, paragraph, row, tool
from web.worker.messages import JudgeJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game import Game, Move
    from game.coach.findings import Finding
    from web.app.context import Context
    from web.play.engine_pool import QueuedJob

_A_SITTING = 10
OPEN, JUDGING, RIGHT, WRONG = "open", "judging", "right", "wrong"


class MistakeScreen(Task):
    """The mistake with this ``index`` among some."""

    def __init__(
        self,
        context: "Context",
        mistakes: list[Mistake],
        index: int,
        start: "tuple[Game, Move]",
        beneath: "Layer | None",
    ) -> None:
        super().__init__(context, start[0], beneath)
        self._mistakes, self._index, self._played = mistakes, index, start[1]
        self._start = len(start[0].moves)
        self._revealed = False
        self._become(OPEN)
        self._original: Finding | None = None
        self._answer: Finding | None = None
        self._queued: QueuedJob | None = None

    def _become(self, state: str) -> None:
        """Finding a move needs the coming patches in view, and the reasons then need the room."""
        self._state, self.kind = state, "puzzle reading" if state == RIGHT or self._revealed else "puzzle"

    def may_move(self) -> bool:
        return self._state == OPEN

    def place(self) -> "dict[str, object]":
        ids = [mistake.id for mistake in self._mistakes]
        return {
            "screen": "mistake",
            "ids": ids,
            "index": self._index,
            "revealed": self._revealed,
            "beneath": self.place_beneath(),
        }

    def enter(self) -> None:
        self.ui.announce(f"{self.status()} {spelled_out(self.say, self._task())}")
        self._go_on()

    def leave(self) -> None:
        if self._queued:
            self._queued.cancel()

    def _go_on(self) -> None:
        """The move played is judged first, since an answer is measured against it."""
        self.leave()
        original = self._original
        if not original:
            self._judge(self._played, self._judged_original)
        elif self._state == JUDGING:
            answer = self.game.moves[-1]
            if answer == original.best:
                self._conclude(True, None)
            elif answer == self._played:
                self._conclude(False, original)
            else:
                self._judge(answer, lambda found: self._conclude(is_as_good(found, original), found))

    def _judge(self, move: "Move", done: "Callable[[Finding], object]") -> None:
        position = self.game.positions[self._start]
        known = self.context.findings.find(position, move)
        if known:
            done(known)
        else:
            self._queued = self.context.plays.engines.for_coach().ask(JudgeJob(position, move), done)

    def _judged_original(self, found: "Finding") -> None:
        self._original = found
        self._go_on()

    def play(self, move: "Move") -> None:
        self._become(JUDGING)
        self.table.show_move(self.game.play(move))
        self._go_on()

    def _conclude(self, right: bool, answer: "Finding | None") -> None:
        self._become(RIGHT if right else WRONG)
        self._answer = answer
        if right and not self._revealed:
            Practice(self.context).put_right(self._mistakes[self._index])
        self.ui.announce(self._result())

    def undo(self) -> None:
        if self._state != OPEN:
            self.game.undo()
            self._become(OPEN)
            self.table.start_afresh()
            self._go_on()

    def hint(self) -> None:
        self._revealed = True
        self.undo()
        self._become(OPEN)

    def _shown_best(self) -> "Move | None":
        return self._original.best if self._original and self._revealed and self._state == OPEN else None

    def suggested(self) -> str:
        best = self._shown_best()
        return (best.patch or ".") if best else ""

    def marks(self, player: int) -> Html:
        if player != self._player or self._state != OPEN:
            return NOTHING
        best = self._shown_best()
        art = placed(self._played, "edge", "played-edge faint") if self._played.patch else NOTHING
        return art + (placed(best, "edge", "better") if best and best.patch else NOTHING)

    def status(self) -> str:
        return self.say("mistake.title", number=self._index + 1, total=len(self._mistakes))

    def caption(self) -> str:
        return ""

    def _task(self) -> str:
        played, loss = self._played, verdict.points_words(self, self._mistakes[self._index].loss)
        kind = "pass" if not played.patch else "leather" if played.patch == "h" else "buy"
        return f"{self.say('mistake.' + kind, letter=slot(played.patch or ''))} {self.say('mistake.task', points=loss)}"

    def _result(self) -> str:
        answer, say = self._answer, self.say
        if self._state == RIGHT:
            return say("mistake.good" if answer and answer.loss else "mistake.best")
        if answer is self._original or not answer:
            return say("mistake.same")
        return f"{say('mistake.wrong')} {verdict.loss_words(self, answer)}"

    def lesson(self) -> Html:
        return paragraph(with_pictures(self.ui.words, self._task())) if self._state == OPEN else NOTHING

    def note(self) -> Html:
        original, say = self._original, self.say
        if self._state == JUDGING or (self._revealed and not original):
            return paragraph(say("board.thinking"))
        if not original or (self._state == OPEN and not self._revealed):
            return NOTHING
        if self._state == OPEN:
            head = paragraph(with_pictures(self.ui.words, verdict.advice(self, original)))
        else:
            head = html('<p class="result-{}">{}</p>', self._state, self._result())
        if self._state == WRONG:
            # Reasons name the better patch, which is still to be found.
            return head
        why = reason_items(self.ui.words, original.reasons)
        return head + (aside(say("mistake.why")) + why if why else NOTHING)

    def _next(self) -> None:
        if not _open(self.context, self._mistakes, self._index + 1, self.beneath):
            self.back()
            self.ui.notices.tell("practice", self.say("mistake.finished"))

    def leather_controls(self) -> Html:
        say = self.say
        return tool(say("puzzle.reveal"), self.hint, "hint") + self._skip() + self.leave_button()

    def _skip(self) -> Html:
        return tool(self.say("mistake.skip"), self._next, "last")

    def controls(self) -> Html:
        say = self.say
        if self._state == RIGHT:
            main = button(say("replay.next"), self._next, "next", "primary wide")
        elif self._state == WRONG:
            main = button(say("puzzle.again"), self.undo, "again", "primary wide")
        else:
            main = self.pass_button()
        return tool(say("puzzle.reveal"), self.hint, "hint") + self._skip() + main + self.leave_button()


def _open(context: "Context", mistakes: list[Mistake], index: int, beneath: "Layer | None") -> "MistakeScreen | None":
    """The first from this index on that can be read."""
    for at in range(max(0, index), len(mistakes)):
        start = mistakes[at].open()
        if start:
            retry = MistakeScreen(context, mistakes, at, start, beneath)
            context.table.show(retry)
            return retry
    return None


def start(context: "Context", mistakes: list[Mistake], beneath: "Layer | None" = None) -> None:
    Practice(context).keep(mistakes)
    _open(context, mistakes, 0, beneath)


def resume(context: "Context", place: "dict[str, Any]") -> None:
    kept, ids = {mistake.id: mistake for mistake in Practice(context).mistakes()}, place.get("ids")
    mistakes = [kept[str(name)] for name in ids if str(name) in kept] if type(ids) is list else []
    retry = _open(context, mistakes, whole_number(place.get("index")), layer_on_table(context))
    if retry and place.get("revealed"):
        retry.hint()


def show_kept(context: "Context") -> None:
    practice, say = Practice(context), context.say
    trend, kept = Trend(practice.habits()), practice.mistakes()
    body = trend.view(context.ui.words)
    if body:
        body += row(button(say("practise." + trend.habit), context.link("practise", trend.habit), "learn", "wide"))
    if kept:
        body += paragraph(say("practice.kept", number=len([one for one in kept if one.right]), total=len(kept)))
        body += row(button(say("mistake.learn"), do(start, context, kept[:_A_SITTING]), "again", "primary wide first"))
    context.ui.dialog.open("practice", lambda: (say("practice.title"), body or paragraph(say("practice.none"))))
