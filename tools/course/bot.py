"""A player that knows only the course's rules of thumb, as docs/players/strategy.md words them. It does not search."""

from game import PASS, PATCHES, Move, Position
from game.coach.worth import payback
from game.computer.contact import placements
from game.course.geometry import missing_from_seven, small_holes, touching
from game.rules.position import BONUS_POINTS
from game.rules.track import LAST_SPACE

_SECOND_HALF = 24
_SHORT_STEP, _LEATHER_TAKEN, _LEATHER_LEFT = 2, 3, -2


class RuleBot:
    """It has never heard of the rules of the themes that are ``unknown``."""

    def __init__(self, *unknown: str) -> None:
        self._unknown = unknown
        self._space_costs = 2 if self._knows("time") else 1

    def _knows(self, theme: str) -> bool:
        return theme not in self._unknown

    def __call__(self, position: Position) -> Move:
        letters = "h" if position.owed else position.offer
        buttons = position.players[position.turn or 0].buttons
        moves = [move for x in letters if PATCHES[x].cost <= buttons and (move := self.place(position, x))]
        return self.choose(position, moves if position.owed else [*moves, PASS])

    def choose(self, position: Position, moves: list[Move]) -> Move:
        if not self._knows("passing"):
            moves = [move for move in moves if move.patch] or moves
        return max(moves, key=lambda move: (self._score(position, move), str(move)))

    def place(self, position: Position, letter: str) -> Move | None:
        """Of equally good places, the one nearest to the top left corner."""
        quilt = position.players[position.turn or 0].quilt

        def merit(squares: int) -> tuple[int, int, int]:
            points = touching(squares, quilt) if self._knows("packing") else 0
            holes = small_holes(quilt | squares) if self._knows("holes") else 0
            if position.bonus is None:
                missing = missing_from_seven(quilt | squares)
                points -= (holes & missing).bit_count()
                if self._knows("seven"):
                    points += -missing.bit_count() if missing else BONUS_POINTS
            return points, -holes.bit_count(), -squares

        places = placements(letter, quilt)
        return Move.covering(letter, max(places, key=merit)) if places else None

    def _patch_score(self, position: Position, player: int, letter: str) -> int:
        patch, space = PATCHES[letter], position.players[player].time
        early = self._knows("income") and space < _SECOND_HALF
        time = min(patch.time, LAST_SPACE - space) if self._knows("ending") else patch.time
        squares, price = (patch.size, 2 * patch.cost) if early else (2 * patch.size, patch.cost)
        return squares + payback(position, player, letter) - price - time * self._space_costs

    def _best_on_offer(self, position: Position, player: int, within_reach: bool) -> int:
        """The player's best score among the three patches, or among those that they can pay for and fit."""
        me = position.players[player]
        usable = [x for x in position.offer if PATCHES[x].cost <= me.buttons and PATCHES[x].fits(me.quilt)]
        letters = usable if within_reach else position.offer
        return max([0] + [self._patch_score(position, player, x) for x in letters if me.time < LAST_SPACE])

    def _score(self, position: Position, move: Move) -> float:
        if not self._knows("worth"):
            return move.squares.bit_count()
        turn, after = position.turn or 0, position.after(move)
        start, end = position.players[turn].time, after.players[turn].time
        passing = (end - start) * (1 - self._space_costs)
        score: float = self._patch_score(position, turn, move.patch) if move.patch else passing
        again = end <= after.players[1 - turn].time
        if again and self._knows("twice"):
            score += self._best_on_offer(after, turn, True) / 2
        if not again and move.patch and self._knows("ahead"):
            score -= self._best_on_offer(after, 1 - turn, self._knows("denial"))
        if self._knows("leather"):
            if after.owed:
                score += _LEATHER_TAKEN * (end - start <= _SHORT_STEP)
            elif not again and end + 1 in after.leather:
                score += _LEATHER_LEFT
        if after.bonus != position.bonus and self._knows("seven"):
            score += BONUS_POINTS
        return score
