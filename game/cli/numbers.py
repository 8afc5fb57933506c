"""Whole numbers as options."""

import argparse
from collections.abc import Callable

from game.bots.numbers import MOST_MS as MOST_MS
from game.bots.numbers import MOST_SEED as MOST_SEED
from game.bots.numbers import read_number
from game.errors import PatchworkError


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return read_number(text, low, high)
        except PatchworkError as error:
            raise argparse.ArgumentTypeError(error.message) from None

    return read
