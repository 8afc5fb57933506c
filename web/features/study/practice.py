"""What reviews leave behind: the mistakes to practise, and where each reviewed game's points went."""

from game import Game, Move, PatchworkError
from game.coach.summary import KINDS
from game.records.fingerprint import fingerprint
from web.features.study.play_on import bare
from web.store.save import level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.features.study.review_job import ReviewJob

_MISTAKES, _LOSSES = "mistakes", "losses"
MOST_MISTAKES = 100


class Mistake:
    """The ``record`` ends with it, and it lost ``loss`` points. It has been put ``right`` so many times since."""

    def __init__(self, record: str, loss: float, made: int, right: int = 0) -> None:
        self.record, self.loss, self.made, self.right = record, loss, made, right
        self.id = fingerprint(record)

    def fields(self) -> "list[object]":
        return [self.record, self.loss, self.made, self.right]

    @staticmethod
    def from_fields(fields: "Any") -> "Mistake | None":
        kinds = [type(field) for field in fields] if type(fields) is list else []
        return Mistake(*fields) if kinds in ([str, float, int, int], [str, int, int, int]) else None

    def open(self) -> "tuple[Game, Move] | None":
        """The game before it, and the move itself."""
        try:
            game = Game.from_record(self.record)
        except PatchworkError:
            return None
        return (game.copy(len(game.moves) - 1), game.moves[-1]) if game.moves else None


class Practice:
    def __init__(self, context: "Context") -> None:
        self._context, self._kept = context, context.store.kept

    def _own_seats(self, game: Game) -> list[int]:
        """Where this browser's owner sat, if it is a game of theirs."""
        play = self._context.playing.active_play if self._context.playing else None
        mine = play and play.save.played and play.game.setup == game.setup and play.game.moves == game.moves
        return play.people if play and mine else []

    def learners(self, game: Game) -> list[int]:
        return self._own_seats(game) or [player for player in range(2) if not level_of(game, player)]

    def mistakes_in(self, game: Game, job: "ReviewJob", player: int) -> list[Mistake]:
        now = self._context.platform.time.now()
        return [
            Mistake(bare(game, index + 1, {}).record(), found.loss, now)
            for index, found in enumerate(job.done)
            if found.label and game.positions[index].turn == player
        ]

    def learn_from(self, game: Game, job: "ReviewJob") -> None:
        """Two people at one screen cannot be told apart, so only a game with one counts."""
        seats = self._own_seats(game)
        if len(seats) == 1 and game.over and job.summary:
            lost = job.summary.accounts[seats[0]].lost
            self._kept.put(_LOSSES, game.tags.get("Id") or fingerprint(game.record()), [lost[kind] for kind in KINDS])
            self.keep(self.mistakes_in(game, job, seats[0]))

    def keep(self, mistakes: list[Mistake]) -> bool:
        """Past the limit, those put right most often go first, and then the oldest."""
        stored = self._kept.add(_MISTAKES, {mistake.id: mistake.fields() for mistake in mistakes})
        for mistake in self.mistakes()[MOST_MISTAKES:]:
            self._kept.put(_MISTAKES, mistake.id, None)
        return stored

    def mistakes(self) -> list[Mistake]:
        """Those put right least often come first, and among them the newest."""
        found = [Mistake.from_fields(fields) for fields in self._kept.get(_MISTAKES).values()]
        return sorted([one for one in found if one], key=lambda one: (one.right, -one.made, len(one.record), one.id))

    def put_right(self, mistake: Mistake) -> None:
        stored = Mistake.from_fields(self._kept.get(_MISTAKES).get(mistake.id)) or mistake
        stored.right += 1
        self._kept.put(_MISTAKES, mistake.id, stored.fields())

    def losses(self) -> list[list[int]]:
        """For each reviewed game, the points lost in each of `KINDS`."""
        games = [lost for lost in self._kept.get(_LOSSES).values() if type(lost) is list]
        return [lost for lost in games if [type(points) for points in lost] == [int] * len(KINDS)]
