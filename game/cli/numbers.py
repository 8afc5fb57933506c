"""Whole numbers on the command line and in the engine protocol."""

import argparse
from collections.abc import Callable

from game.errors import quoted

MOST_MS = 3_600_000
MOST_SEED = 10**100


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.removeprefix("-")
        if digits.isascii() and digits.isdigit() and len(digits) <= 100 and low <= int(text) <= high:
            return int(text)
        limits = "of up to 100 digits" if high == MOST_SEED else f"from {low} to {high}"
        raise argparse.ArgumentTypeError(f"'{quoted(text)}' is not a whole number {limits}")

    return read
