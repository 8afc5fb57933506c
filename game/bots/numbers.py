"""Whole numbers on the command line and in the engine protocol."""

from game.errors import PatchworkError, quoted

MOST_MS = 3_600_000
MOST_SEED = 10**100


def read_number(text: str, low: int, high: int) -> int:
    digits = text.removeprefix("-")
    if digits.isascii() and digits.isdigit() and len(digits) <= 100 and low <= int(text) <= high:
        return int(text)
    limits = "of up to 100 digits" if high == MOST_SEED else f"from {low} to {high}"
    raise PatchworkError("bad_number", f"'{quoted(text)}' is not a whole number {limits}")
