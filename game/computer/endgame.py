"""The end of the game, solved exactly: every decision and every place.

This repeats the rules of `game.rules.position` on tuples. The tests hold the two together.
"""

from game.compat import bit_count
from game.computer.contact import snuggest
from game.computer.large_dict import large_dict
from game.computer.search import PausedError
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import BONUS_POINTS, Position
from game.rules.quilt import ALL_SQUARES, Squares, has_seven_by_seven, neighbours
from game.rules.track import LAST_SPACE, incomes_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    Side = tuple[Squares, int, int, int]  # quilt, buttons, income, time
    State = tuple[Side, Side, str, bool, bool]  # mover, rival, circle, leather owed, bonus free
    Step = tuple[int, int, State, str, Squares]  # gain, 1 if the mover moves again or else -1, state, patch, squares

QUARTERS = 4
"""Values count quarters of a point. The one who finishes first gains one, which decides a tie."""
_FAR = 100_000


def spaces_left(position: Position) -> int:
    return 2 * LAST_SPACE - position.players[0].time - position.players[1].time


def whole_points(value: int) -> int:
    return (value + QUARTERS // 2) // QUARTERS


def move_of(step: "Step") -> Move:
    _, _, _, letter, squares = step
    return Move.covering(letter, squares) if squares else PASS


class Solver:
    """Values are what the mover will still gain over the rival, so positions that differ only in the past share one."""

    def __init__(self, position: Position) -> None:
        self._leather = position.leather
        self._bounds: dict[State, tuple[int, int]] = large_dict()
        self._places: dict[tuple[Squares, str], list[Squares]] = large_dict()
        self.work = 0
        self.pause_at = 1 << 60

    def lead(self, position: Position, player: int, alpha: int = -_FAR, beta: int = _FAR) -> int:
        """The player's final lead with best play, in quarters; or a bound, if it is not between alpha and beta."""
        turn = position.turn or 0
        if player != turn:
            return -self.lead(position, turn, -beta, -alpha)
        banked = _banked(position)
        return banked + self._gain(_state(position), alpha - banked, beta - banked)

    def solve(self, position: Position, favourite: "Move | None" = None) -> tuple[Move, int]:
        """A best move, the favourite if it is one, and the mover's final lead in quarters."""
        moves = [favourite] if favourite else []
        moves += [move_of(step) for step in self._steps(_state(position))]
        turn = position.turn or 0
        chosen, best = moves[0], -_FAR
        for move in moves:
            lead = self.lead(position.after(move), turn, best)
            if lead > best:
                chosen, best = move, lead
        return chosen, best

    def _gain(self, state: "State", alpha: int, beta: int) -> int:
        (_, _, _, time), _, _, owed, _ = state
        if time == LAST_SPACE and not owed:
            return 0
        low, high = self._bounds.get(state) or (-_FAR, _FAR)
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        if self.work > self.pause_at:
            raise PausedError
        best, floor = -_FAR, alpha
        for gain, sign, following, _, _ in self._steps(state):
            if sign > 0:
                value = gain + self._gain(following, floor - gain, beta - gain)
            else:
                value = gain - self._gain(following, gain - beta, gain - floor)
            if value > best:
                best = value
                if best >= beta:
                    break
                floor = max(floor, best)
        self._bounds[state] = (best if best > alpha else low), (best if best < beta else high)
        return best

    def _steps(self, state: "State") -> "list[Step]":
        """Each decision in its snuggest place first, the most gainful first; then all the other places."""
        (quilt, buttons, income, start), rival, circle, owed, racing = state
        _, _, _, rival_time = rival
        leather = min([space for space in self._leather if space > max(start, rival_time)] + [99])
        firsts: list[tuple[int, int, Step]] = []
        others = []
        for slot, letter in enumerate(LEATHER if owed else circle[:3] + "."):
            if letter == ".":
                time, earning, size, rest, masks = min(rival_time + 1, LAST_SPACE), income, 0, circle, [0]
                paid = start - time
            else:
                patch = PATCHES[letter]
                if patch.cost > buttons:
                    continue
                time, earning, size = min(start + patch.time, LAST_SPACE), income + patch.income, patch.size
                paid, rest = patch.cost, circle if owed else circle[slot + 1 :] + circle[:slot]
                masks = self._useful_places(quilt, letter, racing, time == LAST_SPACE, time >= leather)
            earned = earning * (incomes_left(start) - incomes_left(time)) - paid
            plain = QUARTERS * (earned + 2 * size) + (start < time == LAST_SPACE > rival_time)
            promise = 2 * size - paid + (earning - income) * incomes_left(start) - 2 * (time - start)
            for rank, mask in enumerate(masks):
                sewn = quilt | mask
                won = racing and has_seven_by_seven(sewn)
                owes = time >= leather and sewn != ALL_SQUARES
                me = (sewn, buttons + earned, earning, time) if owes or time < LAST_SPACE else (0, 0, 0, time)
                again = owes or time <= rival_time
                mover, waiting = (me, rival) if again else (rival, me)
                following = mover, waiting, rest, owes, racing and not won
                step = plain + QUARTERS * BONUS_POINTS * won, 1 if again else -1, following, letter, mask
                if rank and not won:
                    others.append(step)
                else:
                    firsts.append((-promise - 2 * BONUS_POINTS * won, len(firsts), step))
        firsts.sort()
        self.work += 1 + len(firsts) // 2 + len(others) // 2
        return [step for _, _, step in firsts] + others

    def _useful_places(self, quilt: Squares, letter: str, racing: bool, last: bool, leather: bool) -> list[Squares]:
        """The places for a patch, without those that cannot be better than one of the rest."""
        masks = self._places.get((quilt, letter))
        if masks is None:
            masks = self._places[quilt, letter] = snuggest(letter, quilt, 999)
        racing = racing and bit_count(quilt) + PATCHES[letter].size + leather >= 49 if last else racing
        if last and not (racing and leather):
            return ([mask for mask in masks if has_seven_by_seven(quilt | mask)] if racing else [])[:1] or masks[:1]
        if letter == LEATHER and not racing and masks and not neighbours(masks[0]) & ~quilt:
            return masks[:1]
        return masks


def _state(position: Position) -> "State":
    turn = position.turn or 0
    me, rival = [(p.quilt, p.buttons, p.income, p.time) for p in (position.players[turn], position.players[1 - turn])]
    return me, rival, position.circle, position.owed, position.bonus is None


def _banked(position: Position) -> int:
    turn, scores = position.turn or 0, position.scores
    home = 0 if position.first_home is None else 1 if position.first_home == turn else -1
    return QUARTERS * (scores[turn] - scores[1 - turn]) + home
