"""Uses a person's thinking time: for the hint, for level 6's reply, and for the review's first look.

It does one job at a time, each of bounded size, and then rests. It does none in a hidden tab, or with the switch off.
"""

from game import PASS, Move
from game.levels import CLOCK, TABLE
from web.play.computer import Computer
from web.worker.messages import AdviseJob, JudgeJob

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Position
    from game.coach.findings import Finding, Hint
    from web.play.engine_pool import EnginePool, QueuedJob
    from web.play.play import Play
    from web.services.findings import FindingCache
    from web.table.table import Table

_STILL_MS = 300
"""A position, or a patch in the hand, must stay so long before it is worth a thought."""
_REPLIES_MS = 12_000
"""Level 6 begins no further reply once it has had this long in one turn of the person's."""


class Ponderer:
    def __init__(self, table: "Table", engines: "EnginePool", findings: "FindingCache") -> None:
        self._table, self._engines, self._findings = table, engines, findings
        self._timer = table.ui.platform.time.timer()
        self._queued: QueuedJob | None = None
        self._play: Play | None = None
        self._state: tuple[Position, bool] | None = None
        self._held: Move | None = None
        self._best: Move | None = None
        self._answered: list[Move] = []
        """The person's moves to which level 6 has its reply."""
        self._judged: list[Position] = []
        """The position after each of the game's moves that has had its look, from the first on."""

    def follow(self, shown: "Play | None") -> None:
        """Call it after every action, with the game in progress if the table shows it."""
        play = shown if shown and self._is_wanted(shown) else None
        state = (play.game.position, self._engines.strong) if play else None
        if play is not self._play or state != self._state:
            self._play, self._state, self._held, self._best, self._answered = play, state, None, None, []
            self._replace(None)
            self._timer.start(_STILL_MS, self._work) if play else self._timer.stop()
        table = self._table
        held = table.hand.move if play and table.hand.letter and not table.sewing_obstacle() else None
        if held != self._held:
            self._held = held
            self._timer.start(_STILL_MS, self._work)

    def _is_wanted(self, play: "Play") -> bool:
        """Whether somebody here plays it, and the engine would be fair in it."""
        ui = self._table.ui
        return bool(ui.settings.ponder and play.people and not play.save.remote and not ui.platform.device.is_hidden())

    def _replace(self, queued: "QueuedJob | None") -> None:
        if self._queued:
            self._queued.cancel()
        self._queued = queued

    def _work(self) -> None:
        play = self._play
        if play:
            self._replace(
                self._hint(play)
                or self._reply(play, self._held)
                or self._look(play)
                or self._reply(play, self._best)
                or self._reply(play, None if play.game.position.owed else PASS)
            )

    def _hint(self, play: "Play") -> "QueuedJob | None":
        if self._best or not (play.may_move and play.may_help):
            return None

        def advised(hint: "Hint") -> None:
            self._best = hint.move
            self._work()

        return self._engines.for_coach().prepare(AdviseJob(play.game.position), advised)

    def _reply(self, play: "Play", move: "Move | None") -> "QueuedJob | None":
        if not move or move in self._answered or not play.may_move:
            return None
        after = play.game.position.after(move)
        seat = None if after.turn is None else play.seats[after.turn]
        if not isinstance(seat, Computer) or seat.dial is not None or TABLE[seat.level].way != CLOCK:
            return None
        job = seat.job(after)
        if job.ms * len(self._answered) >= _REPLIES_MS:
            return None

        def replied(_: Move) -> None:
            self._answered.append(move)
            self._work()

        return seat.client.prepare(job, replied)

    def _look(self, play: "Play") -> "QueuedJob | None":
        game, judged = play.game, self._judged
        # After an undo, or in another game, the last of them is not the same position.
        while judged and (len(judged) >= len(game.positions) or judged[-1] is not game.positions[len(judged)]):
            judged.pop()
        for index in range(len(judged), len(game.moves)):
            if not self._findings.has(game.positions[index], game.moves[index]):
                return self._judge(game.positions[index], game.moves[index], game.positions[index + 1])
            judged.append(game.positions[index + 1])
        return None

    def _judge(self, position: "Position", move: Move, after: "Position") -> "QueuedJob":
        def judged(finding: "Finding") -> None:
            self._findings.keep(position, move, finding)
            self._judged.append(after)
            self._work()

        return self._engines.for_coach().prepare(JudgeJob(position, move), judged)
