"""The engine's best lines for the position on the analysis board, which deepen while it stays there."""

from game.coach.findings import Finding
from web.features.study.graph import ESTIMATE, EXACT, Evaluation, lead_words
from web.features.study.move_chips import strip
from web.table.narration import last_move
from web.ui.html import Action, Html, html, join
from web.ui.widgets import aside, switch
from web.ui.words import signed
from web.worker.messages import JudgeJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Move, Position
    from web.app.context import Context
    from web.play.engine_pool import QueuedJob
    from web.table.screen import Screen

_STAGES = (1000, 6000, 30_000)
"""The work of each look. After the last the engine rests."""
_MOST_LINES = 3
_MOST_KNOWN = 60
_SWITCH = "engine-lines"


class EngineLines:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self.on = context.store.mark(_SWITCH) != "off"
        self._position: Position | None = None
        self._known: dict[Position, tuple[int, Finding]] = {}
        """How many stages each position has had, and what the last one found."""
        self._queued: QueuedJob | None = None

    @property
    def found(self) -> "Finding | None":
        return self._known[self._position][1] if self.on and self._position in self._known else None

    def _switch(self, on: bool) -> None:
        self.on = on
        self._context.store.set_mark(_SWITCH, "" if on else "off")
        self.follow(self._position)

    def follow(self, position: "Position | None") -> None:
        if self._queued:
            self._queued.cancel()
        self._position, self._queued = position, None
        if not position or position.over or not self.on:
            return
        stage, found = self._known.get(position, (0, None))

        def judged(found: Finding) -> None:
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            self._known[position] = stage + 1, found
            self.follow(position)

        if stage < len(_STAGES) and not (found and found.exact):
            self._queued = self._context.plays.engines.for_coach().ask(JudgeJob(position, None, _STAGES[stage]), judged)

    def view(self, screen: "Screen", play: "Callable[[list[Move], int], object]") -> Html:
        """Touching a line's move calls ``play`` with the line and that move's number.

        The switch stands above the lines, so that they never push it from under a finger as they come and go.
        """
        found, position = self.found, screen.position
        toggle = switch(screen.say("board.engine"), "lines", self.on, self._switch)
        parts = [html('<div class="engine"><div>{}</div>{}</div>', self._evaluation(screen), toggle)]
        if not found:
            return join(parts)
        for option in found.options[:_MOST_LINES]:
            points = screen.ui.words.decimal(option.lead, True)
            if found.exact:
                points = "+" * (option.lead > 0) + signed(round(option.lead))
            name = screen.say("board.line", name=screen.name(position.turn or 0), lead=points)
            parts.append(strip(screen, points, name, position, option.line, Action(play, (option.line,))))
        return join(parts)

    def _evaluation(self, screen: "Screen") -> Html:
        found = self.found
        if not found:
            return aside(screen.say("board.thinking")) if self._queued else last_move(screen)
        lead = -found.lead if screen.position.turn else found.lead
        return lead_words(screen, Evaluation(lead, found.chance, EXACT if found.exact else ESTIMATE))
