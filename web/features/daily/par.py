"""A day's par: what level 3 scores in the player's place, on the same circle and against the same opponent."""

from web.worker.messages import MoveJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Move, Position
    from web.app.context import Context
    from web.play.engine_pool import QueuedJob
    from web.play.play import Play
    from web.store.save import Save

PAR_LEVEL, OPPONENT_LEVEL = 3, 4
_PART = "daily"
_THINKING_MS = 1000
"""A job must name a time, though neither level uses one."""


def par_of(save: "Save") -> "int | None":
    """None until it has been found."""
    par = save.parts.get(_PART, {}).get("par")
    return par if type(par) is int else None


class ParFinder:
    """Plays that game a move at a time, whenever the engine has nothing else to do, and keeps its score in the save."""

    def __init__(self, context: "Context") -> None:
        self._plays = context.plays
        self._play: Play | None = None
        self._queued: QueuedJob | None = None

    def follow(self) -> None:
        play = self._plays.current
        wanted = play if play and "Daily" in play.game.tags and par_of(play.save) is None else None
        if wanted is not self._play:
            if self._queued:
                self._queued.cancel()
            self._play, self._queued = wanted, None
            if wanted:
                self._go_on(wanted, wanted.game.positions[0])

    def _go_on(self, play: "Play", position: "Position") -> None:
        if position.over:
            self._queued = None
            play.amend(lambda save: save.parts.update({_PART: {"par": position.scores[0]}}))
            return

        def answered(move: "Move") -> None:
            self._go_on(play, position.after(move))

        level = OPPONENT_LEVEL if position.turn else PAR_LEVEL
        job = MoveJob(position, level, int(play.game.tags.get("Seed", "0")), _THINKING_MS, None)
        self._queued = self._plays.engines.for_level(level).prepare(job, answered)
