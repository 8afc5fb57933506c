"""A whole game judged, for Python and the command line."""

from game.coach.findings import Finding
from game.coach.judge import finished, judge
from game.coach.sentences import sentence
from game.coach.summary import Summary
from game.errors import check_ms, wrong_argument
from game.game import Game
from game.rules.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.coach.findings import Fields

_ACCOUNT_FIELDS = ("story", "habit", "accuracy", "mistakes", "lost", "total")
_SECOND_LOOK = 3
"""Against the clock, a doubtful move may take this many times as long again."""


class JudgedMove:
    """The ``move`` with this ``number``, from 1, by ``player``, beside the ``best`` one.

    It lost ``loss`` points, by ``choice`` and by ``placement``, and ``swing`` of the chance of winning. Its ``label``
    is "", "mistake" or "blunder". Before it, the mover could expect a final ``lead``, which may be ``exact``, and
    player 0 had this ``chance``. The ``reasons`` are facts of the ``line`` after it and of the ``best_line``.
    """

    def __init__(self, number: int, player: int, move: Move, found: Finding) -> None:
        self.number, self.player, self.move, self.best = number, player, move, found.best
        self.loss, self.choice, self.placement = found.loss, found.choice, found.placement
        self.label, self.swing = found.label, found.swing
        self.lead, self.exact, self.chance = found.lead, found.exact, found.chance
        self.reasons = found.reasons
        self.line = found.played.line if found.played else [move]
        self.best_line = found.options[0].line
        self._found = found

    @property
    def why(self) -> str:
        """The reasons, in English."""
        return " ".join([sentence(reason) for reason in self.reasons])

    def fields(self) -> "Fields":
        plain = ("number", "player", "loss", "choice", "placement", "label", "swing", "lead", "exact", "chance", "why")
        return {name: getattr(self, name) for name in plain} | {
            "move": str(self.move),
            "best": str(self.best),
            "reasons": [reason.fields() for reason in self.reasons],
            "line": [str(move) for move in self.line],
            "best_line": [str(move) for move in self.best_line],
        }

    def __repr__(self) -> str:
        return f"<JudgedMove {self.number}: {self.move} loses {self.loss}, best {self.best}>"


class Review:
    """The judged ``moves``, the numbers of the ``decisive`` ones, and the two ``players``' accounts.

    Player 0's lead adds up: ``start - players[0].total + players[1].total + unforeseen == end``.
    """

    def __init__(self, game: Game, moves: list[JudgedMove]) -> None:
        summary = Summary(game, [move._found for move in moves])
        self.moves = moves
        self.decisive = [index + 1 for index in summary.turning_points]
        self.players = summary.accounts
        self.start, self.unforeseen, self.end = summary.start, summary.unforeseen, summary.end

    def fields(self) -> "Fields":
        """What ``patchwork review --json`` prints."""
        return {
            "moves": [move.fields() for move in self.moves],
            "decisive": self.decisive,
            "players": [{name: getattr(one, name) for name in _ACCOUNT_FIELDS} for one in self.players],
            "start": self.start,
            "unforeseen": self.unforeseen,
            "end": self.end,
        }

    def __repr__(self) -> str:
        return (
            f"<Review of {len(self.moves)} moves, accuracy {self.players[0].accuracy} and {self.players[1].accuracy}>"
        )


def judged_moves(game: Game, ms: "float | None" = None) -> "Iterator[JudgedMove]":
    for index, move in enumerate(game.moves):
        position = game.positions[index]
        found = finished(judge(position, move, ms, _SECOND_LOOK * (ms or 0)))
        yield JudgedMove(index + 1, position.turn or 0, move, found)


def review(game: Game, ms: "float | None" = None) -> Review:
    """Judge every move. The verdicts are the same on every machine, unless ``ms`` gives each move a time instead."""
    if not isinstance(game, Game):
        raise wrong_argument("game", "a Game", game, "Game.from_record reads one from text")
    if ms is not None:
        check_ms(ms)
    return Review(game, list(judged_moves(game, ms)))
