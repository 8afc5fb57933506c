"""A game being judged: a rough graph first, and then each move's finding."""

from game.coach.summary import Summary
from web.app.layers import StepScreen
from web.worker.messages import JudgeJob, RoughGraphJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from game.coach.findings import Finding, RoughGraph
    from web.app.context import Context
    from web.platform.loop import Action
    from web.play.engine_pool import QueuedJob


class ReviewJob:
    def __init__(self, context: "Context", game: "Game", finished: "Action") -> None:
        self._context, self._game, self._finished = context, game, finished
        self._findings = context.findings
        self.findings = [self._findings.find(position, move) for position, move in zip(game.positions, game.moves)]
        self.rough_graph: RoughGraph | None = None
        self.summary: Summary | None = None
        """Once every move is judged."""
        self.wanted = 0
        """The index of the move to judge next, if it has not been."""
        self._queued: QueuedJob | None = None

    @property
    def done(self) -> "list[Finding]":
        return [found for found in self.findings if found]

    def go_on(self) -> None:
        self.stop()
        game, waiting = self._game, [index for index, found in enumerate(self.findings) if not found]
        if not waiting:
            if not self.summary:
                self.summary = Summary(game, self.done)
                self._finished()
            return
        client = self._context.plays.engines.for_coach()
        if not self.rough_graph:
            self._queued = client.ask(RoughGraphJob(game), self._got_rough_graph)
            return
        index = self.wanted if self.wanted in waiting else waiting[0]
        job = JudgeJob(game.positions[index], game.moves[index])
        self._queued = client.ask(job, lambda found: self._judged(index, found))

    def stop(self) -> None:
        if self._queued:
            self._queued.cancel()
            self._queued = None

    def _got_rough_graph(self, rough_graph: "RoughGraph") -> None:
        self.rough_graph = rough_graph
        self.go_on()

    def _judged(self, index: int, found: "Finding") -> None:
        self.findings[index] = found
        self._findings.keep(self._game.positions[index], self._game.moves[index], found)
        self.go_on()


class ReviewedGame(StepScreen):
    """A screen whose game is being judged."""

    job: ReviewJob
