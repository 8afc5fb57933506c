"""Numbers and text as letters and digits, which no messenger changes or takes for the end of a link."""

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_COMMON = "0123456789abcdefghijklmnopqrstuvwxyz .,-"
"""The characters that take one digit."""
_SHORT = len(_COMMON)
_THREE_MORE, _FOUR_MORE = 60, 61


def fixed(value: int, width: int) -> str:
    """The last `width` digits of the value."""
    digits = ""
    for _ in range(width):
        value, digit = divmod(value, BASE)
        digits = DIGITS[digit] + digits
    return digits


def number(value: int) -> str:
    """Its first digit says how many follow."""
    if value < _SHORT:
        return DIGITS[value]
    if value < _SHORT + (_THREE_MORE - _SHORT) * BASE:
        return fixed(value - _SHORT + _SHORT * BASE, 2)
    return DIGITS[_THREE_MORE] + fixed(value, 3) if value < BASE**3 else DIGITS[_FOUR_MORE] + fixed(value, 4)


def text(value: str) -> str:
    codes = [_COMMON.index(character) if character in _COMMON else _SHORT + ord(character) for character in value]
    return "".join([number(code) for code in [len(codes)] + codes])


class Digits:
    """Reads what the functions above write. Anything else raises ValueError."""

    def __init__(self, digits: str) -> None:
        self._left = [_VALUES.get(digit, -1) for digit in digits]
        self._left.reverse()

    def __len__(self) -> int:
        return len(self._left)

    def fixed(self, width: int) -> int:
        value = 0
        for _ in range(width):
            if not self._left or self._left[-1] < 0:
                raise ValueError
            value = value * BASE + self._left.pop()
        return value

    def number(self) -> int:
        first = self.fixed(1)
        if first < _SHORT:
            return first
        if first < _THREE_MORE:
            return _SHORT + (first - _SHORT) * BASE + self.fixed(1)
        return self.fixed(3 if first == _THREE_MORE else 4)

    def text(self) -> str:
        codes = [self.number() for _ in range(self.number())]
        if any([0xD800 <= code - _SHORT < 0xE000 or code - _SHORT > 0x10FFFF for code in codes]):
            raise ValueError
        return "".join([_COMMON[code] if code < _SHORT else chr(code - _SHORT) for code in codes])
