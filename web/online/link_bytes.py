"""Keys, secrets and ids as the digits of a link. Everywhere else they are hex."""

from binascii import hexlify

from game.records import digits

WIDTHS = {6: 9, 8: 11, 16: 22, 32: 43}
"""How many digits hold so many bytes."""


def write_bytes(text: str) -> str:
    return digits.fixed(int(text, 16), WIDTHS[len(text) // 2])


def read_bytes(reader: digits.Digits, size: int) -> str:
    value = reader.fixed(WIDTHS[size])
    if value >> 8 * size:
        raise ValueError("too large")
    return hexlify(value.to_bytes(size, "big")).decode()
