"""The rows of weights for the mover's choices: what each is worth, and the best that can be bought straight after it.

A choice and that next patch make an exchange. This is a look two decisions ahead with no quilts, which one layer of
units could not work out for itself.
"""

from game.computer import features as f
from game.computer.fit import BITS
from game.rules.patches import LETTERS, PATCHES
from game.rules.track import LAST_SPACE, incomes_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.computer.side import Side

    # A patch's cost, worth, bit, time, income, and row for moving again.
    Offer = tuple[int, int, int, int, int, int]

INCOMES = [incomes_left(time) for time in range(LAST_SPACE + 1)] + [0]
"""How many are left at each space, and one past the last."""

_OFFERS = [
    {
        letter: (patch.cost, f.worth(patch, incomes), BITS[letter], patch.time, patch.income, f.AGAIN + index)
        for index, (letter, patch) in enumerate([(letter, PATCHES[letter]) for letter in LETTERS])
    }
    for incomes in range(10)
]
_PURCHASES = [f.PURCHASE + 4 * f.WORTHS * slot for slot in range(3)]
_EXCHANGE, _BEST_EXCHANGE = f.EXCHANGE + f.EVEN, f.BEST_EXCHANGE + f.EVEN


def offers_of(letters: str, incomes: int) -> "list[Offer]":
    offers = _OFFERS[incomes]
    return [offers[letter] for letter in letters[: f.NEAR_SLOTS]]


def _best_worth(offers: "list[Offer]", buttons: int, misfits: int) -> int:
    best = 0
    for cost, worth, bit, _, _, _ in offers:
        if worth > best and cost <= buttons and not misfits & bit:
            best = worth
    return best


def outlook(facts: list[int], offers: "list[Offer]", me: "Side", rival: "Side", leather: int) -> int:
    """The sum of those rows of ``facts``. The next leather patch is on the space ``leather``."""
    (quilt, buttons, income, time, _), (rival_quilt, rival_buttons, _, rival_time, _) = me, rival
    misfits, rival_misfits, incomes = quilt.misfits, rival_quilt.misfits, INCOMES[time]
    reply, takes_leather = _best_worth(offers[:3], rival_buttons, rival_misfits), rival_time + 1 >= leather
    total = facts[f.PASSING + f.WORTHS * (takes_leather + 2 * (INCOMES[rival_time + 1] < incomes)) + reply]
    best_worth, best_exchange = 0, f.LEATHER_WORTH * takes_leather - reply
    for slot, (cost, worth, bit, spaces, earns, again) in enumerate(offers[:3]):
        if cost <= buttons and not misfits & bit:
            row, following = _PURCHASES[slot] + worth, offers[slot + 1 : slot + 4]
            after, exchange = time + spaces if time + spaces < LAST_SPACE else LAST_SPACE, worth
            if after >= leather:
                row, exchange = row + f.WORTHS, exchange + f.LEATHER_WORTH
            if after <= rival_time:
                purse = buttons - cost + (income + earns) * (incomes - INCOMES[after])
                exchange += _best_worth(following, purse, misfits) - f.SECOND_TURN_COST
                total += facts[row + 2 * f.WORTHS] + facts[_EXCHANGE + f.EXCHANGES + exchange] + facts[again]
            else:
                exchange -= _best_worth(following, rival_buttons, rival_misfits)
                total += facts[row] + facts[_EXCHANGE + exchange]
            if worth > best_worth:
                best_worth = worth
            if exchange > best_exchange:
                best_exchange = exchange
    return total + facts[f.BEST_WORTH + best_worth] + facts[_BEST_EXCHANGE + best_exchange]
