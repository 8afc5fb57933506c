"""A reviewed game as a whole: where each player's points went, and how those losses add up to the result."""

import math

from game.coach.findings import Finding
from game.coach.habits import Habits, seven_losses
from game.coach.sentences import in_english
from game.coach.story import TURNING_SWING, praise, tell
from game.game import Game

KINDS = ("buying", "passing", "packing", "seven")
"""Where points are lost: in the choice of a patch, in passing, in a patch's place, or in the race for the 7x7."""
_FREE_POINTS = 0.5
"""Even the best move seems to lose about this much, by the search's own error."""
_POINTS_A_STEP = 6.0
"""Each further loss of this size divides a move's accuracy by e."""
_MOST_MOMENTS = 3


def losses(found: Finding, seven: float) -> list[float]:
    """A move's loss, split among `KINDS`, given the part that is put down to the 7x7."""
    packing = max(0.0, found.placement - seven)
    choice = found.loss - seven - packing
    passed = found.played is not None and found.played.move.patch is None
    return [0.0 if passed else choice, choice if passed else 0.0, packing, seven]


def turning_points(findings: list[Finding]) -> list[int]:
    """The indexes, in order, of up to three mistakes that gave away a real share of the chance of winning."""
    swings = [(found.swing, index) for index, found in enumerate(findings) if found.swing >= TURNING_SWING]
    # A solved position can turn on a single point, and there that is no error of the search's.
    real = [(swing, index) for swing, index in swings if findings[index].label or findings[index].exact]
    return sorted([index for _, index in sorted(real)[-_MOST_MOMENTS:]])


def largest_mistakes(findings: list[Finding]) -> list[int]:
    """The indexes, in order, of the three mistakes that lost the most points."""
    ranked = sorted([(found.loss, index) for index, found in enumerate(findings) if found.label])
    return sorted([index for _, index in ranked[-_MOST_MOMENTS:]])


class Account:
    """One player's game: the count of ``mistakes``, the whole points ``lost`` in each of `KINDS`, and their ``total``.

    ``accuracy`` runs from 0 to 100, over the moves that left a choice. It is None if there were none. The ``story`` is
    three sentences in English, and the ``habit`` is the one that the last of them says to practise, or None.
    """

    def __init__(self, game: Game, judged: list[Finding], player: int) -> None:
        habits = Habits(game, judged, player)
        self.habit, self.by_habit = habits.worst, {habit: round(points) for habit, points in habits.points.items()}
        self.told, self.praise = tell(game, judged, player, habits), praise(game, judged, player)
        self.story = [in_english(sentence) for sentence in self.told]
        findings = [found for found, position in zip(judged, game.positions) if position.turn == player]
        self.mistakes = sum([bool(found.label) for found in findings])
        sevens = seven_losses(findings, game.position.bonus == player)
        parts = [losses(found, seven) for found, seven in zip(findings, sevens)]
        self.lost = {kind: round(sum([part[index] for part in parts])) for index, kind in enumerate(KINDS)}
        self.total = sum(self.lost.values())
        chosen = [found.loss for found in findings if len(found.options) > 1 or found.best.patch]
        marks = [math.exp(-max(0, loss - _FREE_POINTS) / _POINTS_A_STEP) for loss in chosen]
        self.accuracy = round(100 * sum(marks) / len(marks)) if marks else None


class Summary:
    """Player 0's lead, from the ``start`` that the set-up promised to the ``end``, in whole points.

    ``start - accounts[0].total + accounts[1].total + unforeseen == end``, where ``unforeseen`` is all that the search
    misjudged. If the game was not played out, ``end`` is the lead expected after its last move.
    """

    def __init__(self, game: Game, findings: list[Finding]) -> None:
        movers = [position.turn for position in game.positions]
        self.accounts = Account(game, findings, 0), Account(game, findings, 1)
        self.start = self.end = 0
        if findings:
            last = findings[-1].played or findings[-1].options[0]
            self.start = round(-findings[0].lead if movers[0] else findings[0].lead)
            self.end = round(-last.lead if movers[len(findings) - 1] else last.lead)
            if game.positions[len(findings)].over:
                self.end = game.position.scores[0] - game.position.scores[1]
        self.unforeseen = self.end - self.start + self.accounts[0].total - self.accounts[1].total
        self.turning_points = turning_points(findings)
