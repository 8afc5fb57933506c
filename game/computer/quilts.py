"""The quilts that a search meets, once each, and the order of a patch's places on them."""

from game.compat import bit_count
from game.computer.contact import snuggest
from game.computer.evaluation import BONUS, Evaluator
from game.computer.features import HOLE_COUNTS, ROOMY, SEVENS
from game.computer.large_dict import large_dict
from game.computer.network import RIVAL_SHIFT, half, output
from game.computer.race import by_block
from game.computer.side import Quilt
from game.rules.patches import LEATHER, PATCHES
from game.rules.quilt import ALL_SQUARES, Squares
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.side import Side

_CLOSE_RACE = 6
"""No place is dropped for its shape if the patch could leave the 7x7 this near."""


def _finishing(letter: str, squares: Squares) -> list[Squares]:
    """The places where the patch completes a 7x7, the snuggest first."""
    size, empty = PATCHES[letter].size, ~squares
    gaps = [seven & empty for seven in SEVENS if bit_count(seven & empty) <= size]
    return [mask for mask in snuggest(letter, squares, 99) if any([gap & mask == gap for gap in gaps])] if gaps else []


class Quilts:
    def __init__(self, evaluator: Evaluator, candidates: int, shape_margin: int) -> None:
        self._evaluator = evaluator
        self._network = evaluator.network
        self._candidates = candidates
        """How many of a patch's snuggest places the network chooses among."""
        self._shape_margin = shape_margin
        """A place is dropped if its shape alone makes it this much worse than another."""
        self._known: dict[Squares, Quilt] = large_dict()

    def of(self, squares: Squares, racing: bool) -> Quilt:
        known = self._known.get(squares if racing else ~squares)
        return known or self._add(squares, 81 - bit_count(squares), 0, racing * by_block(ALL_SQUARES ^ squares))

    def _sewn(self, quilt: Quilt, mask: Squares, size: int, shape: int = 0) -> Quilt:
        squares, empty = quilt.squares | mask, quilt.empty - size
        if quilt.race:
            return self._known.get(squares) or self._add(squares, empty, shape, quilt.gaps - by_block(mask))
        return self._known.get(~squares) or self._add(squares, empty, shape, 0)

    def _add(self, squares: Squares, empty: int, shape: int, gaps: int) -> Quilt:
        misfits = 0 if empty > ROOMY else self._network.misfits(squares)
        quilt = Quilt(squares, empty, shape or self._network.shape(squares), gaps, misfits)
        self._known[squares if gaps else ~squares] = quilt
        return quilt

    def rank_places(self, letter: str, side: "Side", rival: "Side", circle: str, afresh: int) -> list[Quilt]:
        """Orders a patch's snuggest places by the network. The order is kept for every position with this quilt."""
        (quilt, buttons, income, time, extra), (rival_quilt, _, _, rival_time, rival_extra) = side, rival
        evaluator = self._evaluator
        racing, size = extra < BONUS and rival_extra < BONUS, PATCHES[letter].size
        squares, weights = quilt.squares, self._network
        close = racing and 0 < quilt.race // HOLE_COUNTS <= size + _CLOSE_RACE
        thorough, most = close or afresh, afresh or self._candidates
        if letter == LEATHER:
            most += 3
        masks = snuggest(letter, squares, most)
        if close and quilt.race // HOLE_COUNTS <= size + 3 and len(masks) == most:
            masks += [mask for mask in _finishing(letter, squares)[:2] if mask not in masks]
        options = [self._sewn(quilt, mask, size) for mask in masks[:1]]
        if len(masks) > 1:
            first, role = options[0], int(time > rival_time)
            me = (first, buttons, income, time, extra)
            coming = evaluator.coming(circle)
            hidden = evaluator.facts(rival, me, coming) if role else evaluator.facts(me, rival, coming)
            hidden += weights.too_large(coming, 1 - role, rival_quilt.misfits & coming.seen)
            shift, sign = RIVAL_SHIFT * role, (2 * role - 1) * (time < LAST_SPACE)
            hidden += rival_quilt.shape << RIVAL_SHIFT - shift
            races, racer = weights.race[role], weights.race[1 - role][rival_quilt.race]

            def beside_shape(option: Quilt) -> int:
                total = hidden + racer + races[option.race] if racing and option.race else hidden
                misfits = option.misfits & coming.seen
                return total + weights.too_large(coming, role, misfits) if misfits else total

            # The race and what fits cost more than the shape, so they are worked out only for places that may be best.
            like_first = beside_shape(first)
            lanes = half(like_first, role)
            other_lanes = sign * output(like_first) + output(lanes)
            shapes = [first.shape] + [weights.shape(squares | mask) for mask in masks[1:]]
            guesses = [other_lanes - output(lanes + shape) if sign else 0 for shape in shapes]
            limit = max(guesses) if thorough else min(guesses) + self._shape_margin
            ranked = []
            for index, loss in enumerate(guesses):
                if loss <= limit or not index:
                    option = self._sewn(quilt, masks[index], size, shapes[index])
                    if option.race != first.race or (option.misfits ^ first.misfits) & coming.seen:
                        loss = sign * output(beside_shape(option) + (option.shape << shift))
                    ranked.append((loss - BONUS if racing and not option.race else loss, index, option))
            ranked.sort()
            options = [option for _, _, option in ranked]
        quilt.sewn[letter] = options
        return options
