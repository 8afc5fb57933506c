"""The computer's levels with one bad habit planted. Each takes the level's move, and may change it."""

import random
from collections.abc import Callable

from game import PASS, PATCHES, Move, Position
from game.rules.quilt import ALL_SQUARES, STRIDE, block, neighbours
from game.rules.track import LAST_SPACE, incomes_left

_OFTEN = 0.8
"""Nobody keeps to a habit at every move."""
_MIDDLE = block(5, 5) << 2 * STRIDE + 2
"""Every 7x7 holds these squares."""


def _outline(quilt: int) -> int:
    empty = ALL_SQUARES ^ quilt
    return (empty & ~(empty << 1)).bit_count() + (empty & ~(empty << STRIDE)).bit_count()


def _places(position: Position, letter: str | None) -> list[Move]:
    return [move for move in position.legal_moves() if move.patch == letter]


def _quilt(position: Position) -> int:
    return position.players[position.turn or 0].quilt


def _face_value(position: Position, letter: str) -> int:
    patch, time = PATCHES[letter], position.players[position.turn or 0].time
    return 2 * patch.size + patch.income * incomes_left(time) - patch.cost - min(patch.time, LAST_SPACE - time)


def _buy_best_of(position: Position, letters: list[str]) -> Move:
    """In its tidiest place."""
    if not letters:
        return PASS
    letter = max(letters, key=lambda letter: _face_value(position, letter))
    return min(_places(position, letter), key=lambda move: _outline(_quilt(position) | move.squares))


def _for_sale(position: Position) -> list[str]:
    return sorted({move.patch for move in position.legal_moves() if move.patch})


def shuns_income(position: Position, move: Move, chance: random.Random) -> Move:
    if move.patch and PATCHES[move.patch].income and chance.random() < _OFTEN:
        return _buy_best_of(position, [letter for letter in _for_sale(position) if not PATCHES[letter].income])
    return move


def packs_loosely(position: Position, move: Move, chance: random.Random) -> Move:
    """Sews anywhere that touches what is sewn already."""
    if move.patch and chance.random() < _OFTEN:
        places = _places(position, move.patch)
        return chance.choice([place for place in places if neighbours(place.squares) & _quilt(position)] or places)
    return move


def never_passes(position: Position, move: Move, _: random.Random) -> Move:
    return move if move.patch else _buy_best_of(position, _for_sale(position))


def ignores_the_bonus(position: Position, move: Move, _: random.Random) -> Move:
    """Packs tidily from the edges inwards, with no thought for the 7x7."""
    if not move.patch:
        return move
    return min(
        _places(position, move.patch),
        key=lambda place: 2 * _outline(_quilt(position) | place.squares) + (place.squares & _MIDDLE).bit_count(),
    )


PLANTED: dict[str, Callable[[Position, Move, random.Random], Move]] = {
    "income": shuns_income,
    "packing": packs_loosely,
    "passing": never_passes,
    "seven": ignores_the_bonus,
}
