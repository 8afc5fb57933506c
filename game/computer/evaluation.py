"""The static value of a position: the final lead of the player to move, by the network and with no search."""

from game.computer.features import CIRCLE_ROWS, POINT
from game.computer.large_dict import large_dict
from game.computer.network import HIGHEST_COST, RIVAL_SHIFT, Circle, network, output
from game.computer.outlook import INCOMES, offers_of, outlook
from game.rules.position import BONUS_POINTS
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.side import Side

BONUS = BONUS_POINTS * POINT
_SEEN = len(CIRCLE_ROWS)
_MOST_SUMS = 20_000


class Evaluator:
    """For one leather layout. It keeps the sums of rows that many positions share."""

    def __init__(self, leather: tuple[int, ...]) -> None:
        self.network = network()
        self._leather = leather
        self.leather_after = [min(self.leather_past(time) + (99,)) for time in range(LAST_SPACE + 1)]
        """The space of the next leather patch, once a token has reached each space."""
        self._circles: dict[str, Circle] = large_dict()
        self._tracks: dict[int, int] = {}
        self._sums: dict[tuple[object, ...], int] = large_dict()

    def leather_past(self, time: int) -> tuple[int, ...]:
        return tuple([space for space in self._leather if space > time])

    def value(self, me: "Side", rival: "Side", circle: str) -> int:
        quilt, buttons, income, time, extra = me
        rival_quilt, rival_buttons, rival_income, rival_time, rival_extra = rival
        plain = buttons - rival_buttons + 2 * (rival_quilt.empty - quilt.empty) + rival_time - time
        value = (plain + income * INCOMES[time] - rival_income * INCOMES[rival_time]) * POINT + extra - rival_extra
        if time == LAST_SPACE:
            return value
        coming = self._circles.get(circle[:_SEEN]) or self.coming(circle)
        hidden = self.facts(me, rival, coming) + quilt.shape + (rival_quilt.shape << RIVAL_SHIFT)
        if quilt.misfits & coming.seen:
            hidden += self.network.too_large(coming, 0, quilt.misfits & coming.seen)
        if rival_quilt.misfits & coming.seen:
            hidden += self.network.too_large(coming, 1, rival_quilt.misfits & coming.seen)
        if extra < BONUS and rival_extra < BONUS:
            hidden += self.network.race[0][quilt.race] + self.network.race[1][rival_quilt.race]
        return value + output(hidden)

    def coming(self, circle: str) -> Circle:
        """The part of the circle that the network sees."""
        letters = circle[:_SEEN]
        coming = self._circles.get(letters)
        if coming is None:
            coming = self._circles[letters] = self.network.circle(letters)
        return coming

    def facts(self, me: "Side", rival: "Side", circle: Circle) -> int:
        """The hidden layer without the quilts' shapes, the patches that have no room, and the race for the 7x7."""
        (quilt, buttons, income, time, _), (rival_quilt, rival_buttons, rival_income, rival_time, _) = me, rival
        near, weights = circle.near, self.network
        misfits = quilt.misfits & near, rival_quilt.misfits & near
        key = circle, time, rival_time, buttons, rival_buttons, income, rival_income, misfits
        total = self._sums.get(key)
        if total is None:
            if len(self._sums) > _MOST_SUMS:
                self._sums.clear()
            total = self._sums[key] = self._sum(me, rival, circle)
        return total + weights.empty[0][quilt.empty] + weights.empty[1][rival_quilt.empty]

    def _sum(self, me: "Side", rival: "Side", circle: Circle) -> int:
        (_, buttons, income, time, _), (_, rival_buttons, rival_income, rival_time, _) = me, rival
        weights, times, incomes = self.network, time << 6 | rival_time, INCOMES[time]
        total = self._tracks.get(times)
        if total is None:
            total = self._tracks[times] = weights.track(time, rival_time, self.leather_past(rival_time))
        if incomes not in circle.offers:
            circle.offers[incomes] = weights.offer(circle, incomes), offers_of(circle.letters, incomes)
        rows, offers = circle.offers[incomes]
        total += rows + outlook(weights.facts, offers, me, rival, self.leather_after[rival_time])
        if buttons < HIGHEST_COST:
            dear = circle.dear[0].get(buttons)
            total += weights.too_dear(circle, 0, buttons) if dear is None else dear
        if rival_buttons < HIGHEST_COST:
            dear = circle.dear[1].get(rival_buttons)
            total += weights.too_dear(circle, 1, rival_buttons) if dear is None else dear
        total += weights.buttons[0][buttons] + weights.income[0][income]
        return total + weights.buttons[1][rival_buttons] + weights.income[1][rival_income]
