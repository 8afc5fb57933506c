"""What reviews leave behind: the mistakes to practise, and what each habit cost in each game."""

from game import Game, Move, PatchworkError
from game.coach.habits import HALFWAY
from game.records.fingerprint import fingerprint
from game.rules.position import BONUS_POINTS
from web.features.study.play_on import bare
from web.store import collections
from web.store.save import HERE, Save, level_of
from web.store.saved_games import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.features.study.review_job import ReviewJob

MOST_MISTAKES = 100


class Mistake:
    """The ``record`` ends with it, and it lost ``loss`` points. It has been put ``right`` so many times since."""

    def __init__(self, record: str, loss: float, made: int, right: int = 0, key: str = "") -> None:
        self.record, self.loss, self.made, self.right = record, loss, made, right
        self.id = key or fingerprint(record)

    def fields(self) -> "list[object]":
        return [self.record, self.loss, self.made, self.right]

    @staticmethod
    def from_fields(fields: "Any", key: str = "") -> "Mistake | None":
        kinds = [type(field) for field in fields] if type(fields) is list else []
        if kinds not in ([str, float, int, int], [str, int, int, int]):
            return None
        record, loss, made, right = fields
        return Mistake(record, loss, made, right, key)

    def open(self) -> "tuple[Game, Move] | None":
        """The game before it, and the move itself."""
        try:
            game = Game.from_record(self.record)
        except PatchworkError:
            return None
        return (game.copy(len(game.moves) - 1), game.moves[-1]) if game.moves else None


class Practice:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._mistakes = context.store.collection(collections.MISTAKES)
        self._habits = context.store.collection(collections.HABITS)

    def _own_save(self, game: Game) -> "Save | None":
        """The game as it was played in this browser. After a reload, a finished one is no longer on the table."""
        games, tags = self._context.store.games, game.tags
        for key in games.keys(family_of(tags.get("Id", ""), tags.get("Daily", ""))):
            save = games.load(key)
            if save and save.played and save.game.setup == game.setup and save.game.moves == game.moves:
                return save
        return None

    def own_seats(self, game: Game) -> list[int]:
        """Where this browser's owner sat, if it is a game of theirs."""
        save = self._own_save(game)
        return [player for player in range(2) if save.seats[player] == HERE] if save else []

    def learners(self, game: Game) -> list[int]:
        return self.own_seats(game) or [player for player in range(2) if not level_of(game, player)]

    def mistakes_in(self, game: Game, job: "ReviewJob", player: int) -> list[Mistake]:
        now = self._context.platform.time.now()
        return [
            Mistake(bare(game, index + 1, {}).record(), found.loss, now)
            for index, found in enumerate(job.done)
            if found.label and game.positions[index].turn == player
        ]

    def learn_from(self, game: Game, job: "ReviewJob") -> None:
        """Two people at one screen cannot be told apart, so only a game with one counts."""
        seats, save = self.own_seats(game), self._own_save(game)
        if not (len(seats) == 1 and game.over and job.summary and save):
            return
        self.keep(self.mistakes_in(game, job, seats[0]))
        key, points = game.tags.get("Id") or fingerprint(game.record()), job.summary.accounts[seats[0]].by_habit
        known = _dated_points(self._habits.get(key))
        # A game that stopped early had no time to show a habit, and would look like progress.
        if game.position.players[seats[0]].time >= HALFWAY and not (known and known[1] == points):
            self._habits.put(key, {"at": save.updated, "points": points})

    def keep(self, mistakes: list[Mistake]) -> None:
        """Past the limit, those put right most often go first, and then the oldest."""
        for mistake in mistakes:
            if not Mistake.from_fields(self._mistakes.get(mistake.id)):
                self._mistakes.put(mistake.id, mistake.fields())
        for mistake in self.mistakes()[MOST_MISTAKES:]:
            self._mistakes.delete(mistake.id)

    def mistakes(self) -> list[Mistake]:
        """Those put right least often come first, and among them the newest."""
        found = [Mistake.from_fields(fields, key) for key, fields in self._mistakes.all().items()]
        return sorted([one for one in found if one], key=lambda one: (one.right, -one.made, len(one.record), one.id))

    def put_right(self, mistake: Mistake) -> None:
        stored = Mistake.from_fields(self._mistakes.get(mistake.id)) or mistake
        stored.right += 1
        self._mistakes.put(mistake.id, stored.fields())

    def habits(self) -> "list[tuple[int, dict[str, int]]]":
        """For each reviewed game, the oldest first: when it was played, and the points lost to each habit."""
        losses = self._context.store.collection(collections.LOSSES).all()
        games = {key: _undated_points(lost) for key, lost in losses.items()}
        games.update({key: _dated_points(entry) for key, entry in self._habits.all().items()})
        ranked = sorted([(game[0], key, game[1]) for key, game in games.items() if game])
        return [(time, points) for time, _, points in ranked]


def _dated_points(entry: "Any") -> "tuple[int, dict[str, int]] | None":
    if type(entry) is not dict or type(entry.get("at")) is not int or type(entry.get("points")) is not dict:
        return None
    return entry["at"], {habit: lost for habit, lost in entry["points"].items() if type(lost) is int and lost >= 0}


def _undated_points(lost: "Any") -> "tuple[int, dict[str, int]] | None":
    """An entry of `LOSSES`. Its passes were of patches worth buying, and it may count one 7x7 many times."""
    if type(lost) is not list or [type(points) for points in lost] != [int] * 4 or min(lost) < 0:
        return None
    buying, passing, packing, seven = lost
    return 0, {"worth": buying + passing, "packing": packing, "seven": min(seven, BONUS_POINTS)}
