"""Levels 1 to 3: rules of thumb. They need no weights, and are quick even on MicroPython."""

from game.chance import SeededRandom
from game.compat import bit_count
from game.computer.contact import placements
from game.levels import Level
from game.rules.move import PASS, Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import Position
from game.rules.quilt import ALL_SQUARES, Squares, block, has_seven_by_seven
from game.rules.track import LAST_SPACE, incomes_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    Side = tuple[int, int, int, int]  # empty squares, buttons, income, time

_EAGERNESS = 8
"""A full purse and a bare quilt call for sewing. Without this, two careful players can pass to the very end."""
_SEES_THE_SEVEN = 5
"""With this much foresight, a player sews with the 7x7 in mind."""
_OUTSIDE_THE_SEVEN = ALL_SQUARES ^ block(7, 7)


def choose(position: Position, level: Level, random: SeededRandom) -> tuple[Move, int]:
    """A move, and the lead that it expects, in tenths of a point."""
    depth, foresight, bonus_free = level.depth, level.foresight, position.bonus is None
    racing = bonus_free and foresight >= _SEES_THE_SEVEN
    turn = position.turn or 0
    player = position.players[turn]
    me, rival = [(p.empty, p.buttons, p.income, p.time) for p in (player, position.players[1 - turn])]
    options: list[tuple[int, int, int, Move]] = []
    for letter in position._affordable() + ("" if position.owed else "."):
        move, bonus = PASS, False
        if letter != ".":
            squares = _place(letter, player.quilt, level.carelessness, racing, random)
            if not squares:
                continue
            move, bonus = Move.covering(letter, squares), bonus_free and has_seven_by_seven(player.quilt | squares)
        lead = _lead_after(letter, me, rival, position.circle, position.leather, depth, foresight) + 70 * bonus
        eagerness = _EAGERNESS * player.buttons * player.empty // 81 if move.patch else 0
        options.append((lead + eagerness + random.below(2 * level.noise), -len(options), lead, move))
    _, _, lead, move = max(options)
    return move, lead


def _place(letter: str, quilt: Squares, carelessness: int, racing: bool, random: SeededRandom) -> Squares:
    best, chosen = 9999, 0
    # One draw serves many places: long integers are slow on MicroPython.
    noise = random.below(65521) + 1
    close = racing and bit_count(quilt) > 40
    for squares in placements(letter, quilt):
        noise = noise * 7919 % 65537
        mess = _mess(ALL_SQUARES ^ quilt ^ squares) + noise % carelessness
        if racing and squares & _OUTSIDE_THE_SEVEN:
            mess += 2
        if close and has_seven_by_seven(quilt | squares):
            mess -= 100
        if mess < best:
            best, chosen = mess, squares
    return chosen


def _mess(empty: Squares) -> int:
    """Half the outline of the empty squares, and more for each square hemmed in on opposite sides."""
    left, above = empty & ~(empty << 1), empty & ~(empty << 10)
    return bit_count(left | above << 90 | (left & ~(empty >> 1)) << 180 | (above & ~(empty >> 10)) << 270)


def figures_after(
    letter: str, me: "Side", rival: "Side", circle: str, leather: tuple[int, ...]
) -> "tuple[Side, str, tuple[int, ...]]":
    """The rules without a quilt: leather is sewn at once. The tests hold this to `game.rules.position`."""
    (empty, buttons, income, start), (_, _, _, rival_time) = me, rival
    if letter == ".":
        time = min(rival_time + 1, LAST_SPACE)
        buttons += time - start
    else:
        patch = PATCHES[letter]
        time = min(start + patch.time, LAST_SPACE)
        empty, buttons, income = empty - patch.size, buttons - patch.cost, income + patch.income
        if letter != LEATHER:
            circle = circle[circle.index(letter) + 1 :] + circle[: circle.index(letter)]
    if leather and leather[0] <= time:
        empty, leather = max(0, empty - 1), leather[1:]
    return (empty, buttons + income * (incomes_left(start) - incomes_left(time)), income, time), circle, leather


def _lead_after(
    letter: str, me: "Side", rival: "Side", circle: str, leather: tuple[int, ...], depth: int, foresight: int
) -> int:
    """Looks ahead by the figures alone, and takes it that a patch fits while there is room to spare."""
    me, circle, leather = figures_after(letter, me, rival, circle, leather)
    (_, _, _, time), (_, _, _, rival_time) = me, rival
    if depth == 1 or time == rival_time == LAST_SPACE:
        return _worth(me, foresight) - _worth(rival, foresight)
    sign = 1 if time <= rival_time else -1
    mover, waiting = (me, rival) if sign > 0 else (rival, me)
    empty, buttons, _, _ = mover
    replies = [x for x in circle[:3] if PATCHES[x].cost <= buttons and PATCHES[x].size + 10 <= empty] + ["."]
    return sign * max([_lead_after(x, mover, waiting, circle, leather, depth - 1, foresight) for x in replies])


def _worth(side: "Side", foresight: int) -> int:
    empty, buttons, income, time = side
    left = LAST_SPACE - time
    # A space earns a button by passing, and more by buying while the quilt has room.
    room = 16 * left * min(2 * empty, 3 * left + 12) // (3 * left + 12)
    return 10 * (buttons - 2 * empty + left) + room + foresight * income * incomes_left(time)
