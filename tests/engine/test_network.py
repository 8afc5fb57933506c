"""The network and the tables under it, each against a plain twin."""

import functools
import gzip
from pathlib import Path

import pytest

from game import PATCHES
from game.computer import features as f
from game.computer.contact import placements, snuggest
from game.computer.fit import BITS, Fit
from game.computer.network import WEIGHTS_FILE
from game.computer.quilts import _finishing
from game.computer.race import by_block, race
from game.computer.tree import TIE_BREAK, Tree, move_of
from game.rules.patches import LETTERS
from game.rules.quilt import ALL_SQUARES, block, cells, has_seven_by_seven
from game.rules.track import incomes_left
from tests.support.games import edges_touching, neighbours, random_game, sensible_game


def test_the_weights_are_under_400_kb_gzipped():
    assert len(gzip.compress(Path(WEIGHTS_FILE).read_bytes())) < 400_000


@pytest.mark.parametrize("seed", range(4))
def test_snuggest_agrees_with_counting_edges(seed):
    quilt = random_game(seed, 8 * seed).position.players[0].quilt
    for letter in PATCHES:
        plain = sorted(placements(letter, quilt), key=lambda mask: -edges_touching(mask, quilt))
        assert snuggest(letter, quilt, 999) == plain


@pytest.mark.parametrize("game", [random_game(9), sensible_game(10)])
def test_the_patches_without_room_are_those_that_fit_nowhere(game):
    fit = Fit()
    for quilt in {ALL_SQUARES} | {player.quilt for now in game.positions for player in now.players}:
        assert fit.misfits(quilt) == sum(bit for letter, bit in BITS.items() if not PATCHES[letter].fits(quilt))


@pytest.mark.parametrize("space", [block(3, 5), block(5, 3), block(4, 4), block(3, 4), block(9, 2)])
def test_the_shortcut_for_a_free_3x5_holds_for_it_and_for_no_smaller_space(space):
    for quilt in ALL_SQUARES ^ space, ALL_SQUARES ^ space << 40:
        assert Fit().misfits(quilt) == sum(bit for letter, bit in BITS.items() if not PATCHES[letter].fits(quilt))


def plain_race(quilt):
    empty = set(cells(ALL_SQUARES ^ quilt))
    cost = {c: 1 if empty & set(neighbours(*c)) else 1 + f.LONE_HOLE_COST for c in empty}
    nearest = min(([cost.get(c, 0) for c in cells(seven)] for seven in f.SEVENS), key=sum)
    return 3 * min(f.MOST_RACE, sum(nearest)) + min(2, sum(each > 1 for each in nearest))


@functools.cache
def plain_weights():
    data = Path(WEIGHTS_FILE).read_bytes()
    numbers = [256 * high + low - 0x8080 for high, low in zip(data, data[len(data) // 2 :])]
    rows = [numbers[at : at + f.LANES] for at in range(0, len(numbers), f.LANES)]
    return rows[: 2 * f.FACTS], rows[2 * f.FACTS :], f.Windows()


def plain_outlook(now):
    """The rows for the mover's choices, from what the rules say follows each."""
    me, rival = now.players[now.turn], now.players[1 - now.turn]

    def worth(letter):
        return f.worth(PATCHES[letter], incomes_left(me.time))

    def within_reach(letters, buttons, side):
        patches = [PATCHES[letter] for letter in letters]
        return [p.letter for p in patches if p.cost <= buttons and (side.empty > f.ROOMY or p.fits(side.quilt))]

    def best(letters, buttons, side):
        return max(map(worth, within_reach(letters[:3], buttons, side)), default=0)

    def takes_leather(time):
        return any(space <= time for space in now.leather)

    passed, reply = min(53, rival.time + 1), best(now.circle, rival.buttons, rival)
    rows = [f.PASSING + 24 * takes_leather(passed) + 48 * (incomes_left(passed) < incomes_left(me.time)) + reply]
    exchanges = [2 * takes_leather(passed) - reply]
    for letter in within_reach(now.offer, me.buttons, me):
        patch, slot = PATCHES[letter], now.offer.index(letter)
        time, following = min(53, me.time + patch.time), now.circle[slot + 1 :]
        buttons = me.buttons - patch.cost + (me.income + patch.income) * (incomes_left(me.time) - incomes_left(time))
        again = time <= rival.time
        after = best(following, buttons, me) - 6 if again else -best(following, rival.buttons, rival)
        exchanges.append(worth(letter) + 2 * takes_leather(time) + after)
        rows += [f.PURCHASE + 96 * slot + 48 * again + 24 * takes_leather(time) + worth(letter)]
        rows += [f.EXCHANGE + f.EXCHANGES * again + f.EVEN + exchanges[-1]] + [f.AGAIN + LETTERS.index(letter)] * again
    return [*rows, f.BEST_WORTH + best(now.circle, me.buttons, me), f.BEST_EXCHANGE + f.EVEN + max(exchanges)]


def plain_value(now):
    """The network with a list for each row, and a loop for each sum."""
    facts, windows, window_rows = plain_weights()
    sides = now.players[now.turn], now.players[1 - now.turn]
    coming = [(slot, PATCHES[letter], LETTERS.index(letter)) for slot, letter in enumerate(now.circle[:12])]
    chosen = plain_outlook(now) + [f.CIRCLE + 33 * min(slot, 8) + index for slot, _, index in coming]
    chosen += [f.GAIN + 24 * slot + f.gain(patch, incomes_left(sides[0].time)) for slot, patch, _ in coming[:6]]
    distance = min(now.leather[0] - sides[0].time, f.MOST_LEATHER_DISTANCE) if now.leather else 0
    chosen += [f.GAP + sides[1].time - sides[0].time, f.LEATHER_DISTANCE + distance, f.LEATHER_LEFT + len(now.leather)]
    for role, side in enumerate(sides):
        chosen += [f.TIME + 54 * role + side.time, f.EMPTY + 82 * role + side.empty]
        chosen += [f.BUTTONS + 41 * role + min(side.buttons, 40), f.INCOME + 31 * role + min(side.income, 30)]
        chosen += [f.RACE + 123 * role + plain_race(side.quilt)] * (now.bonus is None)
        for slot, patch, index in coming:
            reach = min(slot // 3, 2)
            chosen += [f.MISFIT + 33 * (3 * role + reach) + index] * (side.empty <= 50 and not patch.fits(side.quilt))
            chosen += [f.TOO_DEAR + 33 * (2 * role + reach) + index] * (slot < 6 and patch.cost > side.buttons)
    total = 0
    for role, side in enumerate(sides):
        empty = set(cells(ALL_SQUARES ^ side.quilt))
        patterns = [sum(1 << b for b in range(9) if (w % 7 + b % 3, w // 7 + b // 3) in empty) for w in range(49)]
        rows = [facts[2 * row + role] for row in chosen] + [windows[window_rows.row(w, patterns[w])] for w in range(49)]
        learned = sum((-1) ** lane * max(0, sum(row[lane] for row in rows)) for lane in range(f.LANES))
        player = now.turn ^ role
        plain = now.scores[player] + side.income * incomes_left(side.time) - side.time
        total += (-1) ** role * (learned + f.POINT * plain + TIE_BREAK * (now.first_home == player))
    return total


@pytest.mark.parametrize("game", [random_game(1), sensible_game(2), sensible_game(3)])
def test_the_packed_network_agrees_with_plain_arithmetic(game):
    for now in game.positions[:-1]:
        quilt = now.players[0].quilt
        assert race(quilt, by_block(ALL_SQUARES ^ quilt)) == plain_race(quilt)
        if not now.owed:
            assert Tree(now).node_at(now).value == plain_value(now)


@pytest.mark.parametrize("seed", range(3))
def test_the_sums_that_a_tree_keeps_change_no_value(seed):
    """A second place for a patch finds the first one's sum, and its race is worked out from the quilt before."""
    positions = sensible_game(seed).positions
    tree = Tree(positions[0])
    for now in positions[:-1]:
        node = tree.node_at(now)
        tree.widen(node, 4, 40)
        for child in node.children:
            after = now.after(move_of(node, child))
            if not (after.over or after.owed):
                assert child[0].static_value == Tree(after).node_at(after).value


@pytest.mark.parametrize("letter", PATCHES)
def test_the_finishing_places_are_those_that_make_a_7x7(letter):
    hole = PATCHES[letter].shapes[0].mask
    for quilt in block(7, 7) ^ hole, block(7, 7) ^ 1 << 66, block(8, 8) ^ hole << 22, block(7, 5):
        plain = [mask for mask in snuggest(letter, quilt, 99) if has_seven_by_seven(quilt | mask)]
        assert _finishing(letter, quilt) == plain
    assert hole in _finishing(letter, block(7, 7) ^ hole)
